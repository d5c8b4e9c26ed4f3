"""The rating models that are compared, each with the settings that tuning may try."""

from collections.abc import Callable
from functools import partial
from math import erfc, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from games.leagues.maths import skill
from games.leagues.maths.backtest import Model
from games.leagues.maths.finishes import finishing_places

OPENSKILL = [
    "PlackettLuce",
    "BradleyTerryFull",
    "BradleyTerryPart",
    "ThurstoneMostellerFull",
    "ThurstoneMostellerPart",
]


def elo(k, per_opponent):
    """Each pair at a table is a match. `per_opponent` is the power of their number that divides."""

    def chance(a, b):
        return 1 / (1 + 10 ** ((b - a) / 400))

    def rate(ratings, finishes):
        seats = list(zip(ratings, finishing_places(finishes), strict=True))
        step = k / (len(seats) - 1) ** per_opponent

        def surprise(rating, place):
            return sum(
                (0.5 if place == theirs else place < theirs) - chance(rating, other)
                for other, theirs in seats
            )

        return [rating + step * surprise(rating, place) for rating, place in seats]

    return Model(1500.0, rate, chance)


def kalman(**settings):
    tuning = skill.Tuning(**settings)
    newcomer = skill.NEWCOMER._replace(deviation=tuning.first_deviation)
    return Model(newcomer, partial(skill.rate, tuning=tuning), skill.chance_ahead)


def library(name, caution=1.0, **settings):
    """A `caution` of 1 predicts as `predict_win` does; tuning may also calibrate the chances."""
    # Imported here, so that the tests can use the other models without it.
    from openskill import models as openskill

    model = getattr(openskill, name)(**settings)

    def chance(a, b):
        variance = 2 * model.beta**2 + (a.sigma**2 + b.sigma**2)
        return erfc((b.mu - a.mu) / (caution * sqrt(2 * variance))) / 2

    def rate(ratings, finishes):
        teams = [[model.rating(rating.mu, rating.sigma)] for rating in ratings]
        # Standardised, or else the margin would depend on the unit of scoring.
        totals = [finish.total for finish in finishes]
        mean, deviation = fmean(totals), stdev(totals) or 1
        scores = [(total - mean) / deviation for total in totals]
        return [rating for [rating] in model.rate(teams, scores=scores)]

    return Model(model.rating(), rate, chance)


class Family(NamedTuple):
    build: Callable
    choices: dict
    """By setting, in order. Tuning starts in the middle."""
    has_caution: bool = False


_KALMAN = {"first_deviation": [40, 50, 60, 65, 70, 75, 80, 90, 100], "drift": [0, 2, 4, 6, 8, 12]}
_LIBRARY = {
    "beta": [2, 4, 6, 9, 13, 18, 25, 35, 50, 70, 100],
    "tau": [0.01, 0.083, 0.3, 0.6, 1.2],
    "margin": [0, 0.5, 1, 2],
}
FAMILIES = {
    "Kalman": Family(kalman, _KALMAN | {"margin_share": [0, 0.2, 0.4, 0.6, 0.8, 1]}),
    "Kalman, places only": Family(kalman, _KALMAN | {"margin_share": [0]}),
    "Elo": Family(elo, {"k": [2, 3, 4, 5, 6, 8, 11, 16, 22, 28, 36], "per_opponent": [0, 0.5, 1]}),
    **{name: Family(partial(library, name), _LIBRARY, True) for name in OPENSKILL},
}
