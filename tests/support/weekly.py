"""A spreadsheet that is uploaded again and again, into a league or someone's own list."""

from games.models import Game
from players.roster import Roster

HEAD = "Date,Ana,Bart,Bob"
FIRST, SECOND, THIRD = "2026-03-14,41,62,10", "2026-03-21,25,18,57", "2026-03-28,33,9,71"


def sheet(*rows, head=HEAD):
    return "\n".join([head, *rows])


def counts(job):
    """New, unchanged, changed and missing."""
    return tuple(job["report"][name] for name in ("new", "unchanged", "changed", "missing"))


def problems(job):
    return [problem["code"] for problem in job["report"]["problems"]]


def matches(job):
    return {each["name"]: each["player"] for each in job["report"]["matched_names"]}


class Uploader:
    def __init__(self, person, club=None):
        self.person, self.club = person, club
        self._target = {"league": str(club.league.id)} if club else {}
        self.query = f"?league={club.league.id}&" if club else "?"

    def send(self, content, **options):
        return self.person.upload(content, **self._target, **options).ok()

    def preview(self, content, **options):
        return self.send(content, dry_run="true", **options)

    def confirm(self, job, **decisions):
        body = {"revision": job["revision"], **decisions}
        return self.person.post(f"imports/{job['id']}/confirm/", body)

    def undo(self, job):
        return self.person.post(f"imports/{job['id']}/undo/")

    def add_name(self, name):
        if self.club:
            return self.club.member(name).player
        roster = self._roster()
        player = roster.player_named(name)
        roster.save()
        return player

    def rename(self, name, new):
        roster = self._roster()
        roster.respell(roster.find(name), new)

    def names(self):
        """Without the uploader's own."""
        names = self._roster().names
        return sorted(name for player, name in names.items() if player != self.person.player.id)

    def games(self):
        """The date and totals of each game, in order of storing."""
        names, games = self._roster().names, Game.objects.with_seats().order_by("created_at")
        return [
            (str(game.played_on), {names[seat.player_id]: seat.total for seat in game.seats.all()})
            for game in games
        ]

    def penalise(self, job, index=0, points=-5):
        """Correct a game of that import by hand."""
        game = Game.objects.get(id=job["report"]["details"][index]["game_id"])
        penalty = {"revision": game.revision, "seat": 1, "points": points, "reason": "Revoke"}
        self.person.post(f"paper-games/{game.id}/adjustments/", penalty).ok()
        return game

    def _roster(self):
        return Roster(self.person.player, self.club and self.club.club)
