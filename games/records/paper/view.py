"""A paper game as JSON: the view of any game, with what a scorer needs besides."""

from typing import Any

from games.models import Status
from games.records.paper.progress import bidding_order, hooked_bid, open_round, still_to_bid
from games.records.sheet import Sheet
from games.records.storage import load_sheet, status_of
from games.table_view import bare_view
from games.tables import Table
from players.models import Player


def paper_view(table: Table, viewer: Player | None) -> dict[str, Any]:
    game, described = table.game, bare_view(table, viewer)
    keeps_score = table.may_edit(viewer)
    if keeps_score and game.club_id is None:
        described["join_code"] = game.join_code
    order = []
    if game.status == Status.PLAYING and status_of(sheet := load_sheet(table)) == Status.PLAYING:
        described["round"] = _describe_open_round(sheet)
        order = bidding_order(sheet, open_round(sheet))
    described["paper"] = {
        "revision": game.revision,
        "can_edit": keeps_score,
        "decks": game.decks,
        "seating": game.seating or list(range(len(table.seats))),
        "bidding_order": order,
        "stopped": game.stopped,
    }
    return described


def _describe_open_round(sheet: Sheet) -> dict[str, Any]:
    round = open_round(sheet)
    waiting = still_to_bid(sheet, round)
    return {
        "number": sheet.rounds_scored() + 1,
        "cards": round.cards,
        "dealer": round.dealer,
        "trump": round.trump,
        "trump_card": None,
        "blind": sheet.rules.is_blind(round.cards or 0),
        "phase": "bidding" if waiting else "playing",
        "turn": waiting[0] if waiting else None,
        "deadline": None,
        "hooked_bid": hooked_bid(sheet, round),
        "bids": [entry and entry.bid for entry in round.entries],
        "tricks_won": [entry and entry.tricks for entry in round.entries],
        "trick": [],
        "open_cards": [],
    }
