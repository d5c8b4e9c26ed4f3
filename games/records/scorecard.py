"""The scorecard: a row for each round dealt so far, a cell for each seat."""

from itertools import groupby
from typing import Any

from games.models import Round
from games.rules import places
from games.tables import Table


def scorecard(table: Table) -> dict[str, Any]:
    # One query, so that a round that ends meanwhile is either wholly scored or not at all.
    rows = (
        Round.objects.filter(game=table.game)
        .order_by("number")
        .values_list(
            "number",
            "cards",
            "dealer",
            "bids__seat",
            "bids__value",
            "bids__tricks_won",
            "bids__score",
        )
    )
    totals = [0] * len(table.seats)
    rounds = []
    for (number, cards, dealer), round_rows in groupby(rows, key=lambda row: row[:3]):
        written = {row[3]: row[4:] for row in round_rows}
        cells = []
        for seat in table.seats:
            bid, tricks, score = written.get(seat.id, (None, None, None))
            total = None
            if score is not None:
                total = totals[seat.number] = totals[seat.number] + score
            cells.append({"bid": bid, "tricks": tricks, "score": score, "total": total})
        rounds.append({"number": number, "cards": cards, "dealer": dealer, "cells": cells})
    return {"rounds": rounds, "totals": totals, "places": places(totals)}
