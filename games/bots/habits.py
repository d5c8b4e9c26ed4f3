"""Rules of thumb for what the estimates for single cards miss: timing, and the hand's shape."""

from games.bots.table import Table
from games.rules import Card, SeatView
from games.rules.cards import RANKS, suit_of

# What each of `_traits` adds to a card's value, as a share of what a made bid is worth. The weights
# were fitted to `judge`'s points. The first three are for a seat that still needs tricks, and the
# others for one that has exactly its bid. A "void" seat cannot follow suit.
LEADING = {
    "middling": 0.08,
    "much_out": 0.02,
    "short": 0.06,
    "high": -0.03,
    "frees_ruff": 0.12,
    "top_trump": -0.16,
    "wins_last_needed": 0.08,
    "wins_unwanted": 0.07,
    "wins_early": 0.09,
}
FOLLOWING = {"high": 0.09, "top_trump": -0.17, "wins": -0.04, "wins_last_needed": 0.08}
VOID = {
    "much_out": -0.12,
    "short": -0.07,
    "high": 0.05,
    "frees_ruff": 0.1,
    "top_trump": -0.06,
    "trump": -0.11,
    "spare_trump": 0.11,
    "wins": -0.11,
    "wins_last_needed": 0.18,
    "wins_unwanted": -0.09,
}
LEADING_ON_BID = {"middling": 0.05, "trump": 0.08, "spare_trump": 0.08}
VOID_ON_BID = {"much_out": 0.12, "short": 0.09, "high": 0.09, "spare_trump": 0.09}
# Counts of tricks or trumps to spare say no more beyond this.
PLENTY = 2


def preference(view: SeatView, table: Table, needs: int, card: Card, wins: float) -> float:
    """The points to add to the estimate for `card`, whose chance to take this trick is `wins`."""
    weights = _weights(view, needs, card)
    if not weights:
        return 0.0
    traits = _traits(view, table, needs, card, wins)
    # This is negative under a scoring that rewards a miss, and the habits all aim at the bid.
    stake = (view.score(0, 0) - view.score(0, 1) + view.score(1, 1) - view.score(1, 0)) / 2
    return max(stake, 0) * sum(weight * traits[name] for name, weight in weights.items())


def _weights(view: SeatView, needs: int, card: Card) -> dict[str, float]:
    # Over the bid, or without a trick to spare, there is nothing to time.
    if not 0 <= needs < len(view.hand):
        return {}
    if not view.trick:
        return LEADING if needs else LEADING_ON_BID
    if suit_of(card) == suit_of(view.trick[0]):
        return FOLLOWING if needs else {}
    return VOID if needs else VOID_ON_BID


def _traits(view: SeatView, table: Table, needs: int, card: Card, wins: float) -> dict[str, float]:
    suits = [suit_of(held) for held in view.hand]
    length, trumps = suits.count(suit_of(card)), sum(suit == view.trump for suit in suits)
    spare = len(view.hand) - needs
    unwanted = spare - sum(max(opponent.needs or 0, 0) for opponent in table.opponents)
    out, higher = len(table.unseen[suit_of(card)]), table.unseen_above(card)
    height = 1 - higher / out if out else 1.0
    is_trump = suit_of(card) == view.trump
    is_side = not is_trump
    return {
        "wins": wins,
        "wins_early": wins * spare / len(view.hand),
        "wins_last_needed": wins * (needs == 1),
        # Tricks that nobody needs will be forced on someone, so there is no hurry to take one.
        "wins_unwanted": wins * _capped(unwanted),
        "trump": is_trump,
        # It takes a trick at the moment of its holder's choosing, so it is worth keeping.
        "top_trump": is_trump and not higher,
        "spare_trump": is_trump * _capped(trumps - needs),
        "high": is_side * height,
        # Such a card can be relied on neither to win nor to lose.
        "middling": is_side * 4 * height * (1 - height),
        # Without the suit, the holder can choose between ruffing and discarding.
        "frees_ruff": is_side and length == 1 and trumps > 0,
        "short": is_side / length,
        "much_out": is_side * out / len(RANKS),
    }


def _capped(count: int) -> int:
    return max(-PLENTY, min(count, PLENTY))
