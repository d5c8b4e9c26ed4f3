"""Games for tests, set up and played through the API."""

import uuid
from datetime import datetime

from django.utils import timezone

from games.models import Game
from games.online import automatic
from tests.support.choices import choose
from tests.support.people import Person


class TestTable:
    __test__ = False

    def __init__(
        self, people=3, *, seats=None, bots=0, public=False, turn_seconds=None, body=None, **rules
    ):
        if isinstance(people, int):
            people = [Person(f"p{seat}-{uuid.uuid4().hex[:6]}") for seat in range(people)]
        self.people = people
        body = {"seats": seats or len(people) + bots, "bots": ["normal"] * bots, **(body or {})}
        body |= {"public": public, "rules": rules}
        if turn_seconds:
            body["turn_seconds"] = turn_seconds
        created = people[0].post("games/", body).ok()
        self.id, self.code = uuid.UUID(created["id"]), created["join_code"]
        self.path = f"games/{self.id}/"
        for person in people[1:]:
            person.post("games/join/", {"code": self.code}).ok()

    @classmethod
    def existing(cls, game_id, people):
        """A game that was started in another way. `people` are put in order of seat."""
        table = cls.__new__(cls)
        table.id, table.path = uuid.UUID(str(game_id)), f"games/{game_id}/"
        table.code = table.game.join_code
        numbers = dict(table.game.seats.values_list("player", "number"))
        table.people = sorted(people, key=lambda person: numbers[person.player.id])
        return table

    @classmethod
    def for_season(cls, season, people, **body):
        """A game that the first of `people` starts for their club, and the others join."""
        body = {"seats": len(people), "season": str(season.id), **body}
        game_id = people[0].post("games/", body).ok()["id"]
        for person in people[1:]:
            person.post(f"games/{game_id}/join/", {}).ok()
        return cls.existing(game_id, people)

    @property
    def game(self):
        return Game.objects.get(id=self.id)

    def view(self, seat=0):
        return self.people[seat].get(self.path).ok()

    def events(self, seat=0, after=0):
        return all_events(self.people[seat], self.path, after)

    def choose_next(self, seat, card, **body):
        body = {"move_number": self.game.move_number, "card": card, **body}
        return self.people[seat].put(f"{self.path}next-card/", body)

    def seconds_left(self):
        deadline = datetime.fromisoformat(self.view()["round"]["deadline"])
        return (deadline - timezone.now()).total_seconds()

    def moves(self):
        """Each as (seat, bid or card, who made it)."""
        made = [event for event in self.events() if "made_by" in event]
        return [(each["seat"], each.get("card", each.get("bid")), each["made_by"]) for each in made]

    def send(self, seat, /, **move):
        body = {"move_number": self.game.move_number, **move}
        return self.people[seat].post(f"{self.path}moves/", body)

    def step(self, random=None):
        """Make one move for whoever is to move."""
        game = self.game
        # Beside a real server, its worker may have made the last move.
        if game.turn is None or game.seats.get(number=game.turn).bot:
            automatic.advance(self.id)
        else:
            self.send(game.turn, **choose(self.view(game.turn), random)).ok()

    def play(self, *moves):
        """Make these bids and play these cards, each for whoever is to move."""
        for move in moves:
            self.send(self.game.turn, **{"bid" if isinstance(move, int) else "card": move}).ok()

    def play_until(self, reached, random=None):
        while not reached(self.game):
            self.step(random)

    def finish(self, random=None):
        self.play_until(lambda game: game.status != "playing", random)


def all_events(caller, game_path, after=0):
    events, url = [], f"{game_path}events/?after={after}"
    while url:
        page = caller.get(url).ok()
        events += page["results"]
        url = page["next"]
    return events
