"""Shuffling and dealing."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from games.rules.cards import DECK, Card, sort_hand
from games.rules.options import TURNED, Rules


@dataclass(frozen=True)
class Deal:
    dealer: int
    hands: tuple[tuple[Card, ...], ...]
    trump_card: Card | None
    """None when the rules turn no card up, or the whole deck went out."""


def deal_cards(
    *,
    seats: int,
    cards: int,
    dealer: int,
    random: Random,
    deck: Sequence[Card] = DECK,
    turn_up: bool = True,
) -> Deal:
    """Deal singly, clockwise from the dealer's left, and turn up the next card."""
    pile = list(deck)
    random.shuffle(pile)
    dealt = seats * cards
    hands = tuple(
        sort_hand(pile[(seat - dealer - 1) % seats : dealt : seats]) for seat in range(seats)
    )
    return Deal(dealer, hands, pile[dealt] if turn_up and dealt < len(pile) else None)


def deal_round(
    rules: Rules, number: int, *, seats: int, cards: int, dealer: int, random: Random
) -> Deal:
    """Deal from the rules' deck, and turn up a card only if they ask for one in this round."""
    turn_up = rules.planned_trump(number) == TURNED
    return deal_cards(
        seats=seats, cards=cards, dealer=dealer, random=random, deck=rules.deck, turn_up=turn_up
    )


def left_of(seat: int, seats: int) -> int:
    """The next seat clockwise."""
    return (seat + 1) % seats
