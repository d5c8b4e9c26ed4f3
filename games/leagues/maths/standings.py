"""A season's table, from its games. Fractions keep ties exact."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from itertools import groupby
from typing import Any, NamedTuple

from games.leagues.maths.finishes import Finish, finishing_places
from games.sentences import gettext_noop

PLACE_POINTS, TOTAL_SCORE = "place_points", "total_score"
FORMULAS = {PLACE_POINTS: gettext_noop("Points by place"), TOTAL_SCORE: gettext_noop("Total score")}


class Showing(NamedTuple):
    """One player's result in one game."""

    total: int
    place: int
    place_points: Fraction

    def points(self, formula: str) -> Fraction:
        return self.place_points if formula == PLACE_POINTS else Fraction(self.total)


@dataclass
class Standing:
    who: Any
    games: dict[int, Showing] = field(default_factory=dict)
    """By the game's index in the season."""
    points: Fraction = Fraction()
    counted: int = 0
    rank: int | None = None
    """None with too few games."""
    decided_by: str | None = None
    """The last tie-break that set this player apart from others with the same points."""

    @property
    def wins(self) -> int:
        return sum(game.place == 1 for game in self.games.values())

    @property
    def total_score(self) -> int:
        return sum(game.total for game in self.games.values())

    @property
    def average_place_points(self) -> Fraction:
        return sum((game.place_points for game in self.games.values()), Fraction()) / len(
            self.games
        )

    def lead_over(self, others: Iterable["Standing"]) -> int:
        """How much more often this player finished ahead of the others than behind them."""
        gaps = (
            other.games[index].place - self.games[index].place
            for other in others
            for index in self.games.keys() & other.games.keys()
        )
        return sum((gap > 0) - (gap < 0) for gap in gaps)


class TieBreak(NamedTuple):
    label: str
    phrase: str
    """The label as it is written inside a sentence."""
    measure: Callable[[Standing, Sequence[Standing]], int | Fraction]
    """A player's value, given everyone who is level with them. Higher is better."""


TIE_BREAKS = {
    "wins": TieBreak(
        gettext_noop("Most wins"), gettext_noop("most wins"), lambda own, level: own.wins
    ),
    "head_to_head": TieBreak(
        gettext_noop("Head to head"), gettext_noop("head to head"), Standing.lead_over
    ),
    "total_score": TieBreak(
        gettext_noop("Highest total score"),
        gettext_noop("highest total score"),
        lambda own, level: own.total_score,
    ),
    "average_place": TieBreak(
        gettext_noop("Best average place"),
        gettext_noop("best average place"),
        lambda own, level: own.average_place_points,
    ),
    "games": TieBreak(
        gettext_noop("Most games"), gettext_noop("most games"), lambda own, level: len(own.games)
    ),
}


def showings(finishes: Sequence[Finish]) -> list[Showing]:
    places = finishing_places(finishes)
    return [
        Showing(finish.total, place, _place_points(place, places.count(place), len(places)))
        for finish, place in zip(finishes, places, strict=True)
    ]


@cache
def _place_points(place: int, sharing: int, players: int) -> Fraction:
    """From 100 down to 0 in even steps, so that a table of any size averages 50."""
    if players == 1:
        return Fraction(50)
    middle = place + Fraction(sharing - 1, 2)
    return 100 * (players - middle) / (players - 1)


def standings(
    games: Iterable[Mapping[Any, Finish]],
    *,
    formula: str,
    best_results: int | None = None,
    minimum_games: int = 0,
    tie_breaks: Sequence[str] = (),
) -> list[Standing]:
    """Best first, then those with too few games. Tie-breaks look at all of a player's games."""
    played: defaultdict[Hashable, dict[int, Showing]] = defaultdict(dict)
    for index, game in enumerate(games):
        for who, showing in zip(game, showings(list(game.values())), strict=True):
            played[who][index] = showing
    rows = []
    for who, own in played.items():
        best = sorted((game.points(formula) for game in own.values()), reverse=True)[:best_results]
        rows.append(Standing(who, own, sum(best, Fraction()), len(best)))
    ranked: list[Standing] = []
    qualified = [row for row in rows if len(row.games) >= minimum_games]
    for same_points in _split(qualified, lambda row: row.points):
        for level in _break_ties(same_points, tie_breaks):
            for row in level:
                row.rank = len(ranked) + 1
            ranked += level
    return ranked + sorted((row for row in rows if row.rank is None), key=lambda row: -row.points)


def _break_ties(level: list[Standing], names: Sequence[str]) -> list[list[Standing]]:
    if len(level) == 1 or not names:
        return [level]
    groups = _split(level, lambda row: TIE_BREAKS[names[0]].measure(row, level))
    if len(groups) > 1:
        for row in level:
            row.decided_by = names[0]
    return [rest for group in groups for rest in _break_ties(group, names[1:])]


def _split(
    rows: list[Standing], measure: Callable[[Standing], int | Fraction]
) -> list[list[Standing]]:
    return [list(group) for _, group in groupby(sorted(rows, key=measure, reverse=True), measure)]
