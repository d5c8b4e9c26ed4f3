"""Writing rows to CSV and XLSX, so that what users typed stays text and never runs as a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from datetime import date, datetime, time
from typing import TypeAlias
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from openpyxl import Workbook
from openpyxl.styles import Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet
from openpyxl.writer.excel import ExcelWriter

from games.records.sheets.delimited import guarded

Value: TypeAlias = str | int | float | date | time | None

BOLD, SHADE = Font(bold=True), PatternFill("solid", fgColor="E8EEF4")
# XML cannot hold these, and Excel takes _x0041_ for an escaped letter.
_NEEDS_ESCAPE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")


def csv_bytes(rows: Iterable[Sequence[Value]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(
        [guarded(value) if isinstance(value, str) else value for value in row] for row in rows
    )
    # Without the byte order mark, Excel garbles accents.
    return text.getvalue().encode("utf-8-sig")


def workbook_of(title: str, rows: Iterable[Sequence[Value]]) -> tuple[Workbook, Worksheet]:
    workbook = Workbook()
    page = workbook.worksheets[0]
    page.title = title
    for line, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            if isinstance(value, str):
                text = _NEEDS_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", value)
                cell = page.cell(line, column, text)
                # The prefix keeps it text when somebody edits the cell, too.
                cell.data_type, cell.quotePrefix = "s", guarded(value) != value
            elif value is not None:
                page.cell(line, column, value)
    return workbook, page


def xlsx_bytes(workbook: Workbook) -> bytes:
    """The same cells give the same bytes, and so the same ETag. `Workbook.save` adds the time."""
    workbook.properties.created = workbook.properties.modified = datetime(*ZipInfo().date_time)  # noqa: DTZ001
    dated, undated = io.BytesIO(), io.BytesIO()
    ExcelWriter(workbook, ZipFile(dated, "w")).save()
    with ZipFile(dated) as parts, ZipFile(undated, "w") as archive:
        for name in parts.namelist():
            archive.writestr(ZipInfo(name), parts.read(name), ZIP_DEFLATED)
    return undated.getvalue()


def list_xlsx(title: str, rows: Sequence[Sequence[Value]]) -> bytes:
    """A plain list, whose first row holds the headings."""
    workbook, page = workbook_of(title, rows)
    for column, values in enumerate(zip(*rows, strict=True), 1):
        heading = page.cell(1, column)
        heading.font, heading.fill = BOLD, SHADE
        width = max(len(str(value)) for value in values) + 3
        page.column_dimensions[get_column_letter(column)].width = width
    page.freeze_panes = "A2"
    return xlsx_bytes(workbook)
