"""A round as JSON. Everything about cards comes from a `SeatView`."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from games.rules import Card, RoundState, SeatView, plays


def describe_round(view: SeatView, deadline: datetime | None = None) -> dict[str, Any]:
    return {
        "number": view.number,
        "cards": view.cards,
        "dealer": view.dealer,
        "trump": view.trump,
        "trump_card": view.trump_card,
        "blind": view.blind,
        "phase": view.phase,
        "turn": view.turn,
        "deadline": deadline,
        "hooked_bid": view.hooked_bid,
        "bids": list(view.bids),
        "tricks_won": list(view.tricks_won),
        "trick": _seats_and_cards(plays(view.leader, view.trick, view.seats)),
        "open_cards": _seats_and_cards(view.open_cards),
    }


def describe_last_trick(state: RoundState) -> dict[str, Any]:
    trick = state.tricks[-1]
    cards = _seats_and_cards(plays(trick.leader, trick.cards, state.seats))
    return {"round": state.number, "cards": cards, "winner": trick.winner}


def describe_cards_seen(view: SeatView) -> dict[str, Any]:
    return {"hand": list(view.hand), "open_cards": _seats_and_cards(view.open_cards)}


def describe_choices(view: SeatView) -> dict[str, Any]:
    return {"legal_bids": list(view.legal_bids), "legal_cards": list(view.legal_cards)}


def _seats_and_cards(pairs: Sequence[tuple[int, Card]]) -> list[dict[str, Any]]:
    return [{"seat": seat, "card": card} for seat, card in pairs]
