"""The game as JSON for one viewer. Everything about cards comes from a `SeatView`."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from games.models import Seat, Status
from games.online.position import Position
from games.rules import Card, SeatView, plays, seat_view
from games.tables import Table, describe_seat
from players.models import Player


def game_view(position: Position, viewer: Player | None) -> dict[str, Any]:
    game = position.game
    seat = position.admit(viewer)
    view = None
    if position.round is not None:
        view = seat_view(position.round.state, None if seat is None else seat.number)
    return {
        **_describe_table(position),
        "join_code": None if seat is None else game.join_code,
        "hand_sizes": game.hand_sizes,
        "move_number": game.move_number,
        "last_event": game.last_event,
        "round": None if view is None else describe_round(view, game.deadline),
        "last_trick": game.last_trick,
        "me": None if seat is None else _describe_me(seat, view),
    }


def game_summary(table: Table, viewer: Player | None) -> dict[str, Any]:
    """A line in a list of games. It holds no card."""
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


def describe_plays(leader: int, cards: Sequence[Card], seats: int) -> list[dict[str, Any]]:
    return _seats_and_cards(plays(leader, cards, seats))


def describe_cards_seen(view: SeatView) -> dict[str, Any]:
    return {"hand": list(view.hand), "open_cards": _seats_and_cards(view.open_cards)}


def describe_choices(view: SeatView) -> dict[str, Any]:
    return {"legal_bids": list(view.legal_bids), "legal_cards": list(view.legal_cards)}


def _seats_and_cards(pairs: Sequence[tuple[int, Card]]) -> list[dict[str, Any]]:
    return [{"seat": seat, "card": card} for seat, card in pairs]


def _describe_table(table: Table) -> dict[str, Any]:
    game = table.game
    return {
        "id": game.id,
        "status": game.status,
        "public": game.public,
        "host": game.host,
        "rules": game.rules,
        "turn_seconds": game.turn_seconds,
        "rematch_of": game.rematch_of_id,
        "seats": [describe_seat(seat) for seat in table.seats],
        "created_at": game.created_at,
        "expires_at": game.deadline if game.status == Status.WAITING else None,
        "started_at": game.started_at,
        "ended_at": game.ended_at,
    }


def describe_round(view: SeatView, deadline: datetime | None) -> dict[str, Any]:
    return {
        "number": view.number,
        "cards": view.cards,
        "dealer": view.dealer,
        "trump": view.trump,
        "trump_card": view.trump_card,
        "blind": view.blind,
        "phase": view.phase,
        "turn": view.turn,
        "deadline": deadline,
        "hooked_bid": view.hooked_bid,
        "bids": list(view.bids),
        "tricks_won": list(view.tricks_won),
        "trick": describe_plays(view.leader, view.trick, view.seats),
        "open_cards": _seats_and_cards(view.open_cards),
    }


def _describe_me(seat: Seat, view: SeatView | None) -> dict[str, Any]:
    me = {"seat": seat.number, "hand": [], "legal_bids": [], "legal_cards": []}
    if view is not None:
        me["hand"] = list(view.hand)
        if not seat.bot:
            me |= describe_choices(view)
    return me
