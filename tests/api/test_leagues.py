from random import Random
from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.leagues import nights, standings_cache, voiding
from tests.support.clubs import TestClub

ROUTES = [
    "leagues/{league}/",
    "leagues/{league}/ratings/",
    "leagues/{league}/ratings/export/csv/",
    "leagues/{league}/members/{member}/",
    "seasons/{season}/standings/",
    "seasons/{season}/standings/export/xlsx/",
    "seasons/{season}/results/",
    "seasons/{season}/results/export/csv/",
]


@pytest.fixture
def club(ana):
    club = TestClub()
    club.member("Ana", ana)
    club.play(Ana=30, Bo=20, Cy=10)
    return club


def path_to(route, club):
    return route.format(league=club.league.id, season=club.season.id, member=club.member("Ana").id)


@pytest.mark.parametrize("route", ROUTES)
def test_a_league_is_for_current_members_unless_public(club, ana, outsider, anonymous, route):
    path, callers = path_to(route, club), (ana, outsider, anonymous)
    assert [caller.get(path).status for caller in callers] == [200, 404, 401]
    ana.post(f"clubs/{club.club.id}/leave/")
    assert ana.get(path).status == 404
    club.publish()
    assert [caller.get(path).status for caller in callers] == [200, 200, 200]
    missing = route.format(league=uuid4(), season=uuid4(), member=uuid4())
    assert [caller.get(missing).status for caller in callers] == [404, 404, 401]


@pytest.mark.parametrize("route", ROUTES)
def test_more_games_and_members_take_no_more_queries(club, ana, route, monkeypatch):
    path, counts = path_to(route, club), []
    for games in (1, 6):
        for number in range(games):
            club.play(Ana=number, **{f"New {games} {number}": 3})
        club.ratings()
        monkeypatch.setattr(standings_cache, "_snapshots", standings_cache._Snapshots())
        with CaptureQueriesContext(connection) as queries:
            ana.get(path).ok()
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_only_the_leagues_of_my_clubs_are_listed(club, ana):
    TestClub("Other").publish()
    club.league.rules = {"scoring": "house", "house_scoring": {}, "max_cards": 7}
    club.league.save()
    (league,) = ana.get("leagues/").ok()["results"]
    assert league == ana.get(f"leagues/{club.league.id}/").ok()
    assert league["rules"] == club.league.rules
    assert league["seasons"][0]["tie_breaks"] == ["wins", "head_to_head"]


def test_standings_say_which_tie_break_decided(club, ana):
    club.play(Ana=10, Bo=20, Dee=30)
    rows = ana.get(f"seasons/{club.season.id}/standings/").ok()["standings"]
    assert [(row["rank"], row["name"], row["points"], row["decided_by"]) for row in rows] == [
        (1, "Dee", 100, "head_to_head"),
        (2, "Ana", 100, "head_to_head"),
        (3, "Bo", 100, "wins"),
        (4, "Cy", 0, None),
    ]


def test_ratings_say_when_they_are_behind(club, ana):
    path = f"leagues/{club.league.id}/ratings/"
    assert ana.get(path).ok() == {"updating": True, "ratings": []}
    club.ratings()
    answer = ana.get(path).ok()
    assert not answer["updating"]
    assert [(row["name"], row["rank"], row["provisional"]) for row in answer["ratings"]] == [
        (name, None, True) for name in ("Ana", "Bo", "Cy")
    ]


def test_results_page_back_through_the_order_of_play(club, ana):
    when = [("2026-04-01", None), ("2026-04-01", "21:00"), ("2026-04-01", "09:00")]
    untimed, late, early = (club.play(*each, Ana=1, Bo=2) for each in when)
    old, untimed_too = club.play("2025-01-01", Ana=1, Bo=2), club.play("2026-04-01", Ana=1, Bo=2)
    seen, path = [], f"seasons/{club.season.id}/results/?page_size=2"
    while path:
        page = ana.get(path).ok()
        seen += [row["game_id"] for row in page["results"]]
        path = page["next"]
        club.play("2027-01-01", Ana=1, Bo=2)
    expected = [untimed_too, untimed, late, early, club.season.results.earliest("id"), old]
    assert seen == [str(result.game_id) for result in expected]


def test_a_running_game_is_listed_and_does_not_count(club, ana, bart):
    members = [club.member("Ana"), club.member("Bart", bart), club.member("Club organiser")]
    night = club.season.nights.create(held_on=timezone.localdate())
    nights.set_attendance(night, members, Random(1))
    nights.start_online(night, 1, 60)
    rows = ana.get(f"seasons/{club.season.id}/results/").ok()["results"]
    (game,) = (row for row in rows if row["kind"] == "online")
    assert (game["counts"], game["table"], game["players"][0]["place"]) == (False, 1, None)


def test_only_the_club_learns_why_a_game_was_voided(club, ana, anonymous):
    voiding.void(club.season.results.get(), "Bo peeked")
    club.publish()
    for caller, reason in ((ana, "Bo peeked"), (anonymous, "")):
        (game,) = caller.get(f"seasons/{club.season.id}/results/").ok()["results"]
        assert (game["voided"], game["counts"], game["void_reason"]) == (True, False, reason)


def test_a_public_league_hides_members_without_a_game(club, ana, outsider):
    club.publish()
    path = f"leagues/{club.league.id}/members/{club.member('Quiet').id}/"
    assert outsider.get(path).status == 404
    assert ana.get(path).ok()["statistics"]["games"] == 0
    stranger = TestClub("Other").member("Stranger")
    assert ana.get(f"leagues/{club.league.id}/members/{stranger.id}/").status == 404


def test_a_record_counts_places_as_the_standings_do(club, ana):
    club.play("2026-03-15", Ana=50, Bo=5).game.seats.filter(total=50).update(absence="left")
    voiding.void(club.play(Ana=9, Bo=1), "Twice")
    rating = club.ratings()["Ana"].rating
    record = ana.get(path_to("leagues/{league}/members/{member}/", club)).ok()
    assert [game["games"] for game in record["rating_history"]] == [1, 2]
    assert record["rating_history"][-1]["rating"] == rating
    numbers = record["statistics"]
    assert (numbers["games"], numbers["wins"], numbers["average_place"]) == (2, 1, 1.5)
    assert [(row["name"], row["ahead"], row["behind"]) for row in numbers["head_to_head"]] == [
        ("Bo", 1, 1),
        ("Cy", 1, 0),
    ]


@pytest.mark.parametrize(
    ("end", "status"),
    [("?cursor=nonsense", 404), ("?page_size=0", 400), ("?voided=1", 400), ("export/pdf/", 404)],
)
def test_bad_input_is_refused(club, ana, end, status):
    assert ana.get(f"seasons/{club.season.id}/results/{end}").status == status
