"""Asking a bot for its move."""

from random import Random

import pytest

from games.bots import LEVELS, NORMAL, STRONG
from games.rules import Phase, seat_view
from tests.rules.rounds import dealt

every_level = pytest.mark.parametrize("level", LEVELS)
thinking_levels = pytest.mark.parametrize("level", [NORMAL, STRONG])


def move(state, level, seed=0):
    return LEVELS[level].choose(seat_view(state, state.turn), Random(seed))


def moves(state, level):
    """Every move that the bot may make, so that a lucky tie-break cannot pass a test."""
    return {move(state, level, seed) for seed in range(8)}


def has_choice(state):
    return len(state.legal_bids() or state.legal_cards()) > 1


def play_round(rules, cards, players, random):
    state = dealt(rules, len(players), cards, random)
    while state.phase is not Phase.OVER:
        seat = state.turn
        chosen = state.blind_card() or players[seat](seat_view(state, seat), random)
        state = state.after(seat, chosen)
    return state
