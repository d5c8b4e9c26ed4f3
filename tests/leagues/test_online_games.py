"""Online games that members start for their club."""

from datetime import UTC, date, datetime, timedelta
from functools import partial

import pytest

from games.leagues.models import League, Result, Season
from games.models import Game
from players.models import Role
from tests.support.following import follow
from tests.support.races import race
from tests.support.tables import TestTable


@pytest.fixture(autouse=True)
def members(club, ana, bart):
    League.objects.update(rules={"hand_sizes": [1]})
    club.member("Ana", ana), club.member("Bart", bart)


def start(club, person, headers=None, **body):
    return person.post(
        "games/", {"seats": 2, "season": str(club.season.id), **body}, headers=headers
    )


def leave_club(club, name):
    club.club.memberships.filter(name=name).update(role=Role.FORMER)


def end_season_today(club):
    Season.objects.update(ends_on=club.club.today())


def next_season(club):
    starts_on = Season.objects.get().ends_on + timedelta(1)
    return club.league.seasons.create(name="Next", starts_on=starts_on, ends_on=date(2099, 1, 1))


def test_it_plays_by_the_leagues_rules_and_counts_by_itself(club, ana, bart):
    table = TestTable.for_season(club.season, [ana, bart], seats=3, bots=["easy"])
    view = table.view()
    assert (view["hand_sizes"], view["started_for_club"], club.standings()) == ([1], True, [])
    table.finish()
    assert {row["name"]: row["games"] for row in club.standings()} == {"Ana": 1, "Bart": 1}
    assert club.ratings().keys() == {"Ana", "Bart"}


def test_the_requests_own_rules_replace_the_leagues(club, ana):
    League.objects.update(rules={"scoring": "written"})
    assert start(club, ana).refusal == (409, "scores_needed")
    assert start(club, ana, rules={"hand_sizes": [2, 2]}).ok()["hand_sizes"] == [2, 2]
    assert start(club, ana, rules={"max_cards": 99}).status == 400


def test_the_leagues_hands_shrink_to_fit_the_table(club, ana):
    League.objects.update(rules={"max_cards": 12})
    assert max(start(club, ana, seats=7).ok()["hand_sizes"]) == 7


def test_a_retry_opens_one_table(club, ana):
    ids = {start(club, ana, {"Idempotency-Key": "a"}).ok()["id"] for _ in range(2)}
    assert [str(result.game_id) for result in Result.objects.all()] == list(ids)


def test_a_refusal_leaves_no_game(club, ana, outsider):
    assert start(club, outsider).status == 404
    assert start(club, ana, public=True).error["attr"] == "public"
    assert start(club, ana, seats=3, bots=["easy"] * 2).refusal == (409, "too_few_players")
    Season.objects.update(ends_on=date(2020, 2, 1))
    assert start(club, ana).refusal == (409, "outside_season")
    Season.objects.update(closed=True)
    assert start(club, ana).refusal == (409, "season_closed")
    League.objects.update(members_score=False)
    assert start(club, ana).refusal == (403, "no_organiser")
    assert not Game.objects.exists()


def test_bots_leave_two_seats_for_people(club, ana):
    table = TestTable.for_season(club.season, [ana], seats=3)
    ana.put(f"{table.path}bots/2/", {}).ok()
    assert ana.put(f"{table.path}bots/1/", {}).refusal == (409, "too_few_players")
    assert [seat["bot"] for seat in table.view()["seats"]] == [None, None, "normal"]


def test_only_current_members_take_a_seat(club, ana, bart, outsider):
    table = TestTable.for_season(club.season, [ana], seats=2)
    leave_club(club, "Bart")
    for person in (outsider, bart):
        assert person.post(f"{table.path}join/", {}).status == 404
        refused = person.post("games/join/", {"code": table.code})
        assert refused.refusal == (403, "not_a_member")
        assert "counts for Club" in refused.error["detail"]


def test_whoever_left_the_club_while_waiting_is_not_dealt_in(club, ana, bart):
    table = TestTable.for_season(club.season, [ana], seats=2)
    leave_club(club, "Ana")
    view = bart.post(f"{table.path}join/", {}).ok()
    assert [seat["name"] for seat in view["seats"]] == [None, "bart"]
    assert (view["status"], view["host"]) == ("waiting", 1)


