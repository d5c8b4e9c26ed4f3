"""A sheet as named parts, so that a change can be stored as what differs, and be taken back."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict, fields
from datetime import date, time
from typing import Annotated, Any, TypeAlias, TypedDict
from uuid import UUID

from games.records.sheet import Adjustment, Ending, Entry, Flag, Sheet, SheetRound, SheetSeat
from games.rules import Rules
from games.shapes import known

Parts: TypeAlias = dict[tuple[str, int | None], Any]
"""JSON values by part and, for a seat or a round, its number."""


# Each seat and each round is a part of its own.
_PARTS = [{"seats": "seat", "rounds": "round"}.get(part.name, part.name) for part in fields(Sheet)]
_PARTS.append("capitals")


class PartChangeJSON(TypedDict):
    part: Annotated[str, known(_PARTS)]
    number: Annotated[int | None, "Of a round or a seat."]
    before: Annotated[Any, "Any JSON value. Null if the part was not there."]
    after: Annotated[Any, "Any JSON value. Null if the part was removed."]


def parts_of(sheet: Sheet) -> Parts:
    whole = json.loads(json.dumps({**asdict(sheet), "rules": sheet.rules.to_json()}, default=str))
    parts: Parts = {}
    for number, seat in enumerate(whole.pop("seats")):
        # The name is left out, so that deleting an account leaves none in the history.
        parts["seat", number] = {
            "player_id": seat["player_id"],
            "total": seat["total"],
            "absent": seat["away"],
        }
    for number, round in enumerate(whole.pop("rounds"), 1):
        # Drop trailing nulls, so that adding a seat does not count as changing earlier rounds.
        while round["entries"] and round["entries"][-1] is None:
            round["entries"].pop()
        parts["round", number] = round
    return parts | {(name, None): value for name, value in whole.items()}


def differences(before: Parts, after: Parts) -> list[PartChangeJSON]:
    return [
        {"part": key[0], "number": key[1], "before": before.get(key), "after": after.get(key)}
        for key in {**before, **after}
        if before.get(key) != after.get(key)
    ]


def respelling(seat: int, before: str, after: str) -> PartChangeJSON:
    """A name's new case, as the places of its capitals, so that the history holds no name."""
    old, new = ([at for at, sign in enumerate(name) if sign.isupper()] for name in (before, after))
    return {"part": "capitals", "number": seat, "before": old, "after": new}


def with_capitals(name: str, places: Iterable[int]) -> str:
    return "".join(sign.upper() if at in places else sign.lower() for at, sign in enumerate(name))


def taken_back(sheet: Sheet, changes: Iterable[PartChangeJSON]) -> Sheet:
    """The sheet as it was before these changes, which must be the latest in force."""
    parts = parts_of(sheet) | {(c["part"], c["number"]): c["before"] for c in changes}

    def numbered(name: str) -> list[Any]:
        keys = sorted(key for key in parts if key[0] == name)
        return [parts[key] for key in keys if parts[key] is not None]

    seats = [
        SheetSeat("", seat["total"], seat["absent"], UUID(seat["player_id"]))
        for seat in numbered("seat")
    ]
    whole = {name: value for (name, number), value in parts.items() if number is None}
    return Sheet(
        rules=Rules.from_json(whole["rules"]),
        seats=seats,
        rounds=[_round_from(round, len(seats)) for round in numbered("round")],
        adjustments=[Adjustment(**adjustment) for adjustment in whole["adjustments"]],
        hand_sizes=whole["hand_sizes"],
        decks=whole["decks"],
        played_on=whole["played_on"] and date.fromisoformat(whole["played_on"]),
        start_time=whole["start_time"] and time.fromisoformat(whole["start_time"]),
        ending=Ending(whole["ending"]),
        seating=whole["seating"],
        first_dealer=whole["first_dealer"],
    )


def _round_from(part: Mapping[str, Any], seats: int) -> SheetRound:
    entries = [entry and Entry(**entry) for entry in part["entries"]]
    entries += [None] * (seats - len(entries))
    flags = [Flag(flag) for flag in part["flags"]]
    return SheetRound(part["cards"], entries, part["dealer"], part["trump"], flags)
