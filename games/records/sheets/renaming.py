"""Rows of names inside a table, below which its columns belong to other players."""

from collections.abc import Iterator
from itertools import pairwise

from games.codes import Code
from games.records.sheets.cells import round_text
from games.records.sheets.dates import is_date, mention
from games.records.sheets.grid import Row
from games.records.sheets.headings import (
    ABSENT,
    PER_PLAYER,
    Role,
    is_no_player,
    is_sum,
    is_summary,
    named_role,
    read_made,
    role_of,
)
from games.records.sheets.numbers import is_number, plain_number
from games.records.sheets.problems import Problems, excerpt
from games.records.sheets.tables import Layout, Table, is_title
from games.sentences import Sentence
from players.folding import fold


def split_at_names(table: Table, problems: Problems) -> Iterator[Table]:
    """A table for each row of names. Rows whose players are in doubt are refused and left out."""
    if table.layout is Layout.PLAYER_ROWS:
        yield table
        return
    rows, columns = table.rows, _player_columns(table)
    starts = [index for index, row in enumerate(rows) if _holds_names(table, row, columns)]
    part = Table(table.grid, table.layout, table.header, table.names, table.title)
    part.rows = rows[: starts[0] if starts else None]
    for start, end in pairwise([*starts, len(rows)]):
        row, below = rows[start], rows[start + 1 : end]
        scored = [other for other in below if any(is_number(other.cell(c)) for c in columns)]
        if not scored:
            part.rows += [row, *below]
            continue
        number = plain_number(round_text(scored[0].cell(table.columns.get(Role.ROUND))))
        goes_on = table.layout is Layout.SCORECARD and (number or 0) > 1
        current = part.names or part.header
        same = all(fold(row.cell(c)) == fold(current.cell(c)) for c in columns)
        place = table.grid.place(row.line)
        text = excerpt(" ".join(filter(None, row.cells)))
        if same and (goes_on or table.layout is Layout.GAME_ROWS):
            part.rows += below
        elif goes_on or not _names_everyone(table, row, scored, columns):
            message = Sentence(
                '"%(text)s" may name other players for the rows below. If so, give those rows full '
                "headings with every name. If it is a note, move it to the first column.",
                text=text,
            )
            problems.error(Code.NEW_NAMES, message, place)
        else:
            if not same:
                message = Sentence('"%(text)s" names the players from here on.', text=text)
                problems.warn(Code.NEW_NAMES, message, place)
            following = _headed_by(row, part, columns)
            if part.rows:
                yield part
            part, following.rows = following, below
    yield part


def _player_columns(table: Table) -> set[int]:
    headings = list(enumerate(table.header.cells))
    if table.names:
        return {column for column, text in headings if role_of(text) in PER_PLAYER}
    named = (column for column, text in headings if text and not is_no_player(text))
    return {c for c in named if any(is_number(row.cell(c)) for row in table.rows)}


def _holds_names(table: Table, row: Row, columns: set[int]) -> bool:
    texts = [t for c, t in enumerate(row.cells) if c in columns and t and t not in ABSENT]
    if not texts or any(is_number(text) or mention(text) or text[0] == "#" for text in texts):
        return False
    # In a game's or a round's own row, a word is a mistyped number.
    if is_date(row.cell(table.columns.get(Role.DATE))):
        return False
    keys = (table.columns.get(role) for role in (Role.ROUND, Role.CARDS))
    if table.layout is Layout.SCORECARD and any(is_number(row.cell(key)) for key in keys):
        return False
    label = "" if 0 in columns else row.cells[0]
    if is_sum(label) or is_summary(label) or (len(row.cells) == 2 and _is_caption(label)):
        return False
    if len(texts) == 1 and (len(texts[0].split()) > 3 or row.cells[0] == texts[0]):
        return False
    words = (text for text in texts if any(map(str.isalpha, text)) and not is_sum(text))
    return any(read_made(word) is None for word in words)


def _is_caption(label: str) -> bool:
    return is_no_player(label) or fold(label) == "scoring"


def _names_everyone(table: Table, row: Row, scored: list[Row], columns: set[int]) -> bool:
    if len({fold(row.cell(column)) for column in columns} - {""}) < 2:
        return False
    if table.names:
        # A missing name is reported once the columns are grouped by player.
        return True
    if any(named_role(table.header.cell(column)) for column in columns):
        return False
    used = (c for c in columns if any(is_number(other.cell(c)) for other in scored))
    return all(row.cell(column) and row.cell(column) not in ABSENT for column in used)


def _headed_by(row: Row, above: Table, columns: set[int]) -> Table:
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
        return Table(above.grid, above.layout, above.header, row, title)
    old = above.header
    headings = [
        row.cell(c) if c in columns or (c and not old.cell(c)) else _kept(old, row, c)
        for c in range(max(len(old.cells), len(row.cells)))
    ]
    return Table(above.grid, above.layout, Row(row.line, headings), None, title)


def _kept(old: Row, new: Row, column: int) -> str:
    """Date and Round stay what they are, but a column that was never used may get a new name."""
    text = old.cell(column)
    return text if not text or role_of(text) else new.cell(column) or text


def _is_dated(row: Row) -> bool:
    return any(mention(text) or role_of(text) is Role.DATE for text in row.cells)
