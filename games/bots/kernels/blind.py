"""A blind round, summed over every card that the bidder may hold.

An earlier bid says something about that card, because its bidder saw it. That bidder read the
bids before theirs too, which takes a second sum.
"""

from math import exp

from games.bots.kernels.bits import SUIT_MASKS, WHOLE_DECK, above, count, lowest
from games.bots.kernels.compiling import inner, kernel
from games.bots.kernels.state import Array, Round

# The assumed share of irrational bids, and how sharply the other bids follow the chance to win.
STRAYS = 0.04
SHARPNESS = 40.0


@inner
def _unseen_and_winning(state: Round, cards: Array, seat: int) -> tuple[int, int]:
    """The cards that `seat` may hold, and those of them that would take the trick."""
    trumps = SUIT_MASKS[state.trump]
    led = WHOLE_DECK if seat == 0 else SUIT_MASKS[cards[0] >> 4]
    unseen, winning = WHOLE_DECK & ~state.gone, led | trumps
    for other in range(state.seats):
        if other != seat:
            card = cards[other]
            suit = SUIT_MASKS[card >> 4]
            unseen &= ~(1 << card)
            winning &= above(card) | (0 if suit == trumps else ~suit)
    return unseen, unseen & winning


@inner
def _likelihood(bid: int, chance: float, break_even: float) -> float:
    bids_one = STRAYS + (1 - 2 * STRAYS) / (1 + exp(SHARPNESS * (break_even - chance)))
    return bids_one if bid else 1 - bids_one


@inner
def _chance_as_seen_by(state: Round, cards: Array, seat: int, break_even: float) -> float:
    """The chance that `seat` wins, assuming that earlier bidders used only the visible cards."""
    unseen, winning = _unseen_and_winning(state, cards, seat)
    if not winning:
        return 0.0
    held = cards[seat]
    wins = total = 0.0
    while unseen:
        cards[seat] = lowest(unseen)
        unseen &= unseen - 1
        weight = 1.0
        for bidder in range(seat):
            theirs, good = _unseen_and_winning(state, cards, bidder)
            weight *= _likelihood(state.bids[bidder], count(good) / count(theirs), break_even)
        total += weight
        wins += weight * ((winning >> cards[seat]) & 1)
    cards[seat] = held
    return wins / total


@kernel
def chance_blind(state: Round, cards: Array, break_even: float) -> float:
    """The chance that the bidder wins. `cards` has each seat's card; its own is overwritten."""
    seat = state.turn
    unseen, winning = _unseen_and_winning(state, cards, seat)
    wins = total = 0.0
    while unseen:
        cards[seat] = lowest(unseen)
        unseen &= unseen - 1
        weight = 1.0
        for bidder in range(seat):
            chance = _chance_as_seen_by(state, cards, bidder, break_even)
            weight *= _likelihood(state.bids[bidder], chance, break_even)
        total += weight
        wins += weight * ((winning >> cards[seat]) & 1)
    return wins / total
