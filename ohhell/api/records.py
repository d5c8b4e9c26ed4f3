"""What is written down of a game: its scorecard, record, positions and downloads."""

from uuid import UUID

from django.http import HttpResponse, HttpResponseBase, StreamingHttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.records.exports import MEDIA_TYPES, GameCollectionJSON, export_game, export_games_of
from games.records.record import GameRecordJSON, game_record
from games.records.replay import PositionJSON, position_at
from games.records.scorecard import ScorecardJSON, scorecard
from games.records.storage import load_sheet
from games.tables import Table, read_table
from ohhell.api.access import RefusesInJSON, SpectatorView
from ohhell.api.authentication import caller_of, viewer_of
from ohhell.api.downloads import SPREADSHEET_TYPE, SPREADSHEETS, as_file, require_file_type
from ohhell.api.inputs import Input
from ohhell.guards import limits
from players.work import Work, does


def _table(request: Request, game_id: UUID) -> Table:
    table = read_table(game_id)
    table.admit(viewer_of(request))
    return table


class ScorecardView(SpectatorView):
    @extend_schema(operation_id="get_scorecard", responses=ScorecardJSON)
    def get(self, request: Request, id: UUID) -> Response:
        """A row for each round begun, with a cell for each seat."""
        return Response(scorecard(load_sheet(_table(request, id))))


class RecordView(SpectatorView):
    @extend_schema(operation_id="get_record", responses=GameRecordJSON)
    def get(self, request: Request, id: UUID) -> Response:
        """Every finished round, card by card if it was played online."""
        return Response(game_record(_table(request, id)))


class PositionView(SpectatorView):
    @extend_schema(operation_id="get_position", responses=PositionJSON)
    def get(self, request: Request, id: UUID, move_number: int) -> Response:
        """A finished online game after this many moves, with all hands open.

        409 `game_not_finished`, `not_an_online_game`.
        """
        return Response(position_at(_table(request, id), move_number))


def _download(request: Request, game_id: UUID, file_type: str) -> HttpResponse:
    table = _table(request, game_id)
    name = f"ohhell-{table.game.played_on or 'game'}-{str(game_id)[:8]}"
    return HttpResponse(export_game(table, file_type), **as_file(name, file_type))


@does(Work.FILE)
class ExportRecordView(RefusesInJSON, SpectatorView):
    @extend_schema(operation_id="export_record", responses=GameRecordJSON)
    def get(self, request: Request, id: UUID) -> HttpResponse:
        """The record, as a file that can be imported again."""
        return _download(request, id, "json")


@does(Work.FILE)
class ExportView(RefusesInJSON, SpectatorView):
    @extend_schema(
        operation_id="export_game", parameters=[SPREADSHEET_TYPE], responses=SPREADSHEETS
    )
    def get(self, request: Request, id: UUID, file_type: str) -> HttpResponse:
        """The scorecard, as a spreadsheet that can be imported again."""
        require_file_type(file_type, MEDIA_TYPES)
        return _download(request, id, file_type)


class ExportPart(Input):
    offset = serializers.IntegerField(
        required=False, min_value=0, max_value=10**9, help_text="Skip this many, oldest first."
    )
    limit = serializers.IntegerField(
        required=False, min_value=1, max_value=10**9, help_text="At most this many games."
    )


@does(Work.FILE)
class ExportAllView(APIView):
    rate_limits = [limits.DOWNLOADS]

    @extend_schema(
        operation_id="export_my_games", parameters=[ExportPart], responses=GameCollectionJSON
    )
    def get(self, request: Request) -> HttpResponseBase:
        """The records of the caller's finished games: all in one file, or a part of them."""
        # Version 1.0.0 ignored the query, so anything else in it is still no error.
        part = ExportPart.among(request)
        content = export_games_of(caller_of(request), **part)
        return StreamingHttpResponse(content, **as_file("ohhell-games", "json"))
