"""An online game as JSON, for one viewer."""

from games.online.position import Position
from games.round_view import describe_round
from games.rules import seat_view
from games.table_view import GameViewJSON, bare_view
from players.models import Player


def game_view(position: Position, viewer: Player | None) -> GameViewJSON:
    described = bare_view(position, viewer)
    seat = position.seat_of(viewer)
    if seat is not None:
        described["join_code"] = position.game.join_code
    if position.round is not None:
        view = seat_view(position.round.state, None if seat is None else seat.number)
        described["round"] = describe_round(view, position.game.deadline)
        if seat is not None and (me := described["me"]):
            me["hand"], me["next_card"] = list(view.hand), seat.next_card or None
            if not seat.bot:
                me["legal_bids"], me["legal_cards"] = list(view.legal_bids), list(view.legal_cards)
    return described
