"""Tournaments for tests, set up and played through the API."""

from games.models import Entry, Game, Seat, Tournament
from players.models import Player
from tests.support.tables import TestTable

TWO_ROUNDS = {"sequence": "up", "min_cards": 2, "max_cards": 3}


class TestTournament:
    __test__ = False

    def __init__(self, creator, *, seats=3, bot="normal", rules=TWO_ROUNDS, **body):
        body = {"seats": seats, "bot": bot, "rules": rules, **body}
        self._adopt(creator.post("tournaments/", body).ok())

    @classmethod
    def daily(cls, caller):
        return cls.__new__(cls)._adopt(caller.get("tournaments/daily/").ok())

    def _adopt(self, described):
        self.id, self.code = described["id"], described["join_code"] or ""
        self.path = f"tournaments/{self.id}/"
        return self

    @property
    def row(self):
        return Tournament.objects.get(id=self.id)

    def enter(self, person):
        view = person.post(f"{self.path}enter/", {"code": self.code}).ok()
        return TestTable.existing(view["id"], [person])

    def play(self, person, random=None):
        table = self.enter(person)
        table.finish(random)
        return table

    def play_par(self):
        table = TestTable.existing(Entry.objects.get(tournament=self.id, player=None).game_id, [])
        table.finish()
        return table

    def standings(self, caller, query=""):
        return caller.get(f"{self.path}standings/?code={self.code}&{query}").ok()


def add_results(tournament, totals_by_name):
    """Finished entries, whose games hold nothing but the entrant's seat."""
    players = Player.objects.bulk_create(Player(name=name) for name in totals_by_name)
    shape = {"tournament": tournament, "rules": tournament.rules, "hand_sizes": []}
    games = Game.objects.bulk_create(Game(status="finished", **shape) for _ in players)
    rows = list(zip(games, players, totals_by_name.values(), strict=True))
    Entry.objects.bulk_create(
        Entry(tournament=tournament, game=game, player=player, status="finished", total=total)
        for game, player, total in rows
    )
    return Seat.objects.bulk_create(
        Seat(game=game, number=0, player=player, total=total) for game, player, total in rows
    )
