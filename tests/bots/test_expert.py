"""What `expert` does that `strong` does not. Its legal play is tested with the other levels'."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from games.bots import EASY, EXPERT, LEVELS, STRONG, GameSoFar, arena, arena_games, opponents
from games.bots.expert import Search
from games.bots.kernels.rival_features import CARD_FEATURES, INPUTS
from games.bots.objective import Objective, temperature
from games.rules import Phase, resolve_rules, seat_view
from tests.bots.house_rules import any_round
from tests.bots.positions import by_seat, has_choice, play_round, position_of
from tests.rules.rounds import dealt, random_states, redeal, set_out

pytestmark = [pytest.mark.standalone, pytest.mark.usefixtures("hasty")]

ALONE = GameSoFar()


def move(state, game=ALONE, seed=0):
    return LEVELS[EXPERT].knowing(lambda: game)(seat_view(state, state.turn), Random(seed))


def moves(state, game=ALONE):
    return {move(state, game, seed) for seed in range(8)}


@pytest.mark.parametrize(("their_bid", "card"), [(1, "2H"), (2, "AH")])
def test_with_its_own_bid_lost_it_makes_an_opponent_miss(their_bid, card):
    hands = ("AC KH 4D", "3C 3H 9D", "2C 2H AH")
    options = {"trumps": ["none"], "scoring": "blackout", "hook": False}
    state = set_out(*hands, trump_card=None, moves=f"{their_bid} 3 3 AC 3C 2C KH 3H", **options)
    assert moves(state) == {card}


@pytest.mark.parametrize(("blind", "hands"), [(False, ("KH", "QH")), (True, ("2H", "KD"))])
def test_it_takes_a_risk_only_if_nothing_else_can_win_the_game(blind, hands, monkeypatch):
    monkeypatch.setattr("games.bots.expert.EFFORT", 20_000)
    state = set_out(*hands, trump_card="2S", moves="1", blind=blind, hook=False)
    assert moves(state, GameSoFar((5, 0), ())) == {1}
    assert moves(state, GameSoFar((0, 5), ())) == {0}
    assert moves(state, GameSoFar((5, 0), None)) == {0}


def test_it_would_rather_see_its_nearest_rival_miss():
    state = set_out("2C 3C", "4C 5C", "6C 7C", trump_card="2S", dealer=0)
    position = position_of(state)

    def value_of_a_miss(seat, game):
        points = np.full((3, 2, 1), 10.0)
        points[position.place(seat), 1] = -1
        made, missed = Objective(position, game).values(points)[:, 0]
        return missed - made

    game = GameSoFar((100, 100, 60), (2, 1))
    assert value_of_a_miss(0, game) > 5 * value_of_a_miss(2, game) > 0 > value_of_a_miss(1, game)
    assert value_of_a_miss(0, ALONE) == value_of_a_miss(2, ALONE) == 5.5


def test_the_totals_count_for_less_the_more_points_are_to_come():
    def after(rounds, **options):
        return temperature(seat_view(set_out("2C", "3C", trump_card="2S", **options), 0), rounds)

    assert after(()) < 1 < after((3,)) == pytest.approx(after((3,) * 4) / 2)
    assert after((3,), trumps=["turned", "H"], double_trumps=["H"]) == 2 * after((3,))


def test_it_tells_the_kinds_of_opponent_apart_by_the_finished_rounds():
    rules, random = resolve_rules(4), Random(1)
    players = [LEVELS[STRONG].choose, arena.at_random, LEVELS[EASY].choose, LEVELS[STRONG].choose]
    ends = tuple(seat_view(play_round(rules, 10, players, random), None) for _ in range(8))
    for seed in range(4):
        position = position_of(dealt(rules, 4, 3, Random(seed)))
        _, noise = opponents.read_opponents(position.view, GameSoFar(finished_rounds=ends))
        first, at_random, easy, last = by_seat(position, noise[:, 1])
        assert at_random > easy > max(first, last)


@pytest.mark.parametrize("cards", [1, 4])
def test_redealing_the_hidden_cards_never_changes_its_move_in_a_game(cards):
    rules, random = resolve_rules(4), Random(1)
    end = seat_view(play_round(rules, 5, [arena.at_random] * 4, random), None)
    game = GameSoFar((30, 22, 35, 8), (2, 1), (end,))
    for _ in range(4):
        for state in filter(has_choice, random_states(dealt(rules, 4, cards, random), random)):
            assert move(redeal(state, state.turn, random), game) == move(state, game)


def test_its_features_stay_within_its_network_under_any_rules():
    for seed in range(60):
        for state in filter(has_choice, random_states(any_round(seed), Random(seed))):
            if state.phase is Phase.PLAYING:
                search = Search(seat_view(state, state.turn), Random(0), ALONE)
                ratings, mind = search.ratings(), search.position.mind
                assert np.isfinite(list(ratings.values())).all()
                assert mind["shared_count"] <= len(mind["shared"])
                for rows in (mind["shared"], mind["own"][:, :CARD_FEATURES]):
                    assert 0 <= rows.min() <= rows.max() < INPUTS


def test_it_finishes_whole_games_under_any_rules():
    for seed in range(25):
        start = any_round(seed)
        sizes = (min(start.cards, 3), 1, min(start.cards, 2))
        rules, seats = replace(start.rules, listed_hand_sizes=sizes), start.seats
        with np.errstate(over="raise", divide="raise", invalid="raise"):
            played = arena_games.play_set(LEVELS[EXPERT], LEVELS[EASY], rules, seats, str(seed))
        assert len(played.wins) == seats
