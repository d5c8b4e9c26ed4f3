from typing import Any

from drf_spectacular.utils import PolymorphicProxySerializer
from rest_framework import serializers as s

from games.bots import LEVELS
from games.models import Absence, EventType, MadeBy
from ohhell.api.answers.fields import Answer, card, cards, numbers, one_of
from ohhell.api.answers.games import Choices, DealtRound, LastTrick, PhaseField


class BaseEvent(Answer):
    seq = s.IntegerField()
    at = s.DateTimeField()


class SeatEvent(BaseEvent):
    seat = s.IntegerField()


class MoveEvent(SeatEvent):
    move_number = s.IntegerField(help_text="The number that this move quoted.")
    made_by = one_of(MadeBy.values)


def _named(type: EventType) -> s.ChoiceField:
    return s.ChoiceField([type.value])


class PlayerJoined(SeatEvent):
    type = _named(EventType.PLAYER_JOINED)
    player_id = s.UUIDField()
    name = s.CharField()


class PlayerLeft(SeatEvent):
    type = _named(EventType.PLAYER_LEFT)


class BotAdded(SeatEvent):
    type = _named(EventType.BOT_ADDED)
    bot = one_of(LEVELS)
    name = s.CharField()


class BotRemoved(SeatEvent):
    type = _named(EventType.BOT_REMOVED)


class HostChanged(SeatEvent):
    type = _named(EventType.HOST_CHANGED)


class GameStarted(BaseEvent):
    type = _named(EventType.GAME_STARTED)


class RoundStarted(BaseEvent, DealtRound):
    type = _named(EventType.ROUND_STARTED)
    round = s.IntegerField()
    hand = cards(help_text="The viewer's. Empty in a blind round and for a spectator.")


class TurnStarted(SeatEvent, Choices):
    type = _named(EventType.TURN_STARTED)
    phase = PhaseField()
    move_number = s.IntegerField(help_text="The number that the next move quotes.")
    hooked_bid = s.IntegerField(allow_null=True)
    deadline = s.DateTimeField(allow_null=True)


class DeadlineExtended(BaseEvent):
    type = _named(EventType.DEADLINE_EXTENDED)
    deadline = s.DateTimeField()


class PlayerAbsent(SeatEvent):
    type = _named(EventType.PLAYER_ABSENT)
    bot = one_of(LEVELS)
    reason = one_of(Absence.values)


class PlayerReturned(SeatEvent):
    type = _named(EventType.PLAYER_RETURNED)


class BidMade(MoveEvent):
    type = _named(EventType.BID_MADE)
    bid = s.IntegerField()


class CardPlayed(MoveEvent):
    type = _named(EventType.CARD_PLAYED)
    card = card()


class TrickWon(BaseEvent, LastTrick):
    type = _named(EventType.TRICK_WON)


class RoundFinished(BaseEvent):
    type = _named(EventType.ROUND_FINISHED)
    round = s.IntegerField()
    bids = numbers()
    tricks_won = numbers()
    scores = numbers()
    totals = numbers()


class SheetChanged(BaseEvent):
    """A paper game was changed: fetch its view and scorecard again."""

    type = _named(EventType.SHEET_CHANGED)
    revision = s.IntegerField()
    action = s.CharField()
    totals = numbers()


class SharingChanged(BaseEvent):
    type = _named(EventType.SHARING_CHANGED)
    public = s.BooleanField()


class GameFinished(BaseEvent):
    type = _named(EventType.GAME_FINISHED)
    totals = numbers()
    places = numbers()


class GameCancelled(BaseEvent):
    type = _named(EventType.GAME_CANCELLED)
    reason = one_of(["host", "abandoned", "expired", "scorer"])


class NewerEvent(BaseEvent):
    """An event of a type that a later version added. Skip it."""

    type = s.CharField()


_EVENTS: list[Any] = [
    PlayerJoined,
    PlayerLeft,
    BotAdded,
    BotRemoved,
    HostChanged,
    GameStarted,
    RoundStarted,
    TurnStarted,
    DeadlineExtended,
    PlayerAbsent,
    PlayerReturned,
    BidMade,
    CardPlayed,
    TrickWon,
    RoundFinished,
    SheetChanged,
    SharingChanged,
    GameFinished,
    GameCancelled,
    NewerEvent,
]
ANY_EVENT = PolymorphicProxySerializer("Event", _EVENTS, resource_type_field_name=None)


class EventPage(Answer):
    next = s.URLField(allow_null=True)
    previous = s.URLField(allow_null=True)
    results = PolymorphicProxySerializer("Event", _EVENTS, resource_type_field_name=None, many=True)
