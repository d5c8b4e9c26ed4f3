"""Asking the normal bot for its move."""

from random import Random

from games.bots import LEVELS, NORMAL
from games.rules import seat_view


def move(state, seed=0):
    return LEVELS[NORMAL].choose(seat_view(state, state.turn), Random(seed))


def moves(state):
    """Every move that the bot may make, so that a lucky tie-break cannot pass a test."""
    return {move(state, seed) for seed in range(8)}
