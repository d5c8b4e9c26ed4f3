"""Rows and columns that look like results, or like notes, and are neither."""

import pytest

from tests.sheets.files import games, problems, read, totals
from tests.sheets.test_layouts import CARD, CARD_TOTALS

pytestmark = pytest.mark.standalone

ROUNDS = CARD.split("\n", 2)[2]
SEASON = "Date,Ana,Bo,Cy\n2026-03-14,10,20,30\n2026-03-21,20,41,\n"
SEASON_TOTALS = [{"Ana": 10, "Bo": 20, "Cy": 30}, {"Ana": 20, "Bo": 41}]
SCORES = "Round,Ana,Bo\n1,10,-1\n2,12,-3\n"


def test_row_of_names_begins_a_scorecard_without_headings():
    data = f"Date,2026-03-14\n{CARD},,Cy,,,Di\n{ROUNDS}Date,2026-03-21\n,,Bo,,,Ana\n{ROUNDS}"
    assert totals(data) == [CARD_TOTALS, {"Cy": 21, "Di": -2}, {"Bo": 21, "Ana": -2}]
    assert [sheet.played_on.day for sheet in games(data)] == [14, 14, 21]
    assert problems(data, "warning") == [("new_names", 6, None), ("new_names", 10, None)]


def test_row_of_names_replaces_names_that_are_the_headings():
    data = f"{SCORES},Cy,Ana\n1,5,6\n2,1,1"
    assert totals(data, scores="round") == [{"Ana": 22, "Bo": -4}, {"Cy": 6, "Ana": 7}]


@pytest.mark.parametrize("label", ["Season 2", "2027", ""])
def test_new_season_has_its_own_names(label):
    data = f"{SEASON}{label},Bo,Di\n2026-09-05,1,2"
    assert totals(data) == [*SEASON_TOTALS, {"Bo": 1, "Di": 2}]


@pytest.mark.parametrize(
    ("data", "line"),
    [
        (f"{SEASON},,Di\n2026-09-05,1,2,3", 4),
        (f"{SEASON}From now on,,Di,Els\n2026-09-05,1,2,3", 4),
        (f"{CARD},,,,,Di\n{ROUNDS}", 5),
        (f"{CARD},,Ana,,,Di\n3,1,1,1,32,1,0,-3", 5),
        ("Round,Ana bid,Ana won,Bo bid,Bo won\n1,1,1,1,0\n,Cy,,Di\n1,1,1,1,0", 3),
    ],
)
def test_names_that_cannot_be_a_header_are_refused(data, line):
    assert [found[:2] for found in problems(data, "error")] == [("new_names", line)]


@pytest.mark.parametrize(
    "note",
    ["Note,Bo paid", ",no games in the summer", "Break", "Again,Ana,Bo,Cy"],
)
def test_note_between_games_is_no_row_of_names(note):
    assert totals(f"{SEASON}{note}\n2026-09-05,1,2") == [*SEASON_TOTALS, {"Ana": 1, "Bo": 2}]


def test_subtotals_are_no_games():
    data = f"{SEASON},30,61,30\n2026-09-05,1,2\n2026-09-12,3,4\n,4,6,0\n,34,67,30"
    assert totals(data) == [*SEASON_TOTALS, {"Ana": 1, "Bo": 2}, {"Ana": 3, "Bo": 4}]


@pytest.mark.parametrize(
    "row", [",15,31,30", ",15,30.5,15", "Season average,1,2,3", "Gemiddeld per spel,1,2,3"]
)
@pytest.mark.parametrize("header", ["Date,Ana,Bo,Cy", "Date,Ana total,Bo total,Cy total"])
def test_averages_are_no_game(header, row):
    assert totals(SEASON.replace("Date,Ana,Bo,Cy", header) + row) == SEASON_TOTALS


@pytest.mark.parametrize(
    "end", [",3,7", ",3,7\n,25,3", ",25,3\n,6,1", "Total,25,3\n,6.25,0.75", "Average score,6,1"]
)
def test_subtotals_and_averages_are_no_rounds(end):
    data = f"{SCORES},22,-4\n3,1,2\n4,2,5\n{end}"
    assert totals(data, scores="round") == [{"Ana": 25, "Bo": 3}]


