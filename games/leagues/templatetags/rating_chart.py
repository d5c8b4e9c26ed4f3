"""A member's rating, game by game, as SVG.

Positions are percentages, so the chart takes any width while its text keeps its size.
"""

from collections.abc import Iterable, Sequence
from math import ceil, floor
from typing import Any

from django import template

from games.leagues.maths.skill import NEWCOMER

register = template.Library()

MOST_GAPS = 5
MOST_DOTS = 40
_STEPS = (10, 25, 50, 100, 200, 500)


@register.inclusion_tag("leagues/rating_chart.html")
def rating_chart(history: Sequence[dict[str, Any]]) -> dict[str, Any]:
    """For a `rating_history` of at least one game. The line starts at a newcomer's rating."""
    skills = [NEWCOMER._asdict(), *history]
    ratings = [skill["rating"] for skill in skills]
    upper = [skill["rating"] + skill["deviation"] for skill in skills]
    lower = [skill["rating"] - skill["deviation"] for skill in skills]
    levels = _levels(min(lower), max(upper))

    def x(index: int) -> str:
        return f"{100 * index / len(history):.2f}"

    def y(rating: float) -> str:
        return f"{100 * (levels[-1] - rating) / (levels[-1] - levels[0]):.2f}"

    def path(values: Iterable[float]) -> list[str]:
        return [f"{x(index)},{y(value)}" for index, value in enumerate(values)]

    dots = [
        {**game, "x": x(index), "y": y(game["rating"])} for index, game in enumerate(history, 1)
    ]
    return {
        "levels": [{"rating": level, "y": y(level)} for level in levels],
        "band": " ".join([*path(upper), *reversed(path(lower))]),
        "line": " ".join(path(ratings)),
        "dots": dots if len(dots) <= MOST_DOTS else dots[-1:],
        "first": history[0],
        "last": history[-1],
    }


def _levels(lowest: float, highest: float) -> range:
    step = next((step for step in _STEPS if highest - lowest <= step * MOST_GAPS), _STEPS[-1])
    return range(floor(lowest / step) * step, ceil(highest / step) * step + 1, step)
