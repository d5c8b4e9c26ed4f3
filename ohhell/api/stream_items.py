"""What the combined stream sends: the other streams' messages, each wrapped to say whose it is."""

from typing import Annotated, Any, Literal, NotRequired, TypeAlias, TypedDict, cast
from uuid import UUID

from games.events.feeds import GameFeed, Message
from games.events.player_feed import AnyNotice, PlayerFeed
from games.events.types import AnyEvent
from games.shapes import Tagged
from ohhell.api.errors import ErrorJSON

_RESUME_POINT = "Send the latest as `notices_after` when you reconnect."


class OpenedItem(TypedDict):
    """The first item of every connection."""

    type: Literal["opened"]
    player_id: Annotated[UUID | None, "The caller, or null for an anonymous watcher."]
    notices_after: Annotated[str | None, _RESUME_POINT]


class EventItem(TypedDict):
    type: Literal["event"]
    game_id: UUID
    event: AnyEvent


class NoticeItem(TypedDict):
    type: Literal["notice"]
    notices_after: Annotated[str, _RESUME_POINT]
    notice: AnyNotice


class EndedItem(TypedDict):
    """The game is over, and its last event has been sent."""

    type: Literal["ended"]
    game_id: UUID


class AccessChangedItem(TypedDict):
    """The game's events stop, as the caller may have lost access. Reconnect to find out."""

    type: Literal["access_changed"]
    game_id: UUID


class RefusedItem(TypedDict):
    """What the game's own stream, or `me/stream/`, would have been refused with."""

    type: Literal["refused"]
    game_id: NotRequired[Annotated[UUID, "Absent if it is the notices that are refused."]]
    status: int
    errors: list[ErrorJSON]


class NewerStreamItem(TypedDict):
    """An item of a type that a later version added. Skip it."""

    type: str


AnyStreamItem: TypeAlias = Annotated[
    OpenedItem | EventItem | NoticeItem | EndedItem | AccessChangedItem | RefusedItem,
    Tagged("StreamItem", newer=NewerStreamItem),
]


def as_message(item: AnyStreamItem) -> Message:
    # An item has no `id`, because one value cannot stand for a position in every game.
    return Message(None, item)


class GameItemFeed(GameFeed):
    def digest(self, rows: Any) -> list[Message]:
        items: list[AnyStreamItem] = [
            EventItem(type="event", game_id=self.topic, event=cast(AnyEvent, message.data))
            for message in super().digest(rows)
        ]
        if self.shut_out:
            items.append(AccessChangedItem(type="access_changed", game_id=self.topic))
        elif self.ended:
            items.append(EndedItem(type="ended", game_id=self.topic))
        return list(map(as_message, items))


class NoticeItemFeed(PlayerFeed):
    def digest(self, rows: Any) -> list[Message]:
        return [
            as_message(
                NoticeItem(type="notice", notices_after=str(id), notice=cast(AnyNotice, data))
            )
            for id, data in super().digest(rows)
        ]
