"""What is written down of a game: its scorecard, record, positions and downloads."""

from uuid import UUID

from django.http import HttpResponse, HttpResponseBase, StreamingHttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.records.exports import MEDIA_TYPES, export_game, export_games_of
from games.records.record import game_record
from games.records.replay import position_at
from games.records.scorecard import scorecard
from games.records.storage import load_sheet
from games.tables import Table, read_table
from ohhell.api.access import RefusesInJSON, SpectatorView
from ohhell.api.answers.records import GameCollection, GameRecord, Position, Scorecard
from ohhell.api.authentication import caller_of, viewer_of
from ohhell.api.downloads import as_file, require_file_type
from ohhell.guards import limits


def _table(request: Request, game_id: UUID) -> Table:
    table = read_table(game_id)
    table.admit(viewer_of(request))
    return table


class ScorecardView(SpectatorView):
    @extend_schema(operation_id="get_scorecard", responses=Scorecard)
    def get(self, request: Request, id: UUID) -> Response:
        """A row for each round begun, with a cell for each seat."""
        return Response(scorecard(load_sheet(_table(request, id))))


class RecordView(SpectatorView):
    @extend_schema(operation_id="get_record", responses=GameRecord)
    def get(self, request: Request, id: UUID) -> Response:
        """Every finished round, card by card if it was played online."""
        return Response(game_record(_table(request, id)))


class PositionView(SpectatorView):
    @extend_schema(operation_id="get_position", responses=Position)
    def get(self, request: Request, id: UUID, move_number: int) -> Response:
        """A finished online game after this many moves, with all hands open.

        409 `game_not_finished`, `not_an_online_game`.
        """
        return Response(position_at(_table(request, id), move_number))


class ExportView(RefusesInJSON, SpectatorView):
    @extend_schema(
        operation_id="export_game",
        parameters=[OpenApiParameter("file_type", location="path", enum=list(MEDIA_TYPES))],
        responses={
            (200, media_type): GameRecord if file_type == "json" else OpenApiTypes.BINARY
            for file_type, media_type in MEDIA_TYPES.items()
        },
    )
    def get(self, request: Request, id: UUID, file_type: str) -> HttpResponse:
        """The record, or the scorecard as a spreadsheet, in a file that can be imported again."""
        require_file_type(file_type, MEDIA_TYPES)
        table = _table(request, id)
        name = f"ohhell-{table.game.played_on or 'game'}-{str(id)[:8]}"
        return HttpResponse(export_game(table, file_type), **as_file(name, file_type))


class ExportAllView(APIView):
    rate_limits = [limits.DOWNLOADS]

    @extend_schema(operation_id="export_my_games", responses=GameCollection)
    def get(self, request: Request) -> HttpResponseBase:
        """The records of all of the caller's finished games, in one file."""
        player = caller_of(request)
        return StreamingHttpResponse(export_games_of(player), **as_file("ohhell-games", "json"))
