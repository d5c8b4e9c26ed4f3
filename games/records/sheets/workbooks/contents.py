"""Reading a workbook's cells with calamine, and completing them with what the survey found."""

import io
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from functools import lru_cache

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from games.records.sheets.formulas import Cells, ErrorText, Value
from games.records.sheets.workbooks.archive import Archive
from games.records.sheets.workbooks.messages import (
    Fault,
    HiddenWorksheet,
    Limits,
    Message,
    Range,
    Refused,
    Rows,
    Worksheet,
)
from games.records.sheets.workbooks.ods import survey_ods
from games.records.sheets.workbooks.placeholders import formula_values
from games.records.sheets.workbooks.survey import ERROR, Page, Survey
from games.records.sheets.workbooks.texts import as_text
from games.records.sheets.workbooks.xlsb import survey_xlsb
from games.records.sheets.workbooks.xlsx import survey_xlsx

_ROWS_PER_MESSAGE = 2000
_SURVEYED, _READ = 0.5, 0.8


def send_contents(data: bytes, limits: Limits, send: Callable[[Message], None]) -> None:
    survey = Survey(limits, lambda share: send(_SURVEYED * share))
    sheets: dict[str, Cells] = {}
    with CalamineWorkbook.from_filelike(io.BytesIO(_surveyed(data, survey))) as book:
        for done, sheet in enumerate(book.sheets_metadata, 1):
            if sheet.visible != SheetVisibleEnum.Visible:
                send(HiddenWorksheet(sheet.name))
            elif sheet.typ == SheetTypeEnum.WorkSheet:
                page = survey.pages[sheet.name]
                sheets[sheet.name] = _cells(book.get_sheet_by_name(sheet.name), page)
            send(_SURVEYED + (_READ - _SURVEYED) * done / len(book.sheet_names))
    for (name, line, column), value in formula_values(survey, sheets).items():
        _put(sheets[name], line, column, value)
    done, total = 0, sum(map(len, sheets.values()))
    for name, cells in sheets.items():
        page, lines = survey.pages[name], sorted(cells)
        merged = _clipped(page.merged, lines, limits)
        send(Worksheet(name, frozenset(page.hidden_columns), merged, survey.dates_from_1904))
        for start in range(0, len(lines), _ROWS_PER_MESSAGE):
            batch = lines[start : start + _ROWS_PER_MESSAGE]
            send(Rows(list(_text_rows(cells, batch))))
            done += len(batch)
            send(_READ + (1 - _READ) * done / total)


def _surveyed(data: bytes, survey: Survey) -> bytes:
    """Fills in the survey, and returns the workbook as calamine should get it."""
    if not data.startswith(b"PK"):
        # Loading xlrd would slow every other format down.
        from games.records.sheets.workbooks.xls import survey_xls

        survey_xls(data, survey)
        return data
    with Archive(data, survey) as archive:
        for path in archive.namelist():
            if path == "content.xml":
                return survey_ods(archive, survey)
            if path.lower() == "xl/workbook.xml":
                return survey_xlsx(archive, path, survey)
            if path.lower() == "xl/workbook.bin":
                survey_xlsb(archive, path, survey)
                return data
    raise Refused(Fault.NO_WORKBOOK)


@lru_cache(maxsize=50_000, typed=True)
def _shared(value: Value) -> Value:
    """Equal cells share one object, which keeps a large workbook small in memory."""
    return value


_shared_text = lru_cache(maxsize=50_000, typed=True)(as_text)


def _cells(sheet: CalamineSheet, page: Page) -> Cells:
    cells: Cells = {}
    for (top, left), (bottom, right) in sheet.merged_cell_ranges or ():
        page.merged.append((top + 1, left, bottom + 1, right))
    # iter_rows() begins at the first line, but at the first column that has a value.
    margin: list[Value] = [None] * (sheet.start[1] if sheet.start else 0)
    for number, row in enumerate(sheet.iter_rows(), 1):
        if row.count("") == len(row):
            continue
        while row[-1] == "":
            row.pop()
        line = number if page.original_lines is None else page.original_lines[number]
        cells[line] = margin + [None if value == "" else _shared(value) for value in row]
    for line, formulas in page.formulas.items():
        for column, formula in formulas.items():
            is_empty = cells.get(line, [])[column : column + 1] in ([], [None])
            if is_empty and formula.saved is not None:
                _put(cells, line, column, formula.saved)
    for line, texts in page.texts.items():
        for column, text in texts.items():
            _put(cells, line, column, ErrorText(text) if ERROR.match(text) else text)
    return cells


def _put(cells: Cells, line: int, column: int, value: Value) -> None:
    row = cells.setdefault(line, [])
    row += [None] * (column + 1 - len(row))
    row[column] = value


def _text_rows(cells: Cells, lines: list[int]) -> Iterator[tuple[int, list[str]]]:
    for line in lines:
        texts = list(map(_shared_text, cells.pop(line)))
        while texts and not texts[-1]:
            texts.pop()
        if texts:
            yield line, texts


def _clipped(merged: list[Range], lines: list[int], limits: Limits) -> list[Range]:
    """Merged ranges, cut off at the last row and the last allowed column."""
    last = lines[-1] if lines else 0
    clipped = {
        (top, left, min(bottom, last), min(right, limits.columns - 1))
        for top, left, bottom, right in merged
        if top <= min(bottom, last) and left <= min(right, limits.columns - 1)
    }
    covered = sum(
        (bisect_right(lines, bottom) - bisect_left(lines, top)) * (right - left + 1)
        for top, left, bottom, right in clipped
    )
    if covered > limits.span:
        raise Refused(Fault.CELLS)
    return sorted(clipped)
