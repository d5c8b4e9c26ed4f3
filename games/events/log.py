"""Writing events."""

from collections.abc import Mapping
from typing import Any

from django.utils import timezone

from games.models import Event, EventType, Game
from players.models import Player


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

    def write(self) -> None:
        """Store the events. The caller saves the game, whose `last_event` has moved on."""
        Event.objects.bulk_create(self.pending)
        self.pending = []
