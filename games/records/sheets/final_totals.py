"""Reading the final totals that a table gives."""

from typing import TypeAlias

from games.codes import Code
from games.records.sheets.cells import Cells
from games.records.sheets.drafts import Draft
from games.records.sheets.grid import Row
from games.records.sheets.headings import is_sum
from games.records.sheets.layout import POINTS, Role
from games.records.sheets.line_roles import is_column_sum
from games.records.sheets.tables import points_column
from games.sentences import Plural, Sentence

Players: TypeAlias = dict[int, dict[Role, int]]
"""The columns of each seat that a line has cells for."""


def read_totals(draft: Draft, players: Players, row: Row, rounds: list[Row], cells: Cells) -> None:
    """From a line of totals, which may stand below `rounds`."""
    if draft.table.by_player:
        for seat, columns in players.items():
            errors, column = cells.problems.errors, points_column(columns, row)
            if not _keep(draft, seat, row, column, cells) and cells.problems.errors == errors:
                place = draft.table.view.place(row.line, column)
                cells.problems.error(Code.NO_TOTAL, Sentence("This player has no total."), place)
        return
    chosen = {}
    for seat, columns in players.items():
        filled = [c for c in columns.values() if row.cell(c) and not is_sum(row.cell(c))]
        points = [columns[role] for role in POINTS if columns.get(role) in filled]
        # A total in a cell merged across the player's columns stands under the bids.
        if points or len(filled) == 1:
            chosen[seat] = (points or filled)[0]
    if rounds and all(is_column_sum(row, column, rounds) for column in chosen.values()):
        draft.summed = bool(chosen)
        return
    for seat, column in chosen.items():
        _keep(draft, seat, row, column, cells)


def read_final_column(draft: Draft, players: Players, row: Row, cells: Cells) -> None:
    """From a round's line."""
    for seat, columns in players.items():
        if Role.FINAL in columns:
            _keep(draft, seat, row, columns[Role.FINAL], cells)


def _keep(draft: Draft, seat: int, row: Row, column: int | None, cells: Cells) -> bool:
    view = draft.table.view
    if (total := cells.number(view, row, column, Role.TOTAL)) is None:
        return False
    place, earlier = view.place(row.line, column), draft.totals.get(seat)
    if earlier is None or not draft.table.by_player:
        draft.totals[seat] = (total, place)
    elif earlier[0] != total:
        message = Sentence(
            "An earlier row gives this player a total of %(total)s.", total=earlier[0]
        )
        cells.problems.error(Code.TWO_TOTALS, message, place)
    return True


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
