"""A paper game that a member starts for the club."""

from datetime import UTC, date, datetime, timedelta
from random import Random
from unittest.mock import patch
from uuid import uuid4

import pytest
from django.db.models import F

from games.leagues import nights, seasons, voiding
from games.leagues.models import Result
from games.models import Game
from players.models import Role
from tests.support.clubs import TestClub
from tests.support.paper import NAMES, PaperGame
from tests.support.people import Person


@pytest.fixture
def bart(club):
    person = Person("bart")
    for name in NAMES:
        club.member(name, person if name == "Bart" else None)
    return person


@pytest.fixture
def els(club):
    person = Person("els")
    club.member("Els", person)
    return person


@pytest.fixture
def game(club, bart):
    return PaperGame(bart, season=str(club.season.id))


@pytest.fixture
def night(club, bart):
    night = club.season.nights.create(held_on=date(2026, 3, 14))
    nights.set_attendance(night, [club.member(name) for name in NAMES], Random(1))
    return night


def start(club, person, **body):
    return person.post("paper-games/", {"names": NAMES, "season": str(club.season.id), **body})


def counted():
    return [str(result.game_id) for result in Result.objects.counted()]


def leave(club, person):
    club.club.memberships.filter(player=person.player).update(role=Role.FORMER)


def test_the_game_counts_by_itself_once_it_is_finished(club, bart, game):
    game.play(2)
    assert counted() == []
    game.write(3, bids=[1, 0, 1], tricks=[0, 0, 1]).ok()
    rows = bart.get(f"seasons/{club.season.id}/standings/").ok()["standings"]
    assert [row["name"] for row in rows] == ["Bart", "Dirk", "Chloé"]
    assert rows[0]["player_id"] == str(bart.player.id)


def test_totals_only_count_at_once_and_can_be_corrected(club, bart):
    game = PaperGame(bart, season=str(club.season.id), totals=[1, 2, 3])
    assert counted() == [game.id]
    game.change("PATCH", "", totals=[3, 2, 1]).ok()
    assert game.totals() == [3, 2, 1]


def test_only_those_who_may_read_the_league_learn_that_it_counts_there(club, bart, game):
    game.scorer.put(f"paper-{game.path}sharing/", {"public": True}).ok()
    inside, outside = (who.get(f"paper-{game.path}context/").ok() for who in (bart, Person("x")))
    assert inside["league"] == {"id": str(club.league.id), "name": club.league.name}
    assert inside["names"][str(bart.player.id)] == "Bart"
    assert (outside["league"], outside["names"][str(bart.player.id)]) == (None, "bart")


def test_a_retry_starts_one_game(club, bart):
    body, key = {"names": NAMES, "season": str(club.season.id)}, {"Idempotency-Key": "one"}
    first, second = (bart.post("paper-games/", body, headers=key).ok() for _ in range(2))
    assert first["id"] == second["id"] == str(Result.objects.get().game_id)


def test_the_leagues_rules_and_decks_apply_unless_others_are_given(club, bart):
    club.league.rules, club.league.decks = {"hook": False, "max_cards": 4}, 2
    club.league.save()
    view = start(club, bart).ok()
    assert (view["rules"]["hook"], max(view["hand_sizes"]), view["paper"]["decks"]) == (False, 4, 2)
    view = start(club, bart, rules={"max_cards": 2}, decks=1).ok()
    assert (view["rules"]["hook"], max(view["hand_sizes"]), view["paper"]["decks"]) == (True, 2, 1)


def test_half_past_midnight_gets_the_clubs_date(club, bart):
    club.club.time_zone = "Europe/Brussels"
    club.club.save()
    with patch("django.utils.timezone.now", lambda: datetime(2026, 3, 14, 23, 30, tzinfo=UTC)):
        view = start(club, bart).ok()
    assert (view["played_on"], view["start_time"]) == ("2026-03-15", "00:30:00")


def test_only_an_organiser_adds_a_member_by_writing_a_name(club, bart):
    refused = start(club, bart, names=["Bart", "Dirk", "Zoë"])
    assert refused.refusal == (409, "not_a_member")
    assert "Zoë" in refused.error["detail"]
    assert not Game.objects.exists()
    start(club, club.organiser, names=["Bart", "Dirk", "Zoë"]).ok()
    assert club.club.memberships.filter(name="Zoë").exists()


