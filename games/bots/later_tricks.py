"""Estimates the tricks that a hand will still win, and the expected score that follows."""

from collections.abc import Sequence
from itertools import pairwise
from math import exp, sqrt
from typing import NamedTuple

from games.bots.table import Table, holds_exactly, holds_none
from games.rules import Card, Suit
from games.rules.cards import SUITS, rank_of, suit_of

# These constants were tuned by self-play. With more tricks left, an opponent's higher card is more
# likely to be spent on another trick; the first five set how fast that chance grows. "Pressing" is
# playing a card to win, and "ducking" is playing it to lose.
TRUMP_ESCAPE_PRESSING = 1.3
TRUMP_ESCAPE_DUCKING = 0.14
SIDE_ESCAPE_PRESSING = 0.1
SIDE_ESCAPE_DUCKING = 0.06
NO_TRUMP_ESCAPE_PRESSING = 0.27
# How often an opponent who can ruff does so.
RUFFS = 0.88
# How many chances each further trick adds that a card's suit is led.
LEADS = 2.0
# The risk of an unwanted win is multiplied by this for each lower card that could be played
# instead.
COVER = 0.5
# How much the lead helps to cash a card, and how much it hinders losing one.
LEAD_HELPS = 0.35
LEAD_HINDERS = 0.25
# How far the tricks that the others still need shift every card's odds.
COMPETITION = 0.9


class Chances(NamedTuple):
    """How often a card wins a trick when its holder plays to lose it, and to win it."""

    ducking: float
    pressing: float


class Outlook:
    """Rates hands of `held` cards at one table."""

    def __init__(self, table: Table, held: int) -> None:
        self.table = table
        self.held = held
        self.unseen = sum(len(ranks) for ranks in table.unseen.values())
        self.dealt = min(1.0, held * len(table.opponents) / self.unseen)
        fair_share = held / (len(table.opponents) + 1)
        contested = sum(
            min(max(opponent.needs, 0), held) - fair_share
            for opponent in table.opponents
            if opponent.needs is not None
        )
        self.odds = exp(-COMPETITION * contested / sqrt(held))
        self._rated: dict[tuple[tuple[Card, ...], bool], list[Chances]] = {}
        self._unruffed = {suit: self._rounds_unruffed(suit) for suit in SUITS}

    def chances(self, hand: Sequence[Card], *, on_lead: bool) -> list[Chances]:
        chances = []
        for suit in SUITS:
            cards = tuple(card for card in hand if suit_of(card) == suit)
            # Cache by suit, since the hands that one decision compares differ in only one.
            if (cards, on_lead) not in self._rated:
                self._rated[cards, on_lead] = [
                    self._rate(card, above, len(cards) - above - 1, on_lead)
                    for above, card in enumerate(sorted(cards, key=rank_of, reverse=True))
                ]
            chances += self._rated[cards, on_lead]
        return chances

    def _rate(self, card: Card, above: int, below: int, on_lead: bool) -> Chances:
        """`above` and `below` count the holder's other cards of the suit."""
        suit = suit_of(card)
        higher = self.table.unseen_above(card)
        spare = self.held - 1

        def survives(escape: float) -> float:
            return (1 - self.dealt / (1 + escape)) ** higher

        if suit == self.table.trump:
            ducking = survives(TRUMP_ESCAPE_DUCKING * spare)
            pressing = survives(TRUMP_ESCAPE_PRESSING * spare)
        else:
            frequency = len(self.table.unseen[suit]) / self.unseen
            led = 1 - (1 - frequency) ** (1 + LEADS * spare / (1 + above))
            stuck = led
            if on_lead:
                led += (1 - led) / (1 + above + spare * (1 - LEAD_HELPS))
                stuck += (1 - stuck) / (1 + spare / LEAD_HINDERS) ** 2
            unruffed = self._unruffed[suit]
            safe = unruffed[min(above, len(unruffed) - 1)]
            ducking = safe * stuck * survives(SIDE_ESCAPE_DUCKING * spare) * COVER**below
            escape = SIDE_ESCAPE_PRESSING if self.table.trump else NO_TRUMP_ESCAPE_PRESSING
            pressing = safe * led * survives(escape * spare)
        return Chances(
            self._adjust_for_competition(min(ducking, pressing)),
            self._adjust_for_competition(pressing),
        )

    def _adjust_for_competition(self, chance: float) -> float:
        return chance * self.odds / (chance * self.odds + (1 - chance))

    def _rounds_unruffed(self, suit: Suit) -> list[float]:
        """The chance that nobody ruffs the first, second, third and fourth lead of a suit."""
        table = self.table
        rounds = [1.0] * 4
        if table.trump in (None, suit):
            return rounds
        # The chance rises to 1 on the last trick, where a player cannot choose to discard.
        ruffs = RUFFS + (1 - RUFFS) / self.held
        for opponent in table.opponents:
            pool, followers = table.pool(opponent), table.could_hold(opponent, suit)
            trumps = table.could_hold(opponent, table.trump)
            ruffed = 0.0
            for length in range(len(rounds)):
                if length < self.held:
                    has_trump = 1 - holds_none(trumps, pool - followers, self.held - length)
                    ruffed += holds_exactly(length, followers, pool, self.held) * has_trump
                rounds[length] *= max(0.0, 1 - ruffs * ruffed)
        return rounds


def expected_score(chances: Sequence[Chances], scores: Sequence[float]) -> float:
    """What a hand is worth, where `scores[n]` is the reward for winning n more tricks.

    Each card is played to win or to lose, whichever scores more given the tricks won so far. The
    cards that give most control are played last, so this is backward induction from those.
    """
    values = list(scores[: len(chances) + 1])
    for ducking, pressing in sorted(chances, key=lambda card: card.ducking - card.pressing):
        values = [
            lost + (pressing if won > lost else ducking) * (won - lost)
            for lost, won in pairwise(values)
        ]
    return values[0]
