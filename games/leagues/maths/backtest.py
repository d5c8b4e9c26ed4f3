"""Replaying a history, to see how well the ratings predicted each game before it was played."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import log
from typing import Any, Generic, NamedTuple, TypeVar

from games.leagues.maths.finishes import Finish, finishing_places
from games.leagues.maths.skill import NEWCOMER, chance_ahead, rate

S = TypeVar("S")
Person = TypeVar("Person", bound=Hashable)

# Probabilities are clipped to this, so that a certain but wrong prediction has a finite log loss.
LEAST_CHANCE = 1e-15


@dataclass(frozen=True)
class Model(Generic[S]):
    newcomer: S
    rate: Callable[[Sequence[S], Sequence[Finish]], Sequence[S]]
    chance_ahead: Callable[[S, S], float]


LEAGUE_MODEL = Model(NEWCOMER, rate, chance_ahead)


class Backtest(NamedTuple):
    pairs: int
    accuracy: float | None
    """A prediction of 50% counts as half right. Like the loss, None if no pair was scored."""
    log_loss: float | None
    games: int
    """The number of games rated, including the warm-up."""
    people: int


def backtest(
    games: Iterable[Mapping[Person, Finish]], warm_up: int, model: Model[Any] = LEAGUE_MODEL
) -> Backtest:
    """Score the untied pairs of `games`, which are in order of play and hold no bots."""
    skills: dict[Person, Any] = {}
    rated = pairs = 0
    right = loss = 0.0
    for game in games:
        if len(game) < 2:
            continue
        before = [skills.get(person, model.newcomer) for person in game]
        finishes = list(game.values())
        if rated >= warm_up:
            for ahead, behind in _untied_pairs(finishes):
                chance = model.chance_ahead(before[ahead], before[behind])
                pairs += 1
                right += 0.5 if chance == 0.5 else chance > 0.5
                loss -= log(max(chance, LEAST_CHANCE))
        skills.update(zip(game, model.rate(before, finishes), strict=True))
        rated += 1
    if not pairs:
        return Backtest(0, None, None, rated, len(skills))
    return Backtest(pairs, right / pairs, loss / pairs, rated, len(skills))


def _untied_pairs(finishes: Sequence[Finish]) -> list[tuple[int, int]]:
    """Each pair of seats that did not tie, as (ahead, behind)."""
    places = finishing_places(finishes)
    seats = sorted(range(len(places)), key=places.__getitem__)
    return [(a, b) for a, b in combinations(seats, 2) if places[a] != places[b]]
