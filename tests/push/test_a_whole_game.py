"""Slow games in which nobody looks at the table unless a decrypted message tells them to.

`SLOW_GAME_RULES='{}' SLOW_GAME_SEED=2 pytest -s -m "" tests/push/test_a_whole_game.py -k needed`
prints the counts for other rules, here the default ones.
"""

import json
import os
from random import Random

import pytest

from games.online import dealing
from games.online.auto_play import PAUSE_SECONDS
from tests.api.test_hidden_cards import VARIES
from tests.push.sending import send_due, subscribe
from tests.support.choices import choose
from tests.support.people import Person
from tests.support.processes import eventually
from tests.support.push_service import PushService
from tests.support.replay import check_record
from tests.support.servers import Server
from tests.support.streams import listen, new_game
from tests.support.tables import TestTable

pytestmark = pytest.mark.standalone

DAY = 24 * 60 * 60
RULES = json.loads(os.environ.get("SLOW_GAME_RULES", '{"sequence": "down", "max_cards": 3}'))
SEED = int(os.environ.get("SLOW_GAME_SEED", 1))


class Friend(Person):
    def __init__(self, name, service, habits):
        super().__init__(name)
        self.phone, self.habits = subscribe(self, service), habits
        self.moves, self.results = 0, []
        self.patch("me/", {"auto_play": "auto_play" in habits}).ok()

    def answer(self, message, random):
        path = f"games/{message['game_id']}/"
        if message["kind"] == "invitation":
            self.post(f"{path}join/").ok()
        elif message["kind"] == "result":
            self.results.append(self.get(f"{path}record/").ok())
        else:
            # This fails if the message called them for nothing.
            view = self.post(f"{path}moves/", choose(self.get(path).ok(), random)).ok()
            self.moves += 1
            if "in_advance" in self.habits and (hand := view["me"]["hand"]):
                body = {"move_number": view["move_number"], "card": random.choice(hand)}
                self.put(f"{path}next-card/", body)


def play_on_pushes(service, clock, monkeypatch, habits):
    """Returns the game's turns, and how many of them a person was called for."""
    friends = [Friend(f"{name}-{len(habits)}", service, habits) for name in "abcd"]
    # They know each other from a game that they broke off.
    earlier = TestTable(friends)
    for friend in friends:
        friend.post(f"{earlier.path}leave/").ok()
    cards, choices = Random(SEED), Random(SEED)
    monkeypatch.setattr(dealing, "_random", cards)
    invite = {"invite": [str(friend.player.id) for friend in friends[1:]]}
    table = TestTable(friends[:1], seats=4, turn_seconds=DAY, body=invite, **RULES)
    idle = 0
    while not all(friend.results for friend in friends):
        before = table.game.last_event
        clock.run(PAUSE_SECONDS[1])
        send_due()
        for friend in friends:
            for push in friend.phone.take():
                friend.answer(push.data, choices)
        idle = idle + 1 if table.game.last_event == before else 0
        assert idle < 3, "The table waits for someone who was not told."
    check_record(friends[0].results[0])
    made_by = [made_by for *_, made_by in table.moves() if made_by != "server"]
    assert set(made_by) == {"player"}
    return len(made_by), sum(friend.moves for friend in friends)


def test_fewer_turns_are_needed_with_forced_cards_and_cards_in_advance(service, clock, monkeypatch):
    (turns, plain), (_, forced), (_, both) = (
        play_on_pushes(service, clock, monkeypatch, habits)
        for habits in ([], ["auto_play"], ["auto_play", "in_advance"])
    )
    print(f"Of {turns} turns: {plain}, with auto_play {forced}, and in advance too {both}.")
    assert turns == plain > forced > both


def test_the_next_players_message_does_not_depend_on_a_hidden_card(service, clock, stack_deck):
    people = [Person(name) for name in ("ana", "bart", "cis")]
    people[1].patch("me/", {"auto_play": True}).ok()
    phones = [subscribe(people[seat], service) for seat in (0, 2)]

    def messages(hand):
        stack_deck((["2H 9H AS", hand, "3H TH 3D"], "7D"))
        table = TestTable(people, turn_seconds=DAY, hand_sizes=[3])
        table.play(1, 0, 1, "2H")
        clock.run(PAUSE_SECONDS[1])
        if table.game.turn == 1:
            table.play("4H")
        clock.run(1)
        send_due()
        sent = [[{**push.data, "tag": ""} for push in phone.take()] for phone in phones]
        assert [len(each) for each in sent] == [0, 1]
        return VARIES.sub("", str(sent))

    assert messages("4H QS 5C") == messages("4H QH 5H")


@pytest.mark.slow
@pytest.mark.standalone
def test_a_real_server_calls_each_player_but_not_one_who_is_watching(tmp_path):
    with (
        PushService() as service,
        Server(tmp_path, OHHELL_PUSH_ORIGINS=service.origin).migrated() as server,
        server.register("ana") as ana,
        server.register("bart") as bart,
    ):
        phones = {person: service.subscribe() for person in (ana, bart)}
        for person, phone in phones.items():
            person.post("me/devices/", json=phone.registration).raise_for_status()
        bart.patch("me/", json={"auto_play": True}).raise_for_status()
        rules = {"hand_sizes": [1], "blind": False}
        table = {"seats": 3, "bots": ["easy"], "turn_seconds": DAY, "rules": rules}
        path = new_game(ana, **table)
        code = ana.get(path).json()["join_code"]
        told = []

        def everyone_has_acted():
            for push in phones[bart].take():
                told.append(push.data["kind"])
                if push.data["kind"] == "your_turn":
                    bart.post(f"{path}moves/", json=choose(bart.get(path).json()))
            me = (view := ana.get(path).json())["me"]
            if me["legal_bids"] or me["legal_cards"]:
                ana.post(f"{path}moves/", json=choose(view))
            return "result" in told

        with listen(ana, f"{path}stream/"):
            bart.post("games/join/", json={"code": code}).raise_for_status()
            eventually(everyone_has_acted, "the result")
        assert told == ["your_turn", "result"]
        assert "your_turn" not in [push.data["kind"] for push in phones[ana].take()]
