"""Tables with a row per game and a column per player, which hold final totals."""

import re
from collections.abc import Iterator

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
from games.records.sheets.problems import quoted
from games.records.sheets.summaries import Summary, Tally
from games.records.sheets.tables import Table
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
        # A final is a game, too.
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
        message = (
            f"{len(zeros):,} of {len(totals):,} totals are 0, and count as games played. "
            "If 0 means absent, empty those cells."
        )
        cells.problems.warn("many_zeros", message, zeros[0])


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
            cells.skip_column(table, column, "is not a player")
        elif any(is_number(text) or _NEARLY_A_NUMBER.fullmatch(text) for text in texts):
            found[column] = [plain_number(row.cell(column)) for row in rows]
        else:
            message = f"The column {quoted(heading)} holds no numbers, and was left out."
            cells.problems.warn("skipped_column", message, table.grid.place(header.line, column))
    by_row = [
        [n for n in numbers if n is not None] for numbers in zip(*found.values(), strict=True)
    ]
    players = []
    for column, numbers in found.items():
        place = table.grid.place(header.line, column)
        pattern = _pattern(numbers, by_row) if len(found) > 2 else None
        if pattern and (len(rows) > 2 or not header.cell(column)):
            cells.skip_column(table, column, pattern)
        elif not header.cell(column):
            cells.problems.error("no_player", "This column has numbers but no name.", place)
        else:
            players.append(column)
            if pattern:
                message = f"{quoted(header.cells[column])} was read as a player, but {pattern}."
                cells.problems.warn(
                    "doubtful_player", f"{message} If so, remove the column.", place
                )
    return players


def _pattern(numbers: list[int | None], by_row: list[list[int]]) -> str | None:
    """What the column holds, if that follows from the others or from its place."""
    known = [number for number in numbers if number is not None]
    if len(known) < len(numbers):
        return None
    pairs = list(zip(known, by_row, strict=True))
    if all(2 * number == sum(row) and len(row) > 2 for number, row in pairs) and any(known):
        return "holds the sum of the others"
    if len(known) < 2:
        return None
    if known == list(range(known[0], known[0] + len(known))) and (
        known[0] in (0, 1) or len(known) > 3
    ):
        return "numbers the rows"
    if all(number == len(row) - 1 for number, row in pairs):
        return "counts the players"
    return None
