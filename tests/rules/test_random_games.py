"""What must hold in any game, under any options."""

import json
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from games.rules import DECK, Phase, RoundState, RuleError, Rules, resolve_rules, seat_view
from games.rules.explanation import how_to_play
from games.rules.plan import plan_rounds
from games.rules.resolve import chosen_options, fit_to_table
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
        planned = plan_rounds(rules, seats)[number - 1]["trump"]
        turned = first.deal.trump_card
        assert (turned is not None) == (planned == "turned")
        assert (last.trump or "none") == (turned[1] if turned else planned)
        assert {*played, turned} - {None} <= set(rules.deck)
        factor = 2 if (last.trump or "none") in rules.double_trumps else 1
        assert sum(last.tricks_won) == cards
        assert list(last.scores()) == [
            factor * rules.score(bid=bid, won=won, cards=cards, round_number=number)
            for bid, won in zip(last.bids, last.tricks_won, strict=True)
        ]
        if rules.hook and cards >= rules.hook_from_cards:
            assert sum(last.bids) != cards


@for_any_game(60)
def test_the_first_lead_and_every_lead_of_trump_follow_the_options(table, random):
    seats, rules = table
    for *states, last in whole_game(table, random):
        dealer = last.deal.dealer
        bidders = [(dealer + step) % seats for step in range(1, seats + 1)]
        assert [state.turn for state in states[:seats]] == bidders
        highest = next(seat for seat in bidders if last.bids[seat] == max(last.bids))
        leaders = {"dealer_left": bidders[0], "dealer": dealer, "highest_bidder": highest}
        assert states[seats].turn == last.tricks[0].leader == leaders[rules.first_lead]
        for state in states[seats::seats]:
            hand = state.hands[state.turn]
            others = tuple(card for card in hand if card[1] != state.trump)
            broken = any(card[1] == state.trump for card in played_cards(state))
            free = broken or not others or not rules.break_trump
            assert state.legal_cards() == (hand if free else others)


@for_any_game(100)
def test_any_rules_can_be_stored_explained_offered_again_and_fitted_to_any_table(table, random):
    seats, rules = table
    stored = json.loads(json.dumps(rules.to_json()))
    assert Rules.from_json(stored) == resolve_rules(seats, stored) == rules
    assert all("%" not in paragraph["text"] for paragraph in how_to_play(rules, seats))
    chosen = chosen_options(rules, seats)
    assert resolve_rules(seats, chosen) == rules
    other = random.randint(2, 12)
    fitted = resolve_rules(other, fit_to_table(chosen, other))
    assert other * max(fitted.hand_sizes()) <= len(fitted.deck)
    assert fitted.trumps == rules.trumps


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
