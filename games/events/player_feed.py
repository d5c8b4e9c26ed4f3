"""One player's news across all their games.

It is read off the games as they stand, so a move stores nothing for it.
"""

from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from datetime import datetime, timedelta
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias, TypedDict
from uuid import UUID

from django.db.models import Count, Max, Q, Sum
from django.utils import timezone

from games.events.feeds import Message
from games.models import OPEN, Delivery, Event, GameInvitation, Kind, Seat, Status
from games.shapes import Tagged

# A change is stamped when it begins but visible only once committed, so a resume looks back.
COMMIT_MARGIN = timedelta(seconds=5)
MEMORY = timedelta(minutes=5)
MOST_MESSAGE_NOTICES = 100


class YourTurnNotice(TypedDict):
    type: Literal["your_turn"]
    game_id: UUID
    move_number: int
    deadline: datetime | None


class GameStartedNotice(TypedDict):
    type: Literal["game_started"]
    game_id: UUID


class GameFinishedNotice(TypedDict):
    type: Literal["game_finished"]
    game_id: UUID
    total: int
    place: Annotated[int, "With forfeited seats last."]
    forfeited: Annotated[bool, "A bot made most of the player's moves."]
    voided: Annotated[bool, "The game counts for nothing."]


class GameCancelledNotice(TypedDict):
    type: Literal["game_cancelled"]
    game_id: UUID


class InvitationNotice(TypedDict):
    type: Literal["invitation"]
    game_id: UUID


class MessageNotice(TypedDict):
    type: Literal["message"]
    game_id: UUID
    message_id: UUID


class NewerNotice(TypedDict):
    """A notice of a type that a later version added. Skip it."""

    type: str


AnyNotice: TypeAlias = Annotated[
    YourTurnNotice
    | GameStartedNotice
    | GameFinishedNotice
    | GameCancelledNotice
    | InvitationNotice
    | MessageNotice,
    Tagged("Notice", newer=NewerNotice),
]


class _News(NamedTuple):
    read_at: datetime
    seats: list[Seat]
    invited_to: list[UUID]
    messages: list[MessageNotice]


class PlayerFeed:
    ended = behind = False

    def __init__(self, player_id: UUID, resume_from: datetime | None) -> None:
        self.topic = player_id
        self._since = resume_from - COMMIT_MARGIN if resume_from else timezone.now()
        self.opening_id = None if resume_from else _as_id(self._since)
        self._sent: set[Hashable] = set()

    @staticmethod
    def versions(topics: Collection[UUID]) -> dict[UUID, Hashable]:
        rows = (
            Seat.objects.filter(player__in=topics, game__status__in=OPEN)
            .values_list("player")
            .annotate(games=Count("*"), events=Sum("game__last_event"))
        )
        playing = {player: (games, events) for player, games, events in rows}
        invitations = GameInvitation.objects.open().filter(player__in=topics)
        invited = dict(invitations.values_list("player").annotate(Max("id")))
        unread = Delivery.objects.filter(recipient__in=topics, unread=True)
        told = dict(unread.values_list("recipient").annotate(Max("id")))
        return {each: (playing.get(each), invited.get(each), told.get(each)) for each in topics}

    def has_seen(self, version: Hashable) -> bool:
        return False

    def continues_with(self, events: Sequence[Event]) -> bool:
        return False

    def query(self) -> tuple[Callable[..., Any], tuple[Hashable, ...]]:
        return _read_news, (self.topic, self._since)

    def digest(self, rows: _News) -> list[Message]:
        read_at = rows.read_at
        items = [item for seat in rows.seats for item in self._news(seat)]
        items += [InvitationNotice(type="invitation", game_id=each) for each in rows.invited_to]
        news = {_identity(item): item for item in (*items, *rows.messages)}
        fresh = [item for key, item in news.items() if key not in self._sent]
        self._sent, self._since = set(news), max(self._since, read_at - MEMORY)
        return [Message(_as_id(read_at), item) for item in fresh]

    def _news(self, seat: Seat) -> Iterator[AnyNotice]:
        game = seat.game
        if game.started_at and game.started_at >= self._since:
            yield {"type": "game_started", "game_id": game.id}
        if game.waits_for(seat):
            yield {
                "type": "your_turn",
                "game_id": game.id,
                "move_number": game.move_number,
                "deadline": game.deadline,
            }
        elif game.status == Status.FINISHED and seat.place is not None:
            yield {
                "type": "game_finished",
                "game_id": game.id,
                "total": seat.total,
                "place": seat.earned_place or seat.place,
                "forfeited": seat.forfeited,
                "voided": game.voided,
            }
        elif game.status == Status.CANCELLED:
            yield {"type": "game_cancelled", "game_id": game.id}


def _identity(notice: AnyNotice) -> Hashable:
    fields = ("type", "game_id", "move_number", "deadline", "message_id")
    return tuple(notice.get(field) for field in fields)


def _as_id(moment: datetime) -> int:
    return int(moment.timestamp() * 1000)


def _read_news(player_id: UUID, since: datetime) -> _News:
    now = timezone.now()
    recent = Q(game__status=Status.PLAYING) | Q(game__ended_at__gte=since)
    seats = Seat.objects.filter(recent, player=player_id, game__kind=Kind.ONLINE)
    invitations = GameInvitation.objects.open().filter(player=player_id).order_by("id")
    return _News(
        now,
        list(seats.select_related("game").order_by("game__created_at")),
        list(invitations.values_list("game", flat=True)),
        _new_messages(player_id, since),
    )


def _new_messages(player_id: UUID, since: datetime) -> list[MessageNotice]:
    # This runs at each of the player's turns, so a simple query first rules out the usual case.
    if not Delivery.objects.filter(recipient=player_id, unread=True).exists():
        return []
    unread = Delivery.objects.unread_by(player_id).filter(message__created_at__gte=since)
    newest = unread.order_by("-id").values_list("message__game", "message")[:MOST_MESSAGE_NOTICES]
    return [
        {"type": "message", "game_id": game_id, "message_id": message_id}
        for game_id, message_id in reversed(list(newest))
    ]
