"""Starting a clock on a person who does not move, in a game that has none."""

from datetime import datetime, timedelta
from itertools import pairwise
from typing import Annotated, TypedDict
from uuid import UUID

from django.db.models import Q

from games.codes import Code
from games.models import EventType, MadeBy, Seat
from games.online import clocks
from games.online.moves import require_own_seat, require_playing, stale_move
from games.online.position import Position, changing, read_position
from games.refusals import Conflict
from games.sentences import Sentence
from players.models import Player

SHORTEST, LONGEST = timedelta(minutes=3), timedelta(days=3)


class ClockOfferJSON(TypedDict):
    move_number: Annotated[int, "The number to quote when starting the clock."]
    silent_since: Annotated[datetime, "The time of the last move, or of the start."]
    seconds: Annotated[int, "How long the player to move would get."]


def clock_offer(game_id: UUID, player: Player) -> ClockOfferJSON:
    position = read_position(game_id, player)
    return _offer(position, _silent_seat(position, position.require_seat(player)))


def start_clock_on_turn(game_id: UUID, player: Player, move_number: int) -> Position:
    """Give the current turn a deadline. One that is running already stays as it is."""
    with changing(game_id, player) as position:
        game, own = position.game, position.require_seat(player)
        require_playing(position)
        if move_number != game.move_number:
            raise stale_move(position, move_number)
        silent = _silent_seat(position, own)
        if game.deadline is None:
            game.started_clock = _offer(position, silent)["seconds"]
            clocks.start_clock(game, silent, position.log.now)
            game.alert_at = clocks.alert_time(game, silent, position.log.now)
            game.remind_at = clocks.reminder_time(position, position.log.now)
            started = clocks.deadline_event(game)
            started["started_by"] = own.number
            position.log.add(started)
    return position


def _silent_seat(position: Position, own: Seat) -> Seat:
    require_playing(position)
    require_own_seat(own)
    assert position.game.turn is not None
    seat = position.seats[position.game.turn]
    if position.game.turn_seconds:
        raise Conflict(Code.NO_CLOCK_TO_START, Sentence("This game has a clock already."))
    if seat is own or seat.bot:
        raise Conflict(Code.NO_CLOCK_TO_START, Sentence("No other person is to move."))
    return seat


def _offer(position: Position, silent: Seat) -> ClockOfferJSON:
    """Among strangers, the clock follows the longest wait since that person sat down.

    So a live table is soon free again, and nobody can rush a game that has been slow. People who
    know each other chose to play without a clock, and get the longest.
    """
    game = position.game
    steps = Q(type__in=[EventType.GAME_STARTED, EventType.BID_MADE, EventType.CARD_PLAYED])
    sat_down = Q(type=EventType.PLAYER_JOINED, player=silent.player_id)
    events = game.events.filter(steps | sat_down).order_by("seq")
    times = list(events.values_list("at", "data__made_by"))
    # A wait that a bot had to end was somebody's silence, and not the table's pace.
    waits = (
        end - start for (start, _), (end, by) in pairwise(times) if by in (None, MadeBy.PLAYER)
    )
    slowest = max(waits, default=SHORTEST)
    length = min(max(slowest, SHORTEST), LONGEST) if game.public else LONGEST
    return {
        "move_number": game.move_number,
        "silent_since": times[-1][0],
        "seconds": length // timedelta(minutes=1) * 60,
    }
