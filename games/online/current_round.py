"""Rebuilding the round in play from its rows."""

from dataclasses import dataclass
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import QuerySet, Subquery

from games.models import Game, PlayedCard, Round
from games.prepared import Prepared, Statement, run_together
from games.rules import RoundState, Rules
from games.stored_rounds import played_cards, stored_deal
from games.tables import Table


@dataclass
class RoundInPlay:
    id: int
    state: RoundState


class RoundRows(NamedTuple):
    deal_and_bids: Statement[Any]
    cards: Statement[Any]


def read_round(game: Game) -> RoundRows:
    which = game.id, game.round_number
    run_together(*(rows := RoundRows(_deal.statement(*which), _cards.statement(*which))))
    return rows


def round_under_lock(game_id: UUID) -> RoundRows:
    """Not yet run. They find the round themselves, so they can share the lock's round trip."""
    return RoundRows(_current_deal.statement(game_id), _current_cards.statement(game_id))


def restore_round(table: Table, rules: Rules, rows: RoundRows) -> RoundInPlay:
    """It leaves out moves that landed after the game row was read."""
    game, deal_and_bids = table.game, rows.deal_and_bids.rows
    round_id, dealer, hands, trump_card = deal_and_bids[0][:4]
    bids = {
        seat_id: value
        for *_, seat_id, value, move_number in deal_and_bids
        if seat_id is not None and move_number < game.move_number
    }
    cards = rows.cards.rows
    has_all_bids = len(bids) == len(table.seats)
    if not cards and has_all_bids and game.move_number > 1 + max(row[-1] for row in deal_and_bids):
        # The game has ended and been compacted since its row was read.
        packed = played_cards(game.id, game.round_number, game.round_number)
        cards = [(each.card, each.move_number) for each in packed]
    state = RoundState.restore(
        rules,
        game.round_number,
        stored_deal(dealer, hands, trump_card),
        [bids.get(seat.id) for seat in table.seats],
        [card for card, move_number in cards if move_number < game.move_number],
    )
    return RoundInPlay(round_id, state)


def _deal_of(game_id: UUID, number: Any) -> QuerySet[Round, Any]:
    return Round.objects.filter(game=game_id, number=number).values_list(
        "id", "dealer", "hands", "trump_card", "bids__seat", "bids__value", "bids__move_number"
    )


def _cards_of(game_id: UUID, number: Any) -> QuerySet[PlayedCard, Any]:
    cards = PlayedCard.objects.filter(round__game=game_id, round__number=number)
    return cards.order_by("move_number").values_list("card", "move_number")


def _current_number(game_id: UUID) -> Subquery:
    return Subquery(Game.with_hidden.filter(id=game_id).values("round_number"))


@Prepared
def _deal(game_id: UUID, number: int) -> QuerySet[Round, Any]:
    return _deal_of(game_id, number)


@Prepared
def _cards(game_id: UUID, number: int) -> QuerySet[PlayedCard, Any]:
    return _cards_of(game_id, number)


@Prepared
def _current_deal(game_id: UUID) -> QuerySet[Round, Any]:
    return _deal_of(game_id, _current_number(game_id))


@Prepared
def _current_cards(game_id: UUID) -> QuerySet[PlayedCard, Any]:
    return _cards_of(game_id, _current_number(game_id))
