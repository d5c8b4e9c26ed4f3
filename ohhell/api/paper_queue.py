"""For a client that keeps the sheet itself: the sheet, its rules as tables, and queued changes."""

from typing import Annotated, TypedDict
from uuid import UUID

from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.leagues.paper_games import SheetContextJSON, sheet_context
from games.models import Game
from games.records.paper.batches import save_changes
from games.records.paper.cells import Clash, ClashJSON
from games.records.paper.plans import SheetPlanJSON, TablePlansJSON, sheet_plan, table_plans
from games.records.paper.revisions import require_paper
from games.records.paper.sheet_view import SheetJSON, describe_sheet
from games.records.paper.view import paper_view
from games.records.recent_rules import options_of
from games.records.sheet import MAX_DECKS
from games.records.storage import load_sheet
from games.refusals import Refusal
from games.rules import Rules
from games.table_view import GameViewJSON
from games.tables import Table, read_table
from ohhell.api.access import OpenView, SpectatorView
from ohhell.api.authentication import caller_of, viewer_of
from ohhell.api.cell_inputs import Batch
from ohhell.api.errors import ErrorJSON, audience_of, error_body
from ohhell.api.inputs import Input, Integer
from ohhell.api.paper_inputs import PaperRuleOptions
from players.models import Player


class PlansRequest(Input):
    rules = PaperRuleOptions(default=dict)
    decks = Integer(min_value=1, max_value=MAX_DECKS, default=1)


class SheetStateJSON(TypedDict):
    game: GameViewJSON
    context: SheetContextJSON
    sheet: SheetJSON


class RefusedChangeJSON(TypedDict):
    id: UUID
    error: ErrorJSON
    clashes: Annotated[list[ClashJSON], "If the error is `clash`."]


class SavedBatchJSON(SheetStateJSON):
    saved: Annotated[list[UUID], "Now or earlier. The sheet includes them."]
    refused: Annotated[RefusedChangeJSON | None, "The changes after this one were not tried."]


def _paper_table(game_id: UUID, viewer: Player | None) -> Table:
    table = read_table(game_id)
    table.admit(viewer)
    require_paper(table.game)
    return table


def _state(game_id: UUID, viewer: Player | None) -> SheetStateJSON:
    """Readers take no lock, so read again if a change came in between the queries."""
    while True:
        table = _paper_table(game_id, viewer)
        sheet, view = load_sheet(table), paper_view(table, viewer)
        if Game.objects.filter(id=game_id, revision=table.game.revision).exists():
            context = sheet_context(table, viewer)
            return {"game": view, "context": context, "sheet": describe_sheet(sheet)}


class SheetView(SpectatorView):
    @extend_schema(operation_id="get_sheet", responses=SheetStateJSON)
    def get(self, request: Request, id: UUID) -> Response:
        """What is written on a paper game's sheet. 409 `not_a_paper_game`."""
        return Response(_state(id, viewer_of(request)))


class SheetPlanView(SpectatorView):
    @extend_schema(operation_id="get_sheet_plan", responses=SheetPlanJSON)
    def get(self, request: Request, id: UUID) -> Response:
        """The game's rules as tables. Fetch it again when the game's `rules` differ from these."""
        table = _paper_table(id, viewer_of(request))
        options = options_of(table.game, len(table.seats))
        return Response(sheet_plan(Rules.from_json(table.game.rules), options))


class PlansView(OpenView):
    @extend_schema(operation_id="plan_paper_games", request=PlansRequest, responses=TablePlansJSON)
    def post(self, request: Request) -> Response:
        """These rules as tables for each number of players, to start a game offline later."""
        body = PlansRequest.from_body(request)
        return Response(table_plans(body["rules"], body["decks"]))


_A_BID = {"field": "bid", "round": 1, "seat": 0, "was": None, "value": 1}


class ChangesView(APIView):
    @extend_schema(
        operation_id="save_sheet_changes",
        request=Batch,
        responses=SavedBatchJSON,
        examples=[
            OpenApiExample(
                "One bid",
                {"changes": [{"id": "0b9c1f52-7f0e-4f43-9d0c-6f2a4d1e8a37", "cells": [_A_BID]}]},
                request_only=True,
            )
        ],
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Save changes in order, up to the first that is refused. Each id counts only once.

        403 `not_scorer`; 409 `not_a_paper_game`. A change's own refusal is in `refused`.
        """
        player = caller_of(request)
        outcome = save_changes(id, player, Batch.from_body(request)["changes"])
        answer: SavedBatchJSON = {
            **_state(id, player),
            "saved": outcome.saved,
            "refused": _describe_refusal(request, *outcome.refused) if outcome.refused else None,
        }
        return Response(answer)


def _describe_refusal(request: Request, change_id: UUID, refusal: Refusal) -> RefusedChangeJSON:
    (error,) = error_body([refusal], refusal.status, audience_of(request))["errors"]
    clashes = refusal.clashes if isinstance(refusal, Clash) else []
    return {"id": change_id, "error": error, "clashes": clashes}
