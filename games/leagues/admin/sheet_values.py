"""A sheet form's values, and carrying what was typed over to a sheet that has changed since."""

import re
from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from games.leagues.admin.grid import SAT_OUT, cells_of
from games.records.paper.edits import MAX_ADJUSTMENTS
from games.records.sheet import MAX_PLAYERS, WRITTEN, Sheet

Values: TypeAlias = dict[str, str]
"""By the name of the field. An empty value and a missing one mean the same."""

_OF_A_COLUMN = re.compile(r"(player|away|removed|total|(?:bid|won|score)-[0-9]+)-([0-9]{1,2})")
_OF_THE_SHEET = re.compile(
    r"played_on|start_time|stopped|with_scores|reason|(cards|trump|hook)-[0-9]+"
)
_OF_AN_ADJUSTMENT = ("who", "points", "why")


class Rebased(NamedTuple):
    values: Values
    left_over: dict[str, list[str]]
    """What was typed for each player who is no longer on the sheet, by their id."""


def count_of(part: str, values: Mapping[str, str], most: int) -> int:
    """How many numbered fields of that name there are."""
    return next((at for at in range(most) if f"{part}-{at}" not in values), most)


def values_of(sheet: Sheet) -> Values:
    values: dict[str, object] = {
        **cells_of(sheet),
        "played_on": sheet.played_on,
        "start_time": sheet.start_time and sheet.start_time.isoformat("seconds"),
        "stopped": "on" if sheet.ending else None,
        "with_scores": "on" if sheet.rules.scoring == WRITTEN and sheet.hand_sizes else None,
    }
    for at, seat in enumerate(sheet.seats):
        values[f"player-{at}"], values[f"total-{at}"] = seat.player_id, seat.total
        values[f"away-{at}"] = "on" if seat.away else None
    for at, each in enumerate(sheet.adjustments):
        values |= {f"who-{at}": each.seat, f"points-{at}": each.points, f"why-{at}": each.reason}
    return {name: "" if value is None else str(value) for name, value in values.items()}


def with_another_column(values: Values, sheet: Sheet) -> Values:
    """Its player has sat out each of the sheet's rounds, until something else is typed."""
    at = count_of("player", values, MAX_PLAYERS - 1)
    sat_out = {f"bid-{row}-{at}": SAT_OUT for row in range(1, len(sheet.rounds) + 1)}
    return {f"player-{at}": "", **sat_out, **values}


def rebase(old: Sheet, typed: Values, new: Sheet) -> Rebased:
    """The new sheet's values, with every difference between `typed` and the old sheet's.

    What was typed for a player follows them to their new column.
    """
    before, values = values_of(old), values_of(new)
    columns = _new_columns(old, typed, new)
    left_over: dict[str, list[str]] = {}

    def leave(column: int, text: str) -> None:
        left_over.setdefault(typed.get(f"player-{column}", ""), []).append(text)

    for name in {**typed, **before}:
        text, part = typed.get(name, ""), _OF_A_COLUMN.fullmatch(name)
        # A column exists by its player's field, even while that is empty.
        if text == before.get(name, None if part and part[1] == "player" else ""):
            continue
        if _OF_THE_SHEET.fullmatch(name):
            values[name] = text
        elif part and (column := int(part[2])) in columns:
            values[f"{part[1]}-{columns[column]}"] = text
        elif part and text and part[1] not in ("player", "away", "removed"):
            leave(int(part[2]), text)

    moved = {"": "", **{str(column): str(to) for column, to in columns.items()}}
    had, has, slots = _adjustments(before), _adjustments(typed), _adjustments(values)
    for who, points, why in had:
        if (who, points, why) in has:
            has.remove((who, points, why))
        elif (removed := (moved.get(who, ""), points, why)) in slots:
            slots[slots.index(removed)] = ("", "", "")
    for who, points, why in filter(any, has):
        if who not in moved:
            leave(int(who) if who.isdecimal() and len(who) < 3 else -1, f"{points} ({why})")
        elif ("", "", "") in slots:
            slots[slots.index(("", "", ""))] = (moved[who], points, why)
        else:
            slots.append((moved[who], points, why))
    for at, slot in enumerate(slots):
        values |= {f"{part}-{at}": text for part, text in zip(_OF_AN_ADJUSTMENT, slot, strict=True)}
    return Rebased(values, left_over)


def _new_columns(old: Sheet, typed: Values, new: Sheet) -> dict[int, int]:
    """Where each typed column goes. One whose player is gone is left out."""
    seated = {str(seat.player_id): at for at, seat in enumerate(new.seats) if seat.player_id}
    is_blank = not old.rounds and all(seat.total is None for seat in old.seats)
    columns: dict[int, int] = {}
    size = len(new.seats)
    for at in range(count_of("player", typed, max(MAX_PLAYERS, len(old.seats)))):
        chosen = typed[f"player-{at}"]
        was = str(old.seats[at].player_id or "") if at < len(old.seats) else None
        # On a stored sheet, choosing another name is itself a change to the old player's column.
        people = [chosen, was] if is_blank or was is None else [was]
        found = [seated[p] for p in people if p in seated and seated[p] not in columns.values()]
        if found:
            columns[at] = found[0]
        elif was is None and size < MAX_PLAYERS:
            columns[at], size = size, size + 1
    return columns


def _adjustments(values: Values) -> list[tuple[str, str, str]]:
    return [
        (values[f"who-{at}"], values.get(f"points-{at}", ""), values.get(f"why-{at}", ""))
        for at in range(count_of("who", values, MAX_ADJUSTMENTS))
    ]