def test_standing_between_rounds_is_no_round():
    (sheet,) = games(f"{CARD},,,,21,,,-2\n3,1,1,1,32,1,0,-3")
    assert len(sheet.rounds) == 3


@pytest.mark.parametrize("label", ["Average", "Gemiddeld", "Gem.", "Avg score"])
@pytest.mark.parametrize(
    "data",
    [
        "date,player,total\n2026-03-14,Ana,21\n2026-03-14,Bo,-2\n2026-03-14,{0},10",
        "game,player,total\n1,Ana,21\n1,Bo,-2\n{0},Ana,21\n{0},Bo,-2",
        "Date,Game,Ana,Bo\n2026-03-14,1,21,-2\n2026-03-14,{0},21,-2",
        "Date,Ana,Bo,{0}\n2026-03-14,21,-2,10",
        "Date,Ana total,Bo total,{0} total\n2026-03-14,21,-2,10",
        ",Ana,Bo,{0}\nRound,Total,Total,Total\n1,11,-1,5\n2,21,-2,10",
    ],
)
def test_average_is_no_player_and_no_game(data, label):
    assert totals(data.format(label)) == [CARD_TOTALS]


def test_name_may_contain_the_word_average():
    assert totals("Date,Average Joe,Gem\n2026-03-14,1,2") == [{"Average Joe": 1, "Gem": 2}]


@pytest.mark.parametrize("mark", ["{}*", "* {}", "{} (D)", "{} (deler)"])
def test_dealer_mark_is_no_part_of_a_name(mark):
    ana, bo = mark.format("Ana"), mark.format("Bo")
    data = f"round,player,bid,tricks\n1,Ana,1,1\n1,{bo},1,0\n2,{ana},0,0\n2,Bo,1,2"
    assert totals(data) == [CARD_TOTALS]
    assert [round.dealer for round in games(data)[0].rounds] == [1, 0]


def test_initial_is_no_dealer_mark():
    data = "round,player,bid,tricks\n1,Jan (D),1,1\n1,Jan (B),1,0"
    assert list(totals(data)[0]) == ["Jan (D)", "Jan (B)"]


def test_empty_row_between_other_players_may_be_a_second_table():
    data = "date,player,total\n@,Ana,1\n@,Bo,2\n\n@,Cy,3\n@,Di,4".replace("@", "2026-03-14")
    (warning,) = read(data).problems
    assert (warning.code, warning.line) == ("one_game", 5)
    assert "Game column" in warning.message
    assert totals(data) == totals(data.replace("\n\n", "\n"))
    assert not read(data.replace("date", "game,date").replace("2026", "1,2026")).problems


@pytest.mark.parametrize("after", ["00:00", "00:10"])
def test_game_may_run_past_midnight(after):
    first = "2026-03-14 23:50,1,Ana,1,1\n2026-03-14 23:50,1,Bo,1,0\n"
    second = f"2026-03-15 {after},2,Ana,0,0\n2026-03-15 {after},2,Bo,1,2\n"
    next_game = "2026-03-15 00:30,1,Ana,1,1\n2026-03-15 00:30,1,Bo,1,0\n"
    data = f"timestamp,round,player,bid,tricks\n{first}{second}{next_game}"
    assert totals(data) == [CARD_TOTALS, {"Ana": 11, "Bo": -1}]
    assert [(s.played_on.day, s.start_time.hour) for s in games(data)] == [(14, 23), (15, 0)]


def test_scorecard_may_run_past_midnight():
    data = (
        "Date,Time,Round,Ana,Bo\n2026-03-14,23:50,1,11,-1\n2026-03-15,0:05,2,10,-1\nTotal,,,21,-2"
    )
    assert totals(data) == [CARD_TOTALS]


def test_many_zeros_may_mean_absent():
    data = "Date,Ana,Bo,Cy,Di\n2026-03-14,10,20,0,0\n2026-03-21,0,41,5,7"
    assert problems(data, "warning") == [("many_zeros", 2, "D")]
    assert not read(data.replace(",0,0", ",,")).problems
