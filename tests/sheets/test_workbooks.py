import json
import re
from concurrent.futures import ThreadPoolExecutor
from datetime import date, datetime, time, timedelta

import billiard
import pytest

from games.records.sheets.grid import Merged
from games.records.sheets.problems import Problems
from tests.sheets.files import as_workbook, problems, repacked, totals
from tests.sheets.workbook_files import (
    GAME,
    SECOND,
    WORKBOOKS,
    as_ods,
    as_xlsb,
    grids,
    ods_cell,
    ods_row,
    rows_of,
)

pytestmark = pytest.mark.standalone

EXPECTED = json.loads((SECOND / "expected.json").read_text(encoding="utf-8"))
GAME_TOTALS = [{"Ana": 41, "Bo": 62}]


@pytest.mark.parametrize("name", ["strict-open-xml", "odd-stylesheet", "formulas-saved-as-zero"])
def test_sample_gives_its_totals(name):
    expected = [game["totals"] for game in EXPECTED[f"{name}.xlsx"]]
    assert totals((SECOND / f"{name}.xlsx").read_bytes()) == expected


def test_samples_show_what_their_cells_do_not():
    def grid(name):
        return grids((SECOND / f"{name}.xlsx").read_bytes())[0]

    early, hidden, merged = map(grid, ["dates-from-1904", "hidden-column", "merged-date"])
    assert [row.cells[0] for row in early.rows] == ["Date", "2026-03-14 00:00:00", "44640"]
    assert (early.dates_from_1904, hidden.dates_from_1904) == (True, False)
    assert (hidden.hidden_columns, len(hidden.rows), merged.hidden_columns) == ({4}, 3, set())
    assert (merged.merged, hidden.merged) == ([Merged(3, 0, 4, 0)], [])


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
def test_every_format_gives_the_same_grids(suffix):
    found = Problems()
    scores, kinds = grids((WORKBOOKS / f"libreoffice.{suffix}").read_bytes(), found)
    assert [(p.code, p.sheet) for p in found.listed()] == [("hidden_sheet", "Old")]
    assert (scores.name, kinds.name) == ("Scores", "Kinds of cell")
    assert scores.rows == [
        (2, ["", "Date", "Ana", "Helper", "Chloé"]),
        (3, ["", "2026-03-14 00:00:00", "41", "7", "62"]),
        (4, ["", "", "0", "8", "-5"]),  # A hidden row.
        (5, ["", "44640", "15", "9", "20"]),
    ]
    assert (scores.hidden_columns, scores.merged) == ({3}, [Merged(3, 1, 4, 1)])
    assert scores.dates_from_1904
    assert kinds.rows[0].cells == [
        *("2.5", "1" if suffix == "ods" else "TRUE", "2026-03-14 19:30:00", "19:30:00"),
        *("two  words", "#DIV/0!", "#N/A", "", "82", "0", "Zoë 🃏"),
    ]


def test_binary_workbook():
    (grid,) = grids(as_xlsb((1, 0, 41), (2, 2, None), (4, 1, 2.5), hidden_column=1))
    assert grid.rows == [(1, ["41"]), (2, ["", "", "#REF!"]), (4, ["", "2.5"])]
    assert (grid.hidden_columns, grid.merged) == ({1}, [Merged(1, 0, 2, 0)])
    assert grid.dates_from_1904


def test_values_as_text():
    texts = {
        -41.0: "-41",
        1: "1",
        0.25: "0.25",
        False: "FALSE",
        date(2026, 3, 14): "2026-03-14 00:00:00",
        datetime.fromisoformat("2026-03-14 09:05"): "2026-03-14 09:05:00",
        time(9, 5): "09:05:00",
        timedelta(hours=2): "02:00:00",
        "\u200b Ana_x000D_": "Ana",
    }
    assert rows_of(as_workbook(page=[[*texts, True, 0]])) == {1: [*texts.values(), "TRUE", "0"]}


def test_error_cell_is_not_a_player_who_was_absent():
    data = as_workbook(page=[[*GAME[0], "Cy"], [*GAME[1], 5], ["2026-03-21", 1, 2, "#REF!"]])
    assert problems(data, "error") == [("not_a_number", 3, "D")]


def test_ods_repeats_comments_and_untyped_text():
    comment = "<office:annotation><text:p>Nice</text:p></office:annotation>"
    data = as_ods(
        ods_row(
            f"<table:table-cell>{comment}</table:table-cell>",
            ods_cell("Ana").replace("<text:p>", comment + "<text:p>"),
            "<table:table-cell><text:p>Bo</text:p></table:table-cell>",
        ),
        ods_row(None, repeated=3),
        ods_row(None, ods_cell(10, repeated=2), repeated=2),
    )
    assert rows_of(data) == {1: ["", "Ana", "Bo"], 5: ["", "10", "10"], 6: ["", "10", "10"]}


def test_ods_error_that_is_saved_as_zero_stays_an_error():
    cell = ods_cell(0).replace(">0<", ">Err:502<").replace(" ", ' table:formula="of:=X()" ', 1)
    assert rows_of(as_ods(ods_row(cell))) == {1: ["Err:502"]}


REWRITES = {
    "small dimension": lambda xml: xml.replace(b'"A1:C2"', b'"A1:A1"'),
    "huge dimension": lambda xml: xml.replace(b'"A1:C2"', b'"A1:XFD1048576"'),
    "no cell references": lambda xml: re.sub(rb' r="\w+"', b"", xml),
    "decimal line number": lambda xml: xml.replace(b'<row r="2"', b'<row r="2.0"'),
    "prefixes": lambda xml: re.sub(rb"<(/?)(?=\w)", rb"<\1x:", xml).replace(b"xmlns=", b"xmlns:x="),
    "rich text": lambda xml: xml.replace(
        b"<t>Ana</t>", b"<r><t>A</t></r><r><t>na</t></r><rPh><t>x</t></rPh>"
    ),
    "formula in an extension": lambda xml: xml.replace(
        b"</worksheet>", b'<extLst><ext xmlns:m="m"><m:f>A1</m:f></ext></extLst></worksheet>'
    ),
}


@pytest.mark.parametrize("kind", REWRITES)
def test_xml_of_other_programs_changes_nothing(kind):
    assert totals(repacked(as_workbook(page=GAME), REWRITES[kind])) == GAME_TOTALS


def test_long_worksheet_loses_no_row():
    rows = [[number % 7, -number] for number in range(4500)]
    assert list(rows_of(as_workbook(page=rows)).values()) == [list(map(str, row)) for row in rows]


def test_empty_worksheet_is_an_empty_grid():
    assert [len(grid.rows) for grid in grids(as_workbook(empty=[], page=GAME))] == [0, 2]


def test_workbook_is_read_from_a_thread_and_from_a_celery_process():
    data = as_workbook(page=GAME)
    with ThreadPoolExecutor() as threads:
        assert threads.submit(totals, data).result() == GAME_TOTALS
    with billiard.Pool(1) as processes:
        assert processes.apply(totals, [data]) == GAME_TOTALS
