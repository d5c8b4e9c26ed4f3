"""Starting a new table at each row that names other players."""

from collections.abc import Iterator
from itertools import pairwise

from games.codes import Code
from games.records.sheets.dates import mention
from games.records.sheets.grid import Row
from games.records.sheets.headings import (
    ABSENT,
    is_no_player,
    is_title,
    named_role,
    role_of,
    round_text,
)
from games.records.sheets.layout import PER_PLAYER, Role
from games.records.sheets.name_rows import holds_names, is_same
from games.records.sheets.numbers import is_number, plain_number
from games.records.sheets.problems import Problems, excerpt
from games.records.sheets.proposing.frames import Frame, Shape
from games.sentences import Sentence
from players.folding import fold


def split_at_names(table: Frame, problems: Problems) -> Iterator[Frame]:
    """A row that cannot head a table stays where it is, and the reader refuses it."""
    if table.shape is Shape.PLAYER_ROWS:
        yield table
        return
    rows, columns = table.rows, _player_columns(table)
    starts = [index for index, row in enumerate(rows) if holds_names(row, columns, table.columns)]
    part = Frame(table.view, table.shape, table.header, table.names, table.title)
    part.rows = rows[: starts[0] if starts else None]
    for start, end in pairwise([*starts, len(rows)]):
        row, below = rows[start], rows[start + 1 : end]
        scored = [other for other in below if any(is_number(other.cell(c)) for c in columns)]
        first = scored[0].cell(table.columns.get(Role.ROUND)) if scored else ""
        goes_on = table.shape is Shape.SCORECARD and (plain_number(round_text(first)) or 0) > 1
        same = is_same(row, part.names or part.header, columns)
        repeats = same and table.shape is Shape.GAME_ROWS
        if not scored or goes_on or repeats or not _names_everyone(table, row, scored, columns):
            part.rows += [row, *below]
            continue
        if not same:
            text = excerpt(" ".join(filter(None, row.cells)))
            message = Sentence('"%(text)s" names the players from here on.', text=text)
            problems.warn(Code.NEW_NAMES, message, table.view.place(row.line))
        following = _headed_by(row, part, columns)
        if part.rows:
            yield part
        part, following.rows = following, below
    yield part


def _player_columns(table: Frame) -> set[int]:
    headings = list(enumerate(table.header.cells))
    if table.names:
        return {column for column, text in headings if role_of(text) in PER_PLAYER}
    named = (column for column, text in headings if text and not is_no_player(text))
    return {c for c in named if any(is_number(row.cell(c)) for row in table.rows)}


def _names_everyone(table: Frame, row: Row, scored: list[Row], columns: set[int]) -> bool:
    if len({fold(row.cell(column)) for column in columns} - {""}) < 2:
        return False
    if table.names:
        # A missing name is reported once the columns are grouped by player.
        return True
    if any(named_role(table.header.cell(column)) for column in columns):
        return False
    used = (c for c in columns if any(is_number(other.cell(c)) for other in scored))
    return all(row.cell(column) and row.cell(column) not in ABSENT for column in used)


def _headed_by(row: Row, above: Frame, columns: set[int]) -> Frame:
    """The table that starts at this row of names.

    Title rows at the end of the table above move to it. Without a date, it keeps the one above.
    """
    title = [Row(row.line, ["" if c in columns else text for c, text in enumerate(row.cells)])]
    while above.rows and is_title(above.rows[-1]):
        title.insert(0, above.rows.pop())
    if not any(map(_is_dated, title)):
        dated = [other for other in above.rows if is_title(other) and _is_dated(other)]
        title = dated[-1:] or above.title
    if above.names:
        return Frame(above.view, above.shape, above.header, row, title)
    old = above.header
    headings = [
        row.cell(c) if c in columns or (c and not old.cell(c)) else _kept(old, row, c)
        for c in range(max(len(old.cells), len(row.cells)))
    ]
    return Frame(above.view, above.shape, Row(row.line, headings), None, title)


def _kept(old: Row, new: Row, column: int) -> str:
    """Date and Round stay what they are, but a column that was never used may get a new name."""
    text = old.cell(column)
    return text if not text or role_of(text) else new.cell(column) or text


def _is_dated(row: Row) -> bool:
    return any(mention(text) or role_of(text) is Role.DATE for text in row.cells)
