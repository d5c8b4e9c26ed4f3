"""Who finished where, and which game came first."""

from collections.abc import Sequence
from datetime import date, time
from typing import NamedTuple


class Finish(NamedTuple):
    total: int
    absent: bool = False


def finishing_places(finishes: Sequence[Finish]) -> list[int]:
    """Competition ranking (1, 1, 3). Players absent at the end share last place, on any total."""
    present = sorted((finish.total for finish in finishes if not finish.absent), reverse=True)
    return [1 + (len(present) if absent else present.index(total)) for total, absent in finishes]


def order_of_play(
    played_on: date | None, start_time: time | None, entered: int
) -> tuple[date, bool, time, int]:
    """A sort key. Undated games come first; on one date, games without a time come last."""
    return (played_on or date.min, start_time is None, start_time or time.min, entered)
