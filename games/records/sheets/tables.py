"""A layout's table with its cells."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from games.codes import Code
from games.records.sheets.grid import Row
from games.records.sheets.layout import (
    OF_A_ROUND,
    PER_PLAYER,
    POINTS,
    Direction,
    Field,
    Holds,
    LineRole,
    Role,
    TableLayout,
)
from games.records.sheets.numbers import plain_number
from games.records.sheets.problems import Problems, excerpt
from games.records.sheets.views import Page, View
from games.sentences import Sentence
from players.folding import fold


class Seat(NamedTuple):
    name: str
    """As written."""
    columns: dict[Role, int]
    name_column: int | None = None
    """In a list that gives each game's players in the order of their places."""


@dataclass
class Table:
    layout: TableLayout
    view: View
    header: Row
    names: Row
    """The headings themselves, unless the names have a line of their own."""
    title: list[tuple[View, Row]]
    rows: list[Row]
    columns: dict[Role, int] = field(default_factory=dict)
    """All but those of the `seats`."""
    seats: list[Seat] = field(default_factory=list)
    """None if a Player column says whose each row is."""
    roles: dict[int, LineRole] = field(default_factory=dict)
    """Of the lines that are not plain results, once the table has been read."""

    @cached_property
    def has_rounds(self) -> bool:
        return self.layout.holds is Holds.ROUNDS

    @cached_property
    def by_player(self) -> bool:
        """Whether a row is one player's."""
        return Role.PLAYER in self.columns

    @cached_property
    def own(self) -> set[int]:
        """The columns of the seats."""
        return {column for seat in self.seats for column in seat.columns.values()}

    @cached_property
    def keys(self) -> list[int]:
        """The columns that mark a row as a round."""
        return [self.columns[role] for role in (Role.ROUND, Role.CARDS) if role in self.columns]

    @cached_property
    def flags_dealer(self) -> bool:
        """Whether the dealer column says yes or no of each row's player, and names no seat."""
        numbers = (plain_number(row.cell(self.columns[Role.DEALER])) or 0 for row in self.rows)
        return self.by_player and max(numbers) <= 1


def open_table(layout: TableLayout, page: Page) -> Table:
    """The table's cells. Its columns get their roles from `assign_columns`."""
    whole = page.view(layout.direction, layout.first_field, layout.last_field)
    fields = layout.fields or ()
    rows = whole.between(layout.first or 1, layout.last)
    if rows and page.grid.merged and layout.step == 1:
        shared = {f.at - 1 for f in fields if f.role not in {*PER_PLAYER, Role.IGNORE}}
        _fill_merged(rows, whole, shared)
    parts = 1 + max((each.part or 0 for each in fields), default=0)
    view = whole.unfolded(rows, layout.step, (f.at for f in fields if f.part is not None), parts)
    header = whole.row(layout.headings_at) or Row(layout.first or 1, [])
    names = whole.row(layout.names_at) or header
    title = [(whole, row) for line in layout.title_at if (row := whole.row(line)) and row.cells]
    if layout.direction is Direction.ACROSS:
        title += [(page.view(), row) for row in rows_above(page, layout.first_field)]
    header, names = (view.joined([row], split=False) for row in (header, names))
    return Table(layout, view, header, names, title, view.rows)


def rows_above(page: Page, line: int) -> list[Row]:
    """The title of a table that runs across."""
    rows = page.view().between(1, line - 1)
    start = len(rows)
    while start and is_caption(rows[start - 1]):
        start -= 1
    return rows[start:]


def is_caption(row: Row) -> bool:
    """Whether the row is too short for any table that runs across."""
    return (
        sum(map(bool, row.cells)) <= 2 and sum(plain_number(t) is not None for t in row.cells) < 2
    )


def _fill_merged(rows: list[Row], view: View, columns: set[int]) -> None:
    """A date, a round or a name that is merged over several lines holds for each of them."""
    lines = [row.line for row in rows]
    for top, left, bottom, _ in view.merged(lines[0], lines[-1]):
        start, end = bisect_left(lines, top), bisect_right(lines, bottom)
        if left in columns and end - start > 1:
            column = left + 1 - view.first_field
            for index in range(start + 1, end):
                cells = rows[index].cells + [""] * (column + 1 - len(rows[index].cells))
                cells[column] = cells[column] or rows[start].cell(column)
                rows[index] = Row(lines[index], cells)


