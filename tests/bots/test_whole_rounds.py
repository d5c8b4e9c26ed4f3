from random import Random
from statistics import fmean

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from games.rules import resolve_rules
from tests.bench.bots import at_random, exact_share, lead, normal, play_round
from tests.bots.positions import move
from tests.rules.rounds import dealt, random_states, redeal, tables

pytestmark = pytest.mark.standalone


def legal(view, random):
    chosen = normal(view, random)
    assert chosen in (*view.legal_bids, *view.legal_cards)
    return chosen


@settings(
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
@given(table=tables(), random=st.integers().map(Random))
def test_the_bot_moves_legally_under_any_options(table, random):
    seats, rules = table
    # Random players lead it into positions that bots alone would not reach.
    players = [legal, *(random.choice([legal, at_random]) for _ in range(seats - 1))]
    for cards in (rules.min_cards, rules.max_cards):
        play_round(rules, cards, players, random)


@pytest.mark.parametrize("seats", range(3, 13))
def test_the_bot_moves_legally_at_every_table_and_hand_size(seats):
    rules = resolve_rules(seats, {"max_cards": 52 // seats, "sequence": "up"})
    for cards in rules.hand_sizes():
        play_round(rules, cards, [legal] * seats, Random(cards))


@pytest.mark.parametrize(("seats", "cards", "margin"), [(4, 1, 1), (4, 5, 3), (7, 4, 4)])
def test_the_bot_clearly_outscores_random_players(seats, cards, margin):
    rules, random = resolve_rules(seats), Random(1)
    players = [normal] + [at_random] * (seats - 1)
    assert fmean(lead(play_round(rules, cards, players, random)) for _ in range(150)) > margin


@pytest.mark.parametrize("cards", [7, 13], ids=["trump", "no trump"])
def test_bots_together_bid_about_as_many_tricks_as_there_are(cards):
    rules, random = resolve_rules(4, {"max_cards": 13}), Random(1)
    totals = [sum(play_round(rules, cards, [normal] * 4, random).bids) for _ in range(15)]
    assert fmean(totals) == pytest.approx(cards, rel=0.2)


def test_bots_make_most_of_their_bids_against_each_other():
    rules, random = resolve_rules(4), Random(1)
    assert fmean(exact_share(play_round(rules, 5, [normal] * 4, random)) for _ in range(100)) > 0.5


@pytest.mark.parametrize(
    ("seats", "cards", "blind"), [(4, 1, True), (8, 1, True), (4, 1, False), (5, 6, False)]
)
def test_redealing_the_hidden_cards_never_changes_a_seeded_decision(seats, cards, blind):
    rules, random = resolve_rules(seats, {"blind": blind}), Random(1)
    for seed in range(5):
        for state in random_states(dealt(rules, seats, cards, random), random):
            if state.turn is not None and not state.blind_card():
                assert move(redeal(state, state.turn, random), seed) == move(state, seed)
