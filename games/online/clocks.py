"""How long a turn, and a table that waits for players, may take."""

from datetime import datetime, timedelta

from django.conf import settings

from games.models import Game, Seat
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


def lobby_expiry(game: Game) -> datetime:
    live = game.turn_seconds is not None and game.turn_seconds < SLOW_TURN_SECONDS
    return game.created_at + (
        LIVE_PUBLIC_LOBBY_LIFETIME if live and game.public else LOBBY_LIFETIME
    )


def start_clock(game: Game, seat: Seat, now: datetime) -> None:
    if game.turn_seconds is None or seat.bot:
        game.deadline = game.deadline_set_at = None
    else:
        game.deadline, game.deadline_set_at = now + timedelta(seconds=game.turn_seconds), now


def extended_deadline(game: Game, server: Availability) -> datetime:
    """The deadline with the downtime given back, and time to reconnect after it."""
    assert game.deadline is not None
    assert game.turn_seconds is not None
    grace = min(timedelta(seconds=game.turn_seconds), TIME_TO_RECONNECT)
    return max(game.deadline + server.downtime, server.back_at + grace)


def reminder_time(table: Table, now: datetime) -> datetime | None:
    """When to mail the player whose turn has just begun, if they have not moved by then."""
    game = table.game
    if game.turn is None or table.seats[game.turn].bot:
        return None
    if game.turn_seconds is None:
        return now + max(settings.TURN_MAIL_DELAY, UNCLOCKED_REMINDER_DELAY)
    return now + settings.TURN_MAIL_DELAY if game.turn_seconds >= SLOW_TURN_SECONDS else None
