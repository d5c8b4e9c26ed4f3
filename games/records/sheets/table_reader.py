"""The one reader: from a table in any layout to drafts of its games."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from games.codes import Code
from games.records.sheet import MAX_ROUNDS, Adjustment
from games.records.sheets.cells import Cells
from games.records.sheets.drafts import Draft, DraftRound, Line
from games.records.sheets.final_totals import Players, read_final_column, read_totals
from games.records.sheets.grid import Row
from games.records.sheets.headings import (
    UNKNOWN,
    adjustment_kind,
    is_penalty,
    is_sum,
    round_text,
)
from games.records.sheets.layout import PER_PLAYER, LineRole, Role
from games.records.sheets.line_roles import find_line_roles, is_column_sum, label_of
from games.records.sheets.name_marks import mark_dealers, strip_marks
from games.records.sheets.numbers import plain_number
from games.records.sheets.problems import excerpt
from games.records.sheets.seating import filled_columns, taken_seats
from games.records.sheets.splitting import Grouper, games_in
from games.records.sheets.tables import Seat, Table, points_column
from games.sentences import Plural, Sentence
from players.folding import fold


def read_table(table: Table, cells: Cells) -> Iterator[Draft]:
    return _Reader(table, cells).drafts()


class _Reader:
    def __init__(self, table: Table, cells: Cells) -> None:
        self.table, self.cells, self.view, self.at = table, cells, table.view, table.columns
        self.marked = strip_marks(table, cells.problems) if table.by_player else set()
        self.own = {role: column for role, column in self.at.items() if role in PER_PLAYER}
        labelled = (row.cells for _, row in table.title if fold(row.cells[0]) == "scoring")
        self.scoring = next((fold(texts[-1]) for texts in labelled), None)
        self.round_above: int | None = None

    def drafts(self) -> Iterator[Draft]:
        table, grouper = self.table, Grouper(self.table, self.cells)
        table.roles = find_line_roles(table, self.cells.problems)
        for row in table.rows:
            role = table.roles.get(row.line, LineRole.RESULT)
            if role is LineRole.NOTE:
                grouper.note(row)
            elif role is LineRole.SUMMARY:
                self.cells.skip_summary(self.view, row)
            elif role is LineRole.FIRST_ROUND:
                grouper.add(replace(self._line(row, LineRole.RESULT), begins_game=True))
            elif role is LineRole.RESULT or (role is not LineRole.SKIP and table.by_player):
                grouper.add(self._line(row, role))
            elif role is not LineRole.SKIP and table.has_rounds:
                grouper.add_below(Line(row, role))
        for group in grouper.groups():
            for lines in games_in(group, table, self.cells):
                draft = self._draft(lines)
                if draft.names or table.by_player:
                    yield draft
                elif table.has_rounds:
                    message = Sentence("This scorecard is not filled in, and was skipped.")
                    self.cells.problems.warn(Code.NO_ROWS, message, draft.place())
                else:
                    self.cells.skip_note(self.view, lines[0].row)

    def _line(self, row: Row, role: LineRole) -> Line:
        line, written = Line(row, role), row.cell(self.at.get(Role.ROUND))
        if not self.table.by_player:
            line.round = plain_number(round_text(written))
            return line
        errors = self.cells.problems.errors
        if name := row.cell(self.at[Role.PLAYER]):
            line.name = self.cells.name(name, self.view, row.line, self.at[Role.PLAYER])
        else:
            self._error(Code.NO_PLAYER, Sentence("This row has no player."), row, Role.PLAYER)
        line.seat = self._number(row, Role.SEAT)
        if Role.ROUND in self.at and role is LineRole.RESULT:
            if written:
                self.round_above = self._number(row, Role.ROUND)
            elif self.round_above is None:
                self._error(
                    Code.NO_ROUND, Sentence("This row has no round number."), row, Role.ROUND
                )
            line.round = self.round_above
        line.damaged = self.cells.problems.errors > errors
        return line

    def _number(self, row: Row, role: Role) -> int | None:
        return self.cells.number(self.view, row, self.at.get(role), role)

    def _error(self, code: Code, message: Sentence, row: Row, role: Role) -> None:
        self.cells.problems.error(code, message, self.view.place(row.line, self.at.get(role)))

    def _draft(self, lines: list[Line]) -> Draft:
        table, errors = self.table, self.cells.problems.errors
        heads = table.has_rounds and not table.by_player and lines[0].row is table.rows[0]
        start = table.names if heads else lines[0].row
        when = min(lines, key=_earliest).when if table.by_player else lines[0].when
        draft = Draft(table, start.line, when, [], scoring=self.scoring if table.seats else None)
        rounds: dict[int, DraftRound] = {}
        turns: Counter[str] = Counter()
        seated = (
            self._seat_rows(draft, lines) if table.by_player else self._seat_columns(draft, lines)
        )
        played = [line.row for line in lines if line.role is LineRole.RESULT][:MAX_ROUNDS]
        for line, players in seated:
            if line.role is LineRole.ADJUSTMENT:
                self._adjust(draft, players, line.row, len(rounds))
            elif line.role is LineRole.TOTALS or not table.has_rounds:
                read_totals(
                    draft, players, line.row, played if table.has_rounds else [], self.cells
                )
            else:
                read_final_column(draft, players, line.row, self.cells)
                turns[line.name] += 1
                key = line.round if table.by_player and Role.ROUND in self.at else turns[line.name]
                if key is not None:
                    number = key if table.by_player else self._number(line.row, Role.ROUND)
                    round = rounds.setdefault(key, DraftRound(line.row.line, number))
                    self._play(draft, round, players, line.row)
        draft.rounds = list(rounds.values())
        if all(round.number is not None for round in draft.rounds):
            draft.rounds.sort(key=lambda round: round.number or 0)
        if table.by_player and table.has_rounds:
            mark_dealers(draft, self.marked)
            self._check_turns(draft, lines, turns)
        draft.damaged = self.cells.problems.errors > errors or any(line.damaged for line in lines)
        return draft

    def _seat_rows(self, draft: Draft, lines: list[Line]) -> list[tuple[Line, Players]]:
        lines = [line for line in lines if line.name]
        if not self.table.has_rounds and len(lines) > 2 and is_sum(lines[-1].name):
            *others, last = (line.row for line in lines)
            adds_up = is_column_sum(last, points_column(self.at) or 0, others)
            if adds_up and lines[-1].seat is None and last.line not in self.table.roles:
                self.cells.skip_summary(self.view, lines.pop().row)
                self.table.roles[last.line] = LineRole.SUMMARY
        written: dict[str, int | None] = {}
        for line in lines:
            if written.get(line.name) is None:
                written[line.name] = line.seat
        draft.names = sorted(written, key=lambda name: (written[name] is None, written[name] or 0))
        seats = {name: {seat: self.own} for seat, name in enumerate(draft.names)}
        return [(line, seats[line.name]) for line in lines]

    def _seat_columns(self, draft: Draft, lines: list[Line]) -> list[tuple[Line, Players]]:
        table = self.table
        seats = taken_seats(table, lines)
        draft.names = [self._name_of(seat, lines[0].row) for seat in seats]
        if len(lines) > 1 and lines[-1].row.line not in table.roles and self._is_total(lines):
            lines[-1].role = table.roles[lines[-1].row.line] = LineRole.TOTALS
        players = {index: seat.columns for index, seat in enumerate(seats)}
        return [(line, players) for line in lines]

    def _name_of(self, seat: Seat, row: Row) -> str:
        if seat.name_column is not None:
            return self.cells.name(
                row.cell(seat.name_column), self.view, row.line, seat.name_column
            )
        line, column = self.table.names.line, min(seat.columns.values())
        return self.cells.name(seat.name, self.view, line, column)

    def _is_total(self, lines: list[Line]) -> bool:
        """Whether a game's last line, which has no label, holds its totals."""
        table, row, above = self.table, lines[-1].row, [line.row for line in lines[:-1]]
        if any(map(row.cell, table.keys)):
            return False
        if len(above) > 1 and all(is_column_sum(row, c, above) for c in table.own if row.cell(c)):
            return True
        bids = (seat.columns.get(Role.BID) for seat in table.seats)
        return any(map(above[-1].cell, table.keys)) and not any(map(row.cell, bids))

    def _play(self, draft: Draft, round: DraftRound, players: Players, row: Row) -> None:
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
        round.cards_unknown = row.cell(self.at.get(Role.CARDS)) == UNKNOWN
        for seat, columns in players.items():
            if mark := self.cells.mark(self.view, row, columns):
                round.marks[seat] = mark
        self.cells.dealer_and_trump(self.table, row, round, draft.names)

    def _check_turns(self, draft: Draft, lines: list[Line], turns: Counter[str]) -> None:
        """A lost row or a misspelt name looks just like somebody who came late."""
        if Role.ROUND not in self.at and len(set(turns.values())) > 1:
            message = Sentence("The players have different numbers of rows. Add a Round column.")
            self.cells.problems.error(Code.NO_ROUND, message, draft.place())
        for line in lines:
            if 0 < (count := turns.pop(line.name, 0)) < len(draft.rounds):
                message = Plural(
                    '"%(name)s" has a row for %(count)s of %(rounds)s rounds, '
                    "and sits out the rest.",
                    '"%(name)s" has rows for %(count)s of %(rounds)s rounds, '
                    "and sits out the rest.",
                    count,
                    name=excerpt(line.row.cell(self.at[Role.PLAYER])),
                    rounds=len(draft.rounds),
                )
                place = self.view.place(line.row.line, self.at[Role.PLAYER])
                self.cells.problems.warn(Code.SITS_OUT, message, place)

    def _adjust(self, draft: Draft, players: Players, row: Row, rounds_before: int) -> None:
        label = label_of(self.table, row) or "Adjustment"
        after = None if adjustment_kind(label) == "final" else rounds_before or None
        reason = self.cells.reason(self.view, row, self.at.get(Role.REASON), label)
        for seat, columns in players.items():
            column = columns.get(Role.ROUND_SCORE, columns.get(Role.SCORE))
            points = self.cells.number(self.view, row, column, Role.SCORE)
            if points is not None:
                if points > 0 and is_penalty(label):
                    message = Sentence(
                        "Does this penalty take points off? Write it as %(digits)s.",
                        digits=str(-points),
                    )
                    place = self.view.place(row.line, column)
                    self.cells.problems.error(Code.AMBIGUOUS_ADJUSTMENT, message, place)
                draft.adjustments.append(Adjustment(seat, points, reason, after))
            elif column is None and not filled_columns(row).isdisjoint(columns.values()):
                message = Sentence(
                    "This may be points or a new total. Put the points in a Score column."
                )
                place = self.view.place(row.line, next(filter(row.cell, columns.values())))
                self.cells.problems.error(Code.AMBIGUOUS_ADJUSTMENT, message, place)


def _earliest(line: Line) -> tuple[str, bool, bool, int, str]:
    """A sort key. It compares rounds before times, as the date may stay the same after midnight."""
    day, clock, _ = line.when
    return str(day), clock is None, line.role is LineRole.TOTALS, line.round or 0, str(clock)
