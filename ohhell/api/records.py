"""A game's scorecard and its record."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.records.record import game_record
from games.records.scorecard import scorecard
from games.tables import read_table
from ohhell.api.access import SpectatorView
from ohhell.api.answers.records import GameRecord, Scorecard
from ohhell.api.authentication import viewer_of


class ScorecardView(SpectatorView):
    @extend_schema(operation_id="get_scorecard", responses=Scorecard)
    def get(self, request: Request, id: UUID) -> Response:
        """A row for each round dealt so far, with a cell for each seat."""
        table = read_table(id)
        table.admit(viewer_of(request))
        return Response(scorecard(table))


class RecordView(SpectatorView):
    @extend_schema(operation_id="get_record", responses=GameRecord)
    def get(self, request: Request, id: UUID) -> Response:
        """Every finished round, card by card."""
        table = read_table(id)
        table.admit(viewer_of(request))
        return Response(game_record(table))
