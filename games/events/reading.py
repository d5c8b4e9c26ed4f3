"""Reading events, as one viewer may see them."""

from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from games.models import Event, EventType, Pack
from games.packing import unpack_events


def events_after(game_id: UUID, seq: int, most: int) -> list[Event]:
    return with_packed(list(event_rows(game_id, seq)[:most]), game_id, seq, most)


def event_rows(game_id: UUID, seq: int) -> QuerySet[Event]:
    return Event.objects.filter(game=game_id, seq__gt=seq).select_related("player").order_by("seq")


def with_packed(rows: list[Event], game_id: UUID, seq: int, most: int) -> list[Event]:
    """The first `most` events after `seq`, given the first `most` of `event_rows`.

    Compaction leaves the last event a row, so whatever it took shows as a gap before some row.
    """
    if not rows or rows[-1].seq == seq + len(rows):
        return rows
    packed = [
        Event(game_id=game_id, **event._asdict())
        for events in Pack.objects.filter(game=game_id).values_list("events", flat=True)
        for event in unpack_events(events)
        if seq < event.seq <= seq + most
    ]
    return sorted(rows + packed, key=lambda event: event.seq)[:most]


def describe_event(event: Event, seat: int | None) -> dict[str, Any]:
    """The event for the viewer in `seat`, or for a spectator."""
    described = {"seq": event.seq, "type": event.type, "at": event.at, **event.data}
    if event.type == EventType.ROUND_STARTED:
        # Release 1.0.0 stored this event without the field, and had no doubled rounds.
        described.setdefault("doubled", False)
    if (player := event.player) is not None:
        described |= {
            "player_id": player.id,
            "name": player.name,
            "bot_account": player.bot_account,
        }
    if event.private and seat is not None:
        described |= event.private.get(str(seat), {})
    return described
