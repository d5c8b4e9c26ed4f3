"""Calculating the formulas of a workbook that a script saved without their values."""

from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from typing import NamedTuple, TypeAlias

from games.records.sheets.formula_functions import (
    ON_RANGES,
    ON_SCALARS,
    Scalar,
    SpreadsheetError,
    number,
    rounded,
    truth,
)
from games.records.sheets.formula_syntax import Area, Call, Node, Reference, parse

UNCALCULATED = "#FORMULA"
MAX_FORMULAS = 100_000
_MAX_STEPS = 5_000_000

Value: TypeAlias = Scalar | date | time | timedelta
Cells: TypeAlias = dict[int, list[Value]]
"""A worksheet's rows by their line."""
Address: TypeAlias = tuple[str, int, int]
"""A worksheet's name, a line from 1 and a column from 0."""


class ErrorText(str):
    """A cell that holds an error, such as #REF!."""


class Formula(NamedTuple):
    source: str
    saved: float | str | None
    """0, an empty text, or None if the file has no value."""
    down: int = 0
    right: int = 0
    """How far this cell is from the one for which a shared formula was written."""

    def saved_as(self, saved: float | str | None) -> "Formula":
        return Formula(self.source, saved, self.down, self.right)


class _Waiting(Exception):
    """Other formulas must be calculated first."""

    def __init__(self, addresses: list[Address]) -> None:
        self.addresses = addresses


class _NeedsUncalculated(Exception):
    """The formula uses a cell whose value is not known."""


class Calculator:
    """A formula that it cannot work out keeps its saved value if `believes` says so.

    Otherwise it becomes UNCALCULATED, which is an error wherever its value is needed.
    """

    def __init__(
        self,
        sheets: dict[str, Cells],
        formulas: dict[Address, Formula],
        believes: Callable[[Formula], bool],
        dates_from_1904: bool = False,
    ) -> None:
        self.values: dict[Address, Value] = {}
        self.believed = 0
        self.found_stale = False
        """Whether a saved value turned out to be wrong."""
        self._sheets, self._formulas, self._believes = sheets, formulas, believes
        self._names = {name.casefold(): name for name in sheets}
        self._epoch = date(1904, 1, 1) if dates_from_1904 else date(1899, 12, 30)
        self._steps = 0
        self._begun: set[Address] = set()
        self._sheet = ""
        self._areas: list[Area] = []

    def run(self) -> None:
        # A stack instead of recursion, because a running total may be thousands of rows long.
        stack = list(reversed(self._formulas))
        while stack:
            address = stack.pop()
            if address not in self.values:
                self._begun.add(address)
                try:
                    self.values[address] = self._settle(address)
                except _Waiting as waiting:
                    stack += [address, *waiting.addresses]
                else:
                    self._begun.remove(address)

    def _settle(self, address: Address) -> Value:
        formula = self._formulas[address]
        try:
            self._spend(1 + len(formula.source) // 4)
            tree, self._areas = parse(formula.source, formula.down, formula.right)
            self._sheet = address[0]
            value = self._value(tree)
            value = rounded(value) if isinstance(value, float) else value
        except _NeedsUncalculated:
            return UNCALCULATED
        except (ArithmeticError, LookupError, RecursionError, TypeError, ValueError):
            if formula.saved is None or not self._believes(formula):
                return UNCALCULATED
            self.believed += 1
            name, line, column = address
            return self._sheets[name][line][column]
        self.found_stale |= formula.saved is not None and bool(value)
        return formula.saved if value is None else value

    def _spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > _MAX_STEPS:
            raise OverflowError

    def _value(self, node: Node) -> Value:
        match node:
            case Reference(index):
                (value,) = self._cells(self._areas[index])
                return value
            case Call("IF", (condition, then, *otherwise)) if len(otherwise) < 2:
                if truth(self._scalar(condition)):
                    return self._value(then)
                return self._value(otherwise[0]) if otherwise else False
            case Call("IFERROR", (attempt, fallback)):
                try:
                    return self._value(attempt)
                except (SpreadsheetError, ZeroDivisionError):
                    return self._value(fallback)
            case Call(name, arguments) if name in ON_RANGES:
                found = [each for argument in arguments for each in self._numbers(argument, name)]
                return ON_RANGES[name](found)
            case Call(name, arguments):
                return ON_SCALARS[name](*map(self._scalar, arguments))
        return node

    def _scalar(self, node: Node) -> Scalar:
        return self._without_dates(self._value(node))

    def _without_dates(self, value: Value) -> Scalar:
        if isinstance(value, datetime | time | timedelta):
            raise ValueError(value)
        if isinstance(value, date):
            return float((value - self._epoch).days)
        return float(value) if type(value) is int else value

    def _numbers(self, node: Node, function: str) -> list[float]:
        if not isinstance(node, Reference):
            return [number(self._scalar(node))]
        values = list(map(self._without_dates, self._cells(self._areas[node.number])))
        if function in ("AND", "OR"):
            return [float(value) for value in values if isinstance(value, float | bool)]
        # A spreadsheet passes over digits that are stored as text, which their author never meant.
        if any(isinstance(value, bool) or _is_digits(value) for value in values):
            raise ValueError(values)
        return [value for value in values if isinstance(value, float)]

    def _cells(self, area: Area) -> list[Value]:
        self._spend(len(area.lines) * len(area.columns))
        name = self._names[area.sheet.casefold()] if area.sheet else self._sheet
        values, waiting = [], []
        for line in area.lines:
            row = self._sheets[name].get(line, [])
            for column in area.columns:
                if (address := (name, line, column)) not in self._formulas:
                    values.append(row[column] if column < len(row) else None)
                elif address in self.values:
                    values.append(self.values[address])
                elif address in self._begun:
                    raise ValueError("The formula depends on itself.")
                else:
                    waiting.append(address)
        if waiting:
            raise _Waiting(waiting)
        if UNCALCULATED in values:
            raise _NeedsUncalculated
        if any(isinstance(value, ErrorText) for value in values):
            raise ValueError("Some functions pass an error on, and others do not.")
        return values


def _is_digits(value: Scalar) -> bool:
    return isinstance(value, str) and value.strip().lstrip("-").isdigit()
