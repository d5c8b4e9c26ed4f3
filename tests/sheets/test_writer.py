import csv
import io
from dataclasses import replace

import pytest
from hypothesis import given, settings
from openpyxl import load_workbook

from games.records.paper_rules import resolve_paper_rules
from games.records.sheet import WRITTEN, Adjustment, Sheet, SheetSeat
from games.records.sheets.writer import scorecard_csv, scorecard_xlsx
from tests.sheets.files import games
from tests.sheets.strategies import sheets

pytestmark = pytest.mark.standalone


def essence(sheet):
    rounds = [
        (
            round.cards,
            round.dealer,
            round.trump,
            [entry and replace(entry, score=None) for entry in round.entries],
            sheet.scores(number),
        )
        for number, round in enumerate(sheet.rounds, 1)
    ]
    when = (sheet.played_on, sheet.start_time)
    return when, sheet.seats, rounds, sheet.adjustments, sheet.totals(), sheet.ending, sheet.decks


@settings(derandomize=True, deadline=None, max_examples=200)
@given(sheets())
def test_csv_reads_back_as_the_same_game(sheet):
    assert [essence(back) for back in games(scorecard_csv(sheet))] == [essence(sheet)]


@settings(derandomize=True, deadline=None, max_examples=50)
@given(sheets())
def test_xlsx_reads_back_as_the_same_game(sheet):
    assert [essence(back) for back in games(scorecard_xlsx(sheet))] == [essence(sheet)]


def test_users_text_is_never_a_formula():
    seats = [SheetSeat("=SUM(A1)", 5), SheetSeat("@Bo", 7)]
    sheet = Sheet(resolve_paper_rules(2, {"scoring": WRITTEN}), seats)
    sheet.adjustments = [Adjustment(0, -2, "-1+2")]
    rows = csv.reader(io.StringIO(scorecard_csv(sheet).decode("utf-8-sig")))
    assert {"'=SUM(A1)", "'@Bo", "'-1+2", "-2"} <= {cell for row in rows for cell in row}
    page = load_workbook(io.BytesIO(scorecard_xlsx(sheet))).active
    kinds = {cell.value: cell.data_type for row in page for cell in row}
    assert [kinds[value] for value in ("=SUM(A1)", "-1+2", -2)] == ["s", "s", "n"]
