from datetime import timedelta
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.leagues import nights
from players.models import Role
from tests.support.clubs import TestClub


@pytest.fixture
def club(db):
    return TestClub()


def join(person, token):
    return person.post("clubs/join/", {"token": token})


def draw(club, days_ahead, members):
    night = club.season.nights.create(held_on=timezone.localdate() + timedelta(days_ahead))
    nights.set_attendance(night, members, Random(1))
    return night


def test_joining_is_safe_to_repeat_and_lists_the_club(club, ana):
    token = club.invite()
    joined = join(ana, token).ok()
    assert (joined["id"], joined["role"]) == (str(club.club.id), "member")
    assert join(ana, token).ok() == joined
    assert ana.get("clubs/").ok()["results"] == [joined]


def test_joining_needs_a_login_and_a_good_token(club, ana, anonymous):
    assert join(anonymous, club.invite()).status == 401
    assert join(ana, club.invite()[:-1]).refusal == (404, "not_found")
    assert join(ana, 7).refusal == (400, "invalid")
    assert ana.post("clubs/join/", {"code": "x"}).refusal == (400, "unknown_field")


def test_a_claim_brings_the_paper_history_and_works_once(club, ana, bart):
    club.play(Anna=30, Bo=20, Cy=10)
    token = club.invite(club.member("Anna"))
    assert join(ana, token).ok()["member_name"] == "Anna"
    assert club.standings()[0]["player_id"] == ana.player.id
    assert join(ana, token).status == 200
    assert join(bart, token).status == 404


def test_members_are_listed_in_pages_to_members_only(club, ana, outsider, anonymous):
    club.member("Ana", ana)
    club.member("Zed")
    club.publish()
    path = f"clubs/{club.club.id}/members/"
    first = ana.get(f"{path}?page_size=2").ok()
    rows = first["results"] + ana.get(first["next"]).ok()["results"]
    assert [(row["name"], row["role"], row["has_login"]) for row in rows] == [
        ("Ana", "member", True),
        ("Club organiser", "organiser", True),
        ("Zed", "member", False),
    ]
    assert (outsider.get(path).status, anonymous.get(path).status) == (404, 401)


def test_leaving_keeps_the_results_and_is_safe_to_repeat(club, ana, outsider):
    club.member("Ana", ana)
    club.play(Ana=30, Bo=20)
    path = f"clubs/{club.club.id}/leave/"
    assert [ana.post(path).status, ana.post(path).status] == [204, 204]
    assert ana.get("clubs/").ok()["results"] == []
    assert ana.get(f"clubs/{club.club.id}/members/").status == 404
    assert club.standings()[0]["name"] == "Ana"
    assert outsider.post(path).status == 404


def test_the_last_organiser_cannot_leave(club, ana):
    path = f"clubs/{club.club.id}/leave/"
    assert club.organiser.post(path).refusal == (409, "last_organiser")
    join(ana, club.invite(role=Role.ORGANISER)).ok()
    assert club.organiser.post(path).status == 204


def test_my_tables_run_from_yesterday_on_with_their_games(club, ana, bart, outsider):
    members = [club.member("Ana", ana), club.member("Bart", bart), club.member("Club organiser")]
    _, tonight, *_ = (draw(club, days, members) for days in (7, 0, -1, -2))
    result = nights.start_online(tonight, 1, 60)
    first = ana.get("me/tables/?page_size=2").ok()
    tables = first["results"] + ana.get(first["next"]).ok()["results"]
    days = [str(timezone.localdate() + timedelta(days)) for days in (-1, 0, 7)]
    assert [table["held_on"] for table in tables] == days
    game = {"id": str(result.game_id), "kind": "online", "status": "playing"}
    assert [table["game"] for table in tables] == [None, game, None]
    assert {row["name"] for row in tables[0]["players"]} == {"Ana", "Bart", "Club organiser"}
    assert outsider.get("me/tables/").ok()["results"] == []
    ana.post(f"clubs/{club.club.id}/leave/")
    assert ana.get("me/tables/").ok()["results"] == []


@pytest.mark.parametrize("path", ["clubs/", "leagues/", "me/tables/"])
def test_lists_take_no_more_queries_for_more_clubs(ana, path):
    counts = []
    for name in ("One", "Two", "Three"):
        club = TestClub(name)
        draw(club, 1, [club.member("Ana", ana), club.member("Bo"), club.member("Cy")])
        with CaptureQueriesContext(connection) as queries:
            assert len(ana.get(path).ok()["results"]) == len(counts) + 1
        counts.append(len(queries))
    assert counts[1] == counts[2]
