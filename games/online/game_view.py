"""An online game as JSON, for one viewer."""

from typing import Any

from games.online.position import Position
from games.round_view import describe_choices, describe_round
from games.rules import seat_view
from games.table_view import bare_view
from players.models import Player


def game_view(position: Position, viewer: Player | None) -> dict[str, Any]:
    described = bare_view(position, viewer)
    seat = position.seat_of(viewer)
    if seat is not None:
        described["join_code"] = position.game.join_code
    if position.round is not None:
        view = seat_view(position.round.state, None if seat is None else seat.number)
        described["round"] = describe_round(view, position.game.deadline)
        if seat is not None:
            described["me"]["hand"] = list(view.hand)
            if not seat.bot:
                described["me"] |= describe_choices(view)
    return described