@pytest.mark.parametrize("route", ["cancel/", "leave/", None])
def test_a_table_that_never_starts_leaves_no_result(clock, club, ana, route):
    table = TestTable.for_season(club.season, [ana], seats=2)
    assert Result.objects.count() == 1
    if route:
        ana.post(table.path + route).ok()
    else:
        clock.run(15 * 24 * 3600)
    assert (table.game.status, Result.objects.count()) == ("cancelled", 0)


def test_a_game_that_everyone_leaves_is_voided(club, ana, bart):
    table = TestTable.for_season(club.season, [ana, bart])
    for person in table.people:
        person.post(f"{table.path}leave/").ok()
    assert (table.game.voided, table.game.result.void_reason) == (True, "Everyone left the game.")


def test_half_past_midnight_is_the_next_day_on_the_clubs_clock(time_machine, club, ana, bart):
    time_machine.move_to(datetime(2026, 3, 14, 23, 30, tzinfo=UTC), tick=False)
    club.club.time_zone = "Europe/Brussels"
    club.club.save()
    table = TestTable.for_season(club.season, [ana], seats=2)
    before = table.view()
    bart.post(f"{table.path}join/", {}).ok()
    view = table.view()
    assert (view["played_on"], view["start_time"]) == ("2026-03-15", "00:30:00")
    assert follow(before, table.events(after=before["last_event"])) == view


def test_a_table_that_fills_after_the_last_day_waits_for_the_next_season(clock, club, ana, bart):
    end_season_today(club)
    table = TestTable.for_season(club.season, [ana], seats=2)
    clock.run(24 * 3600)
    assert bart.post(f"{table.path}join/", {}).refusal == (409, "outside_season")
    assert table.view()["seats"][1]["name"] is None
    later = next_season(club)
    assert bart.post(f"{table.path}join/", {}).ok()["status"] == "playing"
    assert table.game.result.season == later


def test_a_table_does_not_start_in_a_season_that_was_closed_meanwhile(club, ana, bart):
    table = TestTable.for_season(club.season, [ana], seats=2)
    Season.objects.update(closed=True)
    assert bart.post(f"{table.path}join/", {}).refusal == (409, "outside_season")
    ana.post(f"{table.path}cancel/").ok()


def test_the_rematch_waits_for_everyone_and_counts_in_the_season_then_running(
    clock, club, ana, bart
):
    end_season_today(club)
    table = TestTable.for_season(club.season, [ana, bart], seats=3, bots=["easy"])
    table.finish()
    clock.run(24 * 3600)
    assert bart.post(f"{table.path}rematch/").refusal == (409, "outside_season")
    later = next_season(club)
    asked = [person.post(f"{table.path}rematch/").ok() for person in (bart, bart, ana, ana)]
    assert [view["status"] for view in asked] == ["waiting", "waiting", "playing", "playing"]
    assert [seat["bot"] for seat in asked[-1]["seats"]] == [None, None, "easy"]
    TestTable.existing(asked[0]["id"], [ana, bart]).finish()
    assert [str(result.game_id) for result in later.results.counted()] == [asked[-1]["id"]]


def test_a_rematch_needs_the_right_to_start_a_game_but_joining_one_does_not(club, ana, bart):
    table = TestTable.for_season(club.season, [ana, bart, club.organiser])
    table.finish()
    leave_club(club, "Bart")
    League.objects.update(members_score=False)
    assert bart.post(f"{table.path}rematch/").refusal == (403, "not_a_member")
    assert ana.post(f"{table.path}rematch/").refusal == (403, "no_organiser")
    club.organiser.post(f"{table.path}rematch/").ok()
    assert bart.post(f"{table.path}rematch/").refusal == (403, "not_a_member")
    assert ana.post(f"{table.path}rematch/").ok()["me"]["seat"] == 0


@pytest.mark.django_db(transaction=True)
def test_two_members_who_ask_for_the_rematch_at_once_get_one_game(club, ana, bart):
    table = TestTable.for_season(club.season, [ana, bart])
    table.finish()
    answers = race(*(partial(person.post, f"{table.path}rematch/") for person in (ana, bart)))
    (game_id,) = {answer.ok()["id"] for answer in answers}
    assert Result.objects.get(game=game_id).game.status == "playing"
