"""A person's move."""

from uuid import UUID

from games.models import Bid, MadeBy, PlayedCard, Seat, Status
from games.online.play import apply_move
from games.online.position import Position, changing
from games.refusals import Conflict
from games.rules import Move
from players.models import Player

_NOT_PLAYING: dict[str, str] = {
    Status.WAITING: "The game has not started yet.",
    Status.FINISHED: "The game is over.",
    Status.CANCELLED: "The game was cancelled.",
}


def make_move(game_id: UUID, player: Player, move_number: int, move: Move) -> Position:
    """Make the move, or raise its refusal. A repeat of an earlier move changes nothing."""
    with changing(game_id, player) as position:
        seat = position.require_seat(player)
        if not _is_repeat(position, seat, move_number, move):
            require_playing(position)
            if move_number != position.game.move_number:
                raise Conflict(
                    "stale_move",
                    f"The game is at move {position.game.move_number}, not {move_number}. "
                    "Look at the table again.",
                )
            if seat.bot:
                raise Conflict("seat_held_by_bot", "A bot keeps your seat. Take it back to play.")
            apply_move(position, seat.number, move, MadeBy.PLAYER)
            if seat.misses:
                seat.misses = 0
                seat.save(update_fields=["misses"])
    return position


def require_playing(position: Position) -> None:
    if position.game.status != Status.PLAYING:
        raise Conflict("game_not_playing", _NOT_PLAYING[position.game.status])


def _is_repeat(position: Position, seat: Seat, move_number: int, move: Move) -> bool:
    if not 0 <= move_number < position.game.move_number:
        return False
    if isinstance(move, int):
        bids = Bid.objects.filter(seat=seat, move_number=move_number)
        return move in bids.values_list("value", flat=True)
    return PlayedCard.objects.filter(
        round__game=position.game, seat_number=seat.number, move_number=move_number, card=move
    ).exists()
