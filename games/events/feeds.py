"""What a stream sends. A feed tracks one viewer's position in the news, and knows no HTTP."""

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol
from uuid import UUID

from django.db.models import QuerySet

from games.events.reading import describe_event, event_rows, with_packed
from games.events.types import ENDINGS
from games.models import Event, EventType, Game
from games.prepared import Prepared
from games.tables import Table
from players.models import Player

BATCH = 200


class Message(NamedTuple):
    id: int | None
    data: Mapping[str, object]


class Feed(Protocol):
    topic: UUID
    opening_id: int | None
    """Where to resume if the stream breaks before its first message."""
    ended: bool
    behind: bool
    """Whether the last query left news unread."""

    @staticmethod
    def versions(topics: Collection[UUID]) -> dict[UUID, Hashable]:
        """For each topic, a value that changes when there is news. It catches lost messages."""

    def has_seen(self, version: Hashable) -> bool:
        """Whether it is known to have read up to this version already."""

    def continues_with(self, events: Sequence[Event]) -> bool:
        """Whether these events, just committed, can stand for what its query would read."""

    def query(self) -> tuple[Callable[..., Any], tuple[Hashable, ...]]:
        """The function that reads the news, and its arguments. Equal queries are run once."""

    def digest(self, rows: Any) -> list[Message]:
        """Turn what the query read into messages, and move on. It must not touch the database."""


class GameFeed:
    def __init__(self, table: Table, viewer: Player | None, after: int) -> None:
        seat = table.admit(viewer)
        self.topic = table.game.id
        self.opening_id: int | None = None
        self.ended = self.behind = self.shut_out = False
        self._public = table.game.public
        self._is_insider = table.is_insider(viewer)
        self._viewer_id = viewer.id if viewer else None
        self._seat = seat.number if seat else None
        self._opened_at = table.game.last_event
        self._after = after

    @staticmethod
    def versions(topics: Collection[UUID]) -> dict[UUID, Hashable]:
        return dict(Game.objects.filter(id__in=topics).values_list("id", "last_event"))

    def has_seen(self, version: Hashable) -> bool:
        return isinstance(version, int) and self._after >= version

    def continues_with(self, events: Sequence[Event]) -> bool:
        # A player's name is not in the event, and has to be read.
        is_whole = not any(event.player_id for event in events)
        return is_whole and (events[0].game_id, events[0].seq) == (self.topic, self._after + 1)

    def query(self) -> tuple[Callable[..., Any], tuple[Hashable, ...]]:
        return _next_events, (self.topic, self._after)

    def digest(self, rows: list[Event]) -> list[Message]:
        messages = []
        self.behind = len(rows) == BATCH
        for event in rows:
            self._after = event.seq
            if event.seq > self._opened_at:
                self._follow_access(event)
            messages.append(Message(event.seq, describe_event(event, self._seat)))
            self.shut_out = self._seat is None and not (self._public or self._is_insider)
            # A correction may have reopened a paper game since an earlier end.
            over = event.type in ENDINGS and event.seq >= self._opened_at
            if self.shut_out or over:
                self.ended = True
                break
        return messages

    def _follow_access(self, event: Event) -> None:
        """A viewer may sit down, get up or be shut out with the stream open."""
        if event.type == EventType.PLAYER_JOINED and event.player_id == self._viewer_id:
            self._seat = event.data["seat"]
        elif event.type == EventType.PLAYER_LEFT and event.data["seat"] == self._seat:
            self._seat = None
        elif event.type == EventType.SHARING_CHANGED:
            self._public = event.data["public"]
            if event.data.get("removed_scorer") == str(self._viewer_id):
                self._is_insider = False


def _next_events(game_id: UUID, after: int) -> list[Event]:
    return with_packed(_next_rows(game_id, after), game_id, after, BATCH)


@Prepared
def _next_rows(game_id: UUID, after: int) -> QuerySet[Event]:
    return event_rows(game_id, after)[:BATCH]
