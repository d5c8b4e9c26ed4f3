"""Choosing a move by Monte Carlo, with the samples spent on the close choices."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from games.bots.kernels.state import Array
from games.bots.normal import candidates
from games.bots.position import Position, stake
from games.rules import Move

FIRST_DEALS = 32
MOST_DEALS = 4000


class Budget(NamedTuple):
    effort: int
    """It counts simulated moves, not time, so that one seed always gives one decision."""
    confidence: float
    """A move is dropped when it trails by this many standard errors,"""
    indifference: float
    """or when it could gain no more than this share of the stake."""
    prior: float
    """One unit of the policy's ratings counts as this share of the stake on one deal."""


def best_by_elimination(
    position: Position,
    ratings: dict[Move, float],
    sample: Callable[[list[Move], int], Array],
    budget: Budget,
) -> Move:
    """Try the rated moves on more and more deals, dropping those that fall behind.

    `sample` gives the points of some moves (rows) on a number of new deals (columns).
    """
    if position.view.legal_cards:
        sound = candidates(position.view)
        ratings = {move: rating for move, rating in ratings.items() if move in sound}
    moves = list(ratings)
    unit = stake(position.scores)
    prior = budget.prior * unit * np.array(list(ratings.values()))
    points = np.empty((len(moves), 0))
    effort, batch, best = budget.effort, FIRST_DEALS, moves[0]
    while len(moves) > 1 and batch >= FIRST_DEALS:
        points = np.hstack([points, sample(moves, batch)])
        effort -= batch * position.cost(len(moves))
        deals = points.shape[1]
        means = (points.sum(axis=1) + prior) / deals
        leader = means.argmax()
        best = moves[leader]
        # Add the variance of one pseudo-deal on which the moves differ, so that a run of equal
        # results does not give a standard error of zero.
        errors = np.sqrt(((points - points[leader]).var(axis=1) + unit**2 / deals) / deals)
        kept = means + budget.confidence * errors > means[leader] + budget.indifference * unit
        kept[leader] = True
        moves = [move for move, keep in zip(moves, kept, strict=True) if keep]
        points, prior = points[kept], prior[kept]
        affordable = effort // position.cost(len(moves))
        batch = min(max(deals // 2, FIRST_DEALS), affordable, MOST_DEALS - deals)
    return best
