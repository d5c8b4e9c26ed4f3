"""Tables with a row per game and a column per player, which hold final totals."""

import re
from collections.abc import Iterator

from games.codes import Code
from games.records.sheets.cells import Cells
from games.records.sheets.dates import is_date
from games.records.sheets.drafts import Draft
from games.records.sheets.grid import Row
from games.records.sheets.headings import (
    ABSENT,
    PER_PLAYER,
    Role,
    is_average,
    is_no_player,
    is_sum,
    is_summary,
)
from games.records.sheets.numbers import is_number, plain_number
from games.records.sheets.problems import excerpt
from games.records.sheets.summaries import Summary, Tally
from games.records.sheets.tables import Table
from games.sentences import Plural, Sentence, gettext_noop
from players.folding import fold

_NEARLY_A_NUMBER = re.compile(r"#.+|nan|inf|\D{0,8}\d+\W{0,2}", re.IGNORECASE)


def read_game_rows(table: Table, cells: Cells) -> Iterator[Draft]:
    grid = table.grid
    if not table.header.cells[0] and any(is_date(row.cells[0]) for row in table.rows[:2]):
        table.columns.setdefault(Role.DATE, 0)
    rows = _game_rows(table, cells)
    players = player_columns(table, rows, cells)
    title = cells.table_moment(table)
    for row in rows:
        errors = cells.problems.errors
        draft = Draft(table, row.line, cells.row_moment(table, row) or title, [])
        for column in players:
            if not row.cell(column) or row.cell(column) in ABSENT:
                continue
            name = cells.name(table.header.cells[column], grid, table.header.line, column)
            place = grid.place(row.line, column)
            if (total := cells.number(grid, row, column, Role.TOTAL)) is not None:
                draft.totals[len(draft.names)] = (total, place)
            draft.names.append(name)
        draft.damaged = cells.problems.errors > errors
        if draft.names:
            yield draft
        else:
            cells.skip_note(grid, row)


def _game_rows(table: Table, cells: Cells) -> list[Row]:
    rows: list[Row] = []
    dates = table.columns.get(Role.DATE)
    key = table.columns.get(Role.GAME) if dates is None else dates
    headings = enumerate(table.header.cells)
    tally = Tally({c for c, text in headings if text and not is_no_player(text)})
    for row in table.rows:
        dated = is_date(row.cell(dates))
        labels = [row.cell(table.columns.get(Role.GAME))]
        labels += [] if dated else [next(filter(None, row.cells)), row.cell(key)]
        # "Final" may label a tournament's last game instead of a sum.
        sums = not dated and any(
            is_summary(t) or (is_sum(t) and fold(t) != "final") for t in labels
        )
        summary = None if dated or is_number(row.cell(key)) else tally.summary(row)
        if sums or summary or any(map(is_average, labels)):
            tally.close()
            if summary is not Summary.TOTAL:
                cells.skip_summary(table.grid, row)
        elif not dated and sum(map(is_number, row.cells)) < 2:
            tally.close()
            cells.skip_note(table.grid, row)
        else:
            rows.append(row)
            tally.add(row)
    return rows


def warn_of_zeros(drafts: list[Draft], cells: Cells) -> None:
    """Few games end on 0, but many sheets write it for somebody who was not there."""
    totals = [total for draft in drafts if not draft.rounds for total in draft.totals.values()]
    zeros = [place for total, place in totals if total == 0]
    if len(zeros) >= max(3, len(totals) / 10):
        message = Plural(
            "%(count)s of %(totals)s totals is 0, and counts as a game played.",
            "%(count)s of %(totals)s totals are 0, and count as games played.",
            len(zeros),
            totals=len(totals),
        ).then(Sentence("If 0 means absent, empty those cells."))
        cells.problems.warn(Code.MANY_ZEROS, message, zeros[0])


def player_columns(table: Table, rows: list[Row], cells: Cells) -> list[int]:
    """The columns headed by a name, as far as their headings and their numbers show."""
    header, found = table.header, {}
    labels = {column for role, column in table.columns.items() if role not in PER_PLAYER}
    for column in range(max((len(row.cells) for row in rows), default=0)):
        heading = header.cell(column)
        texts = [text for row in rows if (text := row.cell(column)) and text not in ABSENT]
        if not texts or column in labels:
            continue
        if is_no_player(heading):
            why = gettext_noop('The column "%(heading)s" is not a player.')
            cells.skip_column(table, column, why)
        elif any(is_number(text) or _NEARLY_A_NUMBER.fullmatch(text) for text in texts):
            found[column] = [plain_number(row.cell(column)) for row in rows]
        else:
            message = Sentence(
                'The column "%(heading)s" holds no numbers, and was left out.',
                heading=excerpt(heading),
            )
            cells.problems.warn(Code.SKIPPED_COLUMN, message, table.grid.place(header.line, column))
    by_row = [
        [n for n in numbers if n is not None] for numbers in zip(*found.values(), strict=True)
    ]
    players = []
    for column, numbers in found.items():
        place = table.grid.place(header.line, column)
        reason = _derived_column_reason(numbers, by_row) if len(found) > 2 else None
        if reason and (len(rows) > 2 or not header.cell(column)):
            cells.skip_column(table, column, reason)
        elif not header.cell(column):
            message = Sentence("This column has numbers but no name.")
            cells.problems.error(Code.NO_PLAYER, message, place)
        else:
            players.append(column)
            if reason:
                doubt = Sentence(reason, heading=excerpt(header.cells[column]))
                remedy = Sentence("It was still read as a player. If it is not one, remove it.")
                cells.problems.warn(Code.DOUBTFUL_PLAYER, doubt.then(remedy), place)
    return players


def _derived_column_reason(numbers: list[int | None], by_row: list[list[int]]) -> str | None:
    """Why the column may not be a player, as the template of a sentence about its `heading`."""
    known = [number for number in numbers if number is not None]
    if len(known) < len(numbers):
        return None
    pairs = list(zip(known, by_row, strict=True))
    if all(2 * number == sum(row) and len(row) > 2 for number, row in pairs) and any(known):
        return gettext_noop('The column "%(heading)s" holds the sum of the others.')
    if len(known) < 2:
        return None
    if known == list(range(known[0], known[0] + len(known))) and (
        known[0] in (0, 1) or len(known) > 3
    ):
        return gettext_noop('The column "%(heading)s" numbers the rows.')
    if all(number == len(row) - 1 for number, row in pairs):
        return gettext_noop('The column "%(heading)s" counts the players.')
    return None
