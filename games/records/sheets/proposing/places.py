"""A list of games that gives the players by their places: a name and a total, again and again."""

from games.records.sheets.grid import Row
from games.records.sheets.layout import Holds, Role
from games.records.sheets.numbers import is_number
from games.records.sheets.proposing.frames import Frame
from games.records.sheets.proposing.owners import could_be_name
from games.records.sheets.proposing.proposals import Fit, Proposal, fields_of
from games.records.sheets.proposing.shared_columns import holds_dates
from games.records.sheets.views import width_of
from players.folding import fold


def names_beside_totals(frame: Frame, rows: list[Row]) -> Proposal | None:
    texts = [[text for row in rows if (text := row.cell(c))] for c in range(width_of(rows) + 1)]
    names = {
        column: set(map(fold, own))
        for column, own in enumerate(texts[:-1])
        if own and all(map(could_be_name, own)) and _is_always_beside_a_number(rows, column)
    }
    # People finish in different places, so the columns have names in common.
    people = [c for c, own in names.items() if any(own & names[o] for o in names if o != c)]
    if len(people) < 2 or not all(
        fold(row.cell(people[0])) != fold(row.cell(people[1])) for row in rows
    ):
        return None
    roles: dict[int, tuple[Role, str | None]] = {}
    for column in names if len(rows) < 5 else people:
        roles |= {column: (Role.PLAYER, None), column + 1: (Role.FINAL, None)}
    if dates := [column for column, own in enumerate(texts) if holds_dates(own)]:
        roles[dates[0]] = (Role.DATE, None)
    elif Role.GAME not in frame.columns:
        return None
    return Proposal(frame.layout(Holds.GAMES, fields_of(frame, roles)), Fit.PROVEN)


def _is_always_beside_a_number(rows: list[Row], column: int) -> bool:
    return all(bool(row.cell(column)) == is_number(row.cell(column + 1)) for row in rows)
