"""A blind round, summed over every card that the bidder may hold.

An earlier bid says something about that card, because its bidder saw it. That bidder read the
bids before theirs too, which takes a second sum.

Where the highest bidder leads, the first to bid 1 does, so the chance to win depends on the bid.
"""

from math import exp

from games.bots.kernels.bits import SUIT_MASKS, WHOLE_DECK, above, count, lowest
from games.bots.kernels.compiling import inner, kernel
from games.bots.kernels.state import HIGHEST_BIDDER, Array, Round, hooked_bid, make_bid

# The assumed share of irrational bids, and how sharply the other bids follow the chance to win.
STRAYS = 0.04
SHARPNESS = 40.0


@inner
def _unseen_and_winning(state: Round, cards: Array, seat: int, leader: int) -> tuple[int, int]:
    """The cards that `seat` may hold, and those of them that would take the trick."""
    trumps = SUIT_MASKS[state.trump]
    led = WHOLE_DECK if seat == leader else SUIT_MASKS[cards[leader] >> 4]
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
def _lead_is_open(state: Round, seat: int) -> bool:
    """Whether a bid of 1 by `seat` takes, or would have taken, the lead."""
    is_taken = state.leader < seat and state.bids[state.leader] > 0
    return bool(state.first_lead == HIGHEST_BIDDER and not is_taken)


@inner
def _outlooks(state: Round, cards: Array, seat: int) -> tuple[int, int, int]:
    """The cards that `seat` may hold, and those that win after a bid of 0 and after a bid of 1.

    This leaves out that a later bid may take the lead.
    """
    if not _lead_is_open(state, seat):
        unseen, winning = _unseen_and_winning(state, cards, seat, state.leader)
        return unseen, winning, winning
    unseen, winning = _unseen_and_winning(state, cards, seat, 0)
    return unseen, winning, _unseen_and_winning(state, cards, seat, seat)[1]


@inner
def _chance_at_sight(state: Round, cards: Array, seat: int) -> float:
    """The chance that `seat` wins by the visible cards alone, as the mean over its two bids."""
    unseen, after_zero, after_one = _outlooks(state, cards, seat)
    return float((count(after_zero) + count(after_one)) / (2 * count(unseen)))


@inner
def _chance_as_seen_by(state: Round, cards: Array, seat: int, break_even: float) -> float:
    """The chance that `seat` wins, assuming that earlier bidders used only the visible cards."""
    unseen, after_zero, after_one = _outlooks(state, cards, seat)
    if not after_zero | after_one:
        return 0.0
    held = cards[seat]
    wins = total = 0.0
    while unseen:
        card = cards[seat] = lowest(unseen)
        unseen &= unseen - 1
        weight = 1.0
        for bidder in range(seat):
            chance = _chance_at_sight(state, cards, bidder)
            weight *= _likelihood(state.bids[bidder], chance, break_even)
        total += weight
        wins += weight * (((after_zero >> card) & 1) + ((after_one >> card) & 1)) / 2
    cards[seat] = held
    return wins / total


@inner
def _wins(state: Round, cards: Array, leader: int) -> int:
    winning = _unseen_and_winning(state, cards, state.turn, leader)[1]
    return int((winning >> cards[state.turn]) & 1)


@inner
def _chance_with_card(state: Round, cards: Array, bid: int, break_even: float) -> float:
    """The bidder's chance with the card that `cards` gives it, over who may come to lead."""
    seat = state.turn
    if not _lead_is_open(state, seat):
        return float(_wins(state, cards, state.leader))
    if bid:
        return float(_wins(state, cards, seat))
    wins, still_open = 0.0, 1.0
    # After nothing but zeros, the hook keeps the dealer from bidding 1.
    for later in range(seat + 1, state.seats - state.hook):
        takes = _likelihood(1, _chance_at_sight(state, cards, later), break_even)
        wins += still_open * takes * _wins(state, cards, later)
        still_open *= 1 - takes
    return wins + still_open * _wins(state, cards, 0)


@inner
def _fit_of_bids(state: Round, cards: Array, break_even: float) -> float:
    """The chance of the bids so far, if the bidder holds the card that `cards` gives it."""
    weight = 1.0
    for bidder in range(state.turn):
        chance = _chance_as_seen_by(state, cards, bidder, break_even)
        weight *= _likelihood(state.bids[bidder], chance, break_even)
    return weight


@kernel
def chance_blind(state: Round, cards: Array, break_even: float) -> tuple[float, float]:
    """The chance that the bidder wins after a bid of 0, and after a bid of 1.

    `cards` has each seat's card; the bidder's own is overwritten.
    """
    seat = state.turn
    unseen = _outlooks(state, cards, seat)[0]
    after_zero = after_one = total = 0.0
    while unseen:
        cards[seat] = lowest(unseen)
        unseen &= unseen - 1
        weight = _fit_of_bids(state, cards, break_even)
        total += weight
        after_zero += weight * _chance_with_card(state, cards, 0, break_even)
        after_one += weight * _chance_with_card(state, cards, 1, break_even)
    return after_zero / total, after_one / total


@kernel
def try_blind_bids(
    rounds: Array,
    cards: Array,
    bids: Array,
    break_even: float,
    scores: Array,
    fits: Array,
    points: Array,
) -> int:
    """Finish the round after each of `bids`, for each card that the bidder may hold.

    Fills `fits[card]` and `points[seat, bid, card]`, and gives the number of cards. The later seats
    make their likelier bid. `rounds` is the position and a scratch.
    """
    seat = rounds[0].turn
    unseen, tried = _outlooks(rounds[0], cards, seat)[0], 0
    while unseen:
        cards[seat] = lowest(unseen)
        unseen &= unseen - 1
        fits[tried] = _fit_of_bids(rounds[0], cards, break_even)
        for index in range(len(bids)):
            rounds[1] = rounds[0]
            state = rounds[1]
            make_bid(state, bids[index])
            while state.bidders < state.seats:
                if hooked_bid(state) >= 0:
                    make_bid(state, 1 - hooked_bid(state))
                else:
                    chance = _chance_as_seen_by(state, cards, state.turn, break_even)
                    make_bid(state, int(chance > break_even))
            for other in range(state.seats):
                winning = _unseen_and_winning(state, cards, other, state.leader)[1]
                points[other, index, tried] = scores[
                    state.bids[other], (winning >> cards[other]) & 1
                ]
        tried += 1
    return tried
