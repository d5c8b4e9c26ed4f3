"""The survey of .xls, the format of Excel 95 to 2003.

xlrd opens the file, but does not say which cells have a formula. So a worksheet's records are
walked here. Their names and layouts are those of the specification [MS-XLS].
"""

import io
from collections.abc import Iterator
from struct import unpack_from

import xlrd

from games.records.sheets.formulas import Formula
from games.records.sheets.workbooks.messages import Fault, Refused
from games.records.sheets.workbooks.survey import ERROR_TEXTS, Author, Page, Survey

_FORMULA, _EOF, _COL_INFO, _MUL_RK, _BOOL_ERR, _BOF = 0x6, 0xA, 0x7D, 0xBD, 0x205, 0x809
_NUMBER, _LABEL, _RK, _LABEL_SST, _R_STRING = 0x203, 0x204, 0x27E, 0xFD, 0xD6
_CELLS = {_FORMULA, _MUL_RK, _BOOL_ERR, _NUMBER, _LABEL, _RK, _LABEL_SST, _R_STRING}
# A formula's result that is no number ends in these bytes, and begins with its kind.
_NO_NUMBER, _ERROR, _EMPTY_TEXT = b"\xff\xff", 2, 3


def survey_xls(data: bytes, survey: Survey) -> None:
    # A protected .xlsx comes in the same container as an .xls, and so does a Word document.
    if "EncryptedPackage".encode("utf-16-le") in data:
        raise Refused(Fault.PASSWORD)
    try:
        book = xlrd.open_workbook(
            file_contents=data,
            on_demand=True,
            logfile=io.StringIO(),
            ignore_workbook_corruption=True,
        )
    except xlrd.XLRDError as error:
        if "encrypted" in str(error):
            raise Refused(Fault.PASSWORD) from None
        raise Refused(
            Fault.NO_WORKBOOK if "find workbook" in str(error) else Fault.DAMAGED
        ) from None
    survey.dates_from_1904 = bool(book.datemode)
    if book.user_name == "Calc":
        survey.author = Author.LIBREOFFICE
    for name, start in zip(book.sheet_names(), book._sh_abs_posn, strict=True):
        _survey_page(book.mem, start, survey, survey.add_page(name))
        survey.progress(len(survey.pages) / book.nsheets)
    survey.check_spans()


def _records(stream: bytes, at: int) -> Iterator[tuple[int, bytes]]:
    """Those of the worksheet that begins here, without those of the charts inside it."""
    depth = 0
    while True:
        kind, size = unpack_from("<HH", stream, at)
        at += 4 + size
        depth += (kind == _BOF) - (kind == _EOF)
        if depth < 1:
            return
        if depth == 1:
            yield kind, stream[at - size : at]


def _survey_page(stream: bytes, start: int, survey: Survey, page: Page) -> None:
    widths: dict[int, int] = {}
    for kind, record in _records(stream, start):
        if kind == _COL_INFO:
            first, last, flags = unpack_from("<HH4xB", record)
            if flags & 1:
                survey.hide_columns(page, first, last)
        elif kind in _CELLS:
            row, column = unpack_from("<HH", record)
            if kind == _MUL_RK:
                (column,) = unpack_from("<H", record[-2:])
            elif kind == _BOOL_ERR and record[7]:
                page.texts[row + 1][column] = ERROR_TEXTS[record[6]]
            elif kind == _FORMULA:
                _note_formula(record, survey, page)
            widths[row + 1] = max(widths.get(row + 1, 0), column + 1)
    for line, width in widths.items():
        survey.add_row(page, line, width)


def _note_formula(record: bytes, survey: Survey, page: Page) -> None:
    row, column, result = unpack_from("<HH2x8s", record)
    special = result[0] if result.endswith(_NO_NUMBER) else None
    if special == _ERROR:
        page.texts[row + 1][column] = ERROR_TEXTS[result[2]]
    if any(result) and special != _EMPTY_TEXT:
        survey.add_result("")
        return
    # Without its source, so it is not calculated. xlrd can spell one out, but as A-B-C for A-(B-C).
    survey.add_formula(page, row + 1, column, Formula("", "" if special else 0.0))
