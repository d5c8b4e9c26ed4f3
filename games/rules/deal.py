"""Shuffling and dealing."""

from dataclasses import dataclass
from random import Random

from games.rules.cards import DECK, Card, sort_hand


@dataclass(frozen=True)
class Deal:
    dealer: int
    hands: tuple[tuple[Card, ...], ...]
    trump_card: Card | None
    """None when the whole deck went out."""


def deal_cards(*, seats: int, cards: int, dealer: int, random: Random) -> Deal:
    """Deal singly, clockwise from the dealer's left, and turn up the next card."""
    deck = list(DECK)
    random.shuffle(deck)
    dealt = seats * cards
    hands = tuple(
        sort_hand(deck[(seat - dealer - 1) % seats : dealt : seats]) for seat in range(seats)
    )
    return Deal(dealer, hands, deck[dealt] if dealt < len(deck) else None)


def left_of(seat: int, seats: int) -> int:
    """The next seat clockwise."""
    return (seat + 1) % seats
