"""Writing events."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from games.events.announcements import announce
from games.events.types import ENDINGS, AnyEvent
from games.models import Event, Game
from games.prepared import Statement, inserting, run_together


def timestamp(moment: datetime) -> str:
    """A time for an event's stored data, in the format in which the API renders times."""
    return moment.isoformat().replace("+00:00", "Z")


class EventLog:
    """Collects the events of one change to a locked game."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.now = timezone.now()
        self.pending: list[Event] = []

    def add(
        self, event: AnyEvent, private: Mapping[int, Mapping[str, object]] | None = None
    ) -> None:
        """`event` is the spectator's version. `private` has, by seat, the fields that differ."""
        data: dict[str, Any] = dict(event)
        type, player_id = data.pop("type"), data.pop("player_id", None)
        if player_id is not None:
            # The name is looked up on reading, so that deleting an account leaves none in the log.
            del data["name"], data["bot_account"]
        if type in ENDINGS and self.game.voided:
            data["voided"] = True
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
                player_id=player_id,
                at=self.now,
            )
        )

    def write(self, news_for: Iterable[UUID] = (), also: Iterable[Statement[Any]] = ()) -> None:
        """Store the events. The caller saves the game, whose `last_event` has moved on.

        After the commit, the game's streams are woken, and those of the players in `news_for`.
        """
        topics, events, self.pending = [self.game.id, *news_for], self.pending, []
        transaction.on_commit(lambda: announce(topics, events))
        run_together(*inserting(*events), *also)
