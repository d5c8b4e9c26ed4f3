"""Leases on background jobs that are rows: imports, reviews and mail.

A job's row has an `attempts` counter and the time at which it is due. A worker leases the job by
counting an attempt and moving that time ahead. If the worker dies, the job becomes due again and
another worker takes it over.
"""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, Generic, TypeVar

from django.db.models import Model, QuerySet
from django.utils import timezone

Job = TypeVar("Job", bound=Model)


@dataclass(frozen=True)
class Lease(Generic[Job]):
    row: QuerySet[Job]
    """The job's row. It is empty after a take-over, so that updates through it do nothing."""
    due_field: str
    attempt: int
    """From 1."""

    def extend(self, duration: timedelta, **values: Any) -> bool:
        """This and `finish` return whether the lease was still held."""
        return bool(self.row.update(**values, **{self.due_field: timezone.now() + duration}))

    def finish(self, **values: Any) -> bool:
        """Store `values`, and never make the job due again."""
        return bool(self.row.update(**values, **{self.due_field: None}))


@dataclass(frozen=True)
class JobQueue(Generic[Job]):
    model: type[Job]
    due_field: str
    lease_time: Callable[[int], timedelta]
    """By the number of the attempt."""

    def due(self) -> QuerySet[Job]:
        """The jobs that a worker may take now, the longest overdue first."""
        is_due = {f"{self.due_field}__lte": timezone.now()}
        return self.model._default_manager.filter(**is_due).order_by(self.due_field)

    def lease(self, **job: Any) -> Lease[Job] | None:
        """Lease the job with these field values. None if it is not due, or another worker won."""
        due = self.due().filter(**job)
        earlier_attempts = due.values_list("attempts", flat=True).first()
        if earlier_attempts is None:
            return None
        attempt = earlier_attempts + 1
        expiry = {self.due_field: timezone.now() + self.lease_time(attempt)}
        # A compare-and-swap: of the workers that read the same count, only one updates the row.
        if not due.filter(attempts=earlier_attempts).update(attempts=attempt, **expiry):
            return None
        row = self.model._default_manager.filter(attempts=attempt, **job)
        return Lease(row, self.due_field, attempt)
