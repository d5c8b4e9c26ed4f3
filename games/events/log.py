"""Writing events."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from games.events.announcements import announce
from games.models import Event, EventType, Game
from games.prepared import insert
from players.models import Player


def timestamp(moment: datetime | None) -> str | None:
    """A time inside an event's data, spelt as the API spells every other."""
    return moment.isoformat().replace("+00:00", "Z") if moment else None


class EventLog:
    """Collects the events of one change to a locked game."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.now = timezone.now()
        self.pending: list[Event] = []

    def add(
        self,
        type: EventType,
        *,
        private: Mapping[int, Mapping[str, Any]] | None = None,
        player: Player | None = None,
        **data: Any,
    ) -> None:
        self.game.last_event += 1
        self.pending.append(
            Event(
                game=self.game,
                seq=self.game.last_event,
                type=type,
                data=data,
                private={str(seat): fields for seat, fields in private.items()}
                if private
                else None,
                player=player,
                at=self.now,
            )
        )

    def write(self, news_for: Iterable[UUID] = ()) -> None:
        """Store the events. The caller saves the game, whose `last_event` has moved on.

        After the commit, the game's streams are woken, and those of the players in `news_for`.
        """
        topics = [self.game.id, *news_for]
        transaction.on_commit(lambda: announce(topics))
        insert(*self.pending)
        self.pending = []
