"""Reading events, as one viewer may see them."""

from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from games.models import Event, EventType


def events_after(game_id: UUID, seq: int) -> QuerySet[Event]:
    return Event.objects.filter(game=game_id, seq__gt=seq).select_related("player").order_by("seq")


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
