"""A person's move."""

from uuid import UUID

from games.codes import Code
from games.models import Bid, MadeBy, Seat, Status
from games.online.play import apply_move
from games.online.position import Position, changing
from games.refusals import Conflict
from games.rules import Move
from games.sentences import Sentence
from games.stored_rounds import played_cards
from players.models import Player

_GAME_ENDED: dict[str, Sentence] = {
    Status.FINISHED: Sentence("The game is over.", status=Status.FINISHED),
    Status.CANCELLED: Sentence("The game was cancelled.", status=Status.CANCELLED),
}
_NOT_PLAYING: dict[str, Sentence] = {
    Status.WAITING: Sentence("The game has not started yet.", status=Status.WAITING),
    **_GAME_ENDED,
}
_NOT_WAITING: dict[str, Sentence] = {
    Status.PLAYING: Sentence("The table is full and the game has started.", status=Status.PLAYING),
    **_GAME_ENDED,
}


def make_move(game_id: UUID, player: Player, move_number: int, move: Move) -> Position:
    """Make the move, or raise its refusal. A repeat of an earlier move changes nothing."""
    with changing(game_id, player) as position:
        seat = position.require_seat(player)
        if not _is_repeat(position, seat, move_number, move):
            require_playing(position)
            if move_number != position.game.move_number:
                raise stale_move(position, move_number)
            require_own_seat(seat)
            apply_own_move(position, seat, move)
    return position


def apply_own_move(position: Position, seat: Seat, move: Move) -> None:
    # The misses go first, because the same person may be next, with a card to be played for them.
    if seat.misses:
        seat.misses = 0
        seat.save(update_fields=["misses"])
    apply_move(position, seat.number, move, MadeBy.PLAYER)


def stale_move(position: Position, move_number: int) -> Conflict:
    message = Sentence(
        "The game is at move %(current)s, not %(given)s. Look at the table again.",
        current=position.game.move_number,
        given=move_number,
    )
    return Conflict(Code.STALE_MOVE, message)


def require_playing(position: Position) -> None:
    if position.game.status != Status.PLAYING:
        raise Conflict(Code.GAME_NOT_PLAYING, _NOT_PLAYING[position.game.status])


def require_waiting(position: Position) -> None:
    if position.game.status != Status.WAITING:
        raise Conflict(Code.GAME_NOT_WAITING, _NOT_WAITING[position.game.status])


def require_own_seat(seat: Seat) -> None:
    if seat.bot:
        message = Sentence("A bot keeps your seat. Take it back to play.")
        raise Conflict(Code.SEAT_HELD_BY_BOT, message)


def _is_repeat(position: Position, seat: Seat, move_number: int, move: Move) -> bool:
    if not 0 <= move_number < position.game.move_number:
        return False
    if isinstance(move, int):
        bids = Bid.objects.filter(seat=seat, move_number=move_number)
        return move in bids.values_list("value", flat=True)
    return any(
        (each.move_number, each.seat_number, each.card) == (move_number, seat.number, move)
        for each in played_cards(position.game.id, from_move=move_number)
    )
