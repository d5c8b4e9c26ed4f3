from functools import partial

import pytest

from games.models import Game
from tests.support.races import race
from tests.support.tables import TestTable


@pytest.fixture
def played(db):
    return TestTable(3, bots=1, max_cards=1, scoring="squares", turn_seconds=60, public=True)


def rematch(table, seat):
    return table.people[seat].post(f"{table.path}rematch/")


def test_one_call_starts_the_same_table_with_the_same_rules(played):
    played.finish()
    old, answer = played.view(), rematch(played, 1)
    new = answer.json
    assert (answer.status, new["status"], new["rematch_of"]) == (201, "playing", old["id"])
    for field in ("rules", "turn_seconds", "public"):
        assert new[field] == old[field]
    assert new["seats"] == [{**seat, "total": 0, "place": None} for seat in old["seats"]]


@pytest.mark.django_db(transaction=True)
def test_everyone_who_asks_gets_the_same_rematch(played):
    played.finish()
    answers = race(*(partial(rematch, played, seat) for seat in range(3)))
    assert len({answer.ok()["id"] for answer in answers}) == 1
    assert Game.objects.count() == 2


def test_a_bot_replaces_whoever_was_absent_unless_they_ask(played):
    for seat in (1, 2):
        played.people[seat].post(f"{played.path}leave/").ok()
    played.finish()
    seats = rematch(played, 1).ok()["seats"]
    assert [(seat["bot"], seat["absent"]) for seat in seats[:3]] == [
        (None, False),
        (None, False),
        ("normal", False),
    ]
    assert rematch(played, 2).refusal == (409, "rematch_started")


def test_only_a_player_of_a_finished_game_may_ask(played, outsider):
    assert rematch(played, 0).refusal == (409, "game_not_finished")
    played.finish()
    assert outsider.post(f"{played.path}rematch/").refusal == (403, "not_seated")


def test_a_rematch_that_was_abandoned_makes_way_for_another(played):
    played.finish()
    first = rematch(played, 0).ok()["id"]
    for person in played.people:
        person.post(f"games/{first}/leave/").ok()
    assert rematch(played, 0).ok()["status"] == "playing"
