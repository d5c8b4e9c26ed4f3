"""A grid's rows as the page shows them, and those that it adds for a table that went on."""

from dataclasses import replace
from typing import Any, TypedDict

from django.utils.translation import gettext as _

from games.leagues.admin.grid import Grid
from games.records.paper.progress import add_rounds
from games.records.sheet import MAX_ROUNDS, Sheet

ANY_ROW = 9999
"""The number of the row that the page copies. It puts the real number in its place."""


class LaterRounds(TypedDict):
    cards: list[int | None]
    """By round, for as long as a game may last."""
    ends: list[int]
    """The rounds after which the table would have to agree to go on."""


def later_rounds(base: Sheet) -> LaterRounds:
    sheet = replace(base, hand_sizes=list(base.hand_sizes))
    ends = [len(sheet.hand_sizes)]
    while ends[-1] < MAX_ROUNDS:
        add_rounds(sheet)
        ends.append(len(sheet.hand_sizes))
    return {"cards": sheet.hand_sizes, "ends": ends}


def describe_row(grid: Grid, row: int) -> dict[str, Any]:
    # The labels are read out by screen readers.
    seat_labels = {
        "bid": _("Round %(round)s, player %(player)s, bid"),
        "won": _("Round %(round)s, player %(player)s, tricks won"),
        "score": _("Round %(round)s, player %(player)s, score"),
    }

    def cell(name: str, label: str = "") -> dict[str, Any]:
        text, error = grid.typed.get(name), grid.wrong_cells.get(name)
        return {"name": name, "label": label, "text": text, "error": error}

    def seat_cells(seat: int) -> dict[str, Any]:
        return {
            part: cell(f"{part}-{row}-{seat}", label % {"round": row, "player": seat + 1})
            for part, label in seat_labels.items()
        }

    trump = cell(f"trump-{row}", _("Round %(round)s, trump") % {"round": row})
    return {
        "number": row,
        "cards": cell(f"cards-{row}", _("Round %(round)s, cards") % {"round": row}),
        "trump": trump if row == ANY_ROW else {**trump, **grid.trump_of(row)},
        "hook": cell(f"hook-{row}"),
        "hook_broken": row in grid.broken_hooks,
        "notes": grid.notes.get(row, []),
        "seats": [seat_cells(seat) for seat in grid.columns],
    }
