"""The kernels that the search calls: replay the round, sample deals, and simulate moves on them."""

from games.bots.kernels.bits import draw
from games.bots.kernels.compiling import inlined, kernel
from games.bots.kernels.dealing import deal_hidden, fit, stir
from games.bots.kernels.playouts import LUCKS, play_out
from games.bots.kernels.policy import rate_moves
from games.bots.kernels.rival_policy import play_for_lead, rate_for_lead
from games.bots.kernels.state import Array, Mind, Round, make_move, tricks_won

# A Markov chain runs this many times longer before its first deal than between two deals.
BURN_IN = 5


@kernel
def replay(history: Array, moves: Array) -> None:
    """Fill `history` from its first entry."""
    for index in range(len(moves)):
        history[index + 1] = history[index]
        make_move(history[index + 1], moves[index])


@kernel
def rate_position(history: Array, weights: Array, mind: Mind) -> int:
    state = history[len(history) - 1]
    return rate_moves(state, state.hands[state.turn], weights, mind)


@kernel
def guess_deals(
    history: Array, moves: Array, weights: Array, mind: Mind, trust: Array, stirs: int, deals: Array
) -> None:
    """Fill each row of `deals` with every seat's hand, from one new chain, `stirs` steps apart."""
    state = history[len(history) - 1]
    deal_hidden(state, mind)
    for seat in range(state.seats):
        # A fit of zero makes the chain accept its first step, which computes the real one.
        mind.fits[seat] = seat == state.turn
    for index in range(len(deals)):
        for _ in range(stirs if index else BURN_IN * stirs):
            stir(history, moves, weights, mind, trust)
        for seat in range(state.seats):
            deals[index, seat] = state.hands[seat] if seat == state.turn else mind.holdings[seat]


@kernel
def fit_round(
    history: Array, moves: Array, weights: Array, mind: Mind, trusts: Array, fits: Array
) -> None:
    """Fill `fits[model, seat]` with the chance of a seat's moves in a round with open hands."""
    for model in range(len(trusts)):
        for seat in range(history[0].seats):
            fits[model, seat] = fit(history, moves, seat, 0, weights, mind, trusts[model], 0.0)


@inlined
def _after_move(rounds: Array, deals: Array, deal: int, move: int) -> Round:
    rounds[1] = rounds[0]
    state = rounds[1]
    for seat in range(state.seats):
        state.hands[seat] = deals[deal, seat]
    make_move(state, move)
    return state


@kernel
def try_moves(
    rounds: Array, deals: Array, moves: Array, weights: Array, mind: Mind, noise: float, won: Array
) -> None:
    """Fill `won[move, deal]` with the mover's tricks. `rounds` is the position and a scratch."""
    seat = rounds[0].turn
    for deal in range(len(deals)):
        luck = draw(mind, LUCKS)
        for move in range(len(moves)):
            state = _after_move(rounds, deals, deal, moves[move])
            play_out(state, seat, weights, mind, luck, noise)
            won[move, deal] = tricks_won(state, seat)


@kernel
def rate_position_for_lead(history: Array, weights: Array, mind: Mind) -> int:
    state = history[len(history) - 1]
    return rate_for_lead(state, state.hands[state.turn], weights, mind)


@kernel
def try_moves_for_lead(
    rounds: Array,
    deals: Array,
    moves: Array,
    own: Array,
    others: Array,
    mind: Mind,
    noise: Array,
    scores: Array,
    points: Array,
) -> None:
    """Like `try_moves`, with the expert's policy in the mover's seat.

    It fills `points[seat, move, deal]` for every seat.
    """
    seat = rounds[0].turn
    for deal in range(len(deals)):
        luck = draw(mind, LUCKS)
        for move in range(len(moves)):
            state = _after_move(rounds, deals, deal, moves[move])
            play_for_lead(state, seat, own, others, mind, luck, noise)
            for other in range(state.seats):
                points[other, move, deal] = scores[state.bids[other], tricks_won(state, other)]
