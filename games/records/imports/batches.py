"""The states of an import's batch: open, then shown or abandoned, and perhaps withdrawn."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.db.models import Max, QuerySet
from django.utils import timezone

from games.broker import send_task
from games.records.imports.destinations import Destination
from players.models import Batch
from players.steps import short_step

LEASE = timedelta(minutes=1)
"""Each step renews it. After it, a worker takes whoever was at work for dead."""
COMPARING_LEASE = timedelta(minutes=5)
"""Comparing has no steps."""


class Overtaken(Exception):
    """Something that the import was compared with has changed."""


def open_batch(destination: Destination) -> Batch:
    return Batch.objects.create(league_id=destination.league_id, wake_at=timezone.now() + LEASE)


def latest_number(destination: Destination) -> int:
    numbers = Batch.objects.filter(scope=destination.scope).aggregate(latest=Max("number"))
    return numbers["latest"] or 0


def renew(batch: Batch, duration: timedelta = LEASE) -> None:
    if not _as_known(batch).update(wake_at=timezone.now() + duration):
        raise Overtaken


@contextmanager
def step(batch: Batch, destination: Destination) -> Iterator[None]:
    """A short transaction on the batch's rows, unless its state has changed.

    Whoever deletes a name, a season or the sender holds the same lock, and so finds these rows.
    """
    with short_step():
        destination.lock()
        renew(batch)
        yield


def show(batch: Batch, destination: Destination, compared_with: int) -> None:
    """`compared_with` is the `latest_number` from before the comparison."""
    if latest_number(destination) != compared_with:
        raise Overtaken
    _move_on(batch, Batch.State.SHOWN, destination.scope, compared_with + 1)


def withdraw(batch: Batch, destination: Destination) -> None:
    _move_on(batch, Batch.State.WITHDRAWN, destination.scope, latest_number(destination) + 1)


def _move_on(batch: Batch, state: Batch.State, scope: str, number: int) -> None:
    wake_at = timezone.now() + LEASE
    if not _as_known(batch).update(state=state, scope=scope, number=number, wake_at=wake_at):
        raise Overtaken
    batch.state = state


def abandon(batches: QuerySet[Batch]) -> None:
    unshown = batches.filter(state=Batch.State.OPEN)
    unshown.update(state=Batch.State.ABANDONED, wake_at=timezone.now())


def leave_to_a_worker(batch: Batch) -> None:
    _as_known(batch).update(wake_at=timezone.now())
    send_task("games.run_imports")


def close(batch: Batch) -> None:
    """Nothing is left to do for it."""
    _as_known(batch).update(wake_at=None)


def _as_known(batch: Batch) -> QuerySet[Batch]:
    return Batch.objects.filter(id=batch.id, state=batch.state)
