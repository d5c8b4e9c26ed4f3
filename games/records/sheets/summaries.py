"""Recognising rows without a label that only sum up the rows above them."""

from collections import Counter
from collections.abc import Collection
from decimal import Decimal
from enum import Enum, auto

from games.records.sheets.grid import Row
from games.records.sheets.numbers import plain_number, possible_values


class Summary(Enum):
    TOTAL = auto()
    SUBTOTAL = auto()
    AVERAGE = auto()


class _Sums:
    def __init__(self) -> None:
        self.rows = 0
        self.sums: Counter[int] = Counter()
        self.counts: Counter[int] = Counter()
        self.waiting: list[Row] = []

    def catch_up(self) -> None:
        """Rows are added up only when a summary is suspected, which in most files is never."""
        for row in self.waiting:
            cells = ((c, plain_number(text)) for c, text in enumerate(row.cells) if text)
            numbers = {c: number for c, number in cells if number is not None}
            self.sums.update(numbers)
            self.counts.update(numbers.keys())
        self.rows += len(self.waiting)
        self.waiting.clear()

    def are(self, written: dict[int, set[Decimal]]) -> bool:
        return all(self.sums[column] in values for column, values in written.items())

    def average(self, written: dict[int, set[Decimal]]) -> bool:
        """Rounded, and with or without the empty cells."""
        return self.rows > 1 and all(
            any(
                2 * abs(value * count - self.sums[column]) <= count
                for value in values
                for count in (self.counts[column] or self.rows, self.rows)
            )
            for column, values in written.items()
        )


class Tally:
    """Adds up the rows so far, and those since the last sum."""

    def __init__(self, columns: Collection[int]) -> None:
        self._columns = columns
        self._all, self._part = _Sums(), _Sums()
        self._closed = False

    def add(self, row: Row) -> None:
        if self._closed:
            self._part, self._closed = _Sums(), False
        self._all.waiting.append(row)
        self._part.waiting.append(row)

    def close(self) -> None:
        """The next row begins a new part, such as a season."""
        self._closed = True

    def summary(self, row: Row) -> Summary | None:
        cells = (
            (c, possible_values(text)) for c, text in enumerate(row.cells) if c in self._columns
        )
        written = {column: values for column, values in cells if values}
        self._all.catch_up()
        self._part.catch_up()
        if self._all.rows < 2 or len(written) < 2 or not any(map(any, written.values())):
            return None
        if self._all.are(written):
            return Summary.TOTAL
        if self._part.are(written):
            return Summary.SUBTOTAL
        if self._all.average(written) or self._part.average(written):
            return Summary.AVERAGE
        return None
