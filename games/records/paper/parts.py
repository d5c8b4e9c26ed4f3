"""A sheet as named parts, so that a change can be stored as what differs, and be taken back."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, fields
from datetime import date, time
from difflib import SequenceMatcher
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
# Clients of release 1.0.0 expect the whole list, so it is cut only where that would grow large.
WHOLE_LIST_UP_TO = 10


class PartChangeJSON(TypedDict):
    part: Annotated[str, known(_PARTS)]
    number: Annotated[
        int | None,
        "Of a round or a seat. For `adjustments`, where in the list `after` has replaced `before`; "
        f"null if those are the whole list, as they always are up to {WHOLE_LIST_UP_TO} of them.",
    ]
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
    return narrowed(
        {"part": key[0], "number": key[1], "before": before.get(key), "after": after.get(key)}
        for key in {**before, **after}
        if before.get(key) != after.get(key)
    )


def narrowed(changes: Iterable[PartChangeJSON]) -> list[PartChangeJSON]:
    """With only what differs in a long list of adjustments. Older revisions hold all of it."""
    return [
        each
        for change in changes
        for each in (_stretches(change) if _holds_every_adjustment(change) else [change])
    ]


def _holds_every_adjustment(change: PartChangeJSON) -> bool:
    return change["part"] == "adjustments" and change["number"] is None


def _stretches(change: PartChangeJSON) -> list[PartChangeJSON]:
    before, after = change["before"], change["after"]
    if max(len(before), len(after)) <= WHOLE_LIST_UP_TO:
        return [change]
    old, new = ([frozenset(each.items()) for each in side] for side in (before, after))
    steps = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    if len(steps) < 2:
        return [change]
    return [
        {"part": "adjustments", "number": start, "before": before[i:j], "after": after[start:end]}
        for kind, i, j, start, end in steps
        if kind != "equal"
    ]


def adjustments_before(adjustments: Sequence[Any], changes: Sequence[PartChangeJSON]) -> list[Any]:
    """The list as it was before one revision's changes."""
    earlier = list(adjustments)
    for change in reversed(changes):
        if _holds_every_adjustment(change):
            earlier = list(change["before"])
        elif change["part"] == "adjustments":
            start = change["number"] or 0
            earlier[start : start + len(change["after"])] = change["before"]
    return earlier


def respelling(seat: int, before: str, after: str) -> PartChangeJSON:
    """A name's new case, as the places of its capitals, so that the history holds no name."""
    old, new = ([at for at, sign in enumerate(name) if sign.isupper()] for name in (before, after))
    return {"part": "capitals", "number": seat, "before": old, "after": new}


def with_capitals(name: str, places: Iterable[int]) -> str:
    return "".join(sign.upper() if at in places else sign.lower() for at, sign in enumerate(name))


def taken_back(sheet: Sheet, changes: Sequence[PartChangeJSON]) -> Sheet:
    """The sheet as it was before these changes, which must be the latest in force."""
    now = parts_of(sheet)
    parts = now | {(c["part"], c["number"]): c["before"] for c in changes}
    parts["adjustments", None] = adjustments_before(now["adjustments", None], changes)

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
