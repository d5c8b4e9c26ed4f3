"""The learned player: two networks of one hidden layer, which rate bids and cards."""

from math import exp
from typing import Any

from games.bots.kernels.bits import WHOLE_DECK, above, lowest
from games.bots.kernels.compiling import inlined, inner
from games.bots.kernels.features import (
    BID_OUTPUT,
    CARD_FEATURES,
    describe_bid,
    describe_card,
    describe_hand,
    describe_table,
)
from games.bots.kernels.lanes import dot, plus, row, where_positive
from games.bots.kernels.state import Array, Mind, Round, hooked_bid, legal_cards

# A bid's rating is its expected score in these units, which puts it on the scale of the cards'.
BID_TEMPERATURE = 0.35


@inlined
def shared_layer(weights: Array, mind: Mind) -> Any:
    total = row(weights, mind.shared[0])
    for index in range(1, mind.shared_count):
        total = plus(total, row(weights, mind.shared[index]))
    return total


@inlined
def card_layer(weights: Array, mind: Mind, shared: Any, option: int) -> Any:
    for index in range(CARD_FEATURES):
        shared = plus(shared, row(weights, mind.own[option, index]))
    return where_positive(shared, shared)


@inlined
def chance_to_make(weights: Array, hidden: Any, bid: int) -> float:
    return 1 / (1 + exp(-dot(hidden, row(weights, BID_OUTPUT + bid))))


@inner
def rate_bids(state: Round, hand: int, weights: Array, mind: Mind) -> int:
    describe_bid(state, hand, mind)
    shared = shared_layer(weights, mind)
    hidden = where_positive(shared, shared)
    options = 0
    for bid in range(state.cards + 1):
        if bid != hooked_bid(state):
            chance = chance_to_make(weights, hidden, bid)
            points = mind.missed[bid] + chance * (mind.made[bid] - mind.missed[bid])
            mind.options[options] = bid
            mind.ratings[options] = points / BID_TEMPERATURE
            options += 1
    return options


@inlined
def list_cards(state: Round, hand: int, mind: Mind) -> int:
    """The legal cards from low to high. Of equivalent cards, only the highest is listed.

    Two cards of a suit are equivalent when every card between them has left play or is in `hand`.
    """
    live = ~state.gone | ((state.played > 0) << state.best)
    legal = legal_cards(state, hand)
    options = 0
    while legal:
        card = lowest(legal)
        legal &= legal - 1
        higher = live & above(card)
        mind.options[options] = card
        options += (higher & -higher & hand) == 0
    return options


@inner
def rate_cards(state: Round, hand: int, weights: Array, mind: Mind) -> int:
    options = list_cards(state, hand, mind)
    if options == 1:
        mind.ratings[0] = 0.0
        return options
    unseen = WHOLE_DECK & ~(hand | state.gone)
    ruffers = describe_table(state, unseen, mind)
    describe_hand(state, hand, unseen, mind)
    shared, output = shared_layer(weights, mind), row(weights, mind.output)
    for option in range(options):
        describe_card(state, hand, unseen, ruffers, mind, option)
        mind.ratings[option] = dot(card_layer(weights, mind, shared, option), output)
    return options


@inlined
def rate_moves(state: Round, hand: int, weights: Array, mind: Mind) -> int:
    """Fill `mind.options` and `mind.ratings`, which are log odds, and give their number."""
    if state.bidders < state.seats:
        return rate_bids(state, hand, weights, mind)
    return rate_cards(state, hand, weights, mind)


@inlined
def ratings_to_chances(mind: Mind, options: int, sharpness: float) -> None:
    top = mind.ratings[0]
    for option in range(1, options):
        top = max(top, mind.ratings[option])
    total = 0.0
    for option in range(options):
        mind.ratings[option] = exp(sharpness * (mind.ratings[option] - top))
        total += mind.ratings[option]
    for option in range(options):
        mind.ratings[option] /= total
