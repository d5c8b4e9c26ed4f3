"""A worksheet arranged so that rounds run down, each on one row, with one value in each cell."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from games.records.sheets.grid import Grid, Merged, Row
from games.records.sheets.layout import MAX_FIELDS, Direction, Field, Role
from games.records.sheets.problems import Place

_BETWEEN_PARTS = re.compile(r"\s*[/=|:(]\s*|\s+")


@dataclass
class View:
    """It knows where each of its cells stands in the file."""

    grid: Grid
    rows: list[Row]
    direction: Direction = Direction.DOWN
    first_field: int = 1
    last_field: int | None = None
    step: int = 1
    parts: int = 1
    packed: frozenset[int] = frozenset()
    """The fields whose cells hold several numbers."""
    blocks: dict[int, list[int]] = field(default_factory=dict)
    """The lines that were joined into each row."""

    @property
    def name(self) -> str | None:
        return self.grid.name

    def column_of(self, field: Field) -> int:
        column = (field.at - self.first_field) * self.step + field.offset
        return column * self.parts + (field.part or 0)

    def field_at(self, column: int, role: Role = Role.IGNORE, player: str | None = None) -> Field:
        column, part = divmod(column, self.parts)
        column, offset = divmod(column, self.step)
        at = column + self.first_field
        return Field(at, role, player, offset, part if at in self.packed else None)

    def place(self, line: int, column: int | None = None) -> Place:
        if self.direction is Direction.DOWN and not self.blocks:
            return Place(self.name, line, None if column is None else column + self.first_field - 1)
        spot = self.field_at(column or 0)
        if lines := self.blocks.get(line):
            line = lines[spot.offset] if spot.offset < len(lines) else line + spot.offset
        if self.direction is Direction.ACROSS:
            return Place(self.name, spot.at, line - 1)
        return Place(self.name, line, None if column is None else spot.at - 1)

    def between(self, first: int, last: int | None) -> list[Row]:
        start = bisect_left(self.rows, first, key=_line)
        return self.rows[start : None if last is None else bisect_right(self.rows, last, key=_line)]

    def row(self, line: int | None) -> Row | None:
        return None if line is None else next(iter(self.between(line, line)), Row(line, []))

    def is_hidden(self, column: int) -> bool:
        at = self.field_at(column).at
        return self.direction is Direction.DOWN and at - 1 in self.grid.hidden_columns

    def merged(self, first: int, last: int) -> list[Merged]:
        """Those that begin on these lines, as if rounds ran down. Columns are the worksheet's."""
        start, end = (bisect_left(self._merged, (line,)) for line in (first, last + 1))
        return self._merged[start:end]

    @cached_property
    def _merged(self) -> list[Merged]:
        if self.direction is Direction.DOWN:
            return sorted(self.grid.merged)
        turned = (
            (left + 1, top - 1, right + 1, end - 1) for top, left, end, right in self.grid.merged
        )
        return sorted(Merged(*each) for each in turned)

    def unfolded(self, rows: Sequence[Row], step: int, packed: Iterable[int], parts: int) -> "View":
        """These rows, with each `step` of them joined and the `packed` fields taken apart."""
        view = replace(self, rows=[], step=step, parts=parts, packed=frozenset(packed), blocks={})
        if step == parts == 1:
            view.rows = list(rows)
            return view
        for block in _blocks(rows, step):
            view.blocks[block[0].line] = [row.line for row in block]
            view.rows.append(view.joined(block))
        return view

    def joined(self, block: Sequence[Row], *, split: bool = True) -> Row:
        if self.step == self.parts == 1:
            return block[0]
        cells = [""] * (max(len(row.cells) for row in block) * self.step * self.parts)
        for offset, row in enumerate(block):
            for column, text in enumerate(row.cells):
                start = (column * self.step + offset) * self.parts
                is_packed = split and column + self.first_field in self.packed
                texts = parts_of(text, self.parts) if is_packed else [text]
                cells[start : start + len(texts)] = texts
        return _trimmed(block[0].line, cells)


class Page:
    """A worksheet with its views, each of which is made once for all tables on it."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self._views: dict[tuple[Direction, int, int | None], View] = {}

    def view(
        self, direction: Direction = Direction.DOWN, first: int = 1, last: int | None = None
    ) -> View:
        if (key := (direction, first, last)) not in self._views:
            self._views[key] = View(self.grid, self._rows(*key), *key)
        return self._views[key]

    def _rows(self, direction: Direction, first: int, last: int | None) -> list[Row]:
        if direction is Direction.DOWN and first == 1 and last is None:
            return self.grid.rows
        if direction is Direction.DOWN:
            rows = [_trimmed(row.line, row.cells[first - 1 : last]) for row in self.grid.rows]
        else:
            band = {row.line: row for row in self.view().between(first, last or MAX_FIELDS)}
            every = [band.get(at, Row(at, [])) for at in range(first, max(band, default=0) + 1)]
            rows = [
                _trimmed(column + 1, [row.cell(column) for row in every])
                for column in range(width_of(every))
            ]
        return [row for row in rows if row.cells]


def width_of(rows: Iterable[Row]) -> int:
    return max((len(row.cells) for row in rows), default=0)


def parts_of(text: str, most: int) -> list[str]:
    """The values in a cell such as `2/2=15` or `2 (15)`. The last takes whatever is left."""
    return _BETWEEN_PARTS.split(text.removesuffix(")"), most - 1) if most > 1 else [text]


def _line(row: Row) -> int:
    return row.line


def _trimmed(line: int, cells: list[str]) -> Row:
    while cells and not cells[-1]:
        cells.pop()
    return Row(line, cells)


def _blocks(rows: Sequence[Row], step: int) -> Iterator[list[Row]]:
    """A label that only a round's first line has begins a block, as other lines may be empty."""
    labels = next((c for c, text in enumerate(rows[0].cells) if text), None) if rows else None
    if len(rows) > 1 and rows[1].cell(labels):
        labels = None
    block: list[Row] = []
    for row in rows:
        if block and (len(block) == step or row.cell(labels)):
            yield block
            block = []
        block.append(row)
    if block:
        yield block
