"""What the scores of rounds look like under any scoring, known or not."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import gcd
from statistics import median, pvariance

FEWEST_SCORES = 8


def are_round_scores(values: Sequence[int]) -> bool:
    """Whether these may be scores of rounds, and are unlike totals of games.

    A round gives one of a few amounts: little or less than nothing for a miss, and a base with
    so much a trick for a made bid. Totals spread out, and hardly ever recur.
    """
    counts = set(values) - {0}
    if len(values) < FEWEST_SCORES or len(counts) < 2 or recurrence(values) < 0.05:
        return False
    # A miss may earn a point a trick, if a made bid earns clearly more.
    bases = {value for value in counts if 5 <= value <= 20 and value - 1 not in counts}
    return any(_splits_at(values, base) for base in {1, 10, *sorted(bases)[:1]})


def _splits_at(values: Sequence[int], base: int) -> bool:
    made = [value for value in values if value >= base]
    if not 0.1 * len(values) <= len(made) <= 0.9 * len(values):
        return False
    missed, least = [value for value in values if value < base], min(made)
    unit = gcd(*(value - least for value in made)) or 1
    is_small = least <= max(25, 5 * unit) and median(missed) <= 3
    return is_small and median(made) - least <= 4 * unit


def are_running_totals(players: Sequence[Sequence[int]]) -> bool | None:
    """Whether each player's numbers build on each other. None if they are too few to tell.

    Scores of rounds jump about, among a few amounts. Running totals move little for their
    spread, and it is their steps that recur.
    """
    values = [value for own in players for value in own]
    steps = [after - before for own in players for before, after in pairwise(own)]
    if len(steps) < FEWEST_SCORES or not (spread := pvariance(values)):
        return None
    # This is about 2 for numbers that are independent of each other.
    jumps = pvariance(steps) / spread
    firsts = [own[0] for own in players if own]
    variety = len(set(values)) / len({*steps, *firsts})
    is_long = len(steps) >= 20
    if (jumps < 1 and variety > 1.2) or (jumps < 0.5 and is_long):
        return True
    return False if (jumps > 1.1 and variety < 0.85) or (jumps > 1.6 and is_long) else None


def recurrence(values: Sequence[int]) -> float:
    """The chance that two of these are equal. A 0 may stand for being absent, and is left out."""
    counts = Counter(value for value in values if value)
    return sum(n * (n - 1) for n in counts.values()) / max(1, counts.total() * (counts.total() - 1))


def made_earns_more(results: Iterable[tuple[bool | None, int]]) -> bool:
    """Whether nine in ten scores lie on the side of some line that their outcome predicts."""
    known = Counter((score, made) for made, score in results if made is not None)
    made_count = sum(count for (_, made), count in known.items() if made)
    fewer = min(made_count, known.total() - made_count)
    if not fewer:
        return False
    if not any(made and score > 0 for score, made in known):
        return False
    # A made bid may earn nothing, but never costs.
    wrong = least_wrong = sum(n for (score, made), n in known.items() if made == (score < 0))
    for score in sorted({score for score, _ in known if score >= 0}):
        wrong += known[score, True] - known[score, False]
        least_wrong = min(least_wrong, wrong)
    return least_wrong <= min(known.total() / 10, fewer / 3)
