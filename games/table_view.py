"""A game and its seats as JSON: the part that online and paper games share. It holds no card."""

from typing import Any

from games.models import Seat, Status
from games.tables import Table
from players.models import Player


def describe_seat(seat: Seat) -> dict[str, Any]:
    return {
        "seat": seat.number,
        "name": seat.name,
        "player_id": seat.player_id,
        "bot": seat.bot or None,
        "absent": bool(seat.absence),
        "total": seat.total,
        "place": seat.place,
    }


def describe_basics(table: Table) -> dict[str, Any]:
    game = table.game
    return {
        "id": game.id,
        "kind": game.kind,
        "status": game.status,
        "played_on": game.played_on,
        "start_time": game.start_time,
        "started_at": game.started_at,
        "ended_at": game.ended_at,
        "rules": game.rules,
        "seats": [describe_seat(seat) for seat in table.seats],
    }


def game_summary(table: Table, viewer: Player | None) -> dict[str, Any]:
    """A line in a list of games."""
    game = table.game
    seat = table.seat_of(viewer)
    return {
        **_describe_table(table),
        "round_number": game.round_number,
        "round_count": len(game.hand_sizes),
        "turn": game.turn,
        "deadline": game.deadline if game.status == Status.PLAYING else None,
        "my_seat": None if seat is None else seat.number,
        "my_turn": seat is not None and seat.number == game.turn and not seat.bot,
    }


def bare_view(table: Table, viewer: Player | None) -> dict[str, Any]:
    """The game view with no round in play, for a viewer who is let in."""
    game = table.game
    seat = table.admit(viewer)
    return {
        **_describe_table(table),
        "join_code": None,
        "hand_sizes": game.hand_sizes,
        "move_number": game.move_number,
        "last_event": game.last_event,
        "round": None,
        "last_trick": game.last_trick,
        "me": seat and {"seat": seat.number, "hand": [], "legal_bids": [], "legal_cards": []},
        "paper": None,
    }


def _describe_table(table: Table) -> dict[str, Any]:
    game = table.game
    return {
        **describe_basics(table),
        "public": game.public,
        "imported": bool(game.import_key),
        "host": game.host,
        "turn_seconds": game.turn_seconds,
        "rematch_of": game.rematch_of_id,
        "created_at": game.created_at,
        "expires_at": game.deadline if game.status == Status.WAITING else None,
    }
