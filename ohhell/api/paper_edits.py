"""Changing a paper game. Each change quotes a revision and answers with the new view."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.models import Game
from games.records.paper import edits, revisions
from games.records.paper.revisions import Change
from games.records.paper.round_edits import write_round
from games.records.paper.setup import player_named
from games.records.sheet import Sheet
from ohhell.api import paper_inputs as bodies
from ohhell.api.answers.games import GameView
from ohhell.api.authentication import caller_of
from ohhell.api.games import view_of


def _read(
    request: Request, game_id: UUID, action: str, body: type[bodies.SheetChange], **where: int
) -> Change:
    content = body.from_body(request) | where
    revision, reason = content.pop("revision"), content.get("reason", "")
    if "points" not in content:
        content.pop("reason", None)
    return Change(game_id, caller_of(request), revision, action, content, reason)


def _apply(change: Change, edit: Callable[..., None]) -> Response:
    def edit_sheet(sheet: Sheet, game: Game) -> None:
        arguments: dict[str, Any] = dict(change.content)
        if "name" in arguments:
            seated = dict(enumerate(seat.player_id for seat in sheet.seats))
            respell = seated.get(arguments.get("number", -1))
            arguments["player"] = player_named(game, arguments.pop("name"), respell=respell)
        edit(sheet, **arguments)

    revisions.revise(change, edit_sheet)
    return Response(view_of(change.game_id, change.author))


class RoundView(APIView):
    @extend_schema(
        operation_id="write_round",
        request=bodies.RoundChange,
        responses=GameView,
        examples=[
            OpenApiExample("Two bids", {"revision": 0, "bids": [1, 0, None]}, request_only=True),
            OpenApiExample("The tricks", {"revision": 2, "tricks": [1, 0, 0]}, request_only=True),
        ],
    )
    def patch(self, request: Request, id: UUID, number: int) -> Response:
        """Write in the open round, or correct an earlier one. What is left out stays as it is.

        403 `not_scorer`; 409 `not_a_paper_game`, `stale_revision`, `round_not_reached`;
        400 `hook`, `bid_out_of_range`, `tricks_out_of_range`, `tricks_do_not_add_up`,
        `bids_first`, `scores_needed`, `seat_away`.
        """
        return _apply(_read(request, id, "round", bodies.RoundChange, number=number), write_round)


class DetailsView(APIView):
    @extend_schema(
        operation_id="change_paper_game", request=bodies.DetailsChange, responses=GameView
    )
    def patch(self, request: Request, id: UUID) -> Response:
        """Change the date, rules, decks, coming hand sizes, or a totals-only game's totals."""
        return _apply(_read(request, id, "details", bodies.DetailsChange), edits.change_details)


class SeatsView(APIView):
    @extend_schema(operation_id="add_paper_player", request=bodies.NewSeat, responses=GameView)
    def post(self, request: Request, id: UUID) -> Response:
        """Seat a late joiner, from the open round on. Bids already made in it lapse."""
        return _apply(_read(request, id, "add_player", bodies.NewSeat), edits.add_player)


class SeatView(APIView):
    @extend_schema(operation_id="change_paper_seat", request=bodies.SeatChange, responses=GameView)
    def patch(self, request: Request, id: UUID, seat: int) -> Response:
        """Correct a name, or let a player leave or return, which voids the open round's bids."""
        return _apply(_read(request, id, "seat", bodies.SeatChange, number=seat), edits.change_seat)


class AdjustmentsView(APIView):
    @extend_schema(operation_id="add_adjustment", request=bodies.NewAdjustment, responses=GameView)
    def post(self, request: Request, id: UUID) -> Response:
        """Give a penalty or a bonus."""
        return _apply(
            _read(request, id, "add_adjustment", bodies.NewAdjustment), edits.add_adjustment
        )


class RemoveAdjustmentView(APIView):
    @extend_schema(operation_id="remove_adjustment", request=bodies.SheetChange, responses=GameView)
    def post(self, request: Request, id: UUID, index: int) -> Response:
        """Remove the adjustment at this index, from 0, of the scorecard's list."""
        change = _read(request, id, "remove_adjustment", bodies.SheetChange, index=index)
        return _apply(change, edits.remove_adjustment)


class FinishView(APIView):
    @extend_schema(operation_id="finish_paper_game", request=bodies.SheetChange, responses=GameView)
    def post(self, request: Request, id: UUID) -> Response:
        """Stop early. After its last round a game finishes by itself."""
        return _apply(_read(request, id, "finish", bodies.SheetChange), edits.stop)


class CancelView(APIView):
    @extend_schema(operation_id="cancel_paper_game", request=bodies.SheetChange, responses=GameView)
    def post(self, request: Request, id: UUID) -> Response:
        """Strike the game, finished or not. It then counts for nothing."""
        return _apply(_read(request, id, revisions.CANCEL, bodies.SheetChange), edits.cancel)


class UndoView(APIView):
    @extend_schema(operation_id="undo_paper_change", request=bodies.SheetChange, responses=GameView)
    def post(self, request: Request, id: UUID) -> Response:
        """Take back the latest change that is still in force. 409 `nothing_to_undo`."""
        change = _read(request, id, revisions.UNDO, bodies.SheetChange)
        revisions.undo(change)
        return Response(view_of(id, change.author))
