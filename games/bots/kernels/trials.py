"""The kernels that the search calls: replay the round, sample deals, and simulate moves on them."""

from games.bots.kernels.bits import draw
from games.bots.kernels.compiling import kernel
from games.bots.kernels.dealing import deal_hidden, stir
from games.bots.kernels.playouts import LUCKS, play_out
from games.bots.kernels.policy import rate_moves
from games.bots.kernels.state import Array, Mind, make_move, tricks_won

# The number of Markov chain steps (`stir`) before the first deal is used, and between two deals.
BURN_IN = 10
STIRS = 2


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
    history: Array, moves: Array, weights: Array, mind: Mind, trust: Array, deals: Array
) -> None:
    """Fill each row of `deals` with every seat's hand, all from one new Markov chain."""
    state = history[len(history) - 1]
    deal_hidden(state, mind)
    for seat in range(state.seats):
        # A fit of zero makes the chain accept its first step, which computes the real one.
        mind.fits[seat] = seat == state.turn
    for index in range(len(deals)):
        for _ in range(STIRS if index else BURN_IN):
            stir(history, moves, weights, mind, trust)
        for seat in range(state.seats):
            deals[index, seat] = state.hands[seat] if seat == state.turn else mind.holdings[seat]


@kernel
def try_moves(
    rounds: Array, deals: Array, moves: Array, weights: Array, mind: Mind, noise: float, won: Array
) -> None:
    """Fill `won[move, deal]` with the mover's tricks. `rounds` is the position and a scratch."""
    seat = rounds[0].turn
    for deal in range(len(deals)):
        luck = draw(mind, LUCKS)
        for move in range(len(moves)):
            rounds[1] = rounds[0]
            state = rounds[1]
            for other in range(state.seats):
                state.hands[other] = deals[deal, other]
            make_move(state, moves[move])
            play_out(state, seat, weights, mind, luck, noise)
            won[move, deal] = tricks_won(state, seat)
