"""Finding the settings with which a family of models predicts some clubs best."""

from dataclasses import replace
from functools import cache
from math import erfc, log, pi, sqrt
from statistics import NormalDist, fmean

from games.leagues.maths.backtest import LEAST_CHANCE, backtest

WARM_UP = 20


def tune(family, clubs):
    """Move one setting one step at a time, for as long as the log loss falls."""
    choices = list(family.choices.values())

    @cache
    def trial(steps):
        settings = {
            name: values[step]
            for (name, values), step in zip(family.choices.items(), steps, strict=True)
        }
        model = family.build(**settings)
        if family.has_caution:
            loss, caution = _calibrated(model, clubs)
            return loss, settings | {"caution": caution}
        return fmean(backtest(games, WARM_UP, model).log_loss for games in clubs), settings

    best, previous = tuple(len(values) // 2 for values in choices), None
    while best != previous:
        previous = best
        for at, values in enumerate(choices):
            for way in (-1, 1):
                while 0 <= best[at] + way < len(values):
                    moved = (*best[:at], best[at] + way, *best[at + 1 :])
                    if trial(moved)[0] >= trial(best)[0]:
                        break
                    best = moved
    return trial(best)[1]


def _calibrated(model, clubs):
    """The least loss and the caution that gives it. Caution moves no rating, so one replay does."""
    leads, normal = [], NormalDist()

    def noting(ahead, behind):
        chance = min(max(model.chance_ahead(ahead, behind), LEAST_CHANCE), 1 - LEAST_CHANCE)
        leads.append(normal.inv_cdf(chance))
        return chance

    for games in clubs:
        backtest(games, WARM_UP, replace(model, chance_ahead=noting))

    def loss(caution):
        scale = -1 / (caution * sqrt(2))
        return -fmean(log(erfc(lead * scale) / 2 + LEAST_CHANCE) for lead in leads)

    # Chances near a half make the loss almost a parabola, whose lowest point is known.
    guess = fmean(lead * lead for lead in leads) / fmean(leads) / sqrt(pi / 2)
    cautions = [float(f"{guess * share:.3g}") for share in (0.9, 0.95, 1, 1.05)]
    return min((loss(caution), caution) for caution in cautions)