def test_a_member_neither_adds_nor_renames_members_on_the_sheet(club, game, els):
    assert game.post("seats", name="Zoë").refusal == (409, "not_a_member")
    assert game.change("PATCH", "seats/2/", name="Zoë").refusal == (409, "not_a_member")
    game.change("PATCH", "seats/2/", name="DIRK").ok()
    assert club.member("Dirk").name == club.member("Dirk").player.name == "Dirk"
    assert game.post("seats", name="Els").ok()["seats"][3]["player_id"] == str(els.player.id)


def test_no_game_is_entered_for_someone_who_has_left(club, game, els):
    leave(club, els)
    by = club.organiser
    assert start(club, by, names=["Bart", "Dirk", "Els"]).refusal == (409, "left_club")
    assert game.post("seats", by=by, name="Els").refusal == (409, "left_club")
    assert game.change("PATCH", "seats/1/", by=by, name="Els").refusal == (409, "left_club")


def test_who_may_start_one(club, bart):
    assert start(club, Person("stranger")).refusal == (404, "not_found")
    club.league.members_score = False
    club.league.save()
    assert start(club, bart).refusal == (403, "no_organiser")
    assert start(club, club.organiser, played_on="2019-01-01").refusal == (409, "outside_season")
    seasons.close_season(club.season.id)
    assert start(club, club.organiser).refusal == (409, "season_closed")
    assert not Game.objects.exists()


def test_a_day_after_the_end_only_organisers_may_write(club, game):
    game.play().post("adjustments", seat=0, points=1, reason="Hat").ok()
    Game.objects.update(ended_at=F("ended_at") - timedelta(hours=25))
    assert game.read()["paper"]["can_edit"] is False
    assert game.post("undo").refusal == (403, "not_scorer")
    game.post("undo", by=club.organiser).ok()


def test_a_scorer_who_leaves_the_club_may_no_longer_write(club, bart, game):
    leave(club, bart)
    assert game.write(1, bids=[1, 0, 0]).refusal == (403, "not_scorer")


def test_only_members_join_as_scorers(game, els):
    code = {"code": game.read()["join_code"]}
    assert game.write(1, by=els, bids=[1, 0, 0]).refusal == (403, "not_scorer")
    assert TestClub("Other").organiser.post("paper-games/join/", code).status == 404
    els.post("paper-games/join/", code).ok()
    game.write(1, by=els, bids=[1, 0, 0]).ok()


def test_a_cancelled_game_is_no_result_until_that_is_undone(club, game):
    game.play().post("cancel").ok()
    assert Result.objects.get().voided
    game.post("undo").ok()
    assert counted() == [game.id]


def test_a_cancelled_game_lets_the_season_close_and_then_stays_cancelled(club, game):
    game.post("cancel").ok()
    seasons.close_season(club.season.id)
    assert game.post("undo").refusal == (409, "season_closed")
    assert game.read()["status"] == "cancelled"


def test_no_undo_takes_back_an_organisers_void(club, game):
    game.play()
    voiding.void(Result.objects.get(), "Misdeal", club.organiser.player)
    assert game.post("undo").refusal == (403, "not_scorer")
    game.post("undo", by=club.organiser).ok()
    assert counted() == []


def test_a_nights_table_takes_one_game_of_its_own_players(club, bart, els, night):
    at = {"night": str(night.id), "table": 1}
    assert start(club, bart, names=["Bart", "Dirk", "Els"], **at).refusal == (409, "stale_night")
    game = PaperGame(bart, season=str(club.season.id), **at)
    assert start(club, bart, **at).refusal == (409, "table_has_result")
    game.post("cancel").ok()
    assert start(club, bart, totals=[1, 2, 3], **at).ok()["played_on"] == "2026-03-14"
    assert game.post("undo").refusal == (409, "table_has_result")


def test_a_wrong_night_or_table_is_named(club, bart, night):
    assert start(club, bart, night=str(night.id)).error["attr"] == "table"
    assert start(club, bart, table=1).error["attr"] == "night"
    assert start(club, bart, night=str(uuid4()), table=1).error["attr"] == "night"
    assert start(club, bart, night=str(night.id), table=2).error["attr"] == "table"
