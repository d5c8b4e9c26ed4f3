"""What a round is worth, and how totals turn into places."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from games.sentences import gettext_noop

HOUSE = "house"
ANDERSON = "anderson"
VIENNA_BONUS = 5
# What making a bid of 0 or 1 earns beyond missing it by a trick, on average, in Belgian scoring.
BELGIAN_STAKE = 11.5


class Outcome(NamedTuple):
    """How one player's round went."""

    bid: int
    won: int
    cards: int
    round_number: int

    @property
    def off(self) -> int:
        return abs(self.bid - self.won)


CURVES: dict[str, Callable[[int], int]] = {
    "linear": lambda n: n,
    "square": lambda n: n * n,
    "triangular": lambda n: n * (n + 1) // 2,
}


@dataclass(frozen=True)
class HouseScoring:
    """A group's own scoring, as numbers and named curves."""

    made_base: int = 0
    made_factor: int = 0
    made_curve: str = "linear"
    made_zero: int | None = None
    missed_base: int = 0
    missed_factor: int = 0
    missed_curve: str = "linear"
    missed_per_trick: int = 0
    missed_per_bid: int = 0

    def made(self, outcome: Outcome) -> int:
        if outcome.bid == 0 and self.made_zero is not None:
            return self.made_zero
        return self.made_base + self.made_factor * CURVES[self.made_curve](outcome.bid)

    def missed(self, outcome: Outcome) -> int:
        return (
            self.missed_base
            + self.missed_factor * CURVES[self.missed_curve](outcome.off)
            + self.missed_per_trick * outcome.won
            + self.missed_per_bid * outcome.bid
        )


class Formula(NamedTuple):
    """A scoring that house numbers cannot express."""

    made: Callable[[Outcome], int]
    missed: Callable[[Outcome], int]


@dataclass(frozen=True)
class Method:
    label: str
    made_text: str
    missed_text: str
    """These two are short phrases for a table of scorings."""
    explanation: str
    formula: HouseScoring | Formula


METHODS: dict[str, Method] = {
    "belgian": Method(
        gettext_noop("Belgian"),
        gettext_noop("10 plus the bid"),
        gettext_noop("minus 1 for each trick off"),
        gettext_noop(
            "A made bid scores 10 plus the bid. A missed bid scores minus 1 for each trick off."
        ),
        HouseScoring(made_base=10, made_factor=1, missed_factor=-1),
    ),
    "positive": Method(
        gettext_noop("Positive"),
        gettext_noop("10 plus the tricks won"),
        gettext_noop("1 for each trick won"),
        gettext_noop(
            "A made bid scores 10 plus the tricks won. A missed bid scores 1 for each trick won."
        ),
        HouseScoring(made_base=10, made_factor=1, missed_per_trick=1),
    ),
    "blackout": Method(
        gettext_noop("Blackout"),
        gettext_noop("10 plus the bid"),
        gettext_noop("nothing"),
        gettext_noop("A made bid scores 10 plus the bid. A missed bid scores nothing."),
        HouseScoring(made_base=10, made_factor=1),
    ),
    "negative": Method(
        gettext_noop("Negative"),
        "10",
        gettext_noop("minus 10 for each trick off"),
        gettext_noop("A made bid scores 10. A missed bid scores minus 10 for each trick off."),
        HouseScoring(made_base=10, missed_factor=-10),
    ),
    "balanced": Method(
        gettext_noop("Balanced"),
        gettext_noop("10 plus the bid"),
        gettext_noop("minus 2 for each trick off"),
        gettext_noop(
            "A made bid scores 10 plus the bid. A missed bid scores minus 2 for each trick off."
        ),
        HouseScoring(made_base=10, made_factor=1, missed_factor=-2),
    ),
    "hybrid": Method(
        gettext_noop("Hybrid"),
        gettext_noop("10 plus the bid"),
        gettext_noop("the tricks won if under the bid, nothing if over"),
        gettext_noop(
            "A made bid scores 10 plus the bid. "
            "A missed bid scores the tricks won if under the bid, nothing if over."
        ),
        Formula(lambda o: 10 + o.bid, lambda o: o.won if o.won < o.bid else 0),
    ),
    "doubles": Method(
        gettext_noop("Doubles"),
        gettext_noop("10 plus twice the bid"),
        gettext_noop("minus 2 for each trick off"),
        gettext_noop(
            "A made bid scores 10 plus twice the bid. "
            "A missed bid scores minus 2 for each trick off."
        ),
        HouseScoring(made_base=10, made_factor=2, missed_factor=-2),
    ),
    "triples": Method(
        gettext_noop("Triples"),
        gettext_noop("10 plus three times the bid"),
        gettext_noop("minus 3 for each trick off"),
        gettext_noop(
            "A made bid scores 10 plus three times the bid. "
            "A missed bid scores minus 3 for each trick off."
        ),
        HouseScoring(made_base=10, made_factor=3, missed_factor=-3),
    ),
    "squares": Method(
        gettext_noop("Squares"),
        gettext_noop("10 plus the square of the bid"),
        gettext_noop("minus the square of the tricks off"),
        gettext_noop(
            "A made bid scores 10 plus the square of the bid. "
            "A missed bid scores minus the square of the tricks off."
        ),
        HouseScoring(
            made_base=10,
            made_factor=1,
            made_curve="square",
            missed_factor=-1,
            missed_curve="square",
        ),
    ),
    ANDERSON: Method(
        gettext_noop("Anderson"),
        gettext_noop("10 times the round's number for each trick bid"),
        gettext_noop("minus 10 times the round's number for each trick off"),
        gettext_noop(
            "A made bid scores 10 times the round's number for each trick bid. "
            "A missed bid scores minus 10 times the round's number for each trick off."
        ),
        Formula(lambda o: 10 * o.round_number * o.bid, lambda o: -10 * o.round_number * o.off),
    ),
}


def score(outcome: Outcome, formula: HouseScoring | Formula, *, vienna: bool) -> int:
    if outcome.off:
        return formula.missed(outcome)
    if vienna and outcome.bid == 0:
        return outcome.cards + VIENNA_BONUS
    return formula.made(outcome)


def places(totals: Sequence[int]) -> list[int]:
    """The place of each total. Equal totals share a place: 1, 1, 3."""
    return [1 + sum(other > total for other in totals) for total in totals]
