"""What a seat can work out about the cards that it does not see."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from math import comb
from typing import Self

from games.rules import Card, SeatView, Suit, plays
from games.rules.cards import SUITS, rank_of, suit_of


@dataclass(frozen=True)
class Opponent:
    voids: frozenset[Suit]
    needs: int | None
    """Tricks short of the bid: negative when over it, None before bidding."""


@dataclass(frozen=True)
class Table:
    trump: Suit | None
    unseen: dict[Suit, list[int]]
    """The ranks that are in other hands or were never dealt."""
    opponents: tuple[Opponent, ...]
    """Clockwise from the seat's left."""
    unbroken: bool
    """Whether trump may not be led yet."""

    @classmethod
    def read(cls, view: SeatView, seat: int) -> Self:
        seen = {*view.hand, view.trump_card}
        voids: list[set[Suit]] = [set() for _ in range(view.seats)]
        tricks = [(trick.leader, trick.cards) for trick in view.tricks]
        unbroken = view.rules.break_trump and view.trump is not None
        for leader, cards in (*tricks, (view.leader, view.trick)):
            seen.update(cards)
            for player, card in plays(leader, cards, view.seats):
                if suit_of(card) != suit_of(cards[0]):
                    voids[player].add(suit_of(cards[0]))
                if unbroken and suit_of(card) == view.trump:
                    unbroken = False
                    if player == leader:
                        # Only a player who holds nothing else may lead trump this early.
                        voids[player].update(suit for suit in SUITS if suit != view.trump)
        unseen: dict[Suit, list[int]] = {suit: [] for suit in SUITS}
        for card in view.rules.deck:
            if card not in seen:
                unseen[suit_of(card)].append(rank_of(card))
        opponents = []
        for step in range(1, view.seats):
            other = (seat + step) % view.seats
            bid = view.bids[other]
            needs = None if bid is None else bid - view.tricks_won[other]
            opponents.append(Opponent(frozenset(voids[other]), needs))
        return cls(view.trump, unseen, tuple(opponents), unbroken)

    def unseen_above(self, card: Card) -> int:
        rank = rank_of(card)
        return sum(other > rank for other in self.unseen[suit_of(card)])

    def top_trumps(self, cards: Iterable[Card]) -> list[Card]:
        """Those of `cards` that no unseen card can beat."""
        trumps = (card for card in cards if suit_of(card) == self.trump)
        return [card for card in trumps if not self.unseen_above(card)]

    def could_hold(self, opponent: Opponent, suit: Suit | None) -> int:
        """How many cards of a suit may be in this opponent's hand."""
        return 0 if suit is None or suit in opponent.voids else len(self.unseen[suit])

    def pool(self, opponent: Opponent) -> int:
        """How many cards of any suit may be in this opponent's hand."""
        return sum(len(ranks) for suit, ranks in self.unseen.items() if suit not in opponent.voids)


@cache
def holds_exactly(count: int, wanted: int, pool: int, held: int) -> float:
    """The chance that `held` cards out of `pool` include `count` of `wanted` particular ones."""
    pool = max(pool, held, wanted)
    if count > held:
        return 0.0
    return comb(wanted, count) * comb(pool - wanted, held - count) / comb(pool, held)


def holds_none(wanted: int, pool: int, held: int) -> float:
    return holds_exactly(0, wanted, pool, held)
