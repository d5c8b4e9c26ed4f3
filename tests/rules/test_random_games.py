"""What must hold in any game, under any options."""

from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from games.rules import DECK, Phase, RoundState, RuleError, seat_view
from tests.rules.rounds import dealt, played_cards, random_states, redeal, tables

pytestmark = pytest.mark.standalone


def for_any_game(examples):
    quick = settings(
        derandomize=True,
        deadline=None,
        database=None,
        max_examples=examples,
        suppress_health_check=[HealthCheck.too_slow],
    )
    return lambda test: quick(given(table=tables(), random=st.integers().map(Random))(test))


def whole_game(table, random):
    """Each round of a game, as the list of its states."""
    seats, rules = table
    for number, cards in enumerate(rules.hand_sizes(), start=1):
        yield list(random_states(dealt(rules, seats, cards, random, number), random))


@for_any_game(60)
def test_every_round_plays_each_dealt_card_once_and_scores_every_seat(table, random):
    seats, rules = table
    for number, (first, *moves) in enumerate(whole_game(table, random), start=1):
        last, cards = moves[-1], rules.hand_sizes()[number - 1]
        played = played_cards(last)
        assert len(moves) == seats * (cards + 1)
        assert len(set(played) - {first.deal.trump_card}) == seats * cards
        assert set(played) == {card for hand in first.hands for card in hand}
        assert (last.trump is None) == (seats * cards == 52)
        assert sum(last.tricks_won) == cards
        assert list(last.scores()) == [
            rules.score(bid=bid, won=won, cards=cards, round_number=number)
            for bid, won in zip(last.bids, last.tricks_won, strict=True)
        ]
        if rules.hook and cards >= rules.hook_from_cards:
            assert sum(last.bids) != cards


@for_any_game(40)
def test_a_restored_round_equals_the_played_one_at_every_move(table, random):
    for states in whole_game(table, random):
        first = states[0]
        for state in states:
            bids, played = list(state.bids), played_cards(state)
            assert RoundState.restore(first.rules, first.number, first.deal, bids, played) == state


@for_any_game(30)
def test_a_move_is_accepted_exactly_when_it_is_listed_as_legal(table, random):
    for states in whole_game(table, random):
        state = random.choice([state for state in states if state.phase is not Phase.OVER])
        accepted = set()
        for move in (*range(-1, state.cards + 2), *DECK):
            try:
                state.after(state.turn, move)
            except RuleError:
                continue
            accepted.add(move)
        assert accepted == {*state.legal_bids(), *state.legal_cards()}


@for_any_game(30)
def test_no_option_lets_a_view_depend_on_hidden_cards(table, random):
    for states in whole_game(table, random):
        for state in random.sample(states, 4):
            for seat in (None, state.turn, random.randrange(state.seats)):
                assert seat_view(redeal(state, seat, random), seat) == seat_view(state, seat)
