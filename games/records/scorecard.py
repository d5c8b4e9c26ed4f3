"""The scorecard: a row for each round begun, a cell for each seat."""

from dataclasses import asdict
from typing import Any

from games.records.sheet import Entry, Sheet
from games.rules import places


def scorecard(sheet: Sheet) -> dict[str, Any]:
    running = [0] * len(sheet.seats)
    rounds = []
    for number, round in enumerate(sheet.rounds, 1):
        for adjustment in sheet.adjustments:
            if adjustment.round == number:
                running[adjustment.seat] += adjustment.points
        scores = sheet.scores(number) or [None] * len(running)
        cells = []
        for seat, (entry, score) in enumerate(zip(round.entries, scores, strict=True)):
            running[seat] += score or 0
            entry = entry or Entry()
            total = None if score is None else running[seat]
            cells.append({"bid": entry.bid, "tricks": entry.tricks, "score": score, "total": total})
        rounds.append(
            {
                "number": number,
                "cards": round.cards,
                "dealer": round.dealer,
                "trump": round.trump,
                "flags": round.flags,
                "made": [entry and entry.outcome for entry in round.entries],
                "cells": cells,
            }
        )
    totals = sheet.totals()
    return {
        "rounds": rounds,
        "adjustments": [asdict(adjustment) for adjustment in sheet.adjustments],
        "totals": totals,
        "places": places(totals),
    }
