"""A round as JSON. Everything about cards comes from a `SeatView`."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, TypeAlias, TypedDict

from games.rules import Card, Phase, RoundState, SeatView, plays
from games.rules.cards import SUITS
from games.shapes import Component, Keywords

CardJSON: TypeAlias = Annotated[Card, Keywords(pattern="^[2-9TJQKA][CDHS]$")]
TrumpJSON: TypeAlias = Annotated[
    str | None, Keywords(enum=[*SUITS, None]), "A suit, or null for no trump.", Component("Trump")
]
PhaseJSON: TypeAlias = Annotated[
    str, Keywords(enum=[Phase.BIDDING.value, Phase.PLAYING.value]), Component("Phase")
]


class SeatCardJSON(TypedDict):
    seat: int
    card: CardJSON


class DealJSON(TypedDict):
    cards: Annotated[int | None, "The hand size. Null only on paper."]
    dealer: Annotated[int | None, "Null only on paper."]
    trump: TrumpJSON
    trump_card: Annotated[CardJSON | None, "Null when no card is turned up."]
    doubled: Annotated[bool, "The round's scores count double."]
    blind: bool
    open_cards: Annotated[list[SeatCardJSON], "The other seats' cards in a blind round."]


class RoundJSON(DealJSON):
    number: int
    phase: PhaseJSON
    turn: Annotated[int | None, "Null only on paper, once the bids are in."]
    deadline: datetime | None
    hooked_bid: Annotated[int | None, "What the dealer may not bid now."]
    bids: Annotated[list[int | None], "By seat; null until made."]
    tricks_won: Annotated[list[int | None], "By seat; on paper, null until written."]
    trick: Annotated[list[SeatCardJSON], "The cards on the table, in order of play."]


class LastTrickJSON(TypedDict):
    round: int
    cards: list[SeatCardJSON]
    winner: int


class ChoicesJSON(TypedDict):
    legal_bids: Annotated[list[int], "Empty unless it is the caller's turn to bid."]
    legal_cards: Annotated[list[CardJSON], "Empty unless it is the caller's turn to play."]


def describe_deal(view: SeatView) -> DealJSON:
    return {
        "cards": view.cards,
        "dealer": view.dealer,
        "trump": view.trump,
        "trump_card": view.trump_card,
        "doubled": view.doubled,
        "blind": view.blind,
        "open_cards": describe_cards(view.open_cards),
    }


def describe_round(view: SeatView, deadline: datetime | None = None) -> RoundJSON:
    return {
        "number": view.number,
        **describe_deal(view),
        "phase": view.phase,
        "turn": view.turn,
        "deadline": deadline,
        "hooked_bid": view.hooked_bid,
        "bids": list(view.bids),
        "tricks_won": list(view.tricks_won),
        "trick": describe_cards(plays(view.leader, view.trick, view.seats)),
    }


def describe_last_trick(state: RoundState) -> LastTrickJSON:
    trick = state.tricks[-1]
    cards = describe_cards(plays(trick.leader, trick.cards, state.seats))
    return {"round": state.number, "cards": cards, "winner": trick.winner}


def describe_choices(view: SeatView) -> ChoicesJSON:
    return {"legal_bids": list(view.legal_bids), "legal_cards": list(view.legal_cards)}


def describe_cards(pairs: Sequence[tuple[int, Card]]) -> list[SeatCardJSON]:
    return [{"seat": seat, "card": card} for seat, card in pairs]
