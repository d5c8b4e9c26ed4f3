"""Progress of a long run as plain lines, which suit a log as well as a terminal."""

from collections.abc import Callable, Iterable, Iterator
from time import monotonic
from typing import TypeVar

Item = TypeVar("Item")

SECONDS_BETWEEN_LINES = 5


def with_progress(
    items: Iterable[Item], total: int, label: str, write: Callable[[str], object]
) -> Iterator[Item]:
    start = shown = monotonic()
    write(f"{label}: 0 of {total}")
    for done, item in enumerate(items, 1):
        now = monotonic()
        if done == total:
            write(f"{label}: {done} of {total}, in {now - start:.0f} s")
        elif now - shown >= SECONDS_BETWEEN_LINES:
            shown = now
            write(f"{label}: {done} of {total}, {(now - start) * (total / done - 1):.0f} s to go")
        yield item
