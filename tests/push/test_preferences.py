from datetime import datetime, time, timedelta

import pytest

from games.push.models import PushSettings
from games.push.preferences import quiet_until
from tests.push.sending import alert, kinds

NIGHT = {"quiet_hours": True, "quiet_start": "23:00:00", "time_zone": "Europe/Brussels"}


@pytest.fixture
def quiet_hour(clock, ana):
    """Ana's quiet hours have begun, and end in an hour."""
    start, end = (f"{clock.now + timedelta(hours=hours):%H:%M:%S}" for hours in (-1, 1))
    ana.patch("me/push/", {"quiet_hours": True, "quiet_start": start, "quiet_end": end}).ok()


def test_a_change_leaves_the_other_choices_alone(ana):
    before = ana.get("me/push/").ok()
    assert (before["your_turn"], before["result"], before["quiet_hours"]) == (True, True, False)
    ana.patch("me/push/", NIGHT).ok()
    ana.patch("me/push/", {"result": False}).ok()
    assert ana.get("me/push/").ok() == before | NIGHT | {"result": False}


@pytest.mark.parametrize(
    ("field", "value"),
    [("time_zone", "Mars/Olympus"), ("quiet_end", "23:00"), ("quiet_start", "25:00")],
)
def test_impossible_quiet_hours_are_refused_at_their_field(ana, field, value):
    answer = ana.patch("me/push/", NIGHT | {field: value})
    assert (*answer.refusal, answer.error["attr"]) == (400, "invalid", field)
    assert ana.get("me/push/").ok()["quiet_hours"] is False


def test_a_kind_that_is_turned_off_replaces_nothing(ana, game, phone):
    ana.patch("me/push/", {"time_running_out": False}).ok()
    alert(ana, game)
    alert(ana, game, "time_running_out")
    assert kinds(phone) == ["your_turn"]


def test_turning_a_kind_off_stops_what_is_queued(ana, game, phone):
    alert(ana, game)
    ana.patch("me/push/", {"your_turn": False}).ok()
    assert kinds(phone) == []


@pytest.mark.parametrize(("moves", "sent"), [([], ["your_turn"]), ([1], [])])
def test_a_held_message_goes_out_afterwards_if_it_is_still_true(
    clock, quiet_hour, ana, game, phone, moves, sent
):
    alert(ana, game)
    assert kinds(phone) == []
    clock.time_machine.shift(3599)
    assert kinds(phone) == []
    game.play(*moves)
    clock.time_machine.shift(1)
    assert kinds(phone) == sent


def test_ending_the_quiet_hours_releases_what_was_held(quiet_hour, ana, game, phone):
    alert(ana, game)
    assert kinds(phone) == []
    ana.patch("me/push/", {"quiet_hours": False}).ok()
    assert kinds(phone) == ["your_turn"]


def test_a_test_message_is_sent_in_quiet_hours_too(quiet_hour, ana, phone):
    assert ana.post("me/push/test/").ok() == {"devices": 1}
    assert kinds(phone) == ["test"]


@pytest.mark.parametrize(
    ("start", "end", "now", "until"),
    [
        ("22:00", "08:00", "2027-01-10T21:59+01:00", None),
        ("22:00", "08:00", "2027-01-10T22:00+01:00", "2027-01-11T08:00+01:00"),
        ("22:00", "08:00", "2027-01-11T07:59+01:00", "2027-01-11T08:00+01:00"),
        ("22:00", "08:00", "2027-01-11T08:00+01:00", None),
        ("09:00", "17:00", "2027-01-11T15:00Z", "2027-01-11T17:00+01:00"),
        ("09:00", "17:00", "2027-01-11T16:00Z", None),
        # Summer time begins, and then ends.
        ("22:00", "08:00", "2027-03-27T23:00+01:00", "2027-03-28T08:00+02:00"),
        ("22:00", "02:30", "2027-10-31T02:10+01:00", "2027-10-31T02:30+01:00"),
    ],
)
def test_quiet_hours_follow_the_local_clock(start, end, now, until):
    chosen = PushSettings(
        quiet_hours=True,
        quiet_start=time.fromisoformat(start),
        quiet_end=time.fromisoformat(end),
        time_zone="Europe/Brussels",
    )
    expected = until and datetime.fromisoformat(until)
    assert quiet_until(chosen, datetime.fromisoformat(now)) == expected
