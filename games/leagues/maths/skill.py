"""Ratings: a Kalman filter on the totals at a table. docs/ratings.md has the method."""

from collections.abc import Sequence
from math import copysign, erfc, fsum, sqrt
from typing import NamedTuple

from games.leagues.maths.finishes import Finish


class Skill(NamedTuple):
    rating: float
    deviation: float
    games: int


NEWCOMER = Skill(1500.0, 80.0, 0)
LUCK = 200.0
DRIFT = 6.0
PROVISIONAL_GAMES = 10


def is_provisional(skill: Skill) -> bool:
    return skill.games < PROVISIONAL_GAMES


def chance_ahead(a: Skill, b: Skill) -> float:
    """The chance that `a` finishes ahead of `b`, given that they do not tie."""
    variance = 2 * LUCK**2 + (a.deviation**2 + b.deviation**2)
    return erfc((b.rating - a.rating) / sqrt(2 * variance)) / 2


def rate(skills: Sequence[Skill], finishes: Sequence[Finish]) -> list[Skill]:
    """Everyone's skill after one game, in the order given."""
    count = len(skills)
    present = [total for total, absent in finishes if not absent] or [0]
    last = min(present) * count - (max(present) - min(present) or 1)
    totals = [last if absent else total * count for total, absent in finishes]
    whole = sum(totals)
    gaps = [total * count - whole for total in totals]
    squares = sum(gap * gap for gap in gaps) or 1
    results = [copysign(sqrt(gap * gap * (count - 1) / squares), gap) for gap in gaps]
    variances = [skill.deviation**2 + DRIFT**2 for skill in skills]
    weights = [1 / (variance + LUCK**2) for variance in variances]
    weight = fsum(weights)
    misses = [1.1 * LUCK * z - skill.rating for z, skill in zip(results, skills, strict=True)]
    level = fsum(w * miss for w, miss in zip(weights, misses, strict=True)) / weight
    return [
        Skill(
            skill.rating + v * w * (miss - level),
            sqrt(v * (1 - v * w * (1 - w / weight))),
            skill.games + 1,
        )
        for skill, v, w, miss in zip(skills, variances, weights, misses, strict=True)
    ]
