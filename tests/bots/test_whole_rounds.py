from random import Random
from statistics import fmean

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from games.bots import EASY, LEVELS, NORMAL, STRONG, arena, judge
from games.rules import resolve_rules, seat_view
from tests.bots.positions import every_level, every_level_at_length, has_choice, move, play_round
from tests.rules.rounds import dealt, random_states, redeal, tables

pytestmark = [pytest.mark.standalone, pytest.mark.usefixtures("hasty")]


@every_level_at_length
@settings(
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=30,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
@given(table=tables(), random=st.integers().map(Random))
def test_a_bot_moves_legally_under_any_options(level, table, random):
    seats, rules = table
    bot = LEVELS[level].choose
    # Random players lead it into positions that bots alone would not reach.
    players = [bot, *(random.choice([bot, arena.at_random]) for _ in range(seats - 1))]
    for cards in (min(rules.hand_sizes()), rules.largest_hand):
        play_round(rules, cards, players, random)


@every_level_at_length
@pytest.mark.parametrize("seats", range(3, 13))
def test_a_bot_moves_legally_at_every_table_and_hand_size(level, seats):
    rules = resolve_rules(seats, {"max_cards": 52 // seats, "sequence": "up"})
    for cards in rules.hand_sizes():
        play_round(rules, cards, [LEVELS[level].choose] * seats, Random(cards))


@pytest.mark.parametrize(
    ("bot", "against", "deals"), [(EASY, "random", 40), (NORMAL, EASY, 80), (STRONG, NORMAL, 300)]
)
@pytest.mark.slow
def test_each_level_outscores_the_one_below(bot, against, deals):
    players = arena.load_player(bot), arena.load_player(against)
    match = arena.Match(*players, resolve_rules(4), 4, [7], deals, seed=1)
    assert arena.summarise(list(arena.play_match(match))).lead > 0.3


@every_level_at_length
@pytest.mark.parametrize("cards", [7, 13], ids=["trump", "no trump"])
def test_bots_together_bid_about_as_many_tricks_as_there_are(level, cards):
    rules, random = resolve_rules(4, {"max_cards": 13}), Random(1)
    players = [LEVELS[level].choose] * 4
    totals = [sum(play_round(rules, cards, players, random).bids) for _ in range(10)]
    assert fmean(totals) == pytest.approx(cards, rel=0.2)


HIDDEN = pytest.mark.parametrize(
    ("seats", "cards", "blind"), [(4, 1, True), (8, 1, True), (4, 1, False), (5, 6, False)]
)


def twins(seats, cards, blind, rounds):
    """Pairs of positions that look the same to the seat that must choose."""
    rules, random = resolve_rules(seats, {"blind": blind}), Random(1)
    for _ in range(rounds):
        for state in filter(has_choice, random_states(dealt(rules, seats, cards, random), random)):
            yield state, redeal(state, state.turn, random)


@every_level
@HIDDEN
def test_redealing_the_hidden_cards_never_changes_a_seeded_decision(level, seats, cards, blind):
    for seed, (state, twin) in enumerate(twins(seats, cards, blind, rounds=5)):
        assert move(twin, level, seed) == move(state, level, seed)


@HIDDEN
def test_redealing_the_hidden_cards_never_changes_a_seeded_judgement(seats, cards, blind):
    for pair in twins(seats, cards, blind, rounds=1):
        first, second = (judge(seat_view(state, state.turn), Random(1)) for state in pair)
        assert first == second
