"""CSV and TSV as rows."""

import csv
import io
import re
from itertools import chain, islice

from games.codes import Code
from games.records.sheets.grid import (
    MAX_CELLS,
    Allowance,
    Grid,
    Row,
    too_many_cells,
    too_many_rows,
    trimmed,
)
from games.records.sheets.headings import role_of
from games.records.sheets.numbers import is_number
from games.records.sheets.problems import FileRefusal, Place, Problems
from games.sentences import Sentence

# Excel may save every empty row that a worksheet has.
_MAX_LINES = 1_100_000
_END = "\ud800"
_FORMULA = re.compile(r"'*[=+\-@\t\r\uff1d\uff0b\uff0d\uff20]")


def guarded(text: str) -> str:
    """Text that a spreadsheet will not run as a formula. Reading takes the guard off again."""
    return f"'{text}" if _FORMULA.match(text) else text


def read_delimited(text: str, problems: Problems) -> Grid:
    if max(text.count("\n"), text.count("\r")) > _MAX_LINES:
        raise too_many_rows()
    if declared := re.match(r'"?sep=([^\r\n"])"?[,;\t ]*(?=[\r\n])', text, re.IGNORECASE):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = max(",;\t|", key=lambda sign: _separator_score(text[:50_000], sign))
    if text.count(separator) > 2 * MAX_CELLS:
        raise too_many_cells()
    # _END is a sentinel line. If it ends up inside a cell, a quote was never closed.
    lines = chain(io.StringIO(text, newline=""), [_END])
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    grid, allowance, texts, line = Grid(None, [], separator), Allowance(), _Texts(), 1
    try:
        for fields in reader:
            if fields == [_END]:
                break
            if reader.line_num > line:
                _check_quotes(fields, separator, line, problems)
            cells = [texts[field] for field in fields]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                grid.rows.append(Row(line, cells))
                allowance.spend(None, grid.rows[-1])
            line = reader.line_num + 1
    except csv.Error:
        message = Sentence("A cell is far too long. Is a quotation mark left open?")
        raise FileRefusal(Code.OPEN_QUOTE, message, Place(line=line)) from None
    return grid


class _Texts(dict[str, str]):
    """Equal cells share one string, which keeps a large file small in memory."""

    def __missing__(self, field: str) -> str:
        text = trimmed(field)
        if text.startswith("'") and _FORMULA.match(text):
            text = text[1:]
        if len(self) < 50_000:
            self[field] = text
        return text


def _separator_score(start: str, separator: str) -> int:
    """Score a separator by the headings and numbers that it yields. Titles mislead csv.Sniffer."""
    rows = csv.reader(io.StringIO(start, newline=""), delimiter=separator, skipinitialspace=True)
    cells = [trimmed(cell) for row in islice(rows, 200) if len(row) > 1 for cell in row[:100]]
    return sum(3 if role_of(cell) else is_number(cell) for cell in cells)


def _check_quotes(fields: list[str], separator: str, line: int, problems: Problems) -> None:
    if fields[-1].endswith(_END):
        message = Sentence("A quotation mark on this line is never closed.")
        raise FileRefusal(Code.OPEN_QUOTE, message, Place(line=line))
    for field in fields:
        later = separator.join(field.splitlines()[1:])
        if sum(map(is_number, later.split(separator))) >= 3:
            message = Sentence(
                "A quoted cell runs on into lines that look like rows. Is a quote left open?"
            )
            problems.warn(Code.OPEN_QUOTE, message, Place(line=line))
