"""Links into a club: making, withdrawing, reading and accepting them."""

import re
from typing import Annotated, Any, TypedDict
from urllib.parse import unquote
from uuid import UUID

from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.leagues import joining
from games.leagues.league_view import (
    ClubNameJSON,
    InvitationJSON,
    MemberNameJSON,
    MyClubJSON,
    describe_invitation,
    describe_member,
    describe_my_club,
)
from games.refusals import Missing
from games.sentences import Sentence
from games.shapes import Component, Keywords, known
from ohhell.api.authentication import account_of, viewer_of
from ohhell.api.clubs import OrganiserView
from ohhell.api.idempotency import IDEMPOTENCY_KEY, once_per_key
from ohhell.api.inputs import Boolean, Input, Text
from ohhell.api.join_codes import LONGEST_PASTE
from ohhell.api.members import member_of
from ohhell.api.pages import Page, PagedView
from ohhell.guards import limits
from players.models import Invitation, Role

_ROLES = [Role.MEMBER.value, Role.ORGANISER.value]


class InvitedRole(serializers.ChoiceField):
    schema_type = Annotated[str, Keywords(enum=_ROLES), Component("InvitedRoleChoice")]


class NewInvitation(Input):
    member_id = serializers.UUIDField(
        required=False, help_text="A member without a login, whose results the link hands over."
    )
    lets_pick = Boolean(
        default=False, help_text="Whoever opens it may pick any member without a login."
    )
    role = InvitedRole(_ROLES, required=False, help_text="At first, `member`.")


class PastedToken(Text):
    """Takes the token out of a whole link, also with a message around it."""

    def to_internal_value(self, data: Any) -> str:
        text = super().to_internal_value(data)
        in_link = re.search(r"[?&]token=([\w:-]+)", unquote(text), re.ASCII)
        return in_link[1] if in_link else text


class InvitationToken(Input):
    token = PastedToken(
        max_length=LONGEST_PASTE,
        help_text="An invitation's link, or the `token` in it.",
    )
    member_id = serializers.UUIDField(
        required=False, help_text="The name that the caller picks, where the link allows it."
    )


class InvitationLookup(Input):
    token = PastedToken(max_length=LONGEST_PASTE)


class InvitationPreviewJSON(TypedDict):
    club: ClubNameJSON
    role: Annotated[str, known(_ROLES)]
    member: Annotated[MemberNameJSON | None, "Whose results the link hands over."]
    names: Annotated[list[MemberNameJSON], "Those that the caller may pick from."]


class InvitationsView(OrganiserView, PagedView):
    queryset = Invitation.objects.select_related("member__player")

    @extend_schema(operation_id="list_club_invitations", responses=Page[InvitationJSON])
    def get(self, request: Request, id: UUID) -> Response:
        """The links that still work, newest first."""
        links = self.get_queryset().filter(
            club=self.reader.organised_club(id), used_by=None, expires_at__gt=timezone.now()
        )
        return self.page(links, describe_invitation)

    @extend_schema(
        operation_id="create_club_invitation",
        parameters=[IDEMPOTENCY_KEY],
        request=NewInvitation,
        responses={201: InvitationJSON},
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Make a link that works for 30 days. One for a member withdraws their earlier ones.

        409 `already_claimed`.
        """
        club, body = self.reader.organised_club(id), NewInvitation.from_body(request)
        member = member_of(club, body.pop("member_id")) if "member_id" in body else None
        made = once_per_key(request, lambda: joining.invite(club, member, **body).id)
        if (invitation := club.invitations.filter(id=made).first()) is None:
            raise Missing(Sentence("That link has been withdrawn."))
        return Response(describe_invitation(invitation), status=201)


class InvitationView(OrganiserView):
    @extend_schema(operation_id="withdraw_club_invitation", responses={204: None})
    def delete(self, request: Request, id: UUID, invitation_id: UUID) -> Response:
        """The link stops working. Those who joined by it stay."""
        self.reader.organised_club(id).invitations.filter(id=invitation_id).delete()
        return Response(status=204)


class InvitationPreviewView(APIView):
    permission_classes = [AllowAny]
    rate_limits = [limits.JOINS]

    @extend_schema(
        operation_id="preview_club_invitation",
        request=InvitationLookup,
        responses=InvitationPreviewJSON,
    )
    def post(self, request: Request) -> Response:
        """What accepting would do. It changes nothing. 404: the link has expired or was used."""
        token = InvitationLookup.from_body(request)["token"]
        invitation = joining.find_invitation(token, viewer_of(request))
        preview: InvitationPreviewJSON = {
            "club": {"id": invitation.club_id, "name": invitation.club.name},
            "role": invitation.role,
            "member": describe_member(invitation.member) if invitation.member else None,
            "names": list(map(describe_member, joining.names_to_pick(invitation))),
        }
        return Response(preview)


class JoinClubView(APIView):
    rate_limits = [limits.JOINS]

    @extend_schema(operation_id="join_club", request=InvitationToken, responses=MyClubJSON)
    def post(self, request: Request) -> Response:
        """Accept an invitation, with the results that it names. Accepting again changes nothing.

        404: the link has expired or was used. 409 `already_claimed`, `played_together`,
        `season_closed`: the results cannot become the caller's. 409 `too_many_members`.
        """
        player, body = account_of(request).player, InvitationToken.from_body(request)
        member = joining.accept_invitation(body["token"], player, body.get("member_id"))
        return Response(describe_my_club(member))
