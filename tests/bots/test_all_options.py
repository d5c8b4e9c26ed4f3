"""The levels and the kernels under all the options together."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from games.bots import LEVELS, arena, judge
from games.bots.kernels import trials
from games.bots.kernels.features import ROWS
from games.bots.position import BITS, CARDS
from games.bots.table import Table
from games.rules import DECK, Phase, RoundState, seat_view
from games.rules.cards import SUITS, rank_of, suit_of
from tests.bots.house_rules import any_round
from tests.bots.positions import (
    by_seat,
    cards_in,
    every_level,
    every_level_at_length,
    mask,
    move,
    position_of,
)
from tests.rules.rounds import play, played_cards, random_states

pytestmark = [pytest.mark.standalone, pytest.mark.usefixtures("hasty")]


def positions(rounds, step=1):
    """Every `step`th position of random play in which a seat is asked for its move."""
    for seed in range(rounds):
        for state in list(random_states(any_round(seed), Random(seed)))[seed % step : -1 : step]:
            if not state.blind_card():
                yield state


def legal_moves(state):
    return state.legal_bids() or state.legal_cards()


def with_hands(state, hands):
    """The round replayed with these cards left in hand. The rule book raises if it cannot be."""
    whole = tuple(
        (*hand, *(card for card in first if card not in now))
        for hand, first, now in zip(hands, state.deal.hands, state.hands, strict=True)
    )
    start = RoundState.start(state.rules, state.number, replace(state.deal, hands=whole))
    bids = state.bids[state.deal.dealer + 1 :] + state.bids[: state.deal.dealer + 1]
    made = [str(bid) for bid in bids if bid is not None]
    return play(start, " ".join([*made, *played_cards(state)]))


def guessed(state):
    position = position_of(state)
    (deal,) = position.deals(1).tolist()
    return with_hands(state, by_seat(position, [cards_in(hand) for hand in deal]))


def test_the_rounds_reach_the_corners_of_the_rules():
    states = list(positions(150))
    corners = {
        "two seats with the largest hand": lambda s: (s.seats, s.cards) == (2, 17),
        "a stripped deck all dealt": lambda s: s.seats * s.cards == len(s.rules.deck) == 24,
        "a trump without a turned card": lambda s: s.trump and not s.deal.trump_card,
        "blind without trump": lambda s: s.blind and not s.trump,
        "blind for the lead": lambda s: s.blind and s.rules.first_lead == "highest_bidder",
        "doubled": lambda s: s.doubled,
        "trump led early": lambda s: s.trick and s.trick[0][1] == s.trump and not s.may_lead_trump,
    }
    assert [name for name, reached in corners.items() if not any(map(reached, states))] == []


@every_level_at_length
def test_a_bot_moves_legally(level):
    for seed in range(150):
        state, random = any_round(seed), Random(seed)
        while state.phase is not Phase.OVER:
            # Random moves lead it into positions that bots alone would not reach.
            player = LEVELS[level].choose if random.random() < 0.8 else arena.at_random
            chosen = state.blind_card() or player(seat_view(state, state.turn), random)
            assert chosen in legal_moves(state)
            state = state.after(state.turn, chosen)


def test_every_legal_move_is_judged_within_what_it_can_score():
    for state in positions(150, step=13):
        view = seat_view(state, state.turn)
        judgements = judge(view, Random(0))
        assert tuple(each.move for each in judgements) == legal_moves(state)
        for each in judgements:
            bid = each.move if view.legal_bids else view.bids[view.seat]
            scores = [view.score(bid, won) for won in range(view.cards + 1)]
            assert min(scores) - 1e-6 <= each.points <= max(scores) + 1e-6


@every_level
def test_other_hidden_cards_never_change_a_seeded_decision(level):
    for state in positions(60, step=7):
        if not state.blind:
            assert move(guessed(state), level) == move(state, level)


def test_the_kernels_follow_the_rule_book_move_by_move():
    for seed in range(300):
        states = list(random_states(any_round(seed), Random(seed)))
        start, end = states[0], states[-1]
        position = position_of(start)
        history = position.history[[0] * len(states)]
        bids = [0] * start.seats
        for seat, hand in enumerate(start.hands):
            history["hands"][0, position.place(seat)] = mask(hand)
            bids[position.place(seat)] = end.bids[seat]
        trials.replay(history, np.array([*bids, *(BITS[card] for card in played_cards(end))]))
        for state, record in zip(states, history, strict=True):
            assert by_seat(position, record["hands"]) == tuple(map(mask, state.hands))
            assert by_seat(position, record["bids"] - record["needs"]) == state.tricks_won
            live = set(state.rules.deck) - {state.deal.trump_card, *played_cards(state)}
            assert record["gone"] == mask(set(DECK) - live)
            if state is not end:
                assert record["turn"] == position.place(state.turn)
            if not state.tricks:
                assert record["leader"] == position.place(state.leader)


def test_the_policy_rates_the_legal_moves_and_leaves_out_only_equal_cards():
    for state in positions(150):
        position = position_of(state)
        rated, legal = position.ratings(), legal_moves(state)
        assert np.isfinite(list(rated.values())).all()
        assert 0 <= position.mind["shared"].min() <= position.mind["shared"].max() < ROWS
        if state.phase is Phase.BIDDING:
            assert tuple(rated) == legal
            continue
        assert set(rated) <= set(legal)
        harmless = {*legal, *played_cards(state), state.deal.trump_card}
        for card in set(legal) - set(rated):
            higher = (other for other in rated if suit_of(other) == suit_of(card))
            equal = next(other for other in higher if rank_of(other) > rank_of(card))
            assert set(DECK[DECK.index(card) : DECK.index(equal)]) <= harmless


def test_a_guessed_deal_could_have_led_to_the_position():
    for state in positions(150, step=3):
        if not state.blind:
            twin = guessed(state)
            assert seat_view(twin, state.turn) == seat_view(state, state.turn)
            cards = {card for hand in twin.deal.hands for card in hand}
            assert len(cards) == state.seats * state.cards
            assert cards <= set(state.rules.deck) - {state.deal.trump_card}


def test_normal_and_the_kernels_know_the_same_voids_and_they_are_true():
    for state in positions(150, step=2):
        position, seat = position_of(state), state.turn
        voids = by_seat(position, position.history[-1]["voids"].tolist())
        for step, opponent in enumerate(Table.read(position.view, seat).opponents, 1):
            other = (seat + step) % state.seats
            suits = {suit_of(card) for bit, card in CARDS.items() if voids[other] >> bit & 1}
            assert opponent.voids == suits <= set(SUITS) - set(map(suit_of, state.hands[other]))
