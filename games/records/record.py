"""The game record: every finished round, card by card if the game was played online."""

from dataclasses import asdict
from typing import Any

from games.models import Kind, Status
from games.records.replay import finished_rounds
from games.records.sheet import Sheet
from games.records.storage import load_sheet
from games.rules import RoundState
from games.table_view import describe_basics
from games.tables import Table

FORMAT = "ohhell-game"
COLLECTION_FORMAT = "ohhell-games"
VERSION = 1


def game_record(table: Table) -> dict[str, Any]:
    game, sheet = table.game, load_sheet(table)
    scored = sheet.rounds_scored()
    if game.status == Status.PLAYING:
        # A round that ends while this is read is not in the seats' totals, so it stays out.
        scored = min(scored, game.round_number - 1)
    rounds = [_describe_round(sheet, number) for number in range(1, scored + 1)]
    if game.kind == Kind.ONLINE:
        for round, state in zip(rounds, finished_rounds(game), strict=False):
            round |= _describe_cards(state)
    return {
        "format": FORMAT,
        "version": VERSION,
        **describe_basics(table),
        "decks": sheet.decks,
        "seating": sheet.clockwise,
        "hand_sizes": sheet.hand_sizes,
        "rounds": rounds,
        "adjustments": [asdict(adjustment) for adjustment in sheet.adjustments],
    }


def _describe_round(sheet: Sheet, number: int) -> dict[str, Any]:
    round = sheet.rounds[number - 1]
    return {
        "number": number,
        "cards": round.cards,
        "dealer": round.dealer,
        "trump": round.trump,
        "trump_card": None,
        "hands": None,
        "bids": [entry and entry.bid for entry in round.entries],
        "tricks": None,
        "tricks_won": [entry and entry.tricks for entry in round.entries],
        "made": [entry and entry.outcome for entry in round.entries],
        "scores": sheet.scores(number),
        "flags": round.flags,
    }


def _describe_cards(state: RoundState) -> dict[str, Any]:
    return {
        "trump_card": state.deal.trump_card,
        "hands": state.deal.hands,
        "tricks": [asdict(trick) for trick in state.tricks],
    }