def assign_columns(table: Table, problems: Problems) -> bool:
    """Sets the table's `columns` and `seats`. False if the layout has an error."""
    errors = problems.errors
    unused = {Role.IGNORE} if table.has_rounds else {Role.IGNORE, *OF_A_ROUND}
    fields = [each for each in table.layout.fields or () if each.role not in unused]
    if not table.has_rounds and (places := _places(table, fields)):
        table.seats = places
        fields = [each for each in fields if each.role not in {*PER_PLAYER, Role.PLAYER}]
    by_player = any(each.role is Role.PLAYER for each in fields)
    seats: dict[str, Seat] = {}
    named_before = True
    for each in fields:
        column, columns = table.view.column_of(each), table.columns
        if each.role in PER_PLAYER and not by_player:
            if not each.player:
                if named_before:
                    message = Sentence("This column has numbers but no name.")
                    problems.error(
                        Code.NO_PLAYER, message, table.view.place(table.names.line, column)
                    )
                named_before = False
                continue
            seat = seats.get(fold(each.player))
            # In a list of totals, a name may head two columns, as long as no game uses both.
            if seat is None or (not table.has_rounds and each.role in seat.columns):
                seat = seats[fold(each.player)] = Seat(each.player, {})
                table.seats.append(seat)
            columns, named_before = seat.columns, True
        if (first := columns.setdefault(each.role, column)) != column:
            message = _two_columns(table, each, first, by_player)
            problems.error(Code.TWO_COLUMNS, message, table.view.place(table.header.line, column))
    has_points = table.seats or any(each.role in PER_PLAYER for each in fields)
    if problems.errors == errors and not has_points:
        message = Sentence(
            "These headings name no players. Add a Player column, or put each name above its "
            'columns or in their headings, as in "Ana bid".'
        ).on_screen(Sentence("No column holds a player's points. Choose what the columns hold."))
        problems.error(Code.NO_PLAYER, message, table.view.place(table.header.line))
    for seat in table.seats if table.has_rounds else ():
        if seat.columns.keys() == {Role.FINAL} and not table.keys:
            # A list of totals was changed into one of rounds, which need points.
            seat.columns[Role.SCORE] = seat.columns.pop(Role.FINAL)
    return problems.errors == errors


def _places(table: Table, fields: list[Field]) -> list[Seat]:
    """A seat for each Player field, if there are several and each has its points after it."""
    own = [each for each in fields if each.role in {*PER_PLAYER, Role.PLAYER}]
    pairs = list(zip(own[::2], own[1::2], strict=False))
    if (
        len(own) < 4
        or len(own) % 2
        or any(a.role is not Role.PLAYER or b.role not in POINTS for a, b in pairs)
    ):
        return []
    column_of = table.view.column_of
    return [Seat("", {b.role: column_of(b)}, column_of(a)) for a, b in pairs]


def _two_columns(table: Table, second: Field, first: int, by_player: bool) -> Sentence:
    def heading(column: int) -> str:
        return excerpt(table.header.cell(column)) or str(table.view.field_at(column).at)

    values = {"heading": heading(table.view.column_of(second)), "role": second.role}
    if second.role in PER_PLAYER and not by_player:
        return Sentence(
            '"%(name)s" has two columns for "%(heading)s". Do two players share a name?',
            name=excerpt(second.player or ""),
            **values,
        )
    return Sentence(
        'The columns "%(other)s" and "%(heading)s" hold the same thing. '
        "Rename or remove one of them.",
        other=heading(first),
        **values,
    )


def points_column(columns: dict[Role, int], row: Row | None = None) -> int | None:
    """The one that is likeliest to hold a final total: with a row, of those that are filled in."""
    found = [columns[role] for role in POINTS if role in columns]
    return next(filter(row.cell, found) if row else iter(()), next(iter(found), None))
