"""What a worker does for a game that is waiting on the server."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from uuid import UUID

from django.utils import timezone

from games.bots import NORMAL
from games.models import MadeBy, Seat, Status
from games.online import auto_play, clocks, dealing, thinking
from games.online.absence import count_miss, suspend_if_deserted
from games.online.alerts import alert_of_ending
from games.online.game_so_far import read_game_so_far
from games.online.moves import apply_own_move
from games.online.play import apply_move, cancel_game
from games.online.position import Position, changing, read_position
from games.online.uptime import Availability, availability_since
from games.rules import Move, seat_view

logger = logging.getLogger(__name__)


class _Outdated(Exception):
    """The game changed while the worker was deciding."""


def advance(game_id: UUID) -> None:
    """Do the one thing that is due, if any. Safe to call at any time, and twice at once."""
    seen = read_position(game_id)
    game, now = seen.game, timezone.now()
    overdue = game.deadline is not None and game.deadline <= now
    # The game stays due after either, so the sweeper comes back.
    with suppress(_Outdated, thinking.StillCompiling):
        if game.lapses_at:
            if game.lapses_at <= now:
                with _lock_if_unchanged(seen) as position:
                    cancel_game(position, "lapsed")
        elif game.auto_at:
            if game.auto_at <= now:
                _play_for_person(game.id)
        elif game.turn is not None and seen.seats[game.turn].bot:
            _play_bot_turn(seen, seen.seats[game.turn])
        elif game.turn is not None and overdue:
            _enforce_deadline(seen, seen.seats[game.turn])
        elif game.status == Status.WAITING and overdue:
            with _lock_if_unchanged(seen) as position:
                cancel_game(position, "expired")
                alert_of_ending(position)


@contextmanager
def _lock_if_unchanged(seen: Position) -> Iterator[Position]:
    """Workers decide outside the lock, so a decision counts only if nothing happened since."""
    with changing(seen.game.id) as position:
        if position.game.last_event != seen.game.last_event or position.game.auto_at:
            raise _Outdated
        yield position


def _play_bot_turn(seen: Position, seat: Seat) -> None:
    move = _choose(seen, seat, seat.bot)
    with _lock_if_unchanged(seen) as position:
        apply_move(position, seat.number, move, MadeBy.BOT)


def _play_for_person(game_id: UUID) -> None:
    """The card is read under the lock, because the person may change it without an event."""
    with changing(game_id) as position:
        game = position.game
        if game.turn is None or game.auto_at is None or game.auto_at > position.log.now:
            return
        game.auto_at = None
        if card := auto_play.card_to_play(position):
            apply_own_move(position, position.seats[game.turn], card)


def _enforce_deadline(seen: Position, seat: Seat) -> None:
    game = seen.game
    assert game.deadline is not None
    assert game.deadline_set_at is not None
    server = availability_since(game.deadline_set_at)
    if server.downtime:
        _give_time_back(seen, server)
    elif server.known_until >= game.deadline:
        move = _choose(seen, seat, NORMAL)
        with _lock_if_unchanged(seen) as position:
            count_miss(position, position.seats[seat.number])
            apply_move(position, seat.number, move, MadeBy.TIMEOUT)
            suspend_if_deserted(position)
        logger.info("game=%s seat %s missed its deadline", game.id, seat.number)
    # Otherwise no web process has been seen since the deadline, and the sweeper comes back.


def _give_time_back(seen: Position, server: Availability) -> None:
    with _lock_if_unchanged(seen) as position:
        game = position.game
        game.deadline = clocks.extended_deadline(game, server)
        game.deadline_set_at = server.back_at
        position.log.add(clocks.deadline_event(game))


def _choose(seen: Position, seat: Seat, level: str) -> Move:
    assert seen.round is not None
    view = seat_view(seen.round.state, seat.number)
    luck = dealing.shared_luck(seen.game)
    return thinking.choose(seen.game.id, view, level, luck, lambda: read_game_so_far(seen))
