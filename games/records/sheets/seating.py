"""Which of a scorecard's seats are taken in a game."""

from games.records.sheets.drafts import Line
from games.records.sheets.grid import Row
from games.records.sheets.headings import ABSENT
from games.records.sheets.layout import LineRole, Role
from games.records.sheets.tables import Seat, Table

_PLAYED = (Role.BID, Role.TRICKS)


def filled_columns(row: Row) -> set[int]:
    return {column for column, text in enumerate(row.cells) if text and text not in ABSENT}


def taken_seats(table: Table, lines: list[Line]) -> list[Seat]:
    filled = set[int]().union(*(filled_columns(line.row) for line in lines))
    seats = [seat for seat in table.seats if not filled.isdisjoint(seat.columns.values())]
    if not table.has_rounds:
        return seats
    return [seat for seat in seats if not _has_only_formulas(seat, lines, filled)]


def _has_only_formulas(seat: Seat, lines: list[Line], filled: set[int]) -> bool:
    """A pad's formulas give an empty seat a total of 0, or the same points in every round."""
    if any(seat.columns.get(role) in filled for role in _PLAYED):
        return False
    rounds = [line.row for line in lines if line.role is LineRole.RESULT]
    in_rounds = {row.cell(column) for row in rounds for column in seat.columns.values()} - {""}
    if not in_rounds:
        texts = {line.row.cell(column) for line in lines for column in seat.columns.values()}
        return (bool(rounds) or Role.BID in seat.columns) and texts <= {"", "0"}
    scores = {
        row.cell(seat.columns.get(r)) for row in rounds for r in (Role.SCORE, Role.ROUND_SCORE)
    }
    is_constant = in_rounds == {"0"} or len(scores - {""}) == 1
    # Without bids to go by, only a name such as "Player 5" shows it.
    is_unused = Role.BID in seat.columns or seat.name[-1].isdigit()
    return is_unused and len(rounds) > 2 and is_constant
