"""Counting a tournament that was started by link, voiding one, and taking one back."""

from concurrent.futures import ThreadPoolExecutor
from datetime import date
from functools import partial

import pytest
from django.db import connection

from games.leagues.models import Result, Season
from games.models import Game, Kind
from games.tournaments import closing
from tests.leagues.tournaments.playing import by_link, close, count, results, score, totals
from tests.support.clubs import TestClub
from tests.support.people import Person
from tests.support.processes import eventually
from tests.support.races import race
from tests.support.tournaments import TestTournament

BOTH = {"Ana": 11, "Bart": -1}


@pytest.fixture
def friday(ana, bart, outsider):
    friday = by_link(ana)
    score(friday, ana, 11), score(friday, bart, -1), score(friday, outsider, 30)
    return friday


def test_a_closed_one_counts_at_once_among_the_members(club, friday, ana, bart, outsider):
    close(friday, ana)
    assert count(club, friday).ok() == count(club, friday).ok()
    assert [(row["name"], row["points"]) for row in club.standings()] == [("Ana", 100), ("Bart", 0)]
    assert friday.standings(outsider)["me"]["rank"] == 1
    (notice,) = bart.get("me/results/").ok()["results"]
    assert notice["result"]["tournament"]["id"] == friday.id


def test_an_open_one_becomes_the_clubs_until_it_is_taken_back(club, friday, ana):
    assert count(club, friday).ok()["can_manage"] is True
    els = Person("els")
    assert els.post(f"{friday.path}enter/", {"code": friday.code}).refusal == (403, "not_a_member")
    club.organiser.delete(f"{friday.path}season/").ok()
    friday.play(els)
    assert close(friday, ana)["season"] is None
    assert results(club) == []


def test_someone_who_left_before_it_was_brought_in_gets_no_result(club, friday, ana, bart):
    close(friday, ana)
    bart.post(f"clubs/{club.club.id}/leave/").ok()
    assert count(club, friday).refusal == (409, "too_few_players")
    assert (friday.row.club, club.season.tournaments.exists()) == (None, False)


def test_a_link_does_not_let_a_stranger_take_a_tournament_over(club, friday, cup, ana):
    other = TestClub("Other")
    assert count(other, friday).refusal == (409, "not_a_member")
    assert count(other, cup).refusal == (409, "already_counted")
    assert count(club, TestTournament.daily(ana)).refusal == (409, "not_a_member")
    assert count(club, friday, ana).refusal == (403, "no_organiser")
    friday.code = ""
    assert count(club, friday).status == 404


def test_it_needs_an_open_season_that_covers_its_start(club, friday):
    Season.objects.update(ends_on=date(2020, 12, 31))
    assert count(club, friday).refusal == (409, "outside_season")
    Season.objects.update(closed=True)
    assert count(club, friday).refusal == (409, "season_closed")


def test_taking_it_back_deletes_its_result_and_frees_it_for_another_season(club, closed):
    assert club.ratings().keys() == BOTH.keys()
    league = club.club.leagues.create(name="Second")
    first = club.season
    club.season = league.seasons.create(name="All", starts_on="2020-01-01", ends_on="2099-01-01")
    assert count(club, closed).refusal == (409, "already_counted")
    for _ in range(2):
        club.organiser.delete(f"{closed.path}season/").ok()
    assert (club.ratings(), first.results.exists()) == ({}, False)
    assert not Game.objects.filter(kind=Kind.PAPER).exists()
    assert club.organiser.post(f"{closed.path}restore/").refusal == (409, "outside_season")
    count(club, closed).ok()
    assert totals(club) == BOTH


@pytest.mark.parametrize("closes", ["before the void", "in between", "after the restore"])
def test_a_voided_one_counts_for_nothing_until_it_is_restored(club, played, ana, closes):
    if closes == "before the void":
        close(played, club.organiser)
        assert club.ratings()
    club.organiser.post(f"{played.path}void/", {"reason": "Leaked"}).ok()
    if closes == "in between":
        close(played, club.organiser)
    season = ana.get(played.path).ok()["season"]
    assert (season["voided"], season["void_reason"]) == (True, "Leaked")
    assert (season["too_few_players"], totals(club), club.ratings()) == (False, {}, {})
    club.organiser.post(f"{played.path}restore/").ok()
    assert close(played, club.organiser)["season"]["voided"] is False
    assert (totals(club), club.ratings().keys()) == (BOTH, BOTH.keys())


def test_voiding_its_result_voids_it_and_outsiders_are_not_told_why(club, closed, outsider):
    club.publish()
    club.organiser.post(f"results/{results(club)[0]['game_id']}/void/", {"reason": "Leaked"}).ok()
    season = outsider.get(f"{closed.path}?code={closed.code}").ok()["season"]
    assert (season["voided"], season["void_reason"]) == (True, "")


def test_a_closed_season_keeps_it(club, closed):
    club.organiser.post(f"seasons/{club.season.id}/close/").ok()
    voided = club.organiser.post(f"{closed.path}void/", {"reason": "Late"})
    taken_back = club.organiser.delete(f"{closed.path}season/")
    assert voided.refusal == taken_back.refusal == (409, "season_closed")
    assert totals(club) == BOTH


@pytest.mark.django_db(transaction=True)
def test_closing_and_counting_at_once_write_one_result(club, friday, ana):
    close_it = partial(ana.post, f"{friday.path}close/")
    answers = race(close_it, partial(count, club, friday), partial(count, club, friday))
    # The creator may not close it once it is the club's.
    assert [answer.status for answer in answers] in ([200] * 3, [403, 200, 200])
    close(friday, club.organiser)
    assert (Result.objects.count(), totals(club)) == (1, BOTH)


@pytest.mark.skipif(connection.vendor == "sqlite", reason="SQLite has one lock.")
@pytest.mark.django_db(transaction=True)
def test_a_tournament_that_becomes_a_clubs_while_it_closes_causes_no_deadlock(
    club, friday, ana, monkeypatch
):
    lock_tournament, repeats = closing.lock_tournament, []

    def count_elsewhere():
        return race(partial(count, club, friday))[0].status

    def someone_waits():
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT 1 FROM pg_locks WHERE NOT granted "
                "AND pg_backend_pid() = ANY(pg_blocking_pids(pid))"
            )
            return cursor.fetchone()

    def lock_between_two_counts(tournament_id):
        if repeats:
            return lock_tournament(tournament_id)
        assert count_elsewhere() == 200
        tournament = lock_tournament(tournament_id)
        repeats.append(pool.submit(count_elsewhere))
        eventually(someone_waits, "the repeat to hold the club and wait for the tournament")
        return tournament

    monkeypatch.setattr(closing, "lock_tournament", lock_between_two_counts)
    with ThreadPoolExecutor(1) as pool:
        assert (ana.post(f"{friday.path}close/").status, repeats[0].result()) == (200, 200)
    assert (Result.objects.count(), totals(club)) == (1, BOTH)
