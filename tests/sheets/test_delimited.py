import pytest

from games.records.sheets.delimited import read_delimited
from games.records.sheets.problems import Problems
from tests.sheets.files import as_text, totals

pytestmark = pytest.mark.standalone


def cells(text):
    return [row.cells for row in read_delimited(text, Problems()).rows]


TABLES = {
    "no known heading": [["R", "L", "M"], ["10", "-5", "20"], ["0", "15", "5"]],
    "empty corner": [["", "", "Ana", "Bo"], ["", "1", "10", "11"]],
    "decimal commas": [["Ana", "Bo"], ["41,0", "62,0"], ["15,0", "20,0"]],
    "names with commas": [["Peeters, Ana", "Maes, Bo"], ["41", "62"]],
    "names with commas, down": [["Peeters, Ana", "41,0"], ["Maes, Bo", "62,0"]],
    "sums in cells": [["Nora", "Piet"], ["2/2=15", "0/1=-5"], ["1/1=10", "0/0=5"]],
    "bars in cells": [["", "Nora", "Piet"], ["1", "2|2", "0|1"], ["2", "1|1", "0|0"]],
    "prose above": [*[["Cake, tea, and so on"]] * 4, ["Ana", "Bo"], ["41", "62"]],
    "notes": [["Ana", "Bo", ""], ["41", "62", "late; tired"], ["1", "2", "rain, wind"]],
}


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("table", TABLES)
def test_separator_is_found_without_headings(table, separator):
    rows = TABLES[table]
    expected = [row[:-1] if row[-1] == "" else row for row in rows]
    assert cells(as_text(rows, delimiter=separator)) == expected


def test_tabs_that_align_a_csv_do_not_separate_it():
    assert cells("Ana,\tBo,\tCy\n41,\t62,\t10") == [["Ana", "Bo", "Cy"], ["41", "62", "10"]]


@pytest.mark.parametrize("end", ["\r\n", "\n", "\r"])
@pytest.mark.parametrize(
    "rows",
    [
        [['"Ace" Ana', 'Bo "B" Maes'], ["41", "62"]],
        [["Ana", "Bo"], ["41", "62", '"nice'], ["15", "20", 'a 7"'], ["1", "2"]],
        [["Ana", "Bo"], ["41", "62", '"never closed'], ["15", "20"]],
        [["Day", "Ana", "Bo"], ["14/3/26", "1", "2"], ['"', "3", "4"], ['"', "5", "6"]],
        [["Ana", "Bo"], ["41", "62"], ['"', '"']],
    ],
)
def test_pasted_quotation_marks_stay_as_typed(rows, end):
    assert cells("".join("\t".join(row) + end for row in rows)) == rows


def test_pasted_cell_with_a_line_break_is_one_cell():
    grid = read_delimited('Ana\tBo\n41\t62\t"a ""good""\nnight"\n15\t20', Problems())
    assert grid.rows[1:] == [(2, ["41", "62", 'a "good"\nnight']), (4, ["15", "20"])]


def test_pasted_cells_give_games():
    pasted = "\t\t\r\nDate\tPeeters, Ana\tZoë\r\n14/03/2026\t41,00\t\u22125,00\r\n"
    assert totals(pasted) == [{"Peeters, Ana": 41, "Zoë": -5}]
