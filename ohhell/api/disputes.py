"""The results that others entered in the caller's name, and disputes about them."""

from typing import Annotated, TypedDict
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.codes import Code
from games.idempotency import create_once
from games.leagues import disputes, inbox, notice_view
from games.leagues.access import Reader
from games.leagues.models import Dispute, ResultNotice
from games.leagues.notice_view import RELATED, DisputeJSON, OpenDisputeJSON, ResultNoticeJSON
from games.models.paper import REASON_LENGTH
from games.refusals import Missing, Refusal
from games.sentences import Sentence
from ohhell.api.authentication import caller_of
from ohhell.api.idempotency import IDEMPOTENCY_KEY, idempotency_key
from ohhell.api.inputs import Input, Integer, Text
from ohhell.api.pages import MAX_SIZE, NewestFirst, Page, PagedView
from ohhell.guards import limits
from players.models import Club

_NO_DISPUTE = Sentence("There is no such dispute.")
_HIGHEST_ID = 2**53 - 1


class MyDisputeJSON(TypedDict):
    dispute: Annotated[DisputeJSON | None, "Null if the caller never disputed the result."]


class NoticeFilter(Input):
    pending = serializers.BooleanField(
        default=False, help_text="Only those that are not seen, or have an open dispute."
    )


class SeenNotices(Input):
    ids = serializers.ListField(
        child=Integer(min_value=1, max_value=_HIGHEST_ID),
        required=False,
        max_length=MAX_SIZE,
        help_text="These notices.",
    )
    up_to = Integer(
        required=False,
        min_value=1,
        max_value=_HIGHEST_ID,
        help_text="The notice with this id, and all older ones.",
    )


class NewDispute(Input):
    reason = Text(max_length=REASON_LENGTH, help_text="What is wrong. The organisers read it.")


class DisputeAnswer(Input):
    answer = Text(
        max_length=REASON_LENGTH,
        required=False,
        allow_blank=True,
        help_text="Why the result stands. The member reads it.",
    )


class _LatestToldFirst(NewestFirst):
    ordering = ("-id",)


class _OldestFirst(NewestFirst):
    ordering = ("created_at", "id")


class MyResultsView(PagedView):
    pagination_class = _LatestToldFirst
    queryset = ResultNotice.objects.none()

    @extend_schema(
        operation_id="list_my_results", parameters=[NoticeFilter], responses=Page[ResultNoticeJSON]
    )
    def get(self, request: Request) -> Response:
        """Results that others entered or changed in the caller's name, and those they disputed.

        The latest news comes first. A club that the caller has left is not included.
        """
        notices = inbox.notices_of(caller_of(request)).select_related(*RELATED)
        if NoticeFilter.among(request)["pending"]:
            notices = inbox.pending(notices)
        shown = self.rows_on_page(notices, ["pending"])
        return self.get_paginated_response(notice_view.describe_notices(shown))


class SeenView(APIView):
    rate_limits = [limits.CHANGES]

    @extend_schema(operation_id="mark_results_seen", request=SeenNotices, responses={204: None})
    def post(self, request: Request) -> Response:
        """Mark notices as seen. The id of one that has been replaced is ignored."""
        player = caller_of(request)
        if not (chosen := SeenNotices.from_body(request)):
            raise Refusal(Code.REQUIRED, Sentence("Say which notices were seen."), "ids")
        inbox.mark_seen(player, **chosen)
        return Response(status=204)


class DisputeView(APIView):
    rate_limits = [limits.CHANGES]

    @extend_schema(operation_id="get_my_dispute", responses=MyDisputeJSON)
    def get(self, request: Request, game_id: UUID) -> Response:
        """The caller's latest dispute of this result. 403 `not_in_result`."""
        player = caller_of(request)
        result = Reader(player).result(game_id)
        own = result.disputes.filter(member=disputes.named_member(result, player))
        latest = own.order_by(*Dispute.LATEST_LAST).last()
        return Response({"dispute": latest and notice_view.describe_dispute(latest)})

    @extend_schema(
        operation_id="dispute_result",
        parameters=[IDEMPOTENCY_KEY],
        request=NewDispute,
        responses={201: DisputeJSON},
    )
    def post(self, request: Request, game_id: UUID) -> Response:
        """Object to a result in the caller's name. It counts until an organiser changes it.

        While the caller's dispute is open, this replaces its reason. 403 `not_in_result`.
        409 `game_not_finished`, `already_settled`: the result does not count.
        """
        player = caller_of(request)
        result = Reader(player).result(game_id)
        reason = NewDispute.from_body(request)["reason"]
        dispute_id = create_once(
            player,
            idempotency_key(request),
            [request.path, reason],
            lambda: disputes.dispute_result(result, player, reason).id,
        )
        return Response(_describe(result.disputes.filter(id=dispute_id).first()), 201)

    @extend_schema(operation_id="withdraw_dispute", responses={204: None})
    def delete(self, request: Request, game_id: UUID) -> Response:
        """Withdraw the caller's open dispute. Without one, nothing changes."""
        player = caller_of(request)
        disputes.withdraw(Reader(player).result(game_id), player)
        return Response(status=204)


class ClubDisputesView(PagedView):
    pagination_class = _OldestFirst
    queryset = Dispute.objects.none()

    @extend_schema(operation_id="list_open_disputes", responses=Page[OpenDisputeJSON])
    def get(self, request: Request, id: UUID) -> Response:
        """For organisers, oldest first. Voiding or correcting a result settles its disputes."""
        club = Reader(caller_of(request)).organised_club(id)
        shown = self.rows_on_page(disputes.open_disputes(club.id).select_related(*RELATED))
        return self.get_paginated_response(notice_view.describe_open_disputes(shown))


class AnswerView(APIView):
    rate_limits = [limits.CHANGES]

    @extend_schema(operation_id="answer_dispute", request=DisputeAnswer, responses=DisputeJSON)
    def post(self, request: Request, id: UUID) -> Response:
        """An organiser answers that the result stands. 409 `already_settled`."""
        player = caller_of(request)
        in_own_clubs = Dispute.objects.filter(member__club__in=Club.objects.of(player))
        if (dispute := in_own_clubs.filter(id=id).first()) is None:
            raise Missing(_NO_DISPUTE)
        Reader(player).require_organiser(dispute.member.club_id)
        disputes.let_stand(dispute, DisputeAnswer.from_body(request).get("answer", ""), player)
        return Response(_describe(dispute))


def _describe(dispute: Dispute | None) -> DisputeJSON:
    if dispute is None:
        raise Missing(_NO_DISPUTE)
    return notice_view.describe_dispute(dispute)
