"""Which of a scorecard's columns belong to which player."""

from collections import Counter
from typing import NamedTuple

from games.codes import Code
from games.records.sheets.cells import Cells, round_text
from games.records.sheets.game_rows import player_columns
from games.records.sheets.headings import (
    PER_PLAYER,
    Role,
    is_average,
    is_no_player,
    named_role,
    role_of,
)
from games.records.sheets.numbers import is_number
from games.records.sheets.problems import excerpt
from games.records.sheets.tables import Table
from games.sentences import Sentence, gettext_noop
from players.folding import fold


class Seat(NamedTuple):
    name: str
    columns: dict[Role, int]


class _Heading(NamedTuple):
    name: str
    role: Role
    column: int


def find_seats(table: Table, cells: Cells) -> list[Seat]:
    """The players with their columns, or an empty list if the headings have an error."""
    errors, header, grid = cells.problems.errors, table.header, table.grid
    headings = _names_above(table, cells) if table.names else _names_inside(table, cells)
    headings = _without_averages(headings, table, cells)
    seats: dict[str, Seat] = {}
    for name, role, column in headings:
        folded = cells.name(name, grid, (table.names or header).line, column)
        seat = seats.setdefault(folded, Seat(folded, {}))
        if seat.columns.setdefault(role, column) != column:
            message = Sentence(
                '"%(name)s" has two columns for "%(heading)s". Do two players share a name?',
                name=excerpt(name),
                heading=excerpt(header.cell(column)),
                role=role,
            )
            cells.problems.error(Code.TWO_COLUMNS, message, grid.place(header.line, column))
    if not seats and cells.problems.errors == errors:
        message = Sentence(
            "These headings name no players. Add a Player column, or put each name above its "
            'columns or in their headings, as in "Ana bid".'
        )
        cells.problems.error(Code.NO_PLAYER, message, grid.place(header.line))
    for seat in seats.values():
        if Role.MADE in seat.columns and table.made_counts_tricks:
            seat.columns[Role.TRICKS] = seat.columns.pop(Role.MADE)
    return list(seats.values()) if cells.problems.errors == errors else []


def _without_averages(headings: list[_Heading], table: Table, cells: Cells) -> list[_Heading]:
    """Somebody may be called Average, but then bids like everyone else."""
    bidders = {heading.name for heading in headings if heading.role is Role.BID}
    kept = []
    for heading in headings:
        if is_average(heading.name) and heading.name not in bidders:
            why = gettext_noop('The column "%(heading)s" holds averages.')
            cells.skip_column(table, heading.column, why)
        else:
            kept.append(heading)
    return kept


def _names_above(table: Table, cells: Cells) -> list[_Heading]:
    names = table.names or table.header
    own = []
    for column, text in enumerate(table.header.cells):
        if (role := role_of(text)) and role in PER_PLAYER:
            own.append(_Heading(names.cell(column), role, column))
        elif text and not role:
            cells.skip_column(table, column)
    if all(heading.name for heading in own):
        return own
    groups: list[list[_Heading]] = [[]]
    for heading in own:
        name = fold(heading.name)
        if any(
            other.role is heading.role or (name and other.name and fold(other.name) != name)
            for other in groups[-1]
        ):
            groups.append([])
        groups[-1].append(heading)
    found, after = [], 0
    for group in groups:
        # The name may stand above any of the player's columns, also one that is not known.
        unknown = range(after, group[0].column)
        above = [heading.name for heading in group]
        above += [names.cell(c) for c in unknown if not role_of(table.header.cell(c)) and after]
        after = group[-1].column + 1
        if name := next(filter(None, above), ""):
            found += [heading._replace(name=name) for heading in group]
        elif len(group) == 1 and max(map(len, groups)) > 1:
            why = gettext_noop('The column "%(heading)s" has no name above it.')
            cells.skip_column(table, group[0].column, why)
        elif any(row.cell(h.column) not in ("", "0") for row in table.rows for h in group):
            place = table.grid.place(names.line, group[0].column)
            message = Sentence("These columns have no name above them.")
            cells.problems.error(Code.NO_PLAYER, message, place)
    return found


def _names_inside(table: Table, cells: Cells) -> list[_Heading]:
    header = table.header
    found = [
        _Heading(*both, c) for c, text in enumerate(header.cells) if (both := named_role(text))
    ]
    if len(found) < 2:
        if len(PER_PLAYER & table.columns.keys()) > 1:
            return []
        label = table.columns.get(Role.ROUND, table.columns.get(Role.CARDS))
        rows = [row for row in table.rows if is_number(round_text(row.cell(label)))]
        columns = player_columns(table, rows, cells)
        return [_Heading(header.cells[column], Role.SCORE, column) for column in columns]
    sizes = Counter(fold(heading.name) for heading in found)
    # "Total bid" is a sum, unless Total has all the columns that the others have.
    most = max(sizes.values())
    found = [h for h in found if not is_no_player(h.name) or sizes[fold(h.name)] == most > 1]
    used = {heading.column for heading in found}
    for column, text in enumerate(header.cells):
        role = role_of(text)
        if column in used or (role and role not in PER_PLAYER):
            continue
        if fold(text) in sizes and not role:
            found.append(_Heading(text, Role.SCORE, column))
        else:
            cells.skip_column(table, column)
    return sorted(found, key=lambda heading: heading.column)
