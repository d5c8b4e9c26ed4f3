"""How long a turn, and a table that waits for players, may take."""

from datetime import datetime, timedelta

from django.conf import settings

from games.events.log import timestamp
from games.events.types import DeadlineExtended
from games.models import EventType, Game, Seat
from games.online.uptime import Availability
from games.tables import Table

MIN_TURN_SECONDS = 10
MAX_TURN_SECONDS = 14 * 24 * 60 * 60
# With a clock this long or longer, players are not expected to be watching the table.
SLOW_TURN_SECONDS = 60 * 60

LOBBY_LIFETIME = timedelta(days=14)
# The host of a public live game will not wait for days, so its table expires sooner.
LIVE_PUBLIC_LOBBY_LIFETIME = timedelta(hours=2)
TIME_TO_RECONNECT = timedelta(minutes=1)
# A game without a clock may well be live, so its reminder waits longer.
UNCLOCKED_REMINDER_DELAY = timedelta(minutes=15)
# A player is warned with a quarter of their time left, within these bounds.
SHORTEST_WARNING, LONGEST_WARNING = timedelta(seconds=5), timedelta(days=1)


def is_live(game: Game) -> bool:
    """Whether the current turn has a clock that expects the player at the table."""
    length = turn_length(game)
    return length is not None and length.total_seconds() < SLOW_TURN_SECONDS


def turn_length(game: Game) -> timedelta | None:
    seconds = game.turn_seconds or game.started_clock
    return timedelta(seconds=seconds) if seconds else None


def lobby_expiry(game: Game) -> datetime:
    return game.created_at + (
        LIVE_PUBLIC_LOBBY_LIFETIME if is_live(game) and game.public else LOBBY_LIFETIME
    )


def start_clock(game: Game, seat: Seat, now: datetime) -> None:
    if (length := turn_length(game)) is None or seat.bot:
        game.deadline = game.deadline_set_at = game.paused_until = None
    else:
        run_clock(game, seat, now, length)


def run_clock(game: Game, seat: Seat, now: datetime, left: timedelta) -> None:
    """Give the turn `left` from now. A slow clock waits until its player is back."""
    back_at = seat.player.away_until if seat.player and not is_live(game) else None
    game.paused_until = back_at if back_at and back_at > now else None
    game.deadline_set_at = game.paused_until or now
    game.deadline = game.deadline_set_at + left


def deadline_event(game: Game) -> DeadlineExtended:
    assert game.deadline is not None
    event: DeadlineExtended = {
        "type": EventType.DEADLINE_EXTENDED,
        "deadline": timestamp(game.deadline),
    }
    if game.paused_until:
        event["paused_until"] = timestamp(game.paused_until)
    return event


def extended_deadline(game: Game, server: Availability) -> datetime:
    """The deadline with the downtime given back, and time to reconnect after it."""
    assert game.deadline is not None
    grace = min(turn_length(game) or TIME_TO_RECONNECT, TIME_TO_RECONNECT)
    return max(game.deadline + server.downtime, server.back_at + grace)


def reminder_time(table: Table, now: datetime) -> datetime | None:
    """When to mail the player whose turn has just begun, if they have not moved by then."""
    game = table.game
    if game.turn is None or not game.waits_for(table.seats[game.turn]):
        return None
    return mail_time(game, game.paused_until or now)


def mail_time(game: Game, since: datetime) -> datetime | None:
    """When a mail is worth sending to someone for whom the table has waited since then."""
    if turn_length(game) is None:
        return since + max(settings.TURN_MAIL_DELAY, UNCLOCKED_REMINDER_DELAY)
    return None if is_live(game) else since + settings.TURN_MAIL_DELAY


def alert_time(game: Game, seat: Seat, now: datetime) -> datetime | None:
    """When to tell the devices of the player to move that the table waits for them."""
    if seat.bot:
        return None
    return warning_time(game) if game.auto_at else game.paused_until or now


def warning_time(game: Game) -> datetime | None:
    if game.deadline is None or (length := turn_length(game)) is None:
        return None
    return game.deadline - min(max(length / 4, SHORTEST_WARNING), LONGEST_WARNING)
