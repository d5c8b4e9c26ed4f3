"""Reading what everyone has seen of an online game, for a bot that plays to win it."""

from games.bots import GameSoFar
from games.bots.game_so_far import REMEMBERED_ROUNDS
from games.online.position import Position
from games.rules import seat_view
from games.stored_rounds import finished_rounds


def read_game_so_far(position: Position) -> GameSoFar:
    game = position.game
    to_come = tuple(game.hand_sizes[game.round_number :])
    latest = finished_rounds(game, game.round_number - REMEMBERED_ROUNDS, game.round_number - 1)
    return GameSoFar(
        totals=tuple(seat.total for seat in position.seats),
        # An open-ended game gets more rounds as its last begins, unless that is really the last.
        rounds_to_come=None if position.rules.open_ended and to_come else to_come,
        finished_rounds=tuple(seat_view(played, None) for played in latest),
    )
