from concurrent.futures import ThreadPoolExecutor
from random import Random
from statistics import fmean, stdev

import pytest

from games.bots import judge
from games.bots.one_card import chance_from_open_cards, chance_sighted
from games.rules import resolve_rules, seat_view
from tests.rules.rounds import dealt, random_states, set_out

pytestmark = pytest.mark.standalone

FIVE_CARDS = ("AS 7S KH 4H 9D", "2C 3C 4C 5C 6C", "7C 8C 9C TC JC", "2D 3D 4D 5D 6D")


def judged(state, seed=0):
    return {each.move: each for each in judge(seat_view(state, state.turn), Random(seed))}


@pytest.mark.usefixtures("hasty")
@pytest.mark.parametrize(("seats", "cards"), [(3, 17), (4, 13), (4, 1), (12, 4)])
def test_every_legal_move_is_judged_and_the_best_has_no_error(seats, cards):
    rules, random = resolve_rules(seats, {"max_cards": cards}), Random(1)
    for state in random_states(dealt(rules, seats, cards, random), random):
        if state.turn is not None and not state.blind_card():
            judgements = judged(state)
            assert tuple(judgements) == (state.legal_bids() or state.legal_cards())
            assert max(judgements.values(), key=lambda each: each.points).error == 0


@pytest.mark.parametrize(
    ("scoring", "points"), [("belgian", [-2, -1, 12]), ("negative", [-20, -10, 10])]
)
def test_sure_tricks_are_worth_what_the_scoring_pays(scoring, points):
    state = set_out("AS KS", "2C 3C", "4C 5C", trump_card="2S", scoring=scoring)
    assert [each.points for each in judged(state).values()] == points


def test_equal_cards_get_the_same_judgement():
    state = set_out("9H 8H 2D", "2C 3C 4C", "5C 6C 7C", trump_card="2S", moves="0 1 1")
    judgements = judged(state)
    assert judgements["8H"].points == judgements["9H"].points != judgements["2D"].points


@pytest.mark.parametrize("blind", [True, False])
def test_the_first_bid_on_one_card_is_judged_by_its_true_chance(blind):
    state = set_out("KH", "9C", "3D", trump_card="9S", blind=blind)
    view = seat_view(state, 0)
    chance = chance_from_open_cards(view) if blind else chance_sighted(view, 0)
    assert judged(state)[1].points == pytest.approx(12 * chance - 1, abs=1e-9 if blind else 0.25)


@pytest.mark.usefixtures("hasty")
def test_the_error_is_the_spread_of_the_gap_between_seeds():
    state = set_out(*FIVE_CARDS, trump_card="2S", moves="1 1", dealer=1)
    runs = [judged(state, seed) for seed in range(60)]
    best = max(runs[0], key=lambda bid: runs[0][bid].points)
    gaps = [run[best].points - run[4].points for run in runs]
    assert fmean(run[4].error for run in runs) == pytest.approx(stdev(gaps), rel=0.3)


def test_searches_in_several_threads_do_not_disturb_each_other():
    state = set_out(*FIVE_CARDS, trump_card="2S")
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(judged, [state] * 3)) == [judged(state)] * 3


def test_a_seat_that_is_not_to_move_cannot_be_judged():
    with pytest.raises(ValueError, match="no move"):
        judge(seat_view(set_out(*FIVE_CARDS, trump_card="2S"), 1), Random(0))
