"""The review of the caller's own moves in a finished game."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.codes import Code
from games.models import Review
from games.records import reviews
from games.records.reviews import GameReviewJSON
from games.refusals import Missing
from games.sentences import Sentence
from games.tables import read_table
from ohhell.api.authentication import caller_of
from ohhell.api.inputs import Input
from ohhell.guards import limits, rates


def _new_reviews(request: Request) -> limits.Counters:
    """Asking again for a review that exists is free."""
    game_id = request.parser_context["kwargs"]["id"] if request.parser_context else None
    if not Review.objects.filter(seat__game=game_id, seat__player=caller_of(request)).exists():
        yield rates.ACCOUNT_REVIEWS, request.user.pk


class ReviewView(APIView):
    rate_limits = [limits.Limit(_new_reviews, refusals_are_free=True)]

    @extend_schema(
        operation_id="request_review",
        request=None,
        responses={200: GameReviewJSON, 202: GameReviewJSON},
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Have the caller's bids and cards rated. After a 202, fetch the review until it is done.

        403 `not_seated`; 409 `game_not_finished`, `not_an_online_game`.
        """
        Input.from_body(request)
        table, player = read_table(id), caller_of(request)
        seat = reviews.seat_to_review(table, player)
        review = reviews.describe_review(reviews.request_review(seat), table)
        return Response(review, 200 if review["status"] == "done" else 202)

    @extend_schema(operation_id="get_review", responses=GameReviewJSON)
    def get(self, request: Request, id: UUID) -> Response:
        """The caller's review of this game. 404 `no_review` until it has been asked for."""
        table = read_table(id)
        seat = reviews.seat_to_review(table, caller_of(request))
        if (review := Review.objects.filter(seat=seat).first()) is None:
            raise Missing(Sentence("Ask for the review first, with a POST."), Code.NO_REVIEW)
        return Response(reviews.describe_review(review, table))
