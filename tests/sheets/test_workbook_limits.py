import random
import sys
from struct import pack

import pytest

from games.records.sheets import workbook
from tests.sheets.files import as_workbook, problems, read, repacked
from tests.sheets.workbook_files import (
    GAME,
    WORKBOOKS,
    as_ods,
    as_xlsb,
    grids,
    ods_cell,
    ods_row,
    ods_with_note,
    rows_of,
    xls_with_cell_at,
    xlsx_with_note,
    zipped,
)

pytestmark = pytest.mark.standalone

GAME_ROWS = {1: ["Date", "Ana", "Bo"], 2: ["2026-03-14", "41", "62"]}
XLSX = as_workbook(page=GAME)
LAST_LINE = 1_048_576


def limit(monkeypatch, **limits):
    monkeypatch.setattr(workbook, "LIMITS", workbook.LIMITS._replace(**limits))


@pytest.mark.parametrize(("letters", "column"), [("B", 1), ("SF", 499)])
def test_note_in_the_last_row_needs_little_memory(monkeypatch, letters, column):
    limit(monkeypatch, memory_bytes=100 << 20)
    expected = {**GAME_ROWS, LAST_LINE: [""] * column + ["x"]}
    assert rows_of(xlsx_with_note(letters, LAST_LINE)) == expected
    assert rows_of(ods_with_note(column, LAST_LINE)) == expected


def test_xls_may_have_a_cell_in_its_last_row_or_column():
    assert rows_of(xls_with_cell_at(65_535, 1))[65_536] == ["", "41"]
    assert rows_of(xls_with_cell_at(2, 255))[3] == [""] * 255 + ["41"]


ENTITIES = '<!DOCTYPE w [<!ENTITY a "b">]>'
REFUSED = {
    "xlsx corner": (xlsx_with_note("XFD", LAST_LINE), "too_many_columns", LAST_LINE),
    "xlsx column": (xlsx_with_note("SG", 3), "too_many_columns", 3),
    "ods corner": (ods_with_note(16_383, LAST_LINE), "too_many_columns", LAST_LINE),
    "xls corner": (xls_with_cell_at(65_535, 255), "too_many_cells", 65_536),
    "xls column": (xls_with_cell_at(2, 65_535), "too_many_columns", 3),
    "xlsb corner": (as_xlsb((1, 0, 1), (LAST_LINE, 499, 1)), "too_many_cells", LAST_LINE),
    "ods rows": (as_ods(ods_row(1, repeated=10**30)), "too_many_rows", None),
    "ods columns": (as_ods(ods_row(ods_cell(1, repeated=10**9))), "too_many_columns", 1),
    "ods cells": (as_ods(ods_row(ods_cell(1, 500), repeated=8001)), "too_many_cells", None),
    "ods negative repeat": (as_ods(ods_row(1, repeated=-1)), "damaged", None),
    "ods entities": (as_ods(ods_row(1), prolog=ENTITIES), "damaged", None),
    "xlsx entities": (repacked(XLSX, lambda xml: ENTITIES.encode() + xml), "damaged", None),
    "other archive": (zipped({"word/document.xml": "<a/>"}), "format", None),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_refusal_comes_before_the_memory_is_spent(monkeypatch, kind):
    limit(monkeypatch, memory_bytes=100 << 20)
    data, code, line = REFUSED[kind]
    assert [found[:2] for found in problems(data, "error")] == [(code, line)]


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
@pytest.mark.parametrize(("name", "most"), [("rows", 4), ("cells", 30), ("columns", 10)])
def test_limits_hold_over_all_worksheets(monkeypatch, suffix, name, most):
    limit(monkeypatch, **{name: most})
    data = (WORKBOOKS / f"libreoffice.{suffix}").read_bytes()
    assert [code for code, _, _ in problems(data, "error")] == [f"too_many_{name}"]


def test_unpacked_size_is_limited(monkeypatch):
    limit(monkeypatch, unpacked_bytes=100_000)
    assert not read(XLSX).refused
    swollen = repacked(XLSX, lambda xml: xml + b" " * 100_000)
    assert problems(swollen, "error") == [("too_large", None, None)]


def test_part_may_not_be_larger_than_it_declares():
    data = repacked(XLSX, lambda xml: xml.ljust(123_456), "xl/styles.xml")
    assert not read(data).refused
    lying = data.replace(pack("<I", 123_456), pack("<I", 1000))
    assert problems(lying, "error") == [("damaged", None, None)]


@pytest.mark.skipif(sys.platform != "linux", reason="The cap on memory needs Linux.")
def test_failed_allocation_in_calamine_is_a_refusal():
    # Within every other limit, but calamine makes 3 GB of it.
    data = as_ods(ods_row(ods_cell("x" * 30_000, repeated=100), repeated=1000))
    (problem,) = read(data).problems
    assert (problem.code, "memory" in problem.message) == ("too_large", True)


def test_cpu_time_is_limited(monkeypatch):
    limit(monkeypatch, cpu_seconds=1)
    (problem,) = read(repacked(XLSX, lambda xml: b"<a>" + b"<b/>" * 30_000_000 + b"</a>")).problems
    assert (problem.code, "seconds" in problem.message) == ("too_large", True)


def test_merged_range_ends_with_the_grid():
    merge = b'</sheetData><mergeCells><mergeCell ref="C2:XFD1048576"/></mergeCells>'
    (grid,) = grids(repacked(XLSX, lambda xml: xml.replace(b"</sheetData>", merge)))
    assert grid.merged == [(2, 2, 2, 499)]


def test_password_is_named():
    locked = repacked(as_ods(), lambda _: b"<manifest:encryption-data/>", "META-INF/manifest.xml")
    container = (WORKBOOKS / "xlwt.xls").read_bytes()
    # The record that follows the first one becomes FilePass.
    for data in (locked, container.replace(pack("<HH", 0xE1, 2), pack("<HH", 0x2F, 2), 1)):
        (problem,) = read(data).problems
        assert (problem.code, "password" in problem.message) == ("format", True)


def test_fuzzed_xls_never_crashes():
    chance = random.Random(3)
    for _ in range(20):
        data = bytearray((WORKBOOKS / "libreoffice.xls").read_bytes())
        for _ in range(8):
            data[chance.randrange(8, len(data))] = chance.randrange(256)
        assert "internal" not in [problem.code for problem in read(bytes(data)).problems]
