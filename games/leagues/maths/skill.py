"""Ratings: a Kalman filter on the totals at a table. docs/ratings.md has the method."""

from collections.abc import Sequence
from functools import cache
from math import copysign, erfc, fsum, sqrt
from statistics import NormalDist
from typing import NamedTuple

from games.leagues.maths.finishes import Finish, finishing_places


class Skill(NamedTuple):
    rating: float
    deviation: float
    games: int


class Tuning(NamedTuple):
    """The constants that `tests.bench.ratings` varies."""

    first_deviation: float = 70.0
    drift: float = 4.0
    """How far skill may move from one game to the next."""
    margin_share: float = 0.8
    """How much of a result comes from the totals. The rest comes from the places."""


TUNING = Tuning()
NEWCOMER = Skill(1500.0, TUNING.first_deviation, 0)
# The standard deviation of one game's luck. It sets the scale: as in Elo, a player rated 100 points
# higher finishes ahead 64% of the time.
LUCK = 200.0
PROVISIONAL_GAMES = 10


def is_provisional(skill: Skill) -> bool:
    return skill.games < PROVISIONAL_GAMES


def chance_ahead(a: Skill, b: Skill) -> float:
    """The chance that `a` finishes ahead of `b`, given that they do not tie."""
    variance = 2 * LUCK**2 + (a.deviation**2 + b.deviation**2)
    return erfc((b.rating - a.rating) / sqrt(2 * variance)) / 2


def rate(
    skills: Sequence[Skill], finishes: Sequence[Finish], tuning: Tuning = TUNING
) -> list[Skill]:
    """Everyone's skill after one game, in the order given.

    Sums use `fsum`, so that seat order does not change even the last digit.
    """
    if len(skills) != len(finishes) or len(skills) < 2:
        raise ValueError("A rated game needs at least 2 people, each with a finish.")
    places = finishing_places(finishes)
    results = _results(finishes, places, tuning.margin_share)
    variances = [skill.deviation**2 + tuning.drift**2 for skill in skills]
    spread = _expected_spread(skills, variances)
    surprises = [
        spread * result - skill.rating for result, skill in zip(results, skills, strict=True)
    ]
    # Totals only compare people with each other, so the level of the table is estimated too.
    weights = [1 / (variance + LUCK**2) for variance in variances]
    all_weight = fsum(weights)
    level = fsum(w * surprise for w, surprise in zip(weights, surprises, strict=True)) / all_weight

    rated, last = [], max(places)
    for seat, skill in enumerate(skills):
        gain = variances[seat] * weights[seat]
        change = gain * (surprises[seat] - level)
        # Clamp the change: nobody would trust a rating that falls after a win, or rises after
        # finishing last or walking out.
        if places[seat] == 1:
            change = max(change, 0.0)
        if places[seat] == last:
            change = min(change, 0.0)
        variance = variances[seat] * (1 - gain * (1 - weights[seat] / all_weight))
        rated.append(Skill(skill.rating + change, sqrt(variance), skill.games + 1))
    return rated


def _expected_spread(skills: Sequence[Skill], variances: Sequence[float]) -> float:
    """The expected standard deviation of performances here. It scales z-scores to ratings."""
    count = len(skills)
    mean = fsum(skill.rating for skill in skills) / count
    between = fsum((skill.rating - mean) ** 2 for skill in skills) / (count - 1)
    return sqrt(LUCK**2 + between + fsum(variances) / count)


def _results(finishes: Sequence[Finish], places: list[int], margin_share: float) -> list[float]:
    """Each player's z-score, blended from totals and places so that an outlier dominates less."""
    margins = _standardised(_counted_totals(finishes))
    usual = _expected_scores_by_place(len(places))
    shared = {place: usual[place - 1 : place - 1 + places.count(place)] for place in set(places)}
    return [
        margin_share * margin + (1 - margin_share) * fsum(shared[place]) / len(shared[place])
        for margin, place in zip(margins, places, strict=True)
    ]


def _counted_totals(finishes: Sequence[Finish]) -> list[int]:
    """The totals, with each absent player put one average gap behind the last one present."""
    present = [total for total, absent in finishes if not absent] or [0]
    # Multiplying the totals, instead of dividing their range, keeps them whole.
    gaps = max(len(present) - 1, 1)
    behind = min(present) * gaps - (max(present) - min(present) or 1)
    return [behind if absent else total * gaps for total, absent in finishes]


def _standardised(totals: list[int]) -> list[float]:
    """Z-scores, in integers up to one division, so that the unit of scoring cancels exactly."""
    count, whole = len(totals), sum(totals)
    leads = [total * count - whole for total in totals]
    squares = sum(lead * lead for lead in leads) or 1
    return [copysign(sqrt(lead * lead * (count - 1) / squares), lead) for lead in leads]


@cache
def _expected_scores_by_place(count: int) -> tuple[float, ...]:
    """The standard score that each place has on average, from first to last (Blom's formula)."""
    scores = [-NormalDist().inv_cdf((index + 0.625) / (count + 0.25)) for index in range(count)]
    deviation = sqrt(fsum(score**2 for score in scores) / (count - 1))
    return tuple(score / deviation for score in scores)
