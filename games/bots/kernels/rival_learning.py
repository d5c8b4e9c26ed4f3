"""Practice against `strong`'s policy, which gathers the gradient of the expert's network."""

from games.bots.kernels.bits import draw, lowest
from games.bots.kernels.compiling import inlined, inner, kernel
from games.bots.kernels.lanes import (
    WIDTH,
    add_to_row,
    dot,
    plus,
    positive_lanes,
    row,
    set_row,
    times,
    where_positive,
)
from games.bots.kernels.learning import deal_out
from games.bots.kernels.playouts import LUCKS, pick
from games.bots.kernels.policy import rate_moves, ratings_to_chances
from games.bots.kernels.rival_features import CARD_FEATURES
from games.bots.kernels.rival_policy import (
    OUTPUT,
    SECOND,
    SECOND_BIAS,
    SHORTCUT,
    play_for_lead,
    rate_for_lead,
)
from games.bots.kernels.state import TILES, Array, Mind, Round, make_move, tricks_won

# How far the learner strays from its best move, so that it meets the results of other moves too.
EXPLORING = 1.5
POINTS_PER_RATING = 0.25
# The inverse temperature of the softmax that weighs the cards in the regression.
FOCUS = 0.3


@inlined
def lead_of(state: Round, seat: int, scores: Array) -> float:
    total = 0.0
    for other in range(state.seats):
        total += scores[state.bids[other], tricks_won(state, other)]
    own = scores[state.bids[seat], tricks_won(state, seat)]
    return float(own - (total - own) / (state.seats - 1))


@inner
def _backpropagate(options: int, weights: Array, gradient: Array, mind: Mind) -> None:
    """Backpropagate `mind.pushes`. Each hidden layer in `mind` is replaced by its gradient."""
    for option in range(options):
        second, push = row(mind.second, option), mind.pushes[option]
        add_to_row(gradient, OUTPUT + mind.output, times(where_positive(second, second), push))
        back = where_positive(second, times(row(weights, OUTPUT + mind.output), push))
        add_to_row(gradient, SECOND_BIAS + mind.output, back)
        set_row(mind.second, option, back)
    for tile in range(TILES):
        shortcut = SHORTCUT + mind.output * TILES + tile
        total = times(row(weights, shortcut), 0.0)
        for option in range(options):
            place, push = option * TILES + tile, mind.pushes[option]
            first, back = row(mind.first, place), row(mind.second, option)
            add_to_row(gradient, shortcut, times(first, push))
            active = positive_lanes(first)
            while active:
                unit = lowest(active)
                active &= active - 1
                link = SECOND + tile * WIDTH + unit
                add_to_row(gradient, link, times(back, mind.first[place, unit]))
                mind.first[place, unit] = dot(back, row(weights, link))
            direct = times(row(weights, shortcut), push)
            back = where_positive(first, plus(row(mind.first, place), direct))
            for index in range(CARD_FEATURES):
                add_to_row(gradient, mind.own[option, index] * TILES + tile, back)
            total = plus(total, back)
        for index in range(mind.shared_count):
            add_to_row(gradient, mind.shared[index] * TILES + tile, total)


@inner
def _learn_cards(
    rounds: Array,
    options: int,
    luck: int,
    weights: Array,
    others: Array,
    gradient: Array,
    minds: Array,
    scores: Array,
    noise: Array,
) -> None:
    """Regress the cards' ratings on their leads, with every card played out on the true deal.

    Only the differences between the cards count, and the likelier cards count more.
    """
    mind, seat = minds[0], rounds[0].turn
    pushes = mind.pushes
    for option in range(options):
        rounds[1] = rounds[0]
        make_move(rounds[1], mind.options[option])
        play_for_lead(rounds[1], seat, weights, others, minds[1], luck, noise)
        pushes[option] = lead_of(rounds[1], seat, scores) - POINTS_PER_RATING * mind.ratings[option]
    ratings_to_chances(mind, options, FOCUS)
    mean = 0.0
    for option in range(options):
        mean += mind.ratings[option] * pushes[option]
    for option in range(options):
        pushes[option] = mind.ratings[option] * (pushes[option] - mean)
    _backpropagate(options, weights, gradient, mind)


@kernel
def practise_leading(
    starts: Array,
    rounds: Array,
    weights: Array,
    others: Array,
    gradient: Array,
    minds: Array,
    scores: Array,
    noise: Array,
) -> float:
    """Play each of `starts` from a random seat, adding to `gradient`. Gives the sum of the leads.

    `rounds` and `minds` are pairs: one for the round itself and one for the playouts from it.
    """
    mind = minds[0]
    leads = 0.0
    for index in range(len(starts)):
        rounds[0] = starts[index]
        state = rounds[0]
        deal_out(state, mind)
        seat = draw(mind, state.seats)
        while state.left:
            hand, playing = state.hands[state.turn], int(state.bidders == state.seats)
            luck = draw(mind, LUCKS)
            if state.turn != seat or not playing:
                options = rate_moves(state, hand, others, mind)
                chosen = pick(state, mind, options, luck, noise[state.turn, playing])
            else:
                options = rate_for_lead(state, hand, weights, mind)
                chosen = pick(state, mind, options, draw(mind, LUCKS), EXPLORING)
                if options > 1:
                    _learn_cards(
                        rounds, options, luck, weights, others, gradient, minds, scores, noise
                    )
            make_move(state, mind.options[chosen])
        leads += lead_of(state, seat, scores)
    return leads
