"""How closely each opponent follows `strong`'s policy, judged by the finished rounds."""

from functools import lru_cache
from random import Random

import numpy as np

from games.bots.game_so_far import REMEMBERED_ROUNDS, GameSoFar
from games.bots.kernels import trials
from games.bots.kernels.state import MOST_SEATS, Array
from games.bots.network import learned_weights
from games.bots.position import new_minds, place_of, replay, score_table
from games.rules import SeatView

# Kinds of player, each in the form of `position.TRUST`. They are the best fits to the moves of
# `strong`, `normal` and `easy`, and a player who moves almost at random.
KINDS = np.array(
    [
        [[0.73, 0.002], [0.65, 0.04]],
        [[0.48, 0.005], [0.47, 0.06]],
        [[0.24, 0.01], [0.16, 0.43]],
        [[0.1, 0.5], [0.1, 0.8]],
    ]
)
# How far each kind strays from the policy's best bid and card in a playout.
NOISES = np.array([[1.3, 1.0], [2.0, 1.5], [4.0, 6.0], [10.0, 20.0]])
# The chance of each kind before any move has been seen.
PRIOR = np.array([0.85, 0.12, 0.025, 0.005])
_TRUSTS = np.repeat(KINDS[:, None], MOST_SEATS, axis=1)


@lru_cache(maxsize=1024)
def _evidence(finished: SeatView) -> Array:
    """The log likelihood of each seat's moves (columns) for each kind of player (rows)."""
    scores = score_table(finished.rules, finished.cards, finished.number, doubled=finished.doubled)
    moves, history = replay(finished, scores)
    fits = np.empty((len(KINDS), finished.seats))
    trials.fit_round(
        history, moves, learned_weights(), new_minds(scores, Random(0))[0], _TRUSTS, fits
    )
    return np.log(fits[:, [place_of(finished, seat) for seat in range(finished.seats)]])


def read_opponents(view: SeatView, game: GameSoFar) -> tuple[Array, Array]:
    """Each seat's trust and its noise in playouts, in the kernels' order of seats."""
    log_odds = np.tile(np.log(PRIOR)[:, None], view.seats)
    for finished in game.finished_rounds[-REMEMBERED_ROUNDS:]:
        # The policy knows nothing of bidding blind.
        if not finished.blind:
            log_odds += _evidence(finished)
    kinds = np.roll(log_odds.argmax(axis=0), -view.dealer - 1)
    return KINDS[kinds], NOISES[kinds]
