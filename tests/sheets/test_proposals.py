"""Sheets as real groups keep them, most without a heading that says what a column holds."""

import json
from pathlib import Path
from random import Random

import pytest

from games.sentences import Audience
from tests.sheets.files import as_text, as_workbook, games, problems, read, totals
from tests.sheets.writers import play

pytestmark = pytest.mark.standalone

SECOND = Path(__file__).parent / "second"
EXPECTED = json.loads((SECOND / "expected.json").read_text(encoding="utf-8"))
GAME, NEXT = play(Random(4), 2, same_table=True)
ROUNDS = range(len(GAME.cards))


@pytest.mark.parametrize("name", EXPECTED)
def test_sample_gives_its_games_without_an_option(name):
    data = (SECOND / name).read_bytes()
    days = [sheet.played_on and str(sheet.played_on) for sheet in games(data)]
    found = [{"played_on": d, "totals": t} for d, t in zip(days, totals(data), strict=True)]
    assert found == EXPECTED[name]


def points(game, key="score"):
    return [game.names, *map(list, zip(*(game.cells[n][key] for n in game.names), strict=True))]


def pad(game, played=None, end=()):
    """Players down and hands across, with the running total under the bid and the tricks."""
    rounds = range(played or len(game.cards))
    rows = [["", *(cell for size in game.cards for cell in (size, "")), *end[:1]]]
    for name in game.names:
        own = game.cells[name]
        rows.append([name, *(own[key][n] for n in rounds for key in ("bid", "tricks"))])
        rows.append(["", *(cell for n in rounds for cell in ("", own["running"][n]))])
        if end:
            rows[-2].append(game.totals[name])
    return rows


@pytest.mark.parametrize("label", ["Total", "Σ", ""])
@pytest.mark.parametrize("key", ["score", "running"])
def test_names_over_points_may_end_in_totals(key, label):
    rows = [*(["", *row] for row in points(GAME, key)), [label, *GAME.totals.values()]]
    assert totals(as_text(rows)) == [GAME.totals]
    assert len(games(as_text(rows))[0].rounds) == len(ROUNDS)


def test_names_over_points_may_have_their_totals_on_top():
    names, *rounds = points(GAME)
    assert totals(as_text([names, list(GAME.totals.values()), *rounds])) == [GAME.totals]


def test_names_over_points_may_stand_below_or_beside_each_other():
    assert totals(as_text([*points(GAME), [], *points(NEXT)])) == [GAME.totals, NEXT.totals]
    gap = [""] * len(GAME.names)
    left, right = points(GAME), points(NEXT)
    rows = [
        [*(left[n] if n < len(left) else gap), "", *(right[n] if n < len(right) else gap)]
        for n in range(max(len(left), len(right)))
    ]
    assert totals(as_text(rows)) == [GAME.totals, NEXT.totals]


def test_a_short_game_is_read_like_its_neighbours_and_other_lists_are_skipped():
    short = points(NEXT)[:3]
    data = as_workbook(
        one=points(GAME),
        two=short,
        summary=[GAME.names, list(GAME.totals.values())],
        budget=[["Cake", "Wine"], [12, 30], [7, 44]],
    )
    sums = {name: sum(NEXT.cells[name]["score"][:2]) for name in NEXT.names}
    assert totals(data) == [GAME.totals, sums]
    skipped = [p.sheet for p in read(data).problems if p.code == "skipped_sheet"]
    assert skipped == ["summary", "budget"]


def test_standings_beside_the_scorecards_are_no_game():
    standings = [["Player", "Total"], *([n, GAME.totals[n] + NEXT.totals[n]] for n in GAME.names)]
    data = as_workbook(one=points(GAME), two=points(NEXT), standings=standings)
    assert totals(data) == [GAME.totals, NEXT.totals]


def test_a_list_of_totals_dates_the_scorecards_that_it_repeats():
    listed = [["Date", *GAME.names], *([g.day, *g.totals.values()] for g in (GAME, NEXT))]
    found = games(as_workbook(season=listed, one=points(GAME)))
    assert {(s.played_on, len(s.rounds)) for s in found} == {(GAME.day, len(ROUNDS)), (NEXT.day, 0)}


def test_pad_may_have_a_title_with_the_date_and_a_column_of_totals():
    data = as_text([["Friday 13 March 2026"], [], *pad(GAME, end=["Total"])])
    assert (totals(data), str(games(data)[0].played_on)) == ([GAME.totals], "2026-03-13")


