"""Long work as a series of short transactions and queries.

SQLite has one write lock, so every move waits for whatever else is writing. On PostgreSQL a long
transaction holds the rows that it has touched.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Lock
from typing import Any, TypeVar

from django.db import connection, transaction
from django.db.models import QuerySet

Row = TypeVar("Row")

ROWS_AT_ONCE = 500
# SQLite has no queue for its lock. A waiting writer tries again after a sleep that grows with its
# wait, to 0.1 s at most, so a pause of half the step's length lets each of them try.
_LONGEST_PAUSE = 0.12
# Without this, two long jobs would fill each other's pauses.
_one_at_a_time = Lock()


@contextmanager
def short_step() -> Iterator[None]:
    """One transaction of a long job, after which waiting writers go first.

    Keep it to about a tenth of a second, and prepare its rows before it.
    """
    if connection.vendor != "sqlite" or connection.in_atomic_block:
        with transaction.atomic():
            yield
        return
    with _one_at_a_time:
        with transaction.atomic():
            started = time.monotonic()
            yield
        time.sleep(min((time.monotonic() - started) / 2, _LONGEST_PAUSE))


def delete_in_steps(rows: QuerySet[Any], at_once: int = ROWS_AT_ONCE) -> None:
    """Lower `at_once` for rows whose deletion takes many others with it."""
    _until_none_is_left(rows, at_once, lambda some: some.delete())


def update_in_steps(rows: QuerySet[Any], **values: Any) -> None:
    """The update must take each row out of `rows`."""
    _until_none_is_left(rows, ROWS_AT_ONCE, lambda some: some.update(**values))


def _until_none_is_left(
    rows: QuerySet[Any], at_once: int, change: Callable[[QuerySet[Any]], object]
) -> None:
    while keys := list(rows.order_by().values_list("pk", flat=True)[:at_once]):
        with short_step():
            change(rows.filter(pk__in=keys))


def read_in_steps(
    rows: QuerySet[Any, Row], at_once: int, start: int = 0, stop: int | None = None
) -> Iterator[Row]:
    """Like `iterator()`, but with no cursor open between steps, so any thread may take the next.

    It gives the rows that match when it starts, less those that have ceased to by their step.
    """
    keys = list(dict.fromkeys(rows.prefetch_related(None).values_list("pk", flat=True)[start:stop]))
    for at in range(0, len(keys), at_once):
        yield from rows.filter(pk__in=keys[at : at + at_once])
