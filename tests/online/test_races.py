from functools import partial

import pytest

from games.models import Bid, Game
from games.online import automatic
from players.models import User
from tests.support.people import PASSWORD, Caller, Person
from tests.support.races import race
from tests.support.tables import TestTable

pytestmark = pytest.mark.django_db(transaction=True)


def test_of_two_racing_moves_exactly_one_lands():
    table = TestTable(12, min_cards=4, hook=False)
    for number in range(12):
        seat = table.game.turn
        phones = [Caller(table.people[seat].token) for _ in range(4)]
        moves = [{"move_number": number, "bid": bid} for bid in range(4)]
        path = f"{table.path}moves/"
        answers = race(
            *(partial(p.post, path, move) for p, move in zip(phones, moves, strict=True))
        )
        (landed,) = [bid for bid, answer in enumerate(answers) if answer.status == 200]
        assert {a.refusal for a in answers if a.status != 200} == {(409, "stale_move")}
        assert Bid.objects.get(move_number=number).value == landed


def test_racing_repeats_all_succeed_and_land_once(table):
    move = {"move_number": 0, "bid": 1}
    phones = [Caller(table.people[0].token) for _ in range(6)]
    answers = race(*(partial(phone.post, f"{table.path}moves/", move) for phone in phones))
    assert [answer.ok()["move_number"] for answer in answers] == [1] * 6


def test_racing_workers_never_take_a_turn_twice():
    table = TestTable(1, bots=5, max_cards=2)
    while (game := table.game).status == "playing":
        if game.turn == 0:
            table.step()
        else:
            race(*[partial(automatic.advance, table.id)] * 4)
    moves = [event for event in table.events() if "made_by" in event]
    assert [move["move_number"] for move in moves] == list(range(6 * (2 + 3 + 2)))
    assert all(move["made_by"] != "bot" for move in moves if move["seat"] == 0)


def test_only_one_of_many_gets_the_last_seat():
    table = TestTable(2, seats=3)
    hopefuls = [Person(f"hopeful{number}") for number in range(5)]
    answers = race(*(partial(p.post, "games/join/", {"code": table.code}) for p in hopefuls))
    assert sorted(answer.status for answer in answers) == [200, 409, 409, 409, 409]
    assert table.game.rounds.count() == 1


def test_racing_retries_create_one_game(ana):
    def create():
        return Caller(ana.token).post("games/", {"seats": 4}, headers={"Idempotency-Key": "k"})

    assert len({answer.ok()["id"] for answer in race(*[create] * 5)}) == 1
    assert Game.objects.count() == 1


def test_racing_registrations_create_one_account():
    def register():
        return Caller().post("auth/register/", {"username": "ana", "password": PASSWORD})

    assert sorted(answer.status for answer in race(*[register] * 4)) == [201, 400, 400, 400]
    assert User.objects.count() == 1
