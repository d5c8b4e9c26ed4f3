import pytest

from tests.sheets.files import as_workbook, games, problems, read, totals

pytestmark = pytest.mark.standalone

CARD = """,,Ana,,,Bo,,
Round,Cards,Bid,Tricks,Total,Bid,Tricks,Total
1,1,1,1,11,1,0,-1
2,2,0,0,21,1,2,-2
"""
CARD_TOTALS = {"Ana": 21, "Bo": -2}
SAME_GAME = {
    "names inside": "Round,Ana bid,Ana tricks,Bod (Bo),Slagen (Bo)\n1,1,1,1,0\n2,0,0,1,2",
    "names centred": (
        ",,Ana,,,Bo,\nCards,Bid,Tricks,Score,Bid,Tricks,Score\n1,1,1,11,1,0,-1\n2,0,0,10,1,2,-1"
    ),
    "names repeated": ",Ana,Bo,Ana,Bo\nRound,Bid,Bid,Won,Won\n1,1,1,1,0\n2,0,1,0,2",
    "made counts tricks": ",Ana,,Bo\nRonde,Bod,Gehaald,Bod,Gehaald\n1,1,1,1,0\n2,0,0,1,2",
    "made and score": (
        ",Ana,,,Bo\nRound,Bid,Made,Score,Bid,Made,Score\n1,1,ja,11,1,nee,-1\n2,0,ja,10,1,nee,-1"
    ),
    "totals only": ",Ana,Bo\nRound,Total,Total\n1,11,-1\n2,21,-2",
    "scores and a total": "Round,Ana,Bo\n1,11,-1\n2,10,-1\nTotal,21,-2",
    "running and a total": "Round,Ana,Bo\n1,11,-1\n2,21,-2\nTotal,21,-2",
    "running headed score": CARD.replace("Total", "Score"),
    "unlabelled sums": CARD + ",,1,1,32,2,2,-3",
    "no round column": "player,cards,bid,tricks\nAna,1,1,1\nBo,1,1,0\nAna,2,0,0\nBo,2,1,2",
    "merged cells": "game,round,player,bid,tricks\n1,1,Ana,1,1\n,,Bo,1,0\n,2,Ana,0,0\n,,Bo,1,2",
    "totals by player": "Datum;Speler;Totaal\n14-3-2026;Ana;21\n14-3-2026;Bo;-2\n;Totaal;19",
}


@pytest.mark.parametrize("layout", SAME_GAME)
def test_layout_is_found_from_the_content(layout):
    assert totals(SAME_GAME[layout]) == [CARD_TOTALS]


def test_scorecards_below_each_other_keep_their_own_dates():
    data = f"Date,2026-03-14\n{CARD}\nClub night 21 March 2026\n{CARD.replace('Bo', 'Cy')}"
    assert [(str(s.played_on), s.seats[1].name) for s in games(data)] == [
        ("2026-03-14", "Bo"),
        ("2026-03-21", "Cy"),
    ]


def test_scorecards_side_by_side():
    data = "\n".join(f"{line},,{line.replace('Bo', 'Cy')}" for line in CARD.splitlines())
    assert totals(data) == [CARD_TOTALS, {"Ana": 21, "Cy": -2}]
    assert problems(data[:-2] + "two", "error") == [("not_a_number", 4, "Q")]


def test_scorecard_begins_again_with_round_one():
    assert totals(CARD + "1,1,1,0,-1,1,1,11") == [CARD_TOTALS, {"Ana": -1, "Bo": 11}]


@pytest.mark.parametrize("second", [("Ana", "Bo"), ("Cy", "Ana"), ("Cy", "Di")])
def test_games_on_one_date_are_told_apart_by_their_rounds(second):
    game = (
        "2026-03-14,1,{0},1,1\n2026-03-14,1,{1},1,0\n2026-03-14,2,{0},0,0\n2026-03-14,2,{1},1,2\n"
    )
    data = "date,round,player,bid,tricks\n" + game.format("Ana", "Bo") + game.format(*second)
    assert totals(data) == [CARD_TOTALS, dict(zip(second, (21, -2), strict=True))]


