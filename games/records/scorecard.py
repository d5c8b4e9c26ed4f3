"""The scorecard: a row for each round begun, a cell for each seat."""

from typing import Annotated, TypedDict

from games.records.sheet import Ending, Entry, Flag, Sheet
from games.round_view import TrumpJSON
from games.rules import places
from games.shapes import BySeat, known


class WrittenRoundJSON(TypedDict):
    number: int
    cards: int | None
    dealer: int | None
    trump: TrumpJSON
    doubled: Annotated[bool, "The scores that the rules give are doubled in this round."]
    flags: list[Annotated[str, known(Flag)]]
    made: Annotated[list[bool | None], "By seat."]


class ScorecardCellJSON(TypedDict):
    bid: Annotated[int | None, "Null until made."]
    tricks: Annotated[int | None, "Null until the round ends, or unknown."]
    score: Annotated[int | None, "In a scored round, null for who sat out."]
    total: Annotated[int | None, "The running total after this round."]


class ScorecardRowJSON(WrittenRoundJSON):
    cells: Annotated[list[ScorecardCellJSON], "By seat."]


class AdjustmentJSON(TypedDict):
    seat: int
    points: int
    reason: str
    round: int | None


class ScorecardJSON(TypedDict):
    rounds: list[ScorecardRowJSON]
    adjustments: list[AdjustmentJSON]
    totals: BySeat
    places: Annotated[list[int], "By seat, as things stand."]


def describe_written_round(sheet: Sheet, number: int) -> WrittenRoundJSON:
    round = sheet.rounds[number - 1]
    return {
        "number": number,
        "cards": round.cards,
        "dealer": round.dealer,
        "trump": sheet.trump(round, number),
        "doubled": sheet.is_doubled(round, number),
        "flags": list(round.flags),
        "made": [entry.outcome if entry else None for entry in round.entries],
    }


def describe_adjustments(sheet: Sheet) -> list[AdjustmentJSON]:
    return [
        {"seat": each.seat, "points": each.points, "reason": each.reason, "round": each.round}
        for each in sheet.adjustments
    ]


def scorecard(sheet: Sheet) -> ScorecardJSON:
    running = [0] * len(sheet.seats)
    rounds: list[ScorecardRowJSON] = []
    last = sheet.rounds_scored() if sheet.ending == Ending.STOPPED else len(sheet.hand_sizes)
    for number, round in enumerate(sheet.rounds[:last], 1):
        for adjustment in sheet.adjustments:
            # One that was given in a round that was then never played goes in the last row.
            if adjustment.round and min(adjustment.round, last) == number:
                running[adjustment.seat] += adjustment.points
        scores = sheet.scores(number) or [None] * len(running)
        cells: list[ScorecardCellJSON] = []
        for seat, (entry, score) in enumerate(zip(round.entries, scores, strict=True)):
            running[seat] += score or 0
            entry = entry or Entry()
            total = None if score is None else running[seat]
            cells.append({"bid": entry.bid, "tricks": entry.tricks, "score": score, "total": total})
        rounds.append({**describe_written_round(sheet, number), "cells": cells})
    totals = sheet.totals()
    return {
        "rounds": rounds,
        "adjustments": describe_adjustments(sheet),
        "totals": totals,
        "places": places(totals),
    }
