"""The names on the caller's score sheets, and who they are."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.online.lobby import renaming
from games.records.paper import claims, written_names
from games.records.paper.names_view import WrittenNameJSON, describe_names, names_to_settle
from ohhell.api.authentication import caller_of
from ohhell.api.idempotency import IDEMPOTENCY_KEY, once_per_key
from ohhell.api.inputs import Boolean, Input, name_field
from ohhell.api.pages import ByName, Page, PagedView
from ohhell.guards import limits
from players.models import Player
from players.work import Work, does


class WrittenNameChange(Input):
    name = name_field(required=False)
    note = name_field(
        required=False, allow_blank=True, help_text="What tells this player from a namesake."
    )


class NewWrittenName(WrittenNameChange):
    name = name_field()


class NameAnswer(Input):
    is_me = Boolean()


class ClaimVerdict(Input):
    agreed = Boolean()


class NameFilter(Input):
    unsettled = serializers.BooleanField(
        required=False, help_text="Only those with `ask`, or with a claim for the caller to judge."
    )


def _described(player: Player, written_id: UUID, status: int = 200) -> Response:
    written = written_names.visible_name(player, written_id)
    return Response(describe_names([written], player)[0], status=status)


class WrittenNamesView(PagedView):
    pagination_class = ByName
    queryset = Player.objects.all()
    rate_limits = [limits.CHANGES]

    @extend_schema(
        operation_id="list_written_names", parameters=[NameFilter], responses=Page[WrittenNameJSON]
    )
    def get(self, request: Request) -> Response:
        """The players without a login on the caller's list, or on sheets that they score."""
        me = caller_of(request)
        unsettled = NameFilter.among(request).get("unsettled")
        rows = names_to_settle(me) if unsettled else written_names.visible_names(me)
        names = self.rows_on_page(rows, ["unsettled"])
        return self.get_paginated_response(describe_names(names, me))

    @extend_schema(
        operation_id="add_written_name",
        parameters=[IDEMPOTENCY_KEY],
        request=NewWrittenName,
        responses={201: WrittenNameJSON},
    )
    def post(self, request: Request) -> Response:
        """Add a person to the caller's list, even a namesake. Seat them by their id."""
        me, body = caller_of(request), NewWrittenName.from_body(request)
        written_id = once_per_key(request, lambda: written_names.add_name(me, **body))
        return _described(me, written_id, 201)


@does(Work.REPORT)
class WrittenNameView(APIView):
    @extend_schema(
        operation_id="change_written_name", request=WrittenNameChange, responses=WrittenNameJSON
    )
    def patch(self, request: Request, id: UUID) -> Response:
        """Change a name on all of its sheets, or its note. Only for its keeper."""
        me = caller_of(request)
        written_names.change_name(me, id, **WrittenNameChange.from_body(request))
        return _described(me, id)

    @extend_schema(operation_id="remove_written_name", responses={204: None})
    def delete(self, request: Request, id: UUID) -> Response:
        """Remove a name that is on no sheet. 409 `has_games`."""
        written_names.remove_name(caller_of(request), id)
        return Response(status=204)


@does(Work.REPORT)
class AnswerView(APIView):
    rate_limits = [limits.CHANGES]

    @extend_schema(operation_id="answer_name", request=NameAnswer, responses=WrittenNameJSON)
    def put(self, request: Request, id: UUID) -> Response:
        """Say "This is me", and take the name's seat in all games that the caller scores.

        Or say that it is someone else, and be asked no more.
        409 `played_together`, `already_claimed`.
        """
        me, is_me = caller_of(request), NameAnswer.from_body(request)["is_me"]
        with renaming(me):
            (claims.say_it_is_me if is_me else claims.say_it_is_not_me)(me, id)
        return _described(me, id)

    @extend_schema(operation_id="withdraw_name_answer", responses={204: None})
    def delete(self, request: Request, id: UUID) -> Response:
        """Undo the answer. The seats go back to the name."""
        claims.withdraw_answer(caller_of(request), id)
        return Response(status=204)


@does(Work.REPORT)
class VerdictView(APIView):
    rate_limits = [limits.CHANGES]

    @extend_schema(operation_id="judge_name_claim", request=ClaimVerdict, responses=WrittenNameJSON)
    def put(self, request: Request, id: UUID, player_id: UUID) -> Response:
        """As keeper, agree that this person is that name on all sheets, later ones too.

        Or disagree, which gives the seats back. 409 `played_together`, `already_claimed`.
        """
        me = caller_of(request)
        claims.judge_claim(me, id, player_id, **ClaimVerdict.from_body(request))
        return _described(me, id)
