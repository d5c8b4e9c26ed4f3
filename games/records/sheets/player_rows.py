"""Tables with a row per player: per round, or per game for final totals."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from games.codes import Code
from games.records.sheets.cells import Cells, round_text
from games.records.sheets.dates import is_date
from games.records.sheets.drafts import Draft, DraftRound, Line
from games.records.sheets.grid import Row
from games.records.sheets.headings import (
    PER_PLAYER,
    POINTS,
    Role,
    is_average,
    is_sum,
    is_summary,
    role_of,
)
from games.records.sheets.name_marks import strip_marks
from games.records.sheets.numbers import is_number, plain_number
from games.records.sheets.problems import excerpt
from games.records.sheets.splitting import Grouper, split_games, warn_of_second_table
from games.records.sheets.tables import Table, is_labelled
from games.sentences import Plural, Sentence
from players.folding import fold

_LABELS = (Role.PLAYER, Role.GAME, Role.DATE, Role.ROUND)


def read_player_rows(table: Table, cells: Cells) -> Iterator[Draft]:
    if _check_columns(table, cells):
        if table.made_counts_tricks:
            table.columns[Role.TRICKS] = table.columns.pop(Role.MADE)
        yield from _Reader(table, cells).drafts()


def _check_columns(table: Table, cells: Cells) -> bool:
    errors = cells.problems.errors
    for column, text in enumerate(table.header.cells):
        if not (role := role_of(text)):
            cells.skip_column(table, column)
        elif (first := table.columns[role]) != column:
            if role is Role.MADE or all(r.cell(column) in ("", r.cell(first)) for r in table.rows):
                continue
            message = Sentence(
                'The columns "%(other)s" and "%(heading)s" hold the same thing. '
                "Rename or remove one of them.",
                other=excerpt(table.header.cell(first)),
                heading=excerpt(text),
                role=role,
            )
            cells.problems.error(
                Code.TWO_COLUMNS, message, table.grid.place(table.header.line, column)
            )
    return cells.problems.errors == errors


class _Reader:
    def __init__(self, table: Table, cells: Cells) -> None:
        self.table, self.cells, self.grid, self.at = table, cells, table.grid, table.columns
        self.own = {role: c for role, c in self.at.items() if role in PER_PLAYER - {Role.FINAL}}
        self.points = next((self.at[role] for role in POINTS if role in self.at), None)
        self.has_rounds = self.points is None or any(
            role in self.at for role in (Role.ROUND, Role.CARDS, Role.BID)
        )
        self.numeric = [c for r, c in self.at.items() if r in PER_PLAYER or r is Role.CARDS]
        self.marked = strip_marks(table, cells.problems)
        self.games = Counter(row.cell(self.at.get(Role.GAME)) for row in table.rows)

    @cached_property
    def players(self) -> Counter[str]:
        rows = (row for row in self.table.rows if is_number(row.cell(self.points)))
        return Counter(row.cell(self.at[Role.PLAYER]) for row in rows)

    def drafts(self) -> Iterator[Draft]:
        grouper, number = Grouper(self.table, self.cells), None
        for row in self.table.rows:
            if self._is_note(row):
                grouper.note(row)
                continue
            if self._is_summary(row):
                self.cells.skip_summary(self.grid, row)
                continue
            if self._is_sum_row(row):
                continue
            errors = self.cells.problems.errors
            line = Line(row, self._name(row), self._number(row, Role.SEAT))
            if Role.ROUND in self.at:
                written = row.cell(self.at[Role.ROUND])
                line.final = not written.isdigit() and is_sum(written)
                if written and not line.final:
                    number = self._number(row, Role.ROUND)
                elif number is None and not line.final:
                    message = Sentence("This row has no round number.")
                    self._error(Code.NO_ROUND, message, row, Role.ROUND)
                line.round = None if line.final else number
            line.damaged = self.cells.problems.errors > errors
            grouper.add(line)
        for group in grouper.groups():
            repeats = self.has_rounds and Role.ROUND not in self.at
            for lines in [group] if repeats else split_games(group, self.table, self.cells):
                warn_of_second_table(lines, self.table, self.cells)
                yield self._draft(lines)

    def _number(self, row: Row, role: Role) -> int | None:
        return self.cells.number(self.grid, row, self.at.get(role), role)

    def _error(self, code: Code, message: Sentence, row: Row, role: Role) -> None:
        self.cells.problems.error(code, message, self.grid.place(row.line, self.at.get(role)))

    def _name(self, row: Row) -> str:
        if text := row.cell(self.at[Role.PLAYER]):
            return self.cells.name(text, self.grid, row.line, self.at[Role.PLAYER])
        self._error(Code.NO_PLAYER, Sentence("This row has no player."), row, Role.PLAYER)
        return ""

    def _is_note(self, row: Row) -> bool:
        if any(is_number(row.cell(column)) for column in self.numeric):
            return len(row.cells) == 2 and is_labelled(row) and is_date(row.cells[1])
        return not row.cell(self.at[Role.PLAYER]) or not (
            is_number(round_text(row.cell(self.at.get(Role.ROUND))))
            or is_number(game := row.cell(self.at.get(Role.GAME)))
            or (game and self.games[game] > 1)
            or self.players[row.cell(self.at[Role.PLAYER])] > 0
            or is_date(row.cell(self.at.get(Role.DATE)))
        )

    def _is_summary(self, row: Row) -> bool:
        labels = [row.cell(self.at[role]) for role in _LABELS if role in self.at]
        game = row.cell(self.at.get(Role.GAME))
        # "Final" may label a tournament's last game instead of a sum.
        sums = bool(row.cell(self.at[Role.PLAYER])) and is_sum(game) and "final" not in fold(game)
        return sums or any(map(is_average, labels))

    def _is_sum_row(self, row: Row) -> bool:
        name = row.cell(self.at[Role.PLAYER])
        if not name:
            labelled = any(is_sum(text) or is_summary(text) for text in row.cells)
            return labelled or (row is self.table.rows[-1] and self._holds_sums(row))
        if not is_sum(name):
            return False
        # Somebody may be called Total, but then has a date and a round like everyone else.
        keys = [self.at[role] for role in (Role.DATE, Role.ROUND, Role.SEAT) if role in self.at]
        if keys and not any(map(row.cell, keys)):
            self.cells.skip_note(self.grid, row)
            return True
        return row is self.table.rows[-1] and self._holds_sums(row)

    def _holds_sums(self, row: Row) -> bool:
        written = {c: n for c in self.numeric if (n := plain_number(row.cell(c))) is not None}
        above = self.table.rows[:-1]
        return len(above) > 1 and all(
            number == sum(plain_number(other.cell(column)) or 0 for other in above)
            for column, number in written.items()
        )

    def _draft(self, lines: list[Line]) -> Draft:
        errors = self.cells.problems.errors
        good = [line for line in lines if line.name]
        if not self.has_rounds and len(good) > 2 and is_sum(good[-1].name):
            *others, last = (plain_number(line.row.cell(self.points)) or 0 for line in good)
            if last == sum(others) and good[-1].seat is None:
                self.cells.skip_note(self.grid, good.pop().row)
        when = min(lines, key=_earliest).when
        draft = Draft(self.table, lines[0].row.line, when, self._seating(good))
        seats = {name: seat for seat, name in enumerate(draft.names)}
        rounds: dict[int, DraftRound] = {}
        turns: Counter[str] = Counter()
        for line in good:
            seat = seats[line.name]
            if line.final or not self.has_rounds:
                self._total(draft, seat, line.row, self._total_column(line.row), needed=True)
                continue
            self._total(draft, seat, line.row, self.at.get(Role.FINAL), needed=False)
            turns[line.name] += 1
            number = line.round if Role.ROUND in self.at else turns[line.name]
            if number is not None:
                round = rounds.setdefault(number, DraftRound(line.row.line, number))
                self._play(draft, round, seat, line.row)
        if Role.ROUND not in self.at and len(set(turns.values())) > 1:
            message = Sentence("The players have different numbers of rows. Add a Round column.")
            self.cells.problems.error(Code.NO_ROUND, message, draft.place())
        draft.rounds = [rounds[number] for number in sorted(rounds)]
        self._mark_dealers(draft, good)
        self._warn_of_missing_rows(good, turns, len(rounds))
        draft.damaged = self.cells.problems.errors > errors or any(line.damaged for line in lines)
        return draft

    def _mark_dealers(self, draft: Draft, lines: list[Line]) -> None:
        """Take marks such as a star for the dealer, if exactly one player a round has one."""
        marked = {line.row.line for line in lines} & self.marked
        if not marked or Role.DEALER in self.at:
            return
        seats = [[s for s, mark in r.marks.items() if mark.line in marked] for r in draft.rounds]
        if all(len(found) == 1 for found in seats):
            for round, (seat,) in zip(draft.rounds, seats, strict=True):
                round.dealer = seat

    def _warn_of_missing_rows(self, lines: list[Line], turns: Counter[str], rounds: int) -> None:
        """A lost row or a misspelt name looks just like somebody who came late."""
        for line in lines:
            if 0 < (count := turns.pop(line.name, 0)) < rounds:
                message = Plural(
                    '"%(name)s" has a row for %(count)s of %(rounds)s rounds, '
                    "and sits out the rest.",
                    '"%(name)s" has rows for %(count)s of %(rounds)s rounds, '
                    "and sits out the rest.",
                    count,
                    name=excerpt(line.row.cell(self.at[Role.PLAYER])),
                    rounds=rounds,
                )
                place = self.grid.place(line.row.line, self.at[Role.PLAYER])
                self.cells.problems.warn(Code.SITS_OUT, message, place)

    def _seating(self, lines: list[Line]) -> list[str]:
        seats: dict[str, int | None] = {}
        for line in lines:
            if seats.get(line.name) is None:
                seats[line.name] = line.seat
        return sorted(seats, key=lambda name: (seats[name] is None, seats[name] or 0))

    def _total_column(self, row: Row) -> int | None:
        columns = (self.at[role] for role in POINTS if role in self.at)
        return next(filter(row.cell, columns), self.points)

    def _total(self, draft: Draft, seat: int, row: Row, column: int | None, needed: bool) -> None:
        errors, place = self.cells.problems.errors, self.grid.place(row.line, column)
        total = self.cells.number(self.grid, row, column, Role.TOTAL)
        if total is None:
            if needed and self.cells.problems.errors == errors:
                message = Sentence("This player has no total.")
                self.cells.problems.error(Code.NO_TOTAL, message, place)
        elif draft.totals.setdefault(seat, (total, place))[0] != total:
            message = Sentence(
                "An earlier row gives this player a total of %(total)s.",
                total=draft.totals[seat][0],
            )
            self.cells.problems.error(Code.TWO_TOTALS, message, place)

    def _play(self, draft: Draft, round: DraftRound, seat: int, row: Row) -> None:
        cards = self._number(row, Role.CARDS)
        if cards and round.cards and cards != round.cards:
            message = Plural(
                "Round %(round)s has %(count)s card here, but %(above)s above.",
                "Round %(round)s has %(count)s cards here, but %(above)s above.",
                cards,
                round=round.number,
                above=round.cards,
            )
            self._error(Code.CARDS_DIFFER, message, row, Role.CARDS)
        round.cards = round.cards or cards
        if mark := self.cells.mark(self.grid, row, self.own):
            round.marks[seat] = mark
        self.cells.dealer_and_trump(self.table, row, round, draft.names)


def _earliest(line: Line) -> tuple[str, bool, bool, int, str]:
    """A sort key. It compares rounds before times, as the date may stay the same after midnight."""
    day, clock, _ = line.when
    return str(day), clock is None, line.final, line.round or 0, str(clock)