def test_totals_on_one_date_are_told_apart_by_a_repeated_player():
    data = "date,player,total\nD,Ana,1\nD,Bo,2\nD,Bo,3\nD,Cy,4\n\nD,Di,5\nD,Cy,6"
    assert totals(data.replace("\nD,", "\n2026-03-14,")) == [
        {"Ana": 1, "Bo": 2},
        {"Bo": 3, "Cy": 4},
        {"Di": 5, "Cy": 6},
    ]


def test_doubled_row_is_no_new_game():
    data = "round,player,bid,tricks\n1,Ana,1,1\n1,Bo,1,0\n1,Bo,1,0\n2,Ana,0,0\n2,Bo,1,2"
    assert problems(data, "error") == [("repeated_row", 4, "B")]


def test_position_column_orders_the_seats():
    (sheet,) = games("game,seat,player,total\n1,2,Ana,5\n1,1,Bo,7")
    assert [seat.name for seat in sheet.seats] == ["Bo", "Ana"]


def test_extra_columns_are_not_taken_for_players():
    data = """Date,Table,Volgorde avond,Ana,Bo,Max,Together,Notes,Weather
2026-03-14,4,1,10,20,5,35,12,rain
2026-03-21,4,2,7,,9,16,,sun
2026-03-28,2,3,1,30,2,33,,"""
    assert [list(game) for game in totals(data)] == [
        ["Ana", "Bo", "Max"],
        ["Ana", "Max"],
        ["Ana", "Bo", "Max"],
    ]
    assert [column for _, _, column in problems(data, "warning")] == ["C", "G", "H", "I"]


def test_bare_numbers_need_the_scores_option():
    data = "Round,Ana,Bo\n1,10,11\n2,12,21"
    (error,) = (p for p in read(data).problems if p.level == "error")
    assert "scores=running" in error.message
    assert totals(data, scores="round") == [{"Ana": 22, "Bo": 32}]
    assert totals(data, scores="running") == [{"Ana": 12, "Bo": 21}]


def test_notes_and_hidden_worksheets_are_skipped_with_a_warning():
    rows = [line.split(",") for line in CARD.splitlines()]
    reading = read(as_workbook(["old"], notes=[["Bring cake"]], old=rows, new=rows))
    assert [game.worksheet for game in reading.games] == ["new"]
    assert {("skipped_sheet", "notes"), ("hidden_sheet", "old")} <= {
        (problem.code, problem.sheet) for problem in reading.problems
    }


def test_line_between_names_and_headings_is_passed_over():
    assert totals(CARD.replace("\nRound", "\nSpring cup\nRound")) == [CARD_TOTALS]


@pytest.mark.parametrize(
    "header", ["Date,Cards,Ana,Bo", "Date,Result,Ana,Bo,Total", "Date,Notes,Ana total,Bo total"]
)
def test_rows_of_totals_on_one_date_are_not_taken_for_rounds(header):
    data = f"{header}\n2026-03-14,7,10,20\n2026-03-14,7,30,5"
    assert totals(data) == [{"Ana": 10, "Bo": 20}, {"Ana": 30, "Bo": 5}]


def test_row_of_dashes_is_no_header():
    assert totals("Date,Ana,Bo\n,-,-\n2026-03-14,21,-2") == [CARD_TOTALS]


def test_players_only_total_is_not_dropped_for_a_typo():
    assert problems("Date,Ana,Bo,Cy\n2026-03-14,1,2,49?", "error") == [("not_a_number", 2, "D")]


def test_misspelt_name_does_not_pass_silently():
    data = "round,player,bid,tricks\n1,Ana,1,1\n1,Bo,1,0\n2,Anna,0,0\n2,Bo,1,2"
    assert ("sits_out", 4, "B") in problems(data, "warning")


@pytest.mark.parametrize("label", ["Season total", "Together", ""])
def test_row_of_sums_is_no_game_but_a_final_is(label):
    data = f"Game,Ana,Bo\n1,3,4\nFinal,5,1\n{label},8,5"
    assert totals(data) == [{"Ana": 3, "Bo": 4}, {"Ana": 5, "Bo": 1}]


def test_note_with_a_number_is_no_round():
    assert totals(CARD + "Note,Bo paid,5") == [CARD_TOTALS]


def test_total_in_words_is_no_note():
    data = "game,player,total\nA,Ana,1\nA,Bo,2\nA,Cy,ten"
    assert problems(data, "error") == [("not_a_number", 4, "C")]
