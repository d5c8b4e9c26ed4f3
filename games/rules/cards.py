"""Cards, written rank then suit ("AS", "TH", "2C"), and who wins a trick."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import TypeAlias

from games.codes import Code
from games.rules.errors import NotACard
from games.sentences import Sentence, gettext_noop

Card: TypeAlias = str
Suit: TypeAlias = str

RANKS = "23456789TJQKA"
SUITS = "CDHS"
SUIT_NAMES = {
    "C": gettext_noop("Clubs"),
    "D": gettext_noop("Diamonds"),
    "H": gettext_noop("Hearts"),
    "S": gettext_noop("Spades"),
}
DECK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)

_DECK_POSITION = {card: position for position, card in enumerate(DECK)}


LOWEST_RANKS = RANKS[: RANKS.index("T")]
"""Those that a stripped deck may begin with."""


@cache
def deck_from(lowest_rank: str) -> tuple[Card, ...]:
    """The deck without the cards below this rank."""
    return tuple(card for card in DECK if rank_of(card) >= RANKS.index(lowest_rank))


def rank_to_fit(cards: int, decks: int = 1) -> str:
    """The lowest rank of the smallest deck that holds this many cards, or of the whole deck."""
    fitting = (rank for rank in LOWEST_RANKS[::-1] if decks * len(deck_from(rank)) >= cards)
    return next(fitting, RANKS[0])


def suit_of(card: Card) -> Suit:
    return card[1]


def rank_of(card: Card) -> int:
    """From 0 for a two to 12 for an ace."""
    return _DECK_POSITION[card] % len(RANKS)


def parse_card(text: str) -> Card:
    """Read a card as people type it: in any case, and with 10 for T."""
    card = text.strip().upper().replace("10", "T")
    if not text.isascii() or card not in _DECK_POSITION:
        message = Sentence(
            "A card is a rank (2 to 9, T or 10, J, Q, K, A) and then a suit (C, D, H, S), "
            "such as AS or TH."
        )
        raise NotACard(Code.INVALID_CARD, message, "card")
    return card


def sort_hand(cards: Iterable[Card]) -> tuple[Card, ...]:
    """By suit, then from low to high."""
    return tuple(sorted(cards, key=_DECK_POSITION.__getitem__))


def beats(card: Card, best: Card, trump: Suit | None) -> bool:
    """Whether `card` takes over a trick that `best` is winning."""
    if suit_of(card) == suit_of(best):
        return rank_of(card) > rank_of(best)
    return suit_of(card) == trump


def winning_position(cards: Sequence[Card], trump: Suit | None) -> int:
    """The index of the card that is winning, among cards in order of play."""
    best = 0
    for position in range(1, len(cards)):
        if beats(cards[position], cards[best], trump):
            best = position
    return best