def test_pad_may_be_filled_in_only_partly():
    (sheet,) = games(as_text([*pad(GAME, 5), [""], [""]]))
    assert sheet.totals() == [GAME.cells[name]["running"][4] for name in GAME.names]
    assert (len(sheet.rounds), sheet.ending) == (5, "stopped")


def test_pad_may_have_formulas_for_seats_that_stay_empty():
    empty = [[""], ["", *(cell for _ in ROUNDS for cell in ("", 0))]]
    assert totals(as_text([*pad(GAME), *empty, *empty])) == [GAME.totals]


def test_pad_may_end_in_the_sum_of_the_bids():
    bids = (sum(GAME.cells[name]["bid"][n] for name in GAME.names) for n in ROUNDS)
    rows = [*pad(GAME), ["Total", *(cell for total in bids for cell in (total, ""))]]
    assert games(as_text(rows))[0].rounds == games(as_text(pad(GAME)))[0].rounds


def test_column_of_remarks_beside_cells_like_a_sum_is_no_player():
    text = (SECOND / "long-then-summary.csv").read_text(encoding="utf-8").split("\n\n")[1]
    data = "".join(f"{line},,,checked\n" for line in text.splitlines())
    assert totals(data) == [EXPECTED["long-then-summary.csv"][0]["totals"]]


def test_pads_may_stand_below_each_other():
    assert totals(as_text([*pad(GAME), [], *pad(NEXT)])) == [GAME.totals, NEXT.totals]


def test_players_may_have_a_labelled_row_for_each_thing():
    rows = [["", "Cards", *GAME.cards]]
    for name in GAME.names:
        for label, key in (("said", "bid"), ("took home", "tricks"), ("so far", "running")):
            rows.append([name if key == "bid" else "", label, *GAME.cells[name][key]])
    assert totals(as_text(rows)) == [GAME.totals]


def test_slip_in_a_sheet_without_headings_is_reported_at_its_cell():
    rows = pad(GAME)
    rows[3][6] = 9
    assert {found[1:] for found in problems(as_text(rows), "error")} == {(4, "G")}


def test_columns_for_each_game_are_games_and_their_sum_is_not():
    data = "Player,Game 1,Game 2,Total\nAna,41,15,56\nBo,62,20,82\nCy,10,49,59"
    assert totals(data) == [{"Ana": 41, "Bo": 62, "Cy": 10}, {"Ana": 15, "Bo": 20, "Cy": 49}]


@pytest.mark.parametrize("name", ["Oh Hell", "Our game"])
@pytest.mark.parametrize(
    "data",
    [
        "Date,Game,Ana score,Bo score\n@14,{0},41,62\n@14,{0},15,20\n@21,{0},7,33",
        "Date,Game,Player,Score\n@14,{0},Ana,41\n@14,{0},Bo,62\n@14,{0},Ana,15\n@14,{0},Bo,20\n"
        "@21,{0},Ana,7\n@21,{0},Bo,33",
    ],
)
def test_name_of_the_game_tells_no_games_apart(data, name):
    found = totals(data.format(name).replace("@", "2026-03-"))
    assert [list(game.values()) for game in found] == [[41, 62], [15, 20], [7, 33]]


def test_two_readings_that_fit_are_both_named_and_either_can_be_chosen():
    data = "Ana,Bo,Cy\n41,62,10\n15,20,49"
    reading = read(data, scores="round")
    (error,) = (p for p in reading.problems if p.level == "error")
    assert error.code == "ambiguous_layout"
    assert "2 games, the first: Ana 41, Bo 62, Cy 10" in error.message
    assert "1 game: Ana 56, Bo 82, Cy 59" in error.message
    assert "option" not in error.sentence.text(Audience.SCREEN)
    ((_, other),) = reading.layout.others
    assert totals(data, layout=other, scores="round") == [{"Ana": 56, "Bo": 82, "Cy": 59}]
    assert len(games(data, layout=reading.layout.layout)) == 2


