"""Locking many rows at once."""

from typing import Any

from django.db.models import QuerySet


def lock_rows(rows: QuerySet[Any]) -> list[Any]:
    """Lock them in the order of their ids, so that two callers cannot deadlock. Returns the ids."""
    return list(rows.order_by("id").select_for_update(no_key=True).values_list("id", flat=True))
