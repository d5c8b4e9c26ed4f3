"""A sheet as JSON: only what was written, which is what a change's cells are compared with."""

from datetime import date
from typing import Annotated, TypedDict
from uuid import UUID

from games.records.scorecard import AdjustmentJSON, describe_adjustments
from games.records.sheet import Ending, Entry, Flag, Sheet, SheetRound
from games.round_view import TrumpJSON
from games.shapes import known
from games.table_view import Seating


class SheetEntryJSON(TypedDict):
    plays: bool
    bid: int | None
    tricks: int | None
    made: Annotated[bool | None, "Only where the tricks are unknown."]
    score: Annotated[int | None, "Only if it was written."]


class SheetRoundJSON(TypedDict):
    dealer: int | None
    trump: Annotated[TrumpJSON, "Only if it was written."]
    flags: list[Annotated[str, known(Flag)]]
    entries: Annotated[list[SheetEntryJSON], "By seat."]


class SheetSeatJSON(TypedDict):
    name: str
    player_id: UUID | None
    absent: bool
    total: Annotated[int | None, "In a game of totals only."]


class SheetJSON(TypedDict):
    seats: list[SheetSeatJSON]
    seating: Seating
    first_dealer: int
    hand_sizes: Annotated[list[int | None], "By round, played or to come."]
    decks: int
    rounds: Annotated[list[SheetRoundJSON], "Those that have begun."]
    adjustments: list[AdjustmentJSON]
    played_on: date | None
    ending: Annotated[str, known(Ending)]


def describe_sheet(sheet: Sheet) -> SheetJSON:
    return {
        "seats": [
            {"name": s.name, "player_id": s.player_id, "absent": s.away, "total": s.total}
            for s in sheet.seats
        ],
        "seating": sheet.clockwise,
        "first_dealer": sheet.first_dealer,
        "hand_sizes": list(sheet.hand_sizes),
        "decks": sheet.decks,
        "rounds": [_describe_round(round) for round in sheet.rounds],
        "adjustments": describe_adjustments(sheet),
        "played_on": sheet.played_on,
        "ending": sheet.ending,
    }


def _describe_round(round: SheetRound) -> SheetRoundJSON:
    return {
        "dealer": round.dealer,
        "trump": round.trump,
        "flags": list(round.flags),
        "entries": [
            _describe_entry(entry or Entry(), entry is not None) for entry in round.entries
        ],
    }


def _describe_entry(entry: Entry, plays: bool) -> SheetEntryJSON:
    return {
        "plays": plays,
        "bid": entry.bid,
        "tricks": entry.tricks,
        "made": entry.made,
        "score": entry.score,
    }
