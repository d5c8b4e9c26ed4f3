"""Asking a bot for its move, and reading the kernels' form of a position."""

from random import Random

import pytest

from games.bots import EXPERT, LEVELS, NORMAL, STRONG
from games.bots.position import BITS, CARDS, Position
from games.rules import Phase, seat_view
from tests.rules.rounds import dealt

every_level = pytest.mark.parametrize("level", LEVELS)
# For tests of many rounds, which take `expert` seconds.
every_level_at_length = pytest.mark.parametrize(
    "level", [pytest.param(name, marks=[pytest.mark.slow] * (name == EXPERT)) for name in LEVELS]
)
thinking_levels = pytest.mark.parametrize("level", [NORMAL, STRONG, EXPERT])


def move(state, level, seed=0):
    return LEVELS[level].choose(seat_view(state, state.turn), Random(seed))


def moves(state, level):
    """Every move that the bot may make, so that a lucky tie-break cannot pass a test."""
    return {move(state, level, seed) for seed in range(8)}


def mask(cards):
    return sum(1 << BITS[card] for card in cards)


def cards_in(hand):
    return tuple(card for bit, card in CARDS.items() if hand >> bit & 1)


def position_of(state, seed=0):
    return Position(seat_view(state, state.turn), Random(seed))


def by_seat(position, values):
    return tuple(values[position.place(seat)] for seat in range(position.view.seats))


def has_choice(state):
    return len(state.legal_bids() or state.legal_cards()) > 1


def play_round(rules, cards, players, random):
    state = dealt(rules, len(players), cards, random)
    while state.phase is not Phase.OVER:
        seat = state.turn
        chosen = state.blind_card() or players[seat](seat_view(state, seat), random)
        state = state.after(seat, chosen)
    return state
