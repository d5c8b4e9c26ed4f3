from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone

from players import tokens
from tests.support.following import follow
from tests.support.tables import TestTable

HOUR, DAY = 3600, 24 * 3600


@pytest.fixture
def slow(clock, stack_deck):
    stack_deck()
    return TestTable(3, turn_seconds=DAY, min_cards=5)


def go_away(person, seconds):
    until = timezone.now() + timedelta(seconds=seconds)
    return person.put("me/away/", {"until": until.isoformat()})


def test_the_clock_stands_still_and_goes_on_where_it_was(slow, clock):
    earlier = slow.view(1)
    clock.run(20 * HOUR)
    until = go_away(slow.people[0], 5 * DAY).ok()["until"]
    assert slow.view(1)["paused_until"] == until
    assert follow(earlier, slow.events(1, earlier["last_event"])) == slow.view(1)
    clock.run(5 * DAY)
    assert (slow.moves(), slow.seconds_left()) == ([], 4 * HOUR)
    clock.run(4 * HOUR + 2)
    assert slow.moves()[0][2] == "timeout"
    assert slow.view()["paused_until"] is None


def test_a_turn_that_begins_meanwhile_waits_and_calls_on_their_return(slow, clock, alerts):
    go_away(slow.people[1], 3 * DAY).ok()
    earlier = slow.view()
    assert slow.seconds_left() == DAY
    slow.step()
    assert slow.seconds_left() == 4 * DAY
    assert follow(earlier, slow.events(after=earlier["last_event"])) == slow.view()
    clock.run(3 * DAY - 1)
    assert alerts == []
    assert slow.game.remind_at > slow.game.paused_until
    clock.run(2)
    assert [alert.kind for alert in alerts] == ["your_turn"]


def test_pausing_and_resuming_never_gives_a_turn_fresh_time(slow, clock):
    random, left, away_for = Random(1), DAY, 0
    for _ in range(40):
        if random.random() < 0.6:
            away_for = random.randint(1, 3 * HOUR)
            go_away(slow.people[0], away_for).ok()
        else:
            away_for = 0
            slow.people[0].delete("me/away/").ok()
        if random.random() < 0.3:
            for action in ("leave", "reclaim"):
                slow.people[0].post(f"{slow.path}{action}/").ok()
        assert slow.seconds_left() == away_for + left
        passed = random.randint(0, HOUR // 2)
        clock.run(passed)
        left -= max(0, passed - away_for)


def test_a_deadline_that_has_passed_is_not_saved(slow, clock):
    clock.run(DAY + 1)
    go_away(slow.people[0], DAY).ok()
    clock.run(1)
    assert slow.moves()[0][2] == "timeout"


def test_downtime_is_given_back_once_and_not_for_the_time_away(slow, clock):
    clock.run_without_web(HOUR)
    clock.run(1)
    go_away(slow.people[0], DAY).ok()
    clock.run_without_web(5 * HOUR)
    clock.run(19 * HOUR)
    assert slow.seconds_left() == DAY - 1
    clock.run(DAY + 1)
    assert slow.moves()[0][2] == "timeout"


def test_a_live_clock_runs_on(clock, stack_deck):
    stack_deck()
    table = TestTable(3, turn_seconds=60)
    for person in table.people:
        go_away(person, DAY).ok()
    assert table.seconds_left() == 60
    table.step()
    assert table.seconds_left() == 60


def test_sending_it_again_changes_nothing(slow):
    answers = [go_away(slow.people[0], DAY).ok() for _ in range(2)]
    assert answers[0] == answers[1]
    assert [event["type"] for event in slow.events()].count("deadline_extended") == 1


def test_only_the_time_spent_away_counts_and_it_comes_back_after_a_year(ana, clock):
    def days_left():
        ana.token = tokens.issue_token(ana.user)
        return ana.get("me/away/").ok()["seconds_left"] / DAY

    assert go_away(ana, 30 * DAY + 1).refusal == (409, "away_too_long")
    go_away(ana, 30 * DAY).ok()
    clock.run(20 * DAY)
    assert go_away(ana, 11 * DAY).error["params"]["seconds_left"] == 10 * DAY
    assert ana.delete("me/away/").ok()["until"] is None
    clock.run(345 * DAY)
    assert days_left() == 10
    clock.run(15 * DAY)
    assert days_left() == 25


@pytest.mark.parametrize("until", ["2001-01-01T00:00:00Z", "9999-12-31T23:59:59-12:00", "soon"])
def test_a_time_that_cannot_be_is_refused(ana, until):
    answer = ana.put("me/away/", {"until": until})
    assert (answer.status, answer.error["attr"]) == (400, "until")
