"""The survey of .xlsb. The records' names and layouts are those of the specification [MS-XLSB].

Its formulas are not looked at: scripts do not write them, so their saved values are Excel's.
"""

from collections.abc import Iterator
from struct import unpack_from

from games.records.sheets.workbooks.archive import Archive
from games.records.sheets.workbooks.survey import ERROR_TEXTS, Page, Survey

_ROW_HDR, _COL_INFO, _WB_PROP, _BUNDLE_SH, _MERGE_CELL = 0, 60, 153, 156, 176
_CELLS, _ERRORS = range(2, 12), (3, 11)


def survey_xlsb(archive: Archive, path: str, survey: Survey) -> None:
    links = archive.links(path)
    for kind, record in _records(archive.read(path)):
        if kind == _WB_PROP:
            survey.dates_from_1904 = bool(record[0] & 1)
        elif kind == _BUNDLE_SH and record[0] == 0:  # Other states are hidden.
            link, end = _text(record, 8)
            page = survey.add_page(_text(record, end)[0])
            _survey_page(archive.read(links[link]), survey, page)
    survey.check_spans()


def _survey_page(part: bytes, survey: Survey, page: Page) -> None:
    line = width = 0
    for kind, record in _records(part):
        if kind in _CELLS:
            (column,) = unpack_from("<I", record)
            width = max(width, column + 1)
            if kind in _ERRORS:
                page.texts[line][column] = ERROR_TEXTS[record[8]]
        elif kind == _ROW_HDR:
            if width:
                survey.add_row(page, line, width)
            line, width = unpack_from("<I", record)[0] + 1, 0
        elif kind == _COL_INFO:
            first, last, flags = unpack_from("<II8xB", record)
            if flags & 1:
                survey.hide_columns(page, first, last)
        elif kind == _MERGE_CELL:
            top, bottom, left, right = unpack_from("<4I", record)
            page.merged.append((top + 1, left, bottom + 1, right))
    if width:
        survey.add_row(page, line, width)


def _records(part: bytes) -> Iterator[tuple[int, bytes]]:
    at = 0
    while at < len(part):
        kind, at = _varint(part, at)
        size, at = _varint(part, at)
        yield kind, part[at : at + size]
        at += size


def _varint(part: bytes, at: int) -> tuple[int, int]:
    """A number of seven bits a byte, and the offset after it."""
    number = 0
    for index, byte in enumerate(part[at : at + 4]):
        number |= (byte & 0x7F) << 7 * index
        if byte < 0x80:
            return number, at + index + 1
    raise ValueError("A record's header does not end.")


def _text(record: bytes, at: int) -> tuple[str, int]:
    """A text that follows its length, and the offset after it."""
    end = at + 4 + 2 * unpack_from("<I", record, at)[0]
    return record[at + 4 : end].decode("utf-16-le"), end
