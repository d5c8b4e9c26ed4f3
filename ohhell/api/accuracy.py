"""Accuracy in a finished game, and the reviews that fill in one's statistics."""

from uuid import UUID

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny, BasePermission, IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.models import Review, Seat
from games.records import accuracy_requests
from games.records.accuracy_requests import GameAccuracyJSON, RequestedReviewsJSON
from games.records.statistics import counted_seats
from games.tables import read_table
from ohhell.api.access import SpectatorView
from ohhell.api.authentication import caller_of, viewer_of
from ohhell.api.inputs import Input
from ohhell.api.players import Period
from ohhell.guards import limits, rates
from players.work import Work, does


def _new_at_the_table(request: Request) -> limits.Counters:
    """Each new review counts, so asking again is free."""
    table = read_table((request.parser_context or {})["kwargs"]["id"])
    # This comes first, so that a 429 does not tell an outsider that a private game exists.
    table.require_seat(caller_of(request))
    seats = accuracy_requests.seats_of_people(table)
    for _ in range(len(seats) - Review.objects.filter(seat__in=seats).count()):
        yield rates.ACCOUNT_ACCURACY, request.user.pk


class AccuracyView(SpectatorView):
    rate_limits = [limits.Limit(_new_at_the_table, refusals_are_free=True)]

    def get_permissions(self) -> list[BasePermission]:
        return [IsAuthenticated() if self.request.method == "POST" else AllowAny()]

    @extend_schema(operation_id="get_accuracy", responses=GameAccuracyJSON)
    def get(self, request: Request, id: UUID) -> Response:
        """Each person's points given away a round, as far as their reviews have come.

        409 `game_not_finished`, `not_an_online_game`.
        """
        table = read_table(id)
        table.admit(viewer_of(request))
        return Response(accuracy_requests.game_accuracy(table))

    @extend_schema(
        operation_id="request_accuracy",
        request=None,
        responses={200: GameAccuracyJSON, 202: GameAccuracyJSON},
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Have everyone at the caller's table reviewed. After a 202, fetch until none is `working`.

        403 `not_seated`; 409 `game_not_finished`, `not_an_online_game`.
        """
        Input.from_body(request)
        table = read_table(id)
        table.require_seat(caller_of(request))
        accuracy_requests.request_table_reviews(table)
        accuracy = accuracy_requests.game_accuracy(table)
        is_working = any(seat["status"] == "working" for seat in accuracy["seats"])
        return Response(accuracy, 202 if is_working else 200)


def _own_seats(request: Request) -> QuerySet[Seat]:
    player = caller_of(request)
    return counted_seats(player, player, **Period.from_body(request))


def _new_earlier_reviews(request: Request) -> limits.Counters:
    for _ in accuracy_requests.next_earlier_seats(_own_seats(request)):
        yield rates.ACCOUNT_ACCURACY, request.user.pk


@does(Work.REPORT)
class EarlierReviewsView(APIView):
    rate_limits = [limits.Limit(_new_earlier_reviews, refusals_are_free=True)]

    @extend_schema(
        operation_id="request_earlier_reviews", request=Period, responses=RequestedReviewsJSON
    )
    def post(self, request: Request) -> Response:
        """Have the caller's latest games without a review reviewed, for their statistics.

        Each request goes further back.
        """
        return Response(accuracy_requests.request_earlier_reviews(_own_seats(request)))
