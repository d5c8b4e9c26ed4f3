"""People who leave or stop moving, the bot that keeps their seat, and their return."""

from datetime import timedelta
from uuid import UUID

from games.bots import NORMAL
from games.events.log import timestamp
from games.models import OPEN, Absence, EventType, Game, Kind, Seat, Status
from games.online.alerts import Alert, AlertKind, send_alerts
from games.online.lobby import free_seat
from games.online.moves import require_playing
from games.online.play import cancel_game, offer_turn
from games.online.position import Position, changing
from games.online.votes import act_if_agreed
from players.models import Player

MISSES_ALLOWED = 3
LAPSES_AFTER = timedelta(days=7)


def leave_game(game_id: UUID, player: Player) -> None:
    """Free the seat before the start, or leave it to a bot after. Safe to repeat."""
    with changing(game_id, player) as position:
        seat = position.admit(player)
        if seat is None or seat.absence == Absence.LEFT:
            return
        if position.game.status == Status.WAITING:
            free_seat(position, seat)
        elif position.game.status == Status.PLAYING:
            _leave_to_bot(position, seat, Absence.LEFT)
            if all(other.absence == Absence.LEFT for other in position.seats if other.player_id):
                cancel_game(position, "abandoned")
            elif position.game.turn == seat.number:
                offer_turn(position)
            suspend_if_deserted(position)


def leave_every_game(player: Player) -> None:
    # The caller's transaction holds every lock until it ends, so a fixed order avoids deadlocks.
    games = Game.objects.of(player).filter(kind=Kind.ONLINE, status__in=OPEN).order_by("id")
    for game_id in games.values_list("id", flat=True):
        leave_game(game_id, player)


def reclaim_seat(game_id: UUID, player: Player) -> Position:
    """Take the seat back from the bot. Safe to repeat."""
    with changing(game_id, player) as position:
        seat = position.require_seat(player)
        require_playing(position)
        if seat.absence:
            if seat.absence == Absence.TIMEOUTS:
                seat.misses = 0
            seat.bot = seat.absence = ""
            seat.save(update_fields=["bot", "absence", "misses"])
            position.log.add({"type": EventType.PLAYER_RETURNED, "seat": seat.number})
            if position.game.lapses_at:
                position.game.lapses_at = None
                position.log.add({"type": EventType.GAME_RESUMED})
            if position.game.turn == seat.number:
                offer_turn(position)
    return position


def count_miss(position: Position, seat: Seat) -> None:
    seat.misses += 1
    seat.save(update_fields=["misses"])
    # A clock that someone had to start covers one turn, so the next would stall the table again.
    if seat.misses >= MISSES_ALLOWED or position.game.started_clock:
        _leave_to_bot(position, seat, Absence.TIMEOUTS)
        assert seat.player_id is not None
        send_alerts([Alert(seat.player_id, position.game.id, AlertKind.SEAT_HELD_BY_BOT)])


def suspend_if_deserted(position: Position) -> None:
    game = position.game
    is_running = game.status == Status.PLAYING and game.lapses_at is None
    if is_running and game.wait_when_away and position.is_deserted:
        game.lapses_at = position.log.now + LAPSES_AFTER
        position.log.add({"type": EventType.GAME_SUSPENDED, "lapses_at": timestamp(game.lapses_at)})


def _leave_to_bot(position: Position, seat: Seat, reason: Absence) -> None:
    seat.bot, seat.absence, seat.next_card = NORMAL, reason, ""
    seat.save(update_fields=["bot", "absence", "next_card"])
    position.log.add(
        {"type": EventType.PLAYER_ABSENT, "seat": seat.number, "bot": seat.bot, "reason": reason}
    )
    # The others may have been waiting for this person's vote alone.
    act_if_agreed(position)
