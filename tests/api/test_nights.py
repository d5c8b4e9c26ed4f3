from datetime import UTC, datetime, timedelta
from random import Random
from unittest.mock import patch

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.leagues import nights, voiding
from games.leagues.models import Night, Result
from games.leagues.seasons import close_season
from players.models import Role
from tests.support.clubs import TestClub


@pytest.fixture
def club(db):
    return TestClub()


@pytest.fixture
def ids(club):
    return [str(club.member(f"P{number}").id) for number in range(10)]


@pytest.fixture
def night(club, ids):
    return club.organiser.post(f"seasons/{club.season.id}/nights/", {"members": ids[:9]}).ok()


@pytest.fixture
def pair(club, ana, bart):
    return [club.member("Ana", ana), club.member("Bart", bart)]


def change(club, night, method, route, **body):
    path = f"nights/{night['id']}/{route}"
    return club.organiser.send(method, path, {"version": night["version"], **body})


def seated(night):
    return [[player["member_id"] for player in table["players"]] for table in night["tables"]]


def draw(club, members, days_ahead=0):
    day = club.club.today() + timedelta(days_ahead)
    return nights.create_night(club.season, day, members, Random(1))


def my_nights(person):
    return [row["night_id"] for row in person.get("me/tables/").ok()["results"]]


CHANGES = {
    "date": lambda night, ids: ("PATCH", "", {"held_on": "2026-03-14"}),
    "who came": lambda night, ids: ("PUT", "attendance/", {"members": ids}),
    "draw": lambda night, ids: ("POST", "draw/", {}),
    "move": lambda night, ids: (
        "POST",
        "moves/",
        {"moves": [{"member_id": seated(night)[0][0], "table": 2}]},
    ),
}


def test_a_night_is_made_once_on_the_clubs_today(club, ids):
    club.club.time_zone = "Pacific/Kiritimati"
    club.club.save()
    path, key = f"seasons/{club.season.id}/nights/", {"Idempotency-Key": "a"}
    with patch("django.utils.timezone.now", return_value=datetime(2026, 3, 13, 23, tzinfo=UTC)):
        first, again = (club.organiser.post(path, {"members": ids}, headers=key) for _ in "12")
    assert (first.status, first.json["held_on"], again.json) == (201, "2026-03-14", first.json)
    assert [len(table) for table in seated(first.json)] == [5, 5]
    assert club.organiser.get(path).ok()["results"] == [first.json]


def test_a_refused_night_leaves_nothing(club, ids):
    path = f"seasons/{club.season.id}/nights/"
    gone = club.member("Gone")
    gone.role = Role.FORMER
    gone.save()
    for body, code in [
        ({"members": ids, "held_on": "2019-01-01"}, "outside_season"),
        ({"members": [*ids, str(gone.id)]}, "not_a_member"),
        ({"members": [*ids, str(TestClub("Other").member("Zoe").id)]}, "not_a_member"),
        ({"members": [ids[0], ids[0]]}, "table_size"),
    ]:
        assert club.organiser.post(path, body).refusal == (409, code)
    assert not Night.objects.exists()


@pytest.mark.parametrize("name", CHANGES)
def test_a_change_gives_a_new_version_and_its_retry_the_same_answer(club, ids, night, name):
    method, route, body = CHANGES[name](night, ids)
    first, again = (change(club, night, method, route, **body).ok() for _ in "12")
    assert first == again
    assert first["version"] != night["version"]


@pytest.mark.parametrize("name", [*CHANGES, "delete", "start"])
def test_a_change_of_an_outdated_night_is_refused(club, ids, night, name):
    now = change(club, night, "PATCH", "", held_on="2026-01-02").ok()
    method, route, body = {
        **CHANGES,
        "delete": lambda *_: ("POST", "delete/", {}),
        "start": lambda *_: ("POST", "tables/1/start/", {}),
    }[name](night, ids)
    assert change(club, night, method, route, **body).refusal == (409, "stale_night")
    assert club.organiser.get(f"nights/{night['id']}/").ok() == now


def test_a_bad_move_names_its_cause(club, ids, night):
    def move(member, table):
        return change(club, night, "POST", "moves/", moves=[{"member_id": member, "table": table}])

    assert move(ids[9], 1).refusal == (409, "not_a_member")
    assert move(ids[0], 3).refusal == (409, "table_size")
    error = move(ids[0], 0).error
    assert (error["attr"], error["params"]["min_value"]) == ("moves.0.table", 1)


def test_a_table_starts_once_and_its_night_then_stays(club, pair):
    night = club.organiser.get(f"nights/{draw(club, pair).id}/").ok()
    started, again = (change(club, night, "POST", "tables/1/start/").ok() for _ in "12")
    assert started == again
    assert started["tables"][0]["game"]["id"] == str(Result.objects.get().game_id)
    assert change(club, started, "POST", "tables/1/start/").refusal == (409, "table_has_result")
    assert change(club, started, "POST", "delete/").refusal == (409, "has_results")


def test_a_night_is_deleted_unless_its_season_is_closed(club, night):
    close_season(club.season.id)
    assert change(club, night, "POST", "delete/").refusal == (409, "season_closed")
    club.season.save()
    assert change(club, night, "POST", "delete/").status == 204
    assert not Night.objects.exists()


def test_more_nights_take_no_more_queries(club, pair):
    counts = set()
    for _ in range(3):
        draw(club, pair)
        with CaptureQueriesContext(connection) as queries:
            club.organiser.get(f"seasons/{club.season.id}/nights/").ok()
        counts.add(len(queries))
    assert len(counts) == 1


def test_my_tables_leave_out_a_closed_season(club, pair, ana):
    night = draw(club, pair, 7)
    assert my_nights(ana) == [str(night.id)]
    close_season(club.season.id)
    assert my_nights(ana) == []


def test_my_tables_leave_out_a_voided_table_until_it_has_another_game(club, pair, ana):
    night = draw(club, pair)
    voiding.void(nights.start_online(night, 1, 60), "Wrong rules")
    assert my_nights(ana) == []
    nights.start_online(night, 1, 60)
    assert my_nights(ana) == [str(night.id)]


def test_my_tables_keep_a_running_game_of_any_date(club, pair, ana):
    night = draw(club, pair, -10)
    assert my_nights(ana) == []
    nights.start_online(night, 1, 86_400)
    assert my_nights(ana) == [str(night.id)]


@pytest.mark.parametrize(("zone", "listed"), [("UTC", 1), ("Pacific/Kiritimati", 0)])
def test_my_tables_follow_the_clubs_clock(club, pair, ana, zone, listed):
    club.club.time_zone = zone
    club.club.save()
    now = datetime(2026, 3, 13, 23, tzinfo=UTC)
    nights.create_night(club.season, now.date() - timedelta(1), pair, Random(1))
    with patch("django.utils.timezone.now", return_value=now):
        assert len(my_nights(ana)) == listed
