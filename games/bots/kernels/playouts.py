"""Playing a round to its end."""

import numpy as np

from games.bots.kernels.bits import draw, draw_card
from games.bots.kernels.compiling import inlined, inner, kernel
from games.bots.kernels.policy import rate_moves
from games.bots.kernels.state import (
    Array,
    Mind,
    Round,
    hooked_bid,
    legal_cards,
    make_bid,
    make_move,
    play_card,
)

# The Gumbel-max trick: the best of the ratings plus Gumbel noise is a draw from their softmax. The
# noise is looked up by move, so that playouts of one deal use common random numbers.
LUCKS = 4096
_quantiles = (np.random.RandomState(0).permutation(LUCKS) + 0.5) / LUCKS
NOISE = -np.log(-np.log(_quantiles))


@inlined
def pick(state: Round, mind: Mind, options: int, luck: int, noise: float) -> int:
    """Sample from the options that `rate_moves` left in `mind`, and return the index."""
    start = luck + 67 * state.left + 331 * state.bidders
    best, top = 0, -np.inf
    for option in range(options):
        rating = mind.ratings[option] + noise * NOISE[(start + mind.options[option]) & (LUCKS - 1)]
        if rating > top:
            best, top = option, rating
    return best


@inner
def play_out(state: Round, seat: int, weights: Array, mind: Mind, luck: int, noise: float) -> None:
    """`seat` makes the policy's best moves, and the others stray from them by `noise`."""
    while state.left:
        options = rate_moves(state, state.hands[state.turn], weights, mind)
        option = pick(state, mind, options, luck, noise * (state.turn != seat))
        make_move(state, mind.options[option])


@kernel
def play_at_random(start: Array, ends: Array, mind: Mind) -> None:
    """Fill `ends` with random playouts of `start[0]`. Benchmarks time the rules alone with it."""
    for index in range(len(ends)):
        ends[index] = start[0]
        state = ends[index]
        while state.bidders < state.seats:
            bid = draw(mind, state.cards + 1)
            if bid != hooked_bid(state):
                make_bid(state, bid)
        while state.left:
            play_card(state, draw_card(mind, legal_cards(state, state.hands[state.turn])))
