"""Self-play that gathers the gradient of both networks."""

from math import log

from games.bots.kernels.bits import NO_TRUMP, WHOLE_DECK, draw, draw_card, draw_cards
from games.bots.kernels.compiling import inlined, inner, kernel
from games.bots.kernels.features import BID_OUTPUT, CARD_FEATURES
from games.bots.kernels.lanes import add_to_row, plus, row, times, where_positive
from games.bots.kernels.playouts import LUCKS, pick, play_out
from games.bots.kernels.policy import (
    card_layer,
    chance_to_make,
    rate_moves,
    ratings_to_chances,
    shared_layer,
)
from games.bots.kernels.state import Array, Mind, Round, make_move, tricks_won

# More noise than in real play, so that the policy also meets positions that weaker players cause.
EXPLORING = 1.5
PLAYOUT_NOISE = 0.7
# The trump of an undealt round in which a card is to be turned up.
TO_BE_TURNED = -1


@inlined
def deal_out(state: Round, mind: Mind) -> None:
    stock = WHOLE_DECK & ~state.gone
    for seat in range(state.seats):
        state.hands[seat] = draw_cards(mind, stock, state.cards)
        stock ^= state.hands[seat]
    if state.trump == TO_BE_TURNED:
        state.trump = NO_TRUMP
        if stock:
            card = draw_card(mind, stock)
            state.trump = card >> 4
            state.gone |= 1 << card


@inner
def _tricks_after(rounds: Array, move: int, weights: Array, spare: Mind, luck: int) -> int:
    seat = rounds[0].turn
    rounds[1] = rounds[0]
    make_move(rounds[1], move)
    play_out(rounds[1], seat, weights, spare, luck, PLAYOUT_NOISE)
    return tricks_won(rounds[1], seat)


@inner
def _learn_bids(
    rounds: Array, options: int, chosen: int, weights: Array, gradient: Array, minds: Array
) -> None:
    """Logistic regression on making a bid, for the chosen bid, its neighbours and a random one."""
    mind = minds[0]
    shared = shared_layer(weights, mind)
    hidden = where_positive(shared, shared)
    back = times(shared, 0.0)
    luck, extra = draw(mind, LUCKS), draw(mind, 2 * options)
    for option in range(options):
        if abs(option - chosen) <= 1 or option == extra:
            bid = mind.options[option]
            made = _tricks_after(rounds, bid, weights, minds[1], luck) == bid
            error = made - chance_to_make(weights, hidden, bid)
            add_to_row(gradient, BID_OUTPUT + bid, times(hidden, error))
            back = plus(back, times(row(weights, BID_OUTPUT + bid), error))
    for index in range(mind.shared_count):
        add_to_row(gradient, mind.shared[index], where_positive(shared, back))


@inner
def _backpropagate_cards(options: int, weights: Array, gradient: Array, mind: Mind) -> None:
    """Backpropagate `mind.pushes`, the gradient of each card's rating, to the weight rows."""
    shared, output = shared_layer(weights, mind), row(weights, mind.output)
    total = times(shared, 0.0)
    for option in range(options):
        hidden = card_layer(weights, mind, shared, option)
        back = where_positive(hidden, times(output, mind.pushes[option]))
        add_to_row(gradient, mind.output, times(hidden, mind.pushes[option]))
        for index in range(CARD_FEATURES):
            add_to_row(gradient, mind.own[option, index], back)
        total = plus(total, back)
    for index in range(mind.shared_count):
        add_to_row(gradient, mind.shared[index], total)


@inner
def _learn_cards(
    rounds: Array,
    options: int,
    weights: Array,
    gradient: Array,
    minds: Array,
    scores: Array,
    entropy: float,
) -> None:
    """The policy gradient, with every card played out on the true deal."""
    mind = minds[0]
    bid, luck = rounds[0].bids[rounds[0].turn], draw(mind, LUCKS)
    ratings_to_chances(mind, options, 1.0)
    pushes = mind.pushes
    mean = 0.0
    for option in range(options):
        won = _tricks_after(rounds, mind.options[option], weights, minds[1], luck)
        pushes[option] = scores[bid, won] - entropy * log(mind.ratings[option] + 1e-9)
        mean += mind.ratings[option] * pushes[option]
    for option in range(options):
        pushes[option] = mind.ratings[option] * (pushes[option] - mean)
    _backpropagate_cards(options, weights, gradient, mind)


@kernel
def practise(
    starts: Array,
    rounds: Array,
    weights: Array,
    gradient: Array,
    minds: Array,
    scores: Array,
    entropy: float,
) -> int:
    """Deal and play each of `starts`, adding to `gradient`. Gives the number of bids made.

    `rounds` and `minds` are pairs: one for the round itself and one for the playouts from it.
    """
    mind = minds[0]
    made = 0
    for index in range(len(starts)):
        rounds[0] = starts[index]
        state = rounds[0]
        deal_out(state, mind)
        while state.left:
            options = rate_moves(state, state.hands[state.turn], weights, mind)
            chosen = pick(state, mind, options, draw(mind, LUCKS), EXPLORING)
            if state.bidders < state.seats:
                _learn_bids(rounds, options, chosen, weights, gradient, minds)
            elif options > 1:
                _learn_cards(rounds, options, weights, gradient, minds, scores, entropy)
            make_move(state, mind.options[chosen])
        for seat in range(state.seats):
            made += state.needs[seat] == 0
    return made
