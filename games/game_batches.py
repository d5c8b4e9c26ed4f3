"""Changing very many games a few at a time, so that moves go on meanwhile."""

from collections.abc import Callable
from uuid import UUID

from django.db.models import QuerySet

from games.models import Game
from players.locks import lock_rows
from players.steps import short_step

GAMES_AT_ONCE = 500


def are_many(games: QuerySet[Game]) -> bool:
    """Whether they are more than one transaction should change."""
    return games.order_by()[GAMES_AT_ONCE:].exists()


def change_in_steps(games: QuerySet[Game], change: Callable[[list[UUID]], None]) -> None:
    """Call `change` in one short transaction for each batch, with the ids of its locked games.

    The games are chosen once, so `change` must check whatever can have changed since.
    """
    ids = list(games.order_by("id").values_list("id", flat=True))
    for start in range(0, len(ids), GAMES_AT_ONCE):
        batch = Game.objects.filter(id__in=ids[start : start + GAMES_AT_ONCE])
        with short_step():
            change(lock_rows(batch))
