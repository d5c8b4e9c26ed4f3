from math import log
from statistics import fmean

import pytest

from games.leagues.maths.backtest import backtest
from games.leagues.maths.finishes import Finish
from games.leagues.maths.skill import NEWCOMER, chance_ahead, rate
from tests.bench.ratings.clubs import KINDS, simulate
from tests.bench.ratings.models import elo

pytestmark = pytest.mark.standalone


def game(**totals):
    return {name: Finish(total) for name, total in totals.items()}


def test_a_game_is_predicted_before_it_is_rated_and_ties_are_not_scored():
    result = backtest([game(ana=9, bart=9, els=1)], warm_up=0)
    assert result == (2, 0.5, pytest.approx(log(2)), 1, 3)


def test_the_warm_up_is_rated_but_not_scored():
    ana, bart = rate([NEWCOMER] * 2, [Finish(9), Finish(1)])
    result = backtest([game(ana=9, bart=1), game(ana=1, bart=9)], warm_up=1)
    assert result == (1, 0, -log(chance_ahead(bart, ana)), 2, 2)


def test_someone_absent_is_scored_as_last():
    games = [game(ana=9, bart=1), {"ana": Finish(99, absent=True), "bart": Finish(1)}]
    assert backtest(games, warm_up=1).accuracy == 0


def test_a_game_of_one_person_is_left_out():
    assert backtest([game(ana=9), game(bart=1, els=2)], warm_up=1) == (0, None, None, 1, 2)


def test_the_league_model_predicts_simulated_clubs_better_than_tuned_elo():
    clubs = [simulate(kind, f"test {seed}") for kind in KINDS for seed in range(2)]
    ours = fmean(backtest(games, 20).log_loss for games in clubs)
    assert ours < fmean(backtest(games, 20, elo(4, 0)).log_loss for games in clubs) < log(2)
