"""Counting a tournament in a season, voiding it, and taking it back out."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.codes import Code
from games.leagues.tournaments import counting
from games.models import Tournament
from games.models.paper import REASON_LENGTH
from games.refusals import Forbidden
from games.sentences import Sentence
from games.tournaments.access import find_tournament, organised_clubs
from games.tournaments.tournament_view import TournamentJSON, describe_tournament
from ohhell.api.authentication import caller_of
from ohhell.api.clubs import OrganiserView
from ohhell.api.inputs import Input, Text
from ohhell.api.tournaments import TournamentCode
from ohhell.guards import limits


class TournamentToCount(TournamentCode):
    tournament_id = serializers.UUIDField()


class TournamentVoiding(Input):
    reason = Text(max_length=REASON_LENGTH, help_text="The club's members can read it.")


def _organised(request: Request, tournament_id: UUID) -> Tournament:
    player = caller_of(request)
    tournament = find_tournament(tournament_id, player)
    if tournament.club_id not in organised_clubs(player):
        message = Sentence("Only the organisers of a tournament's club can do this.")
        raise Forbidden(Code.NO_ORGANISER, message)
    return tournament


class SeasonTournamentsView(OrganiserView):
    rate_limits = [limits.CHANGES, limits.JOINS]

    @extend_schema(
        operation_id="count_tournament", request=TournamentToCount, responses=TournamentJSON
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Count a tournament that a member started. It becomes the club's.

        Entrants who are not members keep their tables and their places in its own standings, and
        are left out of the season. 409 `not_a_member`, `already_counted`, `outside_season`,
        `season_closed`, and `too_few_players` if it has closed.
        """
        season, body = self.reader.organised_season(id), TournamentToCount.from_body(request)
        player = caller_of(request)
        tournament = find_tournament(body["tournament_id"], player, body.get("code", ""))
        counting.count_tournament(tournament.id, season, player)
        return Response(describe_tournament(find_tournament(tournament.id, player), player))


class TournamentSeasonView(OrganiserView):
    @extend_schema(operation_id="take_back_tournament", responses={204: None})
    def delete(self, request: Request, id: UUID) -> Response:
        """Take it out of its season, and delete its result there. 409 `season_closed`."""
        counting.take_back(_organised(request, id))
        return Response(status=204)


class VoidTournamentView(OrganiserView):
    @extend_schema(operation_id="void_tournament", request=TournamentVoiding, responses={204: None})
    def post(self, request: Request, id: UUID) -> Response:
        """It stops counting, and can still be played. 409 `season_closed`, `outside_season`."""
        counting.void(_organised(request, id), **TournamentVoiding.from_body(request))
        return Response(status=204)


class RestoreTournamentView(OrganiserView):
    @extend_schema(operation_id="restore_tournament", request=None, responses={204: None})
    def post(self, request: Request, id: UUID) -> Response:
        """A voided tournament counts again. 409 `season_closed`, `outside_season`."""
        tournament = _organised(request, id)
        Input.from_body(request)
        counting.restore(tournament, caller_of(request))
        return Response(status=204)
