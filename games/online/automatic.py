"""What a worker does for a game that is waiting on the server."""

from random import Random
from uuid import UUID

from games.bots import LEVELS
from games.models import MadeBy
from games.online.play import apply_move
from games.online.position import changing, read_position
from games.rules import seat_view


def advance(game_id: UUID) -> None:
    """Take one turn if a bot is to move. Safe to call at any time, and twice at once."""
    seen = read_position(game_id)
    if seen.round is None or seen.game.turn is None:
        return
    seat = seen.seats[seen.game.turn]
    if not seat.bot:
        return
    # The bot thinks outside the lock, so its answer counts only if nothing happened meanwhile.
    move = LEVELS[seat.bot].choose(seat_view(seen.round.state, seat.number), Random())
    with changing(game_id) as position:
        if position.game.last_event == seen.game.last_event:
            apply_move(position, seat.number, move, MadeBy.BOT)
