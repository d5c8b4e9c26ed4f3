"""The kernels against the rule book."""

from collections import Counter
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from games.bots.kernels import trials
from games.bots.kernels.features import ROWS
from games.bots.kernels.playouts import play_at_random
from games.bots.kernels.state import ROUND
from games.bots.position import code_of
from games.rules import DECK, Phase, resolve_rules
from games.rules.cards import rank_of, suit_of
from tests.bots.positions import by_seat, cards_in, mask, position_of
from tests.rules.rounds import dealt, play, played_cards, random_states, set_out

pytestmark = pytest.mark.standalone

TABLES = pytest.mark.parametrize(
    ("seats", "cards"), [(3, 2), (3, 17), (4, 1), (4, 10), (4, 13), (7, 7), (12, 4)]
)


def unfinished_states(seats, cards, rounds=4):
    random = Random(f"{seats} {cards}")
    for number in range(rounds):
        rules = resolve_rules(seats, {"max_cards": cards, "blind": False, "hook": number != 1})
        yield from list(random_states(dealt(rules, seats, cards, random), random))[:-1]


@TABLES
def test_a_replayed_round_has_the_turn_and_tricks_of_the_rule_book(seats, cards):
    for state in unfinished_states(seats, cards):
        position = position_of(state)
        record = position.history[-1]
        assert record["turn"] == position.place(state.turn)
        assert record["hands"][record["turn"]] == mask(state.hands[state.turn])
        assert by_seat(position, record["bids"] - record["needs"]) == state.tricks_won
        assert record["left"] == cards - len(state.tricks)


@TABLES
def test_the_policy_rates_the_legal_moves_and_leaves_out_only_equal_cards(seats, cards):
    for state in unfinished_states(seats, cards):
        position = position_of(state)
        rated = position.ratings()
        assert np.isfinite(list(rated.values())).all()
        assert 0 <= position.mind["shared"].min() <= position.mind["shared"].max() < ROWS
        if state.phase is Phase.BIDDING:
            assert tuple(rated) == state.legal_bids()
            continue
        assert set(rated) <= set(state.legal_cards())
        harmless = {*state.hands[state.turn], *played_cards(state), state.deal.trump_card}
        for card in set(state.legal_cards()) - set(rated):
            higher = (other for other in rated if suit_of(other) == suit_of(card))
            equal = next(other for other in higher if rank_of(other) > rank_of(card))
            assert set(DECK[DECK.index(card) : DECK.index(equal)]) <= harmless


def test_cards_on_either_side_of_the_winning_card_are_not_equals():
    state = set_out("9H 2C", "TH 8H", "3C 4C", trump_card="2S", moves="0 1 0 9H")
    assert set(position_of(state).ratings()) == {"8H", "TH"}


@TABLES
def test_a_guessed_deal_could_have_led_to_the_position(seats, cards):
    for state in list(unfinished_states(seats, cards, rounds=2))[::3]:
        position = position_of(state)
        for guess in position.deals(2).tolist():
            hands = by_seat(position, [cards_in(hand) for hand in guess])
            assert hands[state.turn] == state.hands[state.turn]
            whole = tuple(
                (*hand, *(card for card in first if card not in now))
                for hand, first, now in zip(hands, state.deal.hands, state.hands, strict=True)
            )
            assert {len(hand) for hand in whole} == {cards}
            assert len({card for hand in whole for card in hand} - {state.deal.trump_card}) == (
                seats * cards
            )
            # The rule book raises if anyone failed to follow a suit that they are given.
            again = state.start(state.rules, 1, replace(state.deal, hands=whole))
            bids = [str(bid) for bid in position.moves[:seats]]
            play(again, " ".join([*bids, *played_cards(state)]))


def test_without_moves_to_read_every_possible_deal_is_equally_likely():
    hands = ("AH 2C 3C", "4C 5C 6C", "2H 7C 8C")
    position = position_of(set_out(*hands, trump_card="2S", moves="1 0 0 AH 4C 2H"))
    deals = np.vstack([position.deals(1, read_moves=False) for _ in range(4000)])
    held = Counter(suit_of(card) for hand in deals[:, 2].tolist() for card in cards_in(hand))
    # Seat 1 holds two of the 35 unseen cards that are not hearts, which leaves 44 for seat 2.
    assert held["H"] / held.total() == pytest.approx(11 / 44, abs=0.015)


def trumps_expected(state, seat):
    deals = position_of(state).deals(1500)[:, seat].tolist()
    return np.mean([sum(suit_of(card) == "S" for card in cards_in(hand)) for hand in deals])


def test_a_high_bid_suggests_trumps():
    def after(bid):
        return set_out("2C 3C 4C", "5C 6C 7C", "8C 9C TC", trump_card="2S", moves=bid)

    assert trumps_expected(after("2"), 0) > trumps_expected(after("0"), 0) + 0.8


def test_a_player_who_needs_tricks_and_does_not_ruff_probably_cannot():
    def after(card):
        hands = ("AH 2C 3C", "2H 5C 6C", f"{card} 9C TC")
        return set_out(*hands, trump_card="2S", moves=f"1 0 3 AH 2H {card}")

    assert trumps_expected(after("3D"), 2) < trumps_expected(after("3H"), 2) - 0.2


@TABLES
def test_a_playout_of_the_last_trick_agrees_with_the_rule_book(seats, cards):
    for state in unfinished_states(seats, cards):
        if state.phase is Phase.PLAYING and len(state.tricks) == cards - 1:
            position, (card,) = position_of(state), state.legal_cards()
            deal, won = np.zeros((1, seats), np.int64), np.zeros((1, 1), np.int64)
            for seat, hand in enumerate(state.hands):
                deal[0, position.place(seat)] = mask(hand)
            rounds, codes = position.history[[-1, -1]], np.array([code_of(card)])
            trials.try_moves(rounds, deal, codes, position.weights, position.mind, 1.0, won)
            *_, end = random_states(state, Random(0))
            assert won[0, 0] == end.tricks_won[state.turn]


def test_random_playouts_reach_the_ends_that_the_rule_book_allows_and_no_others():
    start = set_out("AH 2C", "3H 4S", "KH 3C", trump_card="2S")

    def ends_of(state):
        if state.phase is Phase.OVER:
            return {(state.bids, state.tricks_won)}
        legal = state.legal_bids() or state.legal_cards()
        return set().union(*(ends_of(state.after(state.turn, move)) for move in legal))

    position, ends = position_of(start), np.zeros(3000, ROUND)
    position.history["hands"][0, :3] = [mask(hand) for hand in start.hands]
    play_at_random(position.history, ends, position.mind)
    bids, won = ends["bids"][:, :3], (ends["bids"] - ends["needs"])[:, :3]
    assert set(zip(map(tuple, bids), map(tuple, won), strict=True)) == ends_of(start)
