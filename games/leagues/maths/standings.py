"""A season's table, from its games. Fractions keep ties exact."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from itertools import chain, groupby
from math import lcm
from operator import itemgetter
from typing import NamedTuple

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


class Scoring(NamedTuple):
    """A season's settings."""

    formula: str
    best_results: int | None = None
    minimum_games: int = 0
    tie_breaks: Sequence[str] = ()


@dataclass(frozen=True)
class Record:
    """One player's games. It never changes, so its sums are computed once."""

    games: Mapping[int, Showing]
    """By the game's id."""

    @cached_property
    def wins(self) -> int:
        return [game.place for game in self.games.values()].count(1)

    @cached_property
    def total_score(self) -> int:
        return sum(self._totals)

    def points(self, formula: str, best_results: int | None = None) -> Fraction:
        best_first, unit = self._place_points if formula == PLACE_POINTS else (self._totals, 1)
        return Fraction(sum(best_first[:best_results]), unit)

    @cached_property
    def _totals(self) -> list[int]:
        return sorted([game.total for game in self.games.values()], reverse=True)

    @cached_property
    def _place_points(self) -> tuple[list[int], int]:
        """Numerators and their common denominator, since integers add and sort much faster."""
        ratios = [game.place_points.as_integer_ratio() for game in self.games.values()]
        common = lcm(*{below for _, below in ratios})
        return sorted([above * (common // below) for above, below in ratios], reverse=True), common


@dataclass
class Standing:
    who: str
    record: Record
    points: Fraction
    counted: int
    position: int = 0
    """From 1, and shared by those who are level. Players without a rank have one too."""
    rank: int | None = None
    """None with too few games."""
    decided_by: str | None = None
    """The last tie-break that set this player apart from others with the same points."""


def _head_to_head(level: Sequence[Record]) -> list[int]:
    """How much more often each player finished ahead of the others than behind them."""
    leads = [0] * len(level)
    meetings = Counter(chain.from_iterable(record.games for record in level))
    met: defaultdict[int, list[int]] = defaultdict(list)
    for own, record in enumerate(level):
        for game_id in [game_id for game_id in record.games if meetings[game_id] > 1]:
            for other in met[game_id]:
                gap = level[other].games[game_id].place - record.games[game_id].place
                ahead = (gap > 0) - (gap < 0)
                leads[own] += ahead
                leads[other] -= ahead
            met[game_id].append(own)
    return leads


class TieBreak(NamedTuple):
    label: str
    phrase: str
    """The label as it is written inside a sentence."""
    measure: Callable[[Sequence[Record]], Sequence[int | Fraction]]
    """A value for each of the players who are level. Higher is better."""


TIE_BREAKS = {
    "wins": TieBreak(
        gettext_noop("Most wins"),
        gettext_noop("most wins"),
        lambda level: [own.wins for own in level],
    ),
    "head_to_head": TieBreak(
        gettext_noop("Head to head"), gettext_noop("head to head"), _head_to_head
    ),
    "total_score": TieBreak(
        gettext_noop("Highest total score"),
        gettext_noop("highest total score"),
        lambda level: [own.total_score for own in level],
    ),
    "average_place": TieBreak(
        gettext_noop("Best average place"),
        gettext_noop("best average place"),
        lambda level: [own.points(PLACE_POINTS) / len(own.games) for own in level],
    ),
    "games": TieBreak(
        gettext_noop("Most games"),
        gettext_noop("most games"),
        lambda level: [len(own.games) for own in level],
    ),
}


def showings(finishes: Sequence[Finish]) -> list[Showing]:
    places = finishing_places(finishes)
    return [
        _showing(finish.total, place, places.count(place), len(places))
        for finish, place in zip(finishes, places, strict=True)
    ]


@lru_cache(maxsize=10_000)
def _showing(total: int, place: int, sharing: int, players: int) -> Showing:
    """Equal showings share one object, which saves memory and the garbage collector's time."""
    return Showing(total, place, _place_points(place, sharing, players))


@cache
def _place_points(place: int, sharing: int, players: int) -> Fraction:
    """From 100 down to 0 in even steps, so that a table of any size averages 50."""
    if players == 1:
        return Fraction(50)
    middle = place + Fraction(sharing - 1, 2)
    return 100 * (players - middle) / (players - 1)


def with_games(
    records: Mapping[str, Record],
    games: Iterable[tuple[int, Mapping[str, Finish]]],
    without: Set[int] = frozenset(),
) -> dict[str, Record]:
    """Take the games in `without` out, and then add `games`. Other players keep their `Record`."""
    added: defaultdict[str, dict[int, Showing]] = defaultdict(dict)
    for game_id, finishes in games:
        for who, showing in zip(finishes, showings(list(finishes.values())), strict=True):
            added[who][game_id] = showing
    updated = {}
    for who, record in records.items():
        if who in added or not record.games.keys().isdisjoint(without):
            kept = {key: game for key, game in record.games.items() if key not in without}
            added[who] = kept | added[who]
        else:
            updated[who] = record
    return updated | {who: Record(own) for who, own in added.items() if own}


def standings(records: Mapping[str, Record], scoring: Scoring) -> list[Standing]:
    """Best first, then those with too few games. Tie-breaks look at all of a player's games."""
    qualified: list[Standing] = []
    others: list[Standing] = []
    for who, record in records.items():
        games, points = len(record.games), record.points(scoring.formula, scoring.best_results)
        counted = games if scoring.best_results is None else min(games, scoring.best_results)
        row = Standing(who, record, points, counted)
        (qualified if games >= scoring.minimum_games else others).append(row)
    levels = [
        level
        for same_points in _split(qualified, [row.points for row in qualified])
        for level in _break_ties(same_points, scoring.tie_breaks)
    ]
    rows: list[Standing] = []
    for level in levels + _split(others, [row.points for row in others]):
        for row in level:
            row.position = len(rows) + 1
            row.rank = row.position if len(rows) < len(qualified) else None
        rows += level
    return rows


def _break_ties(level: list[Standing], names: Sequence[str]) -> list[list[Standing]]:
    if len(level) == 1 or not names:
        return [level]
    groups = _split(level, TIE_BREAKS[names[0]].measure([row.record for row in level]))
    if len(groups) > 1:
        for row in level:
            row.decided_by = names[0]
    return [rest for group in groups for rest in _break_ties(group, names[1:])]


def _split(rows: list[Standing], values: Sequence[int | Fraction]) -> list[list[Standing]]:
    """Group the rows by their values, highest first."""
    # Floats compare much faster, and the exact value decides only where they are equal.
    keys = [(float(value), value) for value in values]
    ordered = sorted(zip(keys, rows, strict=True), key=itemgetter(0), reverse=True)
    return [[row for _, row in group] for _, group in groupby(ordered, itemgetter(0))]
