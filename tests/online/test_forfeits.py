"""Seats that a bot mostly played, in views, events, statistics and leagues."""

from importlib import import_module
from random import Random

import pytest
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from games.leagues import nights, voiding
from games.leagues.member_records import member_record
from games.leagues.models import Night, RatingChore, Result
from games.models import Game, Seat
from games.online import automatic
from games.refusals import Conflict
from tests.support.clubs import TestClub
from tests.support.following import follow
from tests.support.tables import TestTable

RULES = {"sequence": "down", "max_cards": 2, "blind": False}
# Each seat makes five moves. Seat 0 takes every trick and bids so; the others cannot.
DEALS = (["AS KS", "2H 3H"], "7S"), (["AS", "2H"], "7S")


@pytest.fixture
def club(ana, bart):
    club = TestClub()
    club.league.rules = RULES
    club.league.save()
    club.member("Ana", ana), club.member("Bart", bart)
    return club


@pytest.fixture
def table(club, ana, bart, stack_deck):
    stack_deck(*DEALS)
    return TestTable.for_season(club.season, [ana, bart], turn_seconds=60)


def let_bots_play(table, clock):
    while (game := table.game).status == "playing":
        if game.seats.get(number=game.turn).bot:
            automatic.advance(table.id)
        else:
            clock.run(61)


def ana_returns_for_the_last_round(table):
    """Bart misses both his bids, so Ana's seat has the higher total."""
    table.people[0].post(f"{table.path}leave/").ok()
    automatic.advance(table.id)
    table.send(1, bid=2).ok()
    table.play_until(lambda game: game.round_number == 2)
    table.people[0].post(f"{table.path}reclaim/").ok()
    table.play(1, 1, "2H", "AS")


def figures(person):
    return person.get(f"players/{person.player.id}/statistics/").ok()


def test_returning_for_the_last_round_earns_no_win(club, table, ana, bart):
    first = table.view()
    ana_returns_for_the_last_round(table)
    view = table.view()
    seats = [(seat["place"], seat["forfeited"], seat["earned_place"]) for seat in view["seats"]]
    assert (seats, view["voided"]) == ([(1, True, 2), (2, False, 1)], False)
    assert follow(first, table.events(after=first["last_event"])) == view
    assert [(row["name"], row["wins"], row["points"]) for row in club.standings()] == [
        ("Bart", 1, 100),
        ("Ana", 0, 0),
    ]
    assert club.ratings()["Ana"].rating < 1500 < club.ratings()["Bart"].rating
    for own in (figures(ana), member_record(club.league, club.member("Ana"))["statistics"]):
        assert (own["games"], own["wins"], own["average_place"]) == (1, 0, 2)
        assert [(row["ahead"], row["behind"]) for row in own["head_to_head"]] == [(0, 1)]
    assert (figures(bart)["wins"], figures(bart)["head_to_head"][0]["ahead"]) == (1, 1)


def test_a_table_that_nobody_turns_up_to_counts_for_nothing(clock, club, ana, bart):
    night = Night.objects.create(season=club.season, held_on=clock.now.date())
    nights.set_attendance(night, [club.member("Ana"), club.member("Bart")], Random(1))
    result = nights.start_online(night, 1, 60)
    table = TestTable.existing(result.game_id, [ana, bart])
    first = table.view()
    let_bots_play(table, clock)
    view = table.view()
    assert (view["status"], view["voided"]) == ("finished", True)
    assert [seat["earned_place"] for seat in view["seats"]] == [2, 2]
    assert follow(first, table.events(after=first["last_event"])) == view
    result.refresh_from_db()
    assert (result.voided, result.void_reason) == (True, "Nobody played the game.")
    assert (club.standings(), club.ratings(), figures(ana)["games"]) == ([], {}, 0)
    with pytest.raises(Conflict, match="Nobody played"):
        voiding.restore(result)


def test_someone_who_played_most_and_left_ranks_above_a_forfeit(clock, club, table):
    table.people[0].post(f"{table.path}leave/").ok()
    automatic.advance(table.id)
    table.send(1, bid=2).ok()
    table.play_until(lambda game: game.round_number == 2)
    let_bots_play(table, clock)
    Seat.objects.filter(game=table.id, number=1).update(absence="timeouts")
    assert [(row["name"], row["wins"]) for row in club.standings()] == [("Bart", 1), ("Ana", 0)]


def test_a_game_against_bots_that_the_person_slept_through_is_voided(clock, ana):
    table = TestTable([ana], bots=2, turn_seconds=60, **RULES)
    let_bots_play(table, clock)
    (listed,) = ana.get("games/").ok()["results"]
    assert listed["voided"]
    assert [seat["forfeited"] for seat in listed["seats"]] == [True, False, False]
    assert figures(ana)["games"] == 0


@pytest.mark.parametrize(("missed", "forfeited"), [(1, False), (2, True)])
def test_more_than_half_forfeits_and_blind_cards_are_nobodys(clock, ana, bart, missed, forfeited):
    table = TestTable([ana, bart], turn_seconds=60, hand_sizes=[1, 1], blind=True)
    while (game := table.game).status == "playing":
        if game.turn == 0 and game.round_number <= missed:
            clock.run(61)
        else:
            table.step()
    assert [seat["forfeited"] for seat in table.view()["seats"]] == [forfeited, False]


def migrate_stored_games():
    loader = MigrationLoader(connection)
    for package, name, function in (
        ("games", "0004_forfeits_in_stored_games", "mark_forfeits"),
        ("games.leagues", "0003_voids_in_stored_games", "agree_on_voids"),
    ):
        apps = loader.project_state((package.rpartition(".")[2], name)).apps
        getattr(import_module(f"{package}.migrations.{name}"), function)(apps, None)


def test_stored_games_get_their_forfeits_and_voids(clock, club, table, ana, bart):
    def state():
        return (
            list(Seat.objects.order_by("id").values_list("forfeited", "earned_place")),
            list(
                Result.objects.order_by("id").values_list("game__voided", "voided", "void_reason")
            ),
            club.ratings(),
        )

    ana_returns_for_the_last_round(table)
    let_bots_play(TestTable.for_season(club.season, [ana, bart], turn_seconds=60), clock)
    TestTable.for_season(club.season, [ana, bart]).finish()
    voiding.void(club.play(Ana=3, Bart=1), "Twice")
    expected = state()
    Seat.objects.update(forfeited=False, earned_place=None)
    Game.objects.update(voided=False)
    Result.objects.exclude(void_reason="Twice").update(voided=False, void_reason="")
    RatingChore.objects.create(league=club.league)
    assert state()[2] != expected[2]
    migrate_stored_games()
    assert state() == expected
