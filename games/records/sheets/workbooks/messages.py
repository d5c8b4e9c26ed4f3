"""What the parent and the child send each other, as pickles."""

from enum import Enum, auto
from typing import NamedTuple, TypeAlias

Range: TypeAlias = tuple[int, int, int, int]
"""Top, left, bottom and right. Lines count from 1 and columns from 0, both ends included."""


class Limits(NamedTuple):
    rows: int
    columns: int
    cells: int
    span: int
    """Cells in the rectangle around a worksheet's values, all of which calamine allocates."""
    unpacked_bytes: int
    parts: int
    memory_bytes: int
    cpu_seconds: int


class Fault(Enum):
    DAMAGED = auto()
    NO_WORKBOOK = auto()
    PASSWORD = auto()
    UNPACKED = auto()
    ROWS = auto()
    COLUMNS = auto()
    CELLS = auto()
    SPAN = auto()
    MEMORY = auto()
    TIME = auto()


class Refused(Exception):
    def __init__(
        self,
        fault: Fault,
        sheet: str | None = None,
        line: int | None = None,
        column: int | None = None,
    ) -> None:
        super().__init__(fault, sheet, line, column)
        self.fault, self.sheet, self.line, self.column = fault, sheet, line, column


class HiddenWorksheet(NamedTuple):
    name: str


class Worksheet(NamedTuple):
    """Its rows follow it."""

    name: str
    hidden_columns: frozenset[int]
    merged: list[Range]
    dates_from_1904: bool


class Rows(NamedTuple):
    rows: list[tuple[int, list[str]]]


Message: TypeAlias = Worksheet | HiddenWorksheet | Rows | Refused | float
"""A float is the share of the work that is done."""
