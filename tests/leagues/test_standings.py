import pytest
from django.db import transaction

from games.leagues import voiding
from games.leagues.maths.finishes import Finish
from games.leagues.maths.standings import showings
from games.leagues.models import Season
from games.models import Seat


def table(club, **formula):
    Season.objects.filter(id=club.season.id).update(**formula)
    return [(row["rank"], row["name"], row["points"]) for row in club.standings()]


@pytest.mark.parametrize("totals", [[3, 2, 1], [5, 5, 1, 0], [1] * 7, [4], [9, 4, 4, 4, 0, 0]])
def test_every_table_averages_fifty_points(totals):
    points = [showing.place_points for showing in showings([Finish(total) for total in totals])]
    assert sum(points) == 50 * len(totals)


def test_tied_players_share_the_points_of_their_places(club):
    club.play(Ana=30, Bart=30, Cis=20, Dirk=10, Els=0)
    assert table(club) == [
        (1, "Ana", 87.5),
        (1, "Bart", 87.5),
        (3, "Cis", 50),
        (4, "Dirk", 25),
        (5, "Els", 0),
    ]


def test_whoever_left_ranks_last_whatever_their_total():
    assert [s.place for s in showings([Finish(90, True), Finish(5), Finish(1)])] == [3, 1, 2]


def test_only_the_best_results_count(club):
    for ana in (50, -10, 40):
        club.play(Ana=ana, Bart=35)
    assert table(club, formula="total_score") == [(1, "Bart", 105), (2, "Ana", 80)]
    assert table(club, best_results=2) == [(1, "Ana", 90), (2, "Bart", 70)]


def test_too_few_games_give_no_rank(club):
    club.play(Ana=1, Bart=2, Cis=3)
    club.play(Ana=1, Bart=0)
    assert table(club, minimum_games=2) == [(1, "Ana", 100), (2, "Bart", 50), (None, "Cis", 100)]


@pytest.mark.parametrize(
    ("tie_break", "order"),
    [
        ("wins", ["Ana", "Bart"]),
        ("head_to_head", ["Bart", "Ana"]),
        ("total_score", ["Bart", "Ana"]),
        ("games", ["Bart", "Ana"]),
        ("average_place", ["Ana", "Bart"]),
    ],
)
def test_a_tie_break_orders_equal_points(club, tie_break, order):
    club.play(Cis=90, Bart=80, Ana=0)
    club.play(Ana=9, Dirk=1)
    club.play(Els=9, Bart=5, Fien=1)
    club.play(Gust=9, Bart=1)
    table(club, first_tie_break=tie_break, second_tie_break="", minimum_games=2)
    level = [row for row in club.standings() if row["name"] in order]
    assert [(row["name"], row["points"]) for row in level] == [(name, 100) for name in order]
    assert level[0]["rank"] < level[1]["rank"]


def test_thirds_add_up_to_an_exact_tie(club):
    for _ in range(3):
        club.play(Cis=4, Dirk=3, Ana=2, Els=1)
    club.play(Bart=2, Els=1)
    ranks = {name: rank for rank, name, _ in table(club, first_tie_break="", second_tie_break="")}
    assert ranks["Ana"] == ranks["Bart"] == 3


def test_a_voided_game_counts_for_nothing_until_it_is_restored(club):
    result = club.play(Ana=2, Bart=1)
    voiding.void(result, "Wrong table")
    assert table(club) == []
    voiding.restore(result)
    assert table(club) == [(1, "Ana", 100), (2, "Bart", 0)]


def test_head_to_head_counts_only_games_among_those_who_are_level(club):
    club.play(Ana=3, Bart=2, Cis=2, Dirk=9)
    club.play(Bart=3, Cis=1)
    club.play(Ana=1, Cis=3, Dirk=0)
    rows = table(club, formula="total_score", best_results=1, first_tie_break="head_to_head")
    assert rows == [(1, "Dirk", 9), (2, "Ana", 3), (3, "Bart", 3), (4, "Cis", 3)]


def test_the_league_tests_notice_a_change_without_mark_stale(club, standings_are_never_stale):
    club.play(Ana=2, Bart=1)
    with transaction.atomic():
        Seat.objects.update(total=5)
    assert "test_standings.py" in standings_are_never_stale.pop()
