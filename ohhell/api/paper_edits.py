"""Changing a paper game. Each change quotes a revision and answers with the new view."""

from functools import partial
from typing import Any, cast
from uuid import UUID

from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.models import Action, Game
from games.records.paper import edits, revisions
from games.records.paper.naming import SheetPeople, player_for_seat
from games.records.paper.revisions import Change, Edit
from games.records.paper.round_edits import RoundFields, write_round
from games.records.sheet import Adjustment, Sheet
from games.table_view import GameViewJSON
from games.tables import no_such_seat
from ohhell.api import paper_inputs as bodies
from ohhell.api.authentication import caller_of
from ohhell.api.games import view_of


def _change(
    request: Request, game_id: UUID, action: Action, body: dict[str, Any], **path: int
) -> Change:
    """Takes `revision` and `reason` out of `body`, which leaves what is to be changed."""
    revision, reason = body.pop("revision"), body.pop("reason", "")
    return Change(game_id, caller_of(request), revision, action, body | path, reason)


def _revise(change: Change, edit: Edit) -> Response:
    revisions.revise(change, edit)
    return Response(view_of(change.game_id, change.author))


class RoundView(APIView):
    @extend_schema(
        operation_id="write_round",
        request=bodies.RoundChange,
        responses=GameViewJSON,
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
        body = bodies.RoundChange.from_body(request)
        change = _change(request, id, Action.ROUND, body, number=number)
        return _revise(change, lambda sheet, _: write_round(sheet, number, cast(RoundFields, body)))


class DetailsView(APIView):
    @extend_schema(
        operation_id="change_paper_game", request=bodies.DetailsChange, responses=GameViewJSON
    )
    def patch(self, request: Request, id: UUID) -> Response:
        """Change the date, rules, decks, coming hand sizes, or a totals-only game's totals."""
        body = bodies.DetailsChange.from_body(request)
        change, details = _change(request, id, Action.DETAILS, body), cast(edits.Details, body)
        return _revise(change, lambda sheet, _: edits.change_details(sheet, details))


class SeatsView(APIView):
    @extend_schema(operation_id="add_paper_player", request=bodies.NewSeat, responses=GameViewJSON)
    def post(self, request: Request, id: UUID) -> Response:
        """Seat a late joiner, from the open round on. Its bids lapse, and hands shrink to fit."""
        body = bodies.NewSeat.from_body(request)

        def add(sheet: Sheet, game: Game) -> None:
            player = player_for_seat(game, caller_of(request), body["name"], body.get("player_id"))
            edits.add_player(sheet, player, body.get("after_seat"), body.get("total"))

        return _revise(_change(request, id, Action.ADD_PLAYER, body), add)


class SeatView(APIView):
    @extend_schema(
        operation_id="change_paper_seat", request=bodies.SeatChange, responses=GameViewJSON
    )
    def patch(self, request: Request, id: UUID, seat: int) -> Response:
        """Correct a name, or let a player leave or return, which voids the open round's bids."""
        body = bodies.SeatChange.from_body(request)

        change = _change(request, id, Action.SEAT, body, number=seat)

        def change_seat(sheet: Sheet, game: Game) -> None:
            if seat >= len(sheet.seats):
                raise no_such_seat(len(sheet.seats))
            if "name" in body:
                people = SheetPeople(game, change.author, change.respellings)
                people.put(sheet, seat, body["name"], body.get("player_id"))
            edits.change_seat(sheet, seat, absent=body.get("absent"))

        return _revise(change, change_seat)


class AdjustmentsView(APIView):
    @extend_schema(
        operation_id="add_adjustment", request=bodies.NewAdjustment, responses=GameViewJSON
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Give a penalty or a bonus."""
        body = bodies.NewAdjustment.from_body(request)
        adjustment = Adjustment(body["seat"], body["points"], body["reason"], body.get("round"))
        change = _change(request, id, Action.ADD_ADJUSTMENT, body)
        # Here the reason is part of the change: two penalties may differ in nothing else.
        change.content["reason"] = adjustment.reason
        return _revise(change, lambda sheet, _: edits.add_adjustment(sheet, adjustment))


class RemoveAdjustmentView(APIView):
    @extend_schema(
        operation_id="remove_adjustment", request=bodies.SheetChange, responses=GameViewJSON
    )
    def post(self, request: Request, id: UUID, index: int) -> Response:
        """Remove the adjustment at this index, from 0, of the scorecard's list."""
        body = bodies.SheetChange.from_body(request)
        change = _change(request, id, Action.REMOVE_ADJUSTMENT, body, index=index)
        return _revise(change, lambda sheet, _: edits.remove_adjustment(sheet, index))


class FinishView(APIView):
    @extend_schema(
        operation_id="finish_paper_game", request=bodies.SheetChange, responses=GameViewJSON
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Stop early. After its last round a game finishes by itself."""
        change = _change(request, id, Action.FINISH, bodies.SheetChange.from_body(request))
        return _revise(change, lambda sheet, _: edits.stop(sheet))


class GoOnView(APIView):
    @extend_schema(
        operation_id="go_on_paper_game", request=bodies.SheetChange, responses=GameViewJSON
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Play the sequence once more, after the end too. A game that was stopped resumes.

        409 `game_too_long`.
        """
        change = _change(request, id, Action.GO_ON, bodies.SheetChange.from_body(request))
        return _revise(change, lambda sheet, _: edits.go_on(sheet))


class CancelView(APIView):
    @extend_schema(
        operation_id="cancel_paper_game", request=bodies.SheetChange, responses=GameViewJSON
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Strike the game, finished or not. It then counts for nothing."""
        change = _change(request, id, Action.CANCEL, bodies.SheetChange.from_body(request))
        return _revise(change, lambda sheet, _: edits.cancel(sheet))


class UndoView(APIView):
    @extend_schema(
        operation_id="undo_paper_change", request=bodies.SheetChange, responses=GameViewJSON
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Take back the latest change that is still in force. 409 `nothing_to_undo`."""
        change = _change(request, id, Action.UNDO, bodies.SheetChange.from_body(request))
        return _revise(change, partial(revisions.take_back_latest, author=change.author))
