from datetime import datetime, timedelta

import pytest

from games.models import Uptime
from games.online import automatic, uptime
from tests.support.following import follow
from tests.support.tables import TestTable

DAY = 24 * 60 * 60


@pytest.fixture
def timed(clock, stack_deck):
    stack_deck()
    return lambda seconds=30: TestTable(3, turn_seconds=seconds, min_cards=5)


def made_by(table):
    return [event["made_by"] for event in table.events() if "made_by" in event]


@pytest.mark.parametrize(
    ("seconds", "status"), [(9, 400), (10, 201), (14 * DAY, 201), (14 * DAY + 1, 400), (None, 201)]
)
def test_a_turn_takes_ten_seconds_to_two_weeks_or_any_time(ana, seconds, status):
    assert ana.post("games/", {"seats": 3, "turn_seconds": seconds}).status == status


def test_every_turn_gets_the_full_time(timed, clock):
    table = timed()
    clock.run(20)
    assert table.seconds_left() == 10
    table.step()
    assert table.seconds_left() == 30


def test_a_missed_deadline_is_played_by_the_bot_once_and_marked(timed, clock):
    table = timed()
    clock.run(29)
    automatic.advance(table.id)
    assert made_by(table) == []
    clock.run(3)
    automatic.advance(table.id)
    assert made_by(table) == ["timeout"]
    assert (table.view()["seats"][0]["bot"], table.seconds_left()) == (None, 30)


def test_a_late_move_counts_if_it_beats_the_bot(timed, clock):
    table = timed()
    clock.run(31)
    table.step()
    clock.run(2)
    assert made_by(table) == ["player"]


def test_a_game_without_a_clock_waits(table, clock):
    clock.run(50 * DAY)
    automatic.advance(table.id)
    assert (made_by(table), table.game.wake_at) == ([], None)


def test_nobody_loses_a_turn_while_no_web_process_runs(timed, clock):
    table = timed()
    clock.run(25)
    clock.run_without_web(600)
    assert made_by(table) == []


@pytest.mark.parametrize(
    ("turn", "before", "down", "left"),
    [
        (30, 29, 600, 30),
        (300, 100, 600, 200),
        (300, 299, 600, 60),
        (DAY, DAY - 3600, 7200, 3600),
    ],
)
def test_downtime_is_given_back_with_time_to_reconnect(timed, clock, turn, before, down, left):
    table = timed(turn)
    earlier = table.view()
    clock.run(before)
    clock.run_without_web(down)
    clock.run(1)
    assert (made_by(table), table.seconds_left()) == ([], left - 1)
    assert follow(earlier, table.events(after=earlier["last_event"])) == table.view()
    clock.run(left + 1)
    assert made_by(table) == ["timeout"]


def test_downtime_early_in_a_turn_is_given_back_when_the_deadline_comes(timed, clock):
    table = timed(DAY)
    clock.run_without_web(3600)
    clock.run(DAY - 3600 + 2)
    assert (made_by(table), table.seconds_left()) == ([], 3598)


def test_downtime_before_a_turn_gives_it_nothing(timed, clock):
    clock.run_without_web(600)
    clock.run(1)
    table = timed()
    clock.run(32)
    assert made_by(table) == ["timeout"]


def test_pulses_join_up_until_one_is_too_late(clock):
    start = clock.now
    for seconds in (1, 2, 1, 10, 1):
        clock.run_without_web(seconds)
        uptime.record_pulse()
    assert Uptime.objects.count() == 2
    assert uptime.availability_since(start).downtime == timedelta(seconds=10)


@pytest.mark.parametrize(
    ("options", "lifetime"),
    [
        ({}, 14 * DAY),
        ({"turn_seconds": 30}, 14 * DAY),
        ({"turn_seconds": 30, "public": True}, 7200),
    ],
)
def test_a_table_that_never_fills_expires(clock, options, lifetime):
    table = TestTable(2, seats=3, **options)
    expires_at = datetime.fromisoformat(table.view()["expires_at"])
    assert expires_at - table.game.created_at == timedelta(seconds=lifetime)
    clock.run(lifetime - 1)
    assert table.view()["status"] == "waiting"
    clock.run(3)
    assert (table.view()["status"], table.events()[-1]["reason"]) == ("cancelled", "expired")
    assert table.game.wake_at is None
