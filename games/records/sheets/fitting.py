"""Naming the scoring method behind written scores."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from games.records.sheet import MAX_CARDS, WRITTEN
from games.rules import HouseScoring, Rules
from games.rules.catalogue import HOUSE_LIMIT, OPTION_NAMED
from games.rules.scoring import ANDERSON, CURVES, HOUSE, METHODS
from games.sentences import Term, gettext_noop


class Result(NamedTuple):
    """A written score, and what it was given for."""

    bid: int
    tricks: int | None
    made: bool
    cards: int | None
    number: int
    score: int
    doubled: bool | None = False
    """None if the round may or may not have counted double."""


@lru_cache(maxsize=1024)
def with_scoring(
    rules: Rules, name: str, vienna: bool = False, house: HouseScoring | None = None
) -> Rules:
    return replace(rules, scoring=name, vienna=vienna, house_scoring=house)


def scoring_term(name: str) -> Term:
    label = gettext_noop("As written") if name == WRITTEN else OPTION_NAMED["scoring"].choices[name]
    return Term(name, label)


def fit_scoring(rules: Rules, results: list[Result], named: str | None = None) -> Rules:
    """`rules` with a scoring that gives all these results, or else WRITTEN."""
    if results and WRITTEN not in (rules.scoring, named):
        # For speed, first try the result that ruled out the previous method.
        telling = results[-1]
        for candidate in _candidates(rules, results, named):
            if _gives(candidate, telling):
                if not (misfit := next((r for r in results if not _gives(candidate, r)), None)):
                    return candidate
                telling = misfit
    return with_scoring(rules, WRITTEN)


def _candidates(rules: Rules, results: list[Result], named: str | None) -> Iterator[Rules]:
    if named and named in METHODS and named != rules.scoring:
        yield with_scoring(rules, named)
    yield rules
    yield from _methods(rules)
    results = [r._replace(score=r.score // 2) if r.doubled else r for r in results]
    for vienna in (False, True):
        made = {(r.bid, r.score) for r in results if r.made and (r.bid or not vienna)}
        if (numbers := _made(made)) and (rest := _missed([r for r in results if not r.made])):
            numbers |= rest
            if all(abs(n) <= HOUSE_LIMIT for n in numbers.values() if isinstance(n, int)):
                yield with_scoring(rules, HOUSE, vienna, HouseScoring(**numbers))


@lru_cache(maxsize=64)
def _methods(rules: Rules) -> list[Rules]:
    plain = [with_scoring(rules, name) for name in METHODS]
    return plain + [with_scoring(rules, name, True) for name in METHODS if name != ANDERSON]


def gives_all(rules: Rules, results: list[Result]) -> bool:
    return bool(results) and all(_gives(rules, result) for result in results)


def _gives(rules: Rules, result: Result) -> bool:
    bid, tricks, made, cards, number, score, doubled = result
    if doubled is None:
        return any(_gives(rules, result._replace(doubled=each)) for each in (False, True))
    if cards is None and rules.vienna:
        return False
    cards = cards or MAX_CARDS
    if made or tricks is not None:
        won = bid if tricks is None else tricks
        return (
            rules.score(bid=bid, won=won, cards=cards, round_number=number, doubled=doubled)
            == score
        )
    return any(
        rules.score(bid=bid, won=won, cards=cards, round_number=number, doubled=doubled) == score
        for won in range(cards + 1)
        if won != bid
    )


def _line(points: set[tuple[int, int]]) -> tuple[int, int] | None:
    """The whole base and factor of the line through all points, given two or more."""
    if len(points) < 2 or len({x for x, _ in points}) < len(points):
        return None
    (x0, y0), (x1, y1) = min(points), max(points)
    factor = (y1 - y0) // (x1 - x0)
    base = y0 - factor * x0
    return (base, factor) if all(base + factor * x == y for x, y in points) else None


def _curve(points: set[tuple[int, int]]) -> tuple[int, int, str] | None:
    """Base, factor and curve, if only one curve fits."""
    lines = {name: _line({(curve(x), y) for x, y in points}) for name, curve in CURVES.items()}
    fits = [(*line, name) for name, line in lines.items() if line]
    if fits and fits[0][1] == 0:
        return fits[0]
    # Two points lie on any line, unless it must also pass through zero.
    fits = [fit for fit in fits if len(points) > 2 or (fit[0] == 0 and min(points)[0] > 0)]
    return fits[0] if len(fits) == 1 else None


def _made(points: set[tuple[int, int]]) -> dict[str, Any] | None:
    zero = [score for bid, score in points if bid == 0]
    if fit := _curve(points):
        return dict(zip(("made_base", "made_factor", "made_curve"), fit, strict=True))
    if len(zero) == 1 and (rest := _made(points - {(0, zero[0])})):
        return {**rest, "made_zero": zero[0]}
    return None


def _missed(results: list[Result]) -> dict[str, Any] | None:
    known = [(r.bid, r.tricks, r.score) for r in results if r.tricks is not None]
    if not known:
        flat = len(results) > 2 and len({result.score for result in results}) == 1
        return {"missed_base": results[0].score} if flat else _missed_by_bid(results)
    if fit := _curve({(abs(bid - won), score) for bid, won, score in known}):
        return dict(zip(("missed_base", "missed_factor", "missed_curve"), fit, strict=True))
    by_tricks = {(won, score) for _, won, score in known}
    if len(by_tricks) > 2 and (line := _line(by_tricks)):
        return {"missed_base": line[0], "missed_per_trick": line[1]}
    return _missed_by_bid(results)


def _missed_by_bid(results: list[Result]) -> dict[str, Any] | None:
    by_bid = {(result.bid, result.score) for result in results}
    if len(by_bid) > 2 and (line := _line(by_bid)):
        return {"missed_base": line[0], "missed_per_bid": line[1]}
    return None
