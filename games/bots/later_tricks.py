"""Estimates the tricks that a hand will still win, and the expected score that follows."""

from collections.abc import Sequence
from itertools import pairwise
from math import exp, sqrt
from typing import NamedTuple

from games.bots.table import Table, holds_exactly, holds_none
from games.rules import Card, Suit
from games.rules.cards import SUITS, rank_of, suit_of

# These constants were fitted to `judge`. With more tricks left, an opponent's higher card is more
# likely to be spent on another trick; the first six set how fast that chance grows. "Pressing" is
# playing a card to win, and "ducking" is playing it to lose.
TRUMP_ESCAPE_PRESSING = 1.0
TRUMP_ESCAPE_DUCKING = 0.22
SIDE_ESCAPE_PRESSING = 0.18
SIDE_ESCAPE_DUCKING = 0.11
NO_TRUMP_ESCAPE_PRESSING = 0.022
NO_TRUMP_ESCAPE_DUCKING = 0.063
# What each of the holder's other cards of the suit adds to that: a lower one can be played under
# the opponent's card, and a higher one draws it out.
GUARD = 0.04
TRUMP_GUARD = 0.1
TRUMP_SUPPORT = 0.096
NO_TRUMP_SUPPORT = 0.15
# How much each top trump that may be led protects the side cards from a ruff.
DRAWING = 0.36
# How often an opponent who can ruff does so.
RUFFS = 0.47
# How many chances each further trick adds that a card's suit is led.
LEADS = 1.1
# The risk of an unwanted win is multiplied by this for each lower card that could be played
# instead.
COVER = 0.68
# How much the lead helps to cash a card, and how much it hinders losing one.
LEAD_HELPS = 0.3
LEAD_HINDERS = 0.26
# How far the tricks that the others still need shift every card's odds.
COMPETITION = 0.75
# A factor on every card's odds when bidding with a trump.
BOLDNESS = 0.82


class Chances(NamedTuple):
    """How often a card wins a trick when its holder plays to lose it, and to win it."""

    ducking: float
    pressing: float


class Outlook:
    """Rates hands of `held` cards at one table."""

    def __init__(self, table: Table, held: int, *, bidding: bool = False) -> None:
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
        if bidding and table.trump:
            self.odds *= BOLDNESS
        self._rated: dict[tuple[tuple[Card, ...], bool, int], list[Chances]] = {}
        self._unruffed = {suit: self._rounds_unruffed(suit) for suit in SUITS}

    def chances(self, hand: Sequence[Card], *, on_lead: bool) -> list[Chances]:
        chances = []
        draws = 0 if self.table.unbroken or not on_lead else len(self.table.top_trumps(hand))
        for suit in SUITS:
            cards = tuple(card for card in hand if suit_of(card) == suit)
            # Cache by suit, since the hands that one decision compares differ in only one.
            if (cards, on_lead, draws) not in self._rated:
                self._rated[cards, on_lead, draws] = [
                    self._rate(card, above, len(cards) - above - 1, on_lead, draws)
                    for above, card in enumerate(sorted(cards, key=rank_of, reverse=True))
                ]
            chances += self._rated[cards, on_lead, draws]
        return chances

    def _rate(self, card: Card, above: int, below: int, on_lead: bool, draws: int) -> Chances:
        """`above` and `below` count the holder's other cards of the suit.

        `draws` is the number of times that the holder can lead the top trump first.
        """
        suit = suit_of(card)
        higher = self.table.unseen_above(card)
        spare = self.held - 1

        def survives(escape: float) -> float:
            return (1 - self.dealt / (1 + escape)) ** higher

        if suit == self.table.trump:
            ducking = survives(TRUMP_ESCAPE_DUCKING * spare)
            company = TRUMP_GUARD * below + TRUMP_SUPPORT * above
            pressing = survives(TRUMP_ESCAPE_PRESSING * spare + company)
        else:
            frequency = len(self.table.unseen[suit]) / self.unseen
            led = 1 - (1 - frequency) ** (1 + LEADS * spare / (1 + above))
            stuck = led
            if on_lead:
                led += (1 - led) / (1 + above + spare * (1 - LEAD_HELPS))
                stuck += (1 - stuck) / (1 + spare / LEAD_HINDERS) ** 2
                if not self.table.trump and not higher:
                    # Nothing can take the lead away before this card is cashed.
                    led = 1.0
            unruffed = self._unruffed[suit]
            safe = unruffed[min(above, len(unruffed) - 1)]
            escape = SIDE_ESCAPE_DUCKING if self.table.trump else NO_TRUMP_ESCAPE_DUCKING
            ducking = safe * stuck * survives(escape * spare) * COVER**below
            if self.table.trump:
                escape = SIDE_ESCAPE_PRESSING * spare + GUARD * below
            else:
                # In a long hand without trump, even low cards win once their suit has run out.
                escape = NO_TRUMP_ESCAPE_PRESSING * spare**2 + NO_TRUMP_SUPPORT * above
            protected = 1 - (1 - safe) / (1 + DRAWING * draws)
            pressing = protected * led * survives(escape)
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
