"""The caller's clubs: joining, leaving, who is in them, and where the caller sits."""

from uuid import UUID

from django.db.models import F
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.leagues import joining, league_view
from games.leagues.league_view import MemberJSON, MyClubJSON
from games.leagues.members import with_game_counts
from games.refusals import Missing
from games.sentences import Sentence
from ohhell.api.authentication import account_of, caller_of
from ohhell.api.inputs import Input, Text
from ohhell.api.pages import NewestFirst, Page, PagedView
from ohhell.guards import limits
from players.models import Club, Membership

_NO_CLUB = Sentence("There is no such club, or you are not in it.")


class InvitationToken(Input):
    token = Text(max_length=200, help_text="The `token` in an invitation's link.")


class _ByClub(NewestFirst):
    ordering = ("club_name", "id")


class _ByName(NewestFirst):
    ordering = ("folded_name",)


class ClubsView(PagedView):
    pagination_class = _ByClub
    queryset = Membership.objects.current().select_related("club")

    @extend_schema(operation_id="list_my_clubs", responses=Page[MyClubJSON])
    def get(self, request: Request) -> Response:
        """The clubs that the caller is in."""
        own = self.get_queryset().filter(player=caller_of(request))
        return self.page(own.annotate(club_name=F("club__name")), league_view.describe_my_club)


class MembersView(PagedView):
    pagination_class = _ByName
    queryset = Membership.objects.select_related("player")

    @extend_schema(operation_id="list_club_members", responses=Page[MemberJSON])
    def get(self, request: Request, id: UUID) -> Response:
        """By name, former members too. Only for the club's current members."""
        if not Club.objects.of(caller_of(request)).filter(id=id).exists():
            raise Missing(_NO_CLUB)
        return self.page(
            with_game_counts(self.get_queryset().filter(club=id)), league_view.describe_membership
        )


class JoinClubView(APIView):
    rate_limits = [limits.JOINS]

    @extend_schema(operation_id="join_club", request=InvitationToken, responses=MyClubJSON)
    def post(self, request: Request) -> Response:
        """Accept an invitation, with the results that it names. Accepting again changes nothing.

        404: the link has expired or was used. 409 `already_claimed`, `played_together`,
        `season_closed`: the results cannot become the caller's.
        """
        player = account_of(request).player
        member = joining.accept_invitation(InvitationToken.from_body(request)["token"], player)
        return Response(league_view.describe_my_club(member))


class LeaveClubView(APIView):
    @extend_schema(operation_id="leave_club", request=None, responses={204: None})
    def post(self, request: Request, id: UUID) -> Response:
        """Become a former member. The results stay, and leaving again changes nothing.

        409 `last_organiser`.
        """
        player = caller_of(request)
        Input.from_body(request)
        if (club := Club.objects.filter(id=id, memberships__player=player).first()) is None:
            raise Missing(_NO_CLUB)
        joining.leave_club(club, player)
        return Response(status=204)
