"""A club with one league and one season, built through the real functions."""

from datetime import date, time
from uuid import uuid4

from games.leagues import results
from games.leagues.joining import invitation_link
from games.leagues.models import League, Season
from games.leagues.ratings import update_ratings
from games.leagues.reports import season_standings
from games.leagues.table_rules import rules_for
from games.records.sheet import Sheet, SheetSeat
from players.folding import fold
from players.models import Club, Membership, Player, Role
from tests.support.people import Person


class TestClub:
    __test__ = False

    def __init__(self, name="Club"):
        self.club = Club.objects.create(name=name)
        self.league = League.objects.create(club=self.club, name=f"{name} league")
        self.season = Season.objects.create(
            league=self.league,
            name=f"{name} season",
            starts_on=date(2020, 1, 1),
            ends_on=date(2099, 12, 31),
        )
        self.organiser = Person(f"organiser{Club.objects.count()}")
        self.club.memberships.create(
            player=self.organiser.player, name=f"{name} organiser", role=Role.ORGANISER
        )

    def member(self, name, person=None) -> Membership:
        """The member of that name. A new one is on paper, unless `person` is their login."""
        if found := self.club.memberships.filter(folded_name=fold(name)).first():
            return found
        player = person.player if person else Player.objects.create(name=name)
        return self.club.memberships.create(player=player, name=name)

    def play(self, played_on="2026-03-14", start_time=None, season=None, **totals_by_name):
        """Count a game of which only the totals are known."""
        season = season or self.season
        seats = [
            SheetSeat(name, total, player_id=self.member(name).player_id)
            for name, total in totals_by_name.items()
        ]
        sheet = Sheet(
            rules_for(season.league, len(seats)),
            seats,
            played_on=date.fromisoformat(str(played_on)),
            start_time=time.fromisoformat(str(start_time)) if start_time else None,
        )
        return results.record_sheet(uuid4(), sheet, season)

    def invite(self, member=None, role=Role.MEMBER, **details):
        """The token of a new invitation."""
        invitation = self.club.invitations.create(member=member, role=role, **details)
        return invitation_link(invitation).partition("token=")[2]

    def publish(self):
        self.league.public = True
        self.league.save()

    def standings(self):
        self.season.refresh_from_db()
        return season_standings(self.season)

    def ratings(self):
        update_ratings(self.league)
        return {row.member.name: row.skill for row in self.league.ratings.select_related("member")}
