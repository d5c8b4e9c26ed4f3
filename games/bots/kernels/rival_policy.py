"""The expert's card policy: a network of two hidden layers, trained to lead the table."""

from games.bots.kernels.bits import WHOLE_DECK, lowest
from games.bots.kernels.compiling import inlined, inner
from games.bots.kernels.features import describe_card, describe_hand, describe_table
from games.bots.kernels.lanes import (
    WIDTH,
    dot,
    plus,
    positive_lanes,
    row,
    set_row,
    times,
    where_positive,
)
from games.bots.kernels.playouts import pick
from games.bots.kernels.policy import list_cards, rate_moves
from games.bots.kernels.rival_features import (
    CARD_FEATURES,
    CONTEXTS,
    INPUTS,
    describe_contest,
    describe_rivals,
)
from games.bots.kernels.state import TILES, Array, Mind, Round, make_move

# The weight matrix begins with `TILES` rows for each input. The later layers follow.
SECOND = INPUTS * TILES
SECOND_BIAS = SECOND + TILES * WIDTH
OUTPUT = SECOND_BIAS + CONTEXTS
# The first layer also feeds the output directly.
SHORTCUT = OUTPUT + CONTEXTS
ROWS = SHORTCUT + CONTEXTS * TILES


@inner
def rate_for_lead(state: Round, hand: int, weights: Array, mind: Mind) -> int:
    """Like `rate_cards`. It leaves the hidden layers in `mind`, for training."""
    options = list_cards(state, hand, mind)
    if options == 1:
        mind.ratings[0] = 0.0
        return options
    unseen = WHOLE_DECK & ~(hand | state.gone)
    ruffers = describe_table(state, unseen, mind)
    describe_hand(state, hand, unseen, mind)
    describe_rivals(state, hand, unseen, mind)
    for option in range(options):
        describe_card(state, hand, unseen, ruffers, mind, option)
        describe_contest(state, hand, unseen, mind, option)
        set_row(mind.second, option, row(weights, SECOND_BIAS + mind.output))
        mind.ratings[option] = 0.0
    for tile in range(TILES):
        _feed_tile(weights, mind, options, tile)
    for option in range(options):
        second = row(mind.second, option)
        output = row(weights, OUTPUT + mind.output)
        mind.ratings[option] += dot(where_positive(second, second), output)
    return options


@inlined
def _feed_tile(weights: Array, mind: Mind, options: int, tile: int) -> None:
    """Compute one tile of the first layer for every card, and pass it on."""
    shared = row(weights, mind.shared[0] * TILES + tile)
    for index in range(1, mind.shared_count):
        shared = plus(shared, row(weights, mind.shared[index] * TILES + tile))
    for option in range(options):
        first = shared
        for index in range(CARD_FEATURES):
            first = plus(first, row(weights, mind.own[option, index] * TILES + tile))
        first = where_positive(first, first)
        set_row(mind.first, option * TILES + tile, first)
        mind.ratings[option] += dot(first, row(weights, SHORTCUT + mind.output * TILES + tile))
        second = row(mind.second, option)
        # Most units are zero, so skipping them is quicker than a full matrix product.
        active = positive_lanes(first)
        while active:
            unit = lowest(active)
            active &= active - 1
            value = mind.first[option * TILES + tile, unit]
            second = plus(second, times(row(weights, SECOND + tile * WIDTH + unit), value))
        set_row(mind.second, option, second)


@inner
def play_for_lead(
    state: Round, seat: int, own: Array, others: Array, mind: Mind, luck: int, noise: Array
) -> None:
    """`seat`, which has bid, plays the best cards by its `own` weights. The rest play as `strong`.

    `noise[other]` is how far that seat strays from the policy's best bid, and from its best card.
    """
    while state.left:
        hand, playing = state.hands[state.turn], int(state.bidders == state.seats)
        if state.turn == seat:
            options, strays = rate_for_lead(state, hand, own, mind), 0.0
        else:
            options, strays = rate_moves(state, hand, others, mind), noise[state.turn, playing]
        option = pick(state, mind, options, luck, strays) if options > 1 else 0
        make_move(state, mind.options[option])
