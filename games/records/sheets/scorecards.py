"""Tables with a row per round and columns per player."""

from collections.abc import Iterator

from games.codes import Code
from games.records.sheet import MAX_ROUNDS, Adjustment
from games.records.sheets.cells import Cells, round_text
from games.records.sheets.drafts import Draft, DraftRound, Line
from games.records.sheets.grid import Row
from games.records.sheets.headings import (
    ABSENT,
    POINTS,
    UNKNOWN,
    Role,
    adjustment_kind,
    is_sum,
    is_summary,
    read_made,
)
from games.records.sheets.numbers import is_number, plain_number
from games.records.sheets.seats import Seat, find_seats
from games.records.sheets.splitting import Grouper
from games.records.sheets.summaries import Summary, Tally
from games.records.sheets.tables import Table, is_labelled
from games.sentences import Sentence
from players.folding import fold


def read_scorecards(table: Table, cells: Cells) -> Iterator[Draft]:
    if seats := find_seats(table, cells):
        yield from _Reader(table, cells, seats).drafts()


class _Reader:
    def __init__(self, table: Table, cells: Cells, seats: list[Seat]) -> None:
        self.table, self.cells, self.grid, self.at = table, cells, table.grid, table.columns
        self.seats = seats
        self.closing: set[int] = set()
        self.own = {column for seat in seats for column in seat.columns.values()}
        self.keys = [self.at[role] for role in (Role.ROUND, Role.CARDS) if role in self.at]
        # Labels such as Total are not looked for in the players', dealer's or reason columns.
        self.taken = {*self.own, self.at.get(Role.DEALER), self.at.get(Role.REASON)}
        labelled = (row.cells for row in table.title if fold(row.cells[0]) == "scoring")
        self.scoring = next((fold(texts[-1]) for texts in labelled), None)

    def drafts(self) -> Iterator[Draft]:
        grouper = Grouper(self.table, self.cells)
        for row in self._without_summaries():
            if self._is_note(row):
                grouper.note(row)
                continue
            label = self._label(row)
            if is_sum(label) or not is_summary(label):
                number = plain_number(round_text(row.cell(self.at.get(Role.ROUND))))
                line = Line(row, label, round=None if label else number, final=is_sum(label))
                line.final = line.final or row.line in self.closing
                (grouper.add_below if label or line.final else grouper.add)(line)
        for group in grouper.groups():
            if self._rows_are_games(group):
                yield from (self._final_totals(line) for line in group if not line.name)
            else:
                yield from map(self._draft, _games(group))

    def _without_summaries(self) -> Iterator[Row]:
        """Leaves out unlabelled subtotals and averages. A game's closing total stays."""
        keys = self.keys or [self.at[role] for role in (Role.DATE, Role.GAME) if role in self.at]
        rows, tally, ended = self.table.rows, Tally(self.own), False
        numbers = [plain_number(round_text(row.cell(self.at.get(Role.ROUND)))) for row in rows]
        keyed, last = False, 0
        for index, row in enumerate(rows):
            if not (has_key := any(map(row.cell, keys))) and keyed and not self._label(row):
                following = next(filter(None, numbers[index + 1 : index + 4]), 0)
                between = last > 0 and following == last + 1 and not self._is_note(row)
                summary = Summary.SUBTOTAL if between else tally.summary(row)
                if summary:
                    tally.close()
                    # Without round numbers, more rounds below a total would start a game.
                    below = rows[index + 1 : index + 2]
                    more = not last and any(other.cell(key) for other in below for key in keys)
                    if summary is Summary.TOTAL and self.keys and not ended and not more:
                        ended = True
                        self.closing.add(row.line)
                        yield row
                    else:
                        self.cells.skip_summary(self.grid, row)
                    continue
            if label := self._label(row):
                ended = ended or is_sum(label)
                if not adjustment_kind(label):
                    tally.close()
            elif not self._is_note(row):
                if (number := numbers[index]) is not None and number <= last:
                    tally = Tally(self.own)
                tally.add(row)
                keyed, last, ended = has_key, number or 0, False
            yield row

    def _rows_are_games(self, group: list[Line]) -> bool:
        """Whether each row is a whole game, as under the headings Date, Ana total, Bart total."""
        if self.keys or self.at.keys().isdisjoint({Role.DATE, Role.GAME}):
            return False
        points = all(role in POINTS for seat in self.seats for role in seat.columns)
        return points and sum(line.numbered for line in group) < 2

    def _final_totals(self, line: Line) -> Draft:
        seats = [seat for seat in self.seats if self._plays(seat, line.row)]
        draft = Draft(self.table, line.row.line, line.when, [seat.name for seat in seats])
        self._totals(draft, seats, line.row, [])
        return draft

    def _is_note(self, row: Row) -> bool:
        if any(is_number(round_text(row.cell(column))) for column in self.keys):
            return is_labelled(row)
        texts = [row.cell(column) for column in self.own]
        worded = any(map(row.cell, self.keys)) and not self._label(row)
        if worded and sum(map(is_number, texts)) < 2:
            return True
        return is_labelled(row) or not any(
            is_number(text) or text == UNKNOWN or text[:1] == "#" or read_made(text) is not None
            for text in texts
        )

    def _label(self, row: Row) -> str:
        """The word that makes a row something other than a round."""
        if is_number(row.cell(self.at.get(Role.ROUND))):
            texts = row.cells[:1] if 0 not in self.taken else []
        else:
            texts = [t for c, t in enumerate(row.cells) if c not in self.taken or c == 0]
        words = (text for text in texts if text and not is_number(text))
        return next((t for t in words if is_sum(t) or is_summary(t) or adjustment_kind(t)), "")

    def _draft(self, lines: list[Line]) -> Draft:
        errors = self.cells.problems.errors
        seats = [s for s in self.seats if any(self._plays(s, line.row) for line in lines)]
        first = lines[0].row is self.table.rows[0]
        start = (self.table.names or self.table.header) if first else lines[0].row
        draft = Draft(self.table, start.line, lines[0].when, [seat.name for seat in seats])
        draft.scoring = self.scoring
        if len(lines) > 1 and not lines[-1].name and not lines[-1].final:
            lines[-1].final = self._is_unlabelled_total(lines)
        rounds = [line.row for line in lines if not line.final and not line.name][:MAX_ROUNDS]
        for line in lines:
            if line.final:
                self._totals(draft, seats, line.row, rounds)
            elif line.name:
                self._adjustments(draft, seats, line)
            else:
                draft.rounds.append(self._round(draft, seats, line.row))
        if all(round.number is not None for round in draft.rounds):
            draft.rounds.sort(key=lambda round: round.number or 0)
        draft.damaged = self.cells.problems.errors > errors
        return draft

    def _plays(self, seat: Seat, row: Row) -> bool:
        return any(row.cell(c) and row.cell(c) not in ABSENT for c in seat.columns.values())

    def _is_unlabelled_total(self, lines: list[Line]) -> bool:
        row, above = lines[-1].row, [line.row for line in lines[:-1]]
        if any(map(row.cell, self.keys)):
            return False
        if len(above) > 1 and all(_is_column_sum(row, c, above) for c in self.own if row.cell(c)):
            return True
        bids = (seat.columns.get(Role.BID) for seat in self.seats)
        return any(map(above[-1].cell, self.keys)) and not any(map(row.cell, bids))

    def _round(self, draft: Draft, seats: list[Seat], row: Row) -> DraftRound:
        number, cards = (
            self.cells.number(self.grid, row, self.at.get(role), role)
            for role in (Role.ROUND, Role.CARDS)
        )
        round = DraftRound(row.line, number, cards)
        round.cards_unknown = row.cell(self.at.get(Role.CARDS)) == UNKNOWN
        for index, seat in enumerate(seats):
            if mark := self.cells.mark(self.grid, row, seat.columns):
                round.marks[index] = mark
            column = seat.columns.get(Role.FINAL)
            if (total := self.cells.number(self.grid, row, column, Role.FINAL)) is not None:
                draft.totals[index] = (total, self.grid.place(row.line, column))
        self.cells.dealer_and_trump(self.table, row, round, draft.names)
        return round

    def _totals(self, draft: Draft, seats: list[Seat], row: Row, rounds: list[Row]) -> None:
        columns = {}
        for index, seat in enumerate(seats):
            filled = [c for c in seat.columns.values() if row.cell(c) and not is_sum(row.cell(c))]
            points = [seat.columns[role] for role in POINTS if seat.columns.get(role) in filled]
            # A total in a cell merged across the player's columns stands under the bids.
            if points or len(filled) == 1:
                columns[index] = (points or filled)[0]
        if rounds and all(_is_column_sum(row, column, rounds) for column in columns.values()):
            draft.summed = bool(columns)
            return
        for index, column in columns.items():
            if (total := self.cells.number(self.grid, row, column, Role.TOTAL)) is not None:
                draft.totals[index] = (total, self.grid.place(row.line, column))

    def _adjustments(self, draft: Draft, seats: list[Seat], line: Line) -> None:
        row = line.row
        after = len(draft.rounds) if adjustment_kind(line.name) == "round" else 0
        reason = row.cell(self.at[Role.REASON]) if Role.REASON in self.at else line.name
        for index, seat in enumerate(seats):
            column = seat.columns.get(Role.ROUND_SCORE, seat.columns.get(Role.SCORE))
            points = self.cells.number(self.grid, row, column, Role.SCORE)
            if points is not None:
                if points > 0 and fold(line.name).startswith(("penalty", "straf")):
                    message = Sentence(
                        "Does this penalty take points off? Write it as %(digits)s.",
                        digits=str(-points),
                    )
                    place = self.grid.place(row.line, column)
                    self.cells.problems.error(Code.AMBIGUOUS_ADJUSTMENT, message, place)
                draft.adjustments.append(Adjustment(index, points, reason, after or None))
            elif column is None and self._plays(seat, row):
                message = Sentence(
                    "This may be points or a new total. Put the points in a Score column."
                )
                place = self.grid.place(row.line, next(filter(row.cell, seat.columns.values())))
                self.cells.problems.error(Code.AMBIGUOUS_ADJUSTMENT, message, place)


def _is_column_sum(row: Row, column: int, above: list[Row]) -> bool:
    return plain_number(row.cell(column)) == sum(plain_number(r.cell(column)) or 0 for r in above)


def _games(lines: list[Line]) -> Iterator[list[Line]]:
    """A new game begins where the first round's number comes again, or after a total."""
    game: list[Line] = []
    ended, first = False, None
    for line in lines:
        again = line.round is not None and line.round == first and len(game) > 1
        if again or (ended and not line.name and line.round in (None, 1)):
            yield game
            game, ended, first = [], False, None
        if line.final:
            ended = True
        elif ended and not line.name:
            # It was a subtotal.
            while game and game[-1].final:
                game.pop()
            ended = False
        first = line.round if first is None else first
        game.append(line)
    yield game
