"""Rows of text, whatever format they came from, and the limits on their number."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from games.codes import Code
from games.records.reading import MAX_ROWS
from games.records.sheets.problems import FileRefusal, Place
from games.sentences import Sentence

MAX_COLUMNS = 500
MAX_CELLS = 4_000_000


class Row(NamedTuple):
    line: int
    cells: list[str]
    """Stripped, and without the empty ones at the end."""

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Merged(NamedTuple):
    """Cells that are shown as one. Lines count from 1 and columns from 0, both ends included."""

    top: int
    left: int
    bottom: int
    right: int


@dataclass
class Grid:
    """A worksheet or a text file, without its empty rows."""

    name: str | None
    rows: list[Row]
    separator: str | None = None
    guessed_encoding: str | None = None
    hidden_columns: frozenset[int] = frozenset()
    """From 0."""
    merged: Sequence[Merged] = ()
    dates_from_1904: bool = False


class Allowance:
    """Counts the rows and cells of a whole file, and refuses it when they pass the limits."""

    def __init__(self) -> None:
        self._rows = 0
        self._cells = 0

    def spend(self, sheet: str | None, row: Row) -> None:
        self._rows += 1
        self._cells += len(row.cells)
        if len(row.cells) > MAX_COLUMNS:
            raise too_many_columns(Place(sheet, row.line))
        if self._rows > MAX_ROWS:
            raise too_many_rows()
        if self._cells > MAX_CELLS:
            raise too_many_cells()


def too_many_rows() -> FileRefusal:
    message = Sentence("The file has more than %(most)s rows. Split it.", most=MAX_ROWS)
    return FileRefusal(Code.TOO_MANY_ROWS, message)


def too_many_cells() -> FileRefusal:
    message = Sentence("The file has more than %(most)s cells. Split it.", most=MAX_CELLS)
    return FileRefusal(Code.TOO_MANY_CELLS, message)


def too_many_columns(place: Place) -> FileRefusal:
    message = Sentence("A row has more than %(most)s columns.", most=MAX_COLUMNS)
    return FileRefusal(Code.TOO_MANY_COLUMNS, message, place)
