"""Rows that are written in many transactions, and are shown or hidden in one.

An import's rows belong to a `Batch`. Each model that can hold such rows has a `ShownManager` as
its default manager, so queries, related managers and the admin leave out the hidden ones without
being told. A join does not use a manager: to list games, start the query from a model that has one.
"""

from typing import Any, TypeVar

from django.db import models
from django.db.models import F, Func, Q
from django.utils import timezone

Row = TypeVar("Row", bound=models.Model)


class Batch(models.Model):
    """It outlives its import, and holds nothing personal."""

    class State(models.TextChoices):
        OPEN = "open", "Being written"
        SHOWN = "shown"
        ABANDONED = "abandoned", "Never shown"
        WITHDRAWN = "withdrawn", "Shown, and then undone"

    state = models.CharField(max_length=10, choices=State, default=State.OPEN)
    scope = models.CharField(max_length=50, help_text="The list or club that the games are in.")
    league_id = models.UUIDField(null=True, blank=True)
    number = models.PositiveIntegerField(
        null=True, blank=True, help_text="Counts the batches shown or withdrawn in the scope."
    )
    wake_at = models.DateTimeField(
        null=True, blank=True, help_text="From when a worker may finish or clear away what is left."
    )

    class Meta:
        constraints = [
            # Of two imports that were compared with the same games, only one can be shown.
            models.UniqueConstraint(fields=["scope", "number"], name="batch_number_once_a_scope"),
        ]
        indexes = [
            models.Index(fields=["wake_at"], condition=Q(wake_at__isnull=False), name="batch_due"),
        ]

    def __str__(self) -> str:
        return f"Batch {self.pk}"


def batch_field() -> "models.ForeignKey[Batch | None, Batch | None]":
    """Give the model a `batch_index` too."""
    return models.ForeignKey(
        Batch,
        models.DO_NOTHING,
        null=True,
        blank=True,
        editable=False,
        related_name="+",
        db_index=False,
    )


def batch_index(name: str) -> models.Index:
    return models.Index(fields=["batch"], condition=Q(batch__isnull=False), name=name)


def looked_up(table: str, column: str, row_id: F | Func) -> Func:
    """A column of another table's row, without a join, which `select_for_update` would lock.

    Django takes several times as long to build a `Subquery`, and this is in most queries.
    """
    row = f"its_{table}"
    template = f"(SELECT {row}.{column} FROM {table} {row} WHERE {row}.id = %(expressions)s)"
    return Func(row_id, template=template, output_field=models.Field())


def is_shown(batch_id: F | Func, *also: Batch.State) -> Func:
    """True without a batch, and for one that is shown or in one of the states in `also`."""
    states = ", ".join(f"'{state}'" for state in (Batch.State.SHOWN, *also))
    return Func(
        looked_up("players_batch", "state", batch_id),
        template=f"((%(expressions)s IN ({states})) IS NOT FALSE)",
        output_field=models.BooleanField(),
    )


class ShownManager(models.Manager[Row]):
    """Filters by the model's `SHOWN`. Only imports need its `with_hidden` manager."""

    def get_queryset(self) -> models.QuerySet[Row]:
        model: Any = self.model
        return super().get_queryset().filter(model.SHOWN)


def protect_shown(collector: Any, field: Any, rows: Any, using: str) -> None:
    """An `on_delete` like `PROTECT`, except that rows which nobody can see stand in nobody's way.

    They lose the reference, or go too. An import that was writing them starts again.
    """
    model = field.model
    if shown := rows.filter(model.SHOWN):
        models.PROTECT(collector, field, shown, using)
    hidden = rows.exclude(model.SHOWN)
    if not (batch_ids := list(hidden.order_by().values_list(model.BATCH, flat=True).distinct())):
        return
    # Through the collector, because the admin also collects just to ask for a confirmation.
    written = Batch.objects.filter(id__in=batch_ids, state=Batch.State.OPEN)
    for name, value in (("wake_at", timezone.now()), ("state", Batch.State.ABANDONED)):
        collector.add_field_update(Batch._meta.get_field(name), value, written)
    (models.SET_NULL if field.null else models.CASCADE)(collector, field, hidden, using)


protect_shown.lazy_sub_objs = True  # type: ignore[attr-defined]