def test_bids_that_add_up_like_tricks_cannot_be_told_from_them():
    rows = [["", "Ana", "", "Bo"], ["k", "x", "y", "x", "y"]]
    rows += [[1, 1, 1, 0, 0], [2, 2, 1, 0, 1], [3, 1, 1, 2, 2], [4, 0, 3, 4, 1], [5, 2, 2, 3, 3]]
    (error,) = (p for p in read(as_text(rows)).problems if p.level == "error")
    assert error.code == "ambiguous_layout"
    assert "Bids are in column B" in error.message
    assert "Bids are in column C" in error.message


def test_the_likelier_reading_is_taken_with_a_warning_that_names_the_other():
    reading = read((SECOND / "names-over-points-dated.xlsx").read_bytes())
    (warning,) = reading.problems
    assert (warning.code, "28 games" in warning.message) == ("other_layout", True)


def test_league_points_of_a_long_evening_stay_games():
    rows = [["2026-03-14", *Random(n).sample([5, 3, 0], 3)] for n in range(8)]
    assert len(games(as_text([["Date", "Ana", "Bo", "Cy"], *rows]))) == 8


@pytest.mark.parametrize("reason", ["x" * 201, "Re\0voke"])
def test_reason_that_cannot_be_stored_is_refused_at_its_cell(reason):
    data = f"Round,Ana,Bo,Reason\n1,11,-1\n2,10,-1\nPenalty,-5,,{reason}\nTotal,16,-2"
    assert problems(data, "error") == [("reason", 4, "D")]


@pytest.mark.parametrize("total", ["4\0009", "\00049", "\0"])
def test_players_only_total_is_not_dropped_for_a_control_character(total):
    data = f"Date,Ana,Cy,Bo\n2026-03-14,1,{total},2"
    assert problems(data, "error") == [("not_a_number", 2, "C")]


def test_sums_and_places_under_unknown_labels_are_no_rounds():
    names, *rounds = points(GAME)
    rows = [["Omgång", *names], *([n, *row] for n, row in enumerate(rounds, 1))]
    rows += [["Summa", *GAME.totals.values()], ["Placering", *range(1, len(names) + 1)]]
    assert totals(as_text(rows)) == [GAME.totals]


def test_a_round_may_take_a_row_for_bids_and_one_labelled_score():
    rows = [["Cards", "", *GAME.names]]
    for n, size in enumerate(GAME.cards):
        rows.append([size, "bid", *(GAME.cells[name]["bid"][n] for name in GAME.names)])
        rows.append(["", "score", *(GAME.cells[name]["running"][n] for name in GAME.names)])
    assert totals(as_text(rows)) == [GAME.totals]


LIST = [{"Ana": 41, "Bo": 62}, {"Ana": 25, "Bo": 20}, {"Ana": 7, "Bo": 33}]


@pytest.mark.parametrize(
    "data",
    [
        "Date,Ana,Bo,,Ana total,Bo total\n@07,41,62,,41,62\n@14,25,20,,66,82\n@21,7,33,,73,115",
        "Date,Ana,Bo,Victor\n@07,41,62,62\n@14,25,20,25\n@21,7,33,33",
        "Date,Ana,Bo\n@07,41,62,,Made,10\n@14,25,20\n@21,7,33\nBest,41,62",
        "Date,1st,Score,2nd,Score\n@07,Bo,62,Ana,41\n@14,Ana,25,Bo,20\n@21,Bo,33,Ana,7",
        "Week,Ana,Bo\n1,41,62\n2,25,20\n3,7,33",
    ],
    ids=["season so far", "highest", "legend", "by place", "weeks"],
)
def test_lists_of_games_with_more_than_their_totals(data):
    assert totals(data.replace("@", "2026-03-")) == LIST


def test_what_formulas_make_of_empty_cells_was_not_played():
    header = [
        ["", "Ana", "", "", "Bo", "", "", "Player 3"],
        ["Cards", *["Bid", "Won", "Score"] * 3],
    ]
    empty = ["", "", 10]
    played = [[1, 1, 1, 11, 1, 0, -1, *empty], [2, 0, 0, 10, 1, 2, -1, *empty]]
    unplayed = [[cards, *empty * 3] for cards in (3, 2, 1)]
    template = [["Round", "Ana", "Bo"], [1], [2], ["Total", 0, 0]]
    data = as_workbook(game=[*header, *played, *unplayed], blank=[*header, *unplayed], new=template)
    assert [(sheet.totals(), sheet.ending) for sheet in games(data)] == [([21, -2], "stopped")]
