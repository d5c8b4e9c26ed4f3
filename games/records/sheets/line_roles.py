"""What each line of a table is, where the layout does not say: a result, a note, a sum."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import TypeAlias

from games.records.sheet import MAX_ROUNDS
from games.records.sheets.dates import is_date
from games.records.sheets.grid import Row
from games.records.sheets.headings import (
    UNKNOWN,
    adjustment_kind,
    is_average,
    is_labelled,
    is_sum,
    is_summary,
    read_made,
    round_text,
)
from games.records.sheets.layout import PER_PLAYER, LineRole, Role
from games.records.sheets.name_rows import repeated_headings, rows_in_doubt
from games.records.sheets.numbers import is_number, plain_number
from games.records.sheets.problems import Problems
from games.records.sheets.summaries import Summary, Tally
from games.records.sheets.tables import Table, points_column
from players.folding import fold

Found: TypeAlias = Iterator[tuple[Row, LineRole]]


def find_line_roles(table: Table, problems: Problems) -> dict[int, LineRole]:
    """By line. A result is listed only if the layout says that it is one."""
    fixed = {line.at: line.role for line in table.layout.lines}
    roles = dict.fromkeys(repeated_headings(table), LineRole.SKIP) | fixed
    open_rows = [row for row in table.rows if row.line not in roles]
    roles |= dict.fromkeys(rows_in_doubt(table, open_rows, problems), LineRole.SKIP)
    results = (None, LineRole.RESULT, LineRole.FIRST_ROUND)
    rows = [row for row in table.rows if roles.get(row.line) in results]
    if table.by_player:
        found = _PlayerRows(table, rows).roles()
    else:
        found = _round_rows(table, rows) if table.has_rounds else _game_rows(table, rows)
    return {row.line: role for row, role in found} | roles


def label_of(table: Table, row: Row) -> str:
    """The word that makes a row something other than a round."""
    # Labels such as Total are not looked for in the players', dealer's or reason columns.
    taken = {*table.own, table.columns.get(Role.DEALER), table.columns.get(Role.REASON)}
    # A round of several lines may have one that is labelled Score.
    roles = (Role.ROUND, Role.CARDS) if table.layout.step > 1 else (Role.ROUND,)
    if any(is_number(row.cell(table.columns.get(role))) for role in roles):
        texts = row.cells[:1] if 0 not in taken else []
    else:
        texts = [text for c, text in enumerate(row.cells) if c not in taken or c == 0]
    words = (text for text in texts if text and not is_number(text))
    return next((t for t in words if is_sum(t) or is_summary(t) or adjustment_kind(t)), "")


def _round_rows(table: Table, rows: list[Row]) -> Found:
    at = table.columns
    if _has_totals_on_top(table, rows):
        yield rows[0], LineRole.SUMMARY
        rows = rows[1:]
    rows, below = _without_sums_below(table, rows)
    yield from ((row, LineRole.SUMMARY if n else LineRole.TOTALS) for n, row in enumerate(below))
    keys = table.keys or [at[role] for role in (Role.DATE, Role.GAME) if role in at]
    numbers = [plain_number(round_text(row.cell(at.get(Role.ROUND)))) for row in rows]
    tally, keyed, last, ended = Tally(table.own), False, 0, False
    for index, row in enumerate(rows):
        label, has_key = label_of(table, row), any(map(row.cell, keys))
        is_note = _is_no_round(table, row, label)
        if keyed and not has_key and not label:
            following = next(filter(None, numbers[index + 1 : index + 4]), 0)
            between = last > 0 and following == last + 1 and not is_note
            if summary := Summary.SUBTOTAL if between else tally.summary(row):
                tally.close()
                # Without round numbers, more rounds below a total would start a game.
                below = rows[index + 1 : index + 2]
                more = not last and any(other.cell(key) for other in below for key in keys)
                closes = summary is Summary.TOTAL and bool(table.keys) and not ended and not more
                ended = ended or closes
                yield row, LineRole.TOTALS if closes else LineRole.SUMMARY
                continue
        if label:
            ended = ended or is_sum(label)
            if not adjustment_kind(label):
                tally.close()
        elif not is_note:
            if (number := numbers[index]) is not None and number <= last:
                tally = Tally(table.own)
            tally.add(row)
            keyed, last, ended = has_key, number or 0, False
        if is_note:
            yield row, LineRole.NOTE
        elif is_sum(label):
            yield row, LineRole.TOTALS
        elif label:
            yield row, LineRole.SKIP if is_summary(label) else LineRole.ADJUSTMENT


def _without_sums_below(table: Table, rows: list[Row]) -> tuple[list[Row], list[Row]]:
    """Parts the rounds from the totals below them and what follows, if no label there is known."""
    end, key = len(rows), next(iter(table.keys), None)
    while end and (text := rows[end - 1].cell(key)) and not is_number(round_text(text)):
        end -= 1
    if not 1 < end < len(rows) or label_of(table, rows[end]):
        return rows, []
    row, above = rows[end], rows[:end]
    filled = [column for column in table.own if row.cell(column)]
    is_total = len(filled) > 1 and (
        all(is_column_sum(row, column, above) for column in filled)
        or all(row.cell(column) == above[-1].cell(column) for column in filled)
    )
    return (above, rows[end:]) if is_total else (rows, [])


def _has_totals_on_top(table: Table, rows: list[Row]) -> bool:
    if not 3 < len(rows) <= MAX_ROUNDS or any(is_number(rows[0].cell(key)) for key in table.keys):
        return False
    filled = [column for column in table.own if plain_number(rows[0].cell(column))]
    return len(filled) > 1 and all(is_column_sum(rows[0], column, rows[1:]) for column in filled)


def _is_no_round(table: Table, row: Row, label: str) -> bool:
    if any(is_number(round_text(row.cell(column))) for column in table.keys):
        return is_labelled(row)
    texts = [row.cell(column) for column in table.own]
    if any(map(row.cell, table.keys)) and not label and sum(map(is_number, texts)) < 2:
        return True
    return is_labelled(row) or not any(
        is_number(text) or text == UNKNOWN or text[:1] == "#" or read_made(text) is not None
        for text in texts
    )


def _game_rows(table: Table, rows: list[Row]) -> Found:
    return game_row_roles(rows, table.columns, table.own)


def game_row_roles(rows: list[Row], at: dict[Role, int], players: set[int]) -> Found:
    """In a table with a row per game."""
    dates = at.get(Role.DATE)
    key, tally = at.get(Role.GAME) if dates is None else dates, Tally(players)
    for row in rows:
        dated = is_date(row.cell(dates))
        labels = [row.cell(at.get(Role.GAME))]
        labels += [] if dated else [next(filter(None, row.cells), ""), row.cell(key)]
        # "Final" may label a tournament's last game instead of a sum.
        sums = not dated and any(
            is_summary(t) or (is_sum(t) and fold(t) != "final") for t in labels
        )
        summary = None if dated or is_number(row.cell(key)) else tally.summary(row)
        if sums or summary or any(map(is_average, labels)):
            tally.close()
            yield row, LineRole.SKIP if summary is Summary.TOTAL else LineRole.SUMMARY
        elif not dated and sum(map(is_number, row.cells)) < 2:
            tally.close()
            yield row, LineRole.NOTE
        else:
            tally.add(row)


class _PlayerRows:
    def __init__(self, table: Table, rows: list[Row]) -> None:
        self.rows, self.at, self.points = rows, table.columns, points_column(table.columns)
        self.numeric = [c for role, c in self.at.items() if role in {*PER_PLAYER, Role.CARDS}]
        labels = (Role.PLAYER, Role.GAME, Role.DATE, Role.ROUND)
        self.labels = [self.at[role] for role in labels if role in self.at]

    @cached_property
    def games(self) -> Counter[str]:
        return Counter(row.cell(self.at.get(Role.GAME)) for row in self.rows)

    @cached_property
    def players(self) -> set[str]:
        scored = (row for row in self.rows if is_number(row.cell(self.points)))
        return {row.cell(self.at[Role.PLAYER]) for row in scored}

    def roles(self) -> Found:
        for row in self.rows:
            if self._is_note(row):
                yield row, LineRole.NOTE
            elif self._is_summary(row):
                yield row, LineRole.SUMMARY
            elif role := self._role_of_sums(row):
                yield row, role
            elif not (text := row.cell(self.at.get(Role.ROUND))).isdigit() and is_sum(text):
                yield row, LineRole.TOTALS

    def _is_note(self, row: Row) -> bool:
        if any(is_number(row.cell(column)) for column in self.numeric):
            return len(row.cells) == 2 and is_labelled(row) and is_date(row.cells[1])
        return not row.cell(self.at[Role.PLAYER]) or not (
            is_number(round_text(row.cell(self.at.get(Role.ROUND))))
            or is_number(game := row.cell(self.at.get(Role.GAME)))
            or (game and self.games[game] > 1)
            or row.cell(self.at[Role.PLAYER]) in self.players
            or is_date(row.cell(self.at.get(Role.DATE)))
        )

    def _is_summary(self, row: Row) -> bool:
        game = row.cell(self.at.get(Role.GAME))
        # "Final" may label a tournament's last game instead of a sum.
        sums = bool(row.cell(self.at[Role.PLAYER])) and is_sum(game) and "final" not in fold(game)
        return sums or any(is_average(row.cell(column)) for column in self.labels)

    def _role_of_sums(self, row: Row) -> LineRole | None:
        name = row.cell(self.at[Role.PLAYER])
        if not name and any(is_sum(text) or is_summary(text) for text in row.cells):
            return LineRole.SKIP
        if name and not is_sum(name):
            return None
        # Somebody may be called Total, but then has a date and a round like everyone else.
        keys = [self.at[role] for role in (Role.DATE, Role.ROUND, Role.SEAT) if role in self.at]
        if name and keys and not any(map(row.cell, keys)):
            return LineRole.SUMMARY
        return LineRole.SKIP if row is self.rows[-1] and self._holds_sums(row) else None

    def _holds_sums(self, row: Row) -> bool:
        written = [c for c in self.numeric if plain_number(row.cell(c)) is not None]
        above = self.rows[:-1]
        return len(above) > 1 and all(is_column_sum(row, column, above) for column in written)


def is_column_sum(row: Row, column: int, above: list[Row]) -> bool:
    return plain_number(row.cell(column)) == sum(plain_number(r.cell(column)) or 0 for r in above)
