from datetime import UTC, datetime, timedelta

import pytest

from games.tournaments import daily
from games.tournaments.closing import close_due_tournaments
from tests.support.tournaments import TestTournament

DAY = timedelta(days=1)


@pytest.fixture
def short_days(db, time_machine, monkeypatch):
    """It is just before midnight, and a daily tournament has one card."""
    time_machine.move_to(datetime(2027, 3, 1, 23, 50, tzinfo=UTC), tick=False)
    monkeypatch.setattr(daily, "OPTIONS", {"hand_sizes": [1]})
    return time_machine


def test_anyone_sees_the_same_one_and_enters_without_a_code(anonymous, ana):
    today = anonymous.get("tournaments/daily/").ok()
    assert (today["hand_sizes"], today["seats"], today["bot"]) == ([3, 4, 5, 6, 7], 4, "strong")
    assert (today["join_code"], today["streak"], today["yesterday"]) == (None, 0, None)
    assert ana.post(f"tournaments/{today['id']}/enter/").ok()["tournament_id"] == today["id"]
    assert ana.get("me/rules/").ok()["recent"] == []


def test_at_midnight_there_is_a_new_one_with_yesterdays_result(short_days, ana, anonymous):
    first = TestTournament.daily(ana)
    table = first.play(ana)
    assert anonymous.get(f"{table.path}record/").status == 401
    short_days.shift(600)
    close_due_tournaments()
    today = ana.get("tournaments/daily/").ok()
    assert (today["day"], today["closes_at"]) == ("2027-03-02", "2027-03-03T00:00:00Z")
    yesterday = today["yesterday"]
    assert (today["entry"], yesterday["tournament"]["entry"]["rank"]) == (None, 1)
    assert [each["name"] for each in yesterday["leaders"]] == ["ana"]
    assert anonymous.get(f"{table.path}record/").status == 200


def test_a_streak_counts_finished_days_and_waits_for_today(short_days, ana):
    streaks = []
    for what in ("play", "play", "skip", "play", "leave", "play"):
        tournament = TestTournament.daily(ana)
        if what == "play":
            tournament.play(ana)
        elif what == "leave":
            ana.post(f"{tournament.enter(ana).path}leave/").ok()
        streaks.append(ana.get("tournaments/daily/").ok()["streak"])
        short_days.shift(DAY)
    assert streaks == [1, 2, 2, 1, 1, 1]
