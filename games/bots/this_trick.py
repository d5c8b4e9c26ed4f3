"""The chance that a card wins the trick on the table."""

from collections.abc import Sequence

from games.bots.table import Table, holds_none
from games.rules import Card
from games.rules.cards import suit_of, winning_position

# How often an opponent with a choice takes the trick: when they still need tricks, and otherwise.
TAKES_WHEN_SHORT = 0.6
TAKES_OTHERWISE = 0.066


def chance_now(table: Table, trick: Sequence[Card], card: Card, held: int) -> float:
    """The chance that `card` wins `trick`. Each player still to come holds `held` cards."""
    cards = (*trick, card)
    if winning_position(cards, table.trump) != len(trick):
        return 0.0
    led, suit = suit_of(cards[0]), suit_of(card)
    above = table.unseen_above(card)
    chance = 1.0
    ruled_out = 0.0
    for opponent in table.opponents[: len(table.opponents) - len(trick)]:
        pool = table.pool(opponent) - round(ruled_out)
        higher = 0 if suit in opponent.voids else above
        followers = table.could_hold(opponent, led)
        void = holds_none(followers, pool, held)
        can = must = 0.0
        if suit == led:
            can = 1 - holds_none(higher, pool, held)
            must = holds_none(followers - higher, pool, held) - void
        if led != table.trump:
            ruffers = higher if suit == table.trump else table.could_hold(opponent, table.trump)
            can += void - holds_none(followers + ruffers, pool, held)
            must += holds_none(max(pool - ruffers, 0), pool, held) if ruffers else 0.0
        takes = TAKES_WHEN_SHORT if (opponent.needs or 0) > 0 else TAKES_OTHERWISE
        chance *= max(0.0, 1 - takes * can - (1 - takes) * must)
        # An opponent who did not beat the card probably could not, so the better cards are more
        # likely to be in the later hands. Shrinking the pool accounts for that.
        ruled_out += 1 + takes * (held - 1)
    return chance
