"""CSV, TSV and cells pasted from a spreadsheet, as rows."""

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
)
from games.records.sheets.headings import role_of
from games.records.sheets.numbers import is_number
from games.records.sheets.problems import FileRefusal, Place, Problems
from games.records.sheets.trimming import trimmed
from games.sentences import Sentence

# Excel may save every empty row that a worksheet has.
_MAX_LINES = 1_100_000
_END = "\ud800"
_FORMULA = re.compile(r"'*[=+\-@\t\r\uff1d\uff0b\uff0d\uff20]")
# A tab-separated cell that begins with a quotation mark, and its content if it also ends with one.
_QUOTED = re.compile(r'(?<![^\t\r\n]) *+"(?:((?:[^"]++|"")*+)" *(?![^\t\r\n])|[^\t\r\n]*)')
# Such as 2/2=15, 3|2, 1 (11) and 14.03.2026.
_FIGURES = re.compile(r"[-+(]?\d[-+\d/=:|.() ]*")
# In a sentence or in "Peeters, Ana" a space follows the mark. As a separator it need not.
_UNSPLIT = re.compile(r"\t|[,;|](?! )")


def guarded(text: str) -> str:
    """Text that a spreadsheet will not run as a formula. Reading takes the guard off again."""
    return f"'{text}" if _FORMULA.match(text) else text


def read_delimited(text: str, problems: Problems) -> Grid:
    if max(text.count("\n"), text.count("\r")) > _MAX_LINES:
        raise too_many_rows()
    if declared := re.match(r'"?sep=([^\r\n"])"?[,;\t ]*(?=[\r\n])', text, re.IGNORECASE):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = max("\t;,|", key=lambda sign: _separator_score(text[:50_000], sign))
    if text.count(separator) > 2 * MAX_CELLS:
        raise too_many_cells()
    # _END is a sentinel line. If it ends up inside a cell, a quote was never closed.
    lines = chain(_lines(text, separator), [_END])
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


def _lines(text: str, separator: str) -> io.StringIO:
    if separator == "\t":
        text = _QUOTED.sub(_quote_properly, text)
    return io.StringIO(text, newline="")


def _quote_properly(cell: re.Match[str]) -> str:
    """A clipboard quotes only cells with a line break or a tab, and leaves other marks as typed."""
    content = cell[1]
    # Two stray marks, such as ditto marks, may enclose the cells or rows between them.
    spans_cells = (
        content and "\t" in content and (content.isspace() or re.search("[\r\n]", content))
    )
    if content is not None and not spans_cells:
        return cell[0]
    return re.sub(r"[^\t\r\n]+", lambda part: '"' + part[0].replace('"', '""') + '"', cell[0])


def _separator_score(start: str, separator: str) -> tuple[int, int, int]:
    """Score a separator by the rows that it splits cleanly. Titles mislead csv.Sniffer.

    Rows with headings or figures count first. Counting cells would favour the comma, which cuts
    every decimal number in two.
    """
    rows = csv.reader(_lines(start, separator), delimiter=separator, skipinitialspace=True)
    table_rows = clean_rows = points = 0
    for row in islice(filter(any, rows), 200):
        if len(row) < 2:
            continue
        cells = [trimmed(cell) for cell in row[:100]]
        found = sum(3 if role_of(cell) else _is_figures(cell) for cell in cells)
        if not any(_is_unsplit(cell, separator) for cell in cells):
            table_rows += found > 0
            clean_rows += 1
        points += found
    return table_rows, clean_rows, points


def _is_figures(cell: str) -> bool:
    return is_number(cell) or bool(_FIGURES.fullmatch(cell))


def _is_unsplit(cell: str, separator: str) -> bool:
    """Whether the cell seems to be several, with another separator between them."""
    others = cell.replace(separator, "")
    return others.endswith((",", ";")) or bool(_UNSPLIT.search(others) and not _is_figures(cell))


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
