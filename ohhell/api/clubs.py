"""The caller's clubs: starting one, its settings, and leaving it."""

from uuid import UUID

from django.db.models import F
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.leagues import groups, joining
from games.leagues.access import NO_CLUB, Reader
from games.leagues.league_view import ClubJSON, MyClubJSON, describe_club, describe_my_club
from games.leagues.members import MOST_AT_ONCE
from games.refusals import Missing
from ohhell.api.authentication import account_of, caller_of
from ohhell.api.idempotency import IDEMPOTENCY_KEY, once_per_key
from ohhell.api.inputs import Input, TimeZone, name_field
from ohhell.api.pages import NewestFirst, Page, PagedView
from ohhell.api.paper_inputs import PaperRuleOptions
from ohhell.guards import limits
from players.models import Club, Membership, Player
from players.work import Work, does


class _ClubInput(Input):
    time_zone = TimeZone(
        required=False, help_text="An IANA name, as `Europe/Brussels`. At first, UTC."
    )


class NewClub(_ClubInput):
    name = name_field()
    members = serializers.ListField(
        child=name_field(),
        default=list,
        max_length=MOST_AT_ONCE,
        help_text="They need no login. The caller's own name may be among them.",
    )
    my_name = name_field(
        required=False, help_text="The caller's name in the club, if not that of their profile."
    )
    rules = PaperRuleOptions(required=False, help_text="The league's. Each table resolves them.")


class ClubChange(_ClubInput):
    name = name_field(required=False)


class OrganiserView(APIView):
    # Base for the routes that change a club.
    rate_limits = [limits.CHANGES]

    @property
    def reader(self) -> Reader:
        return Reader(caller_of(self.request))


class _ByClub(NewestFirst):
    ordering = ("club_name", "id")


def _own_club(player: Player, club_id: UUID) -> ClubJSON:
    return describe_club(Reader(player).own_entry(club_id))


class ClubsView(OrganiserView, PagedView):
    pagination_class = _ByClub
    queryset = Membership.objects.current().select_related("club")

    @extend_schema(operation_id="list_my_clubs", responses=Page[MyClubJSON])
    def get(self, request: Request) -> Response:
        """The clubs that the caller is in."""
        own = self.get_queryset().filter(player=caller_of(request))
        return self.page(own.annotate(club_name=F("club__name")), describe_my_club)

    @extend_schema(
        operation_id="create_club",
        parameters=[IDEMPOTENCY_KEY],
        request=NewClub,
        responses={201: ClubJSON},
        examples=[
            OpenApiExample(
                "A family",
                {"name": "Peeters", "members": ["Ana", "Bart"], "time_zone": "Europe/Brussels"},
                request_only=True,
            )
        ],
    )
    def post(self, request: Request) -> Response:
        """Start a club with a league and a running season. The caller is its organiser.

        403 `guest`, `clubs_closed`. 409 `too_many_clubs`, `too_many_members`.
        """
        player, body = account_of(request).player, NewClub.from_body(request)
        club_id = once_per_key(request, lambda: groups.start_group(player, **body).id)
        return Response(_own_club(player, club_id), status=201)


@does(Work.REPORT)
class ClubView(OrganiserView):
    @extend_schema(operation_id="get_club", responses=ClubJSON)
    def get(self, request: Request, id: UUID) -> Response:
        """For its current members."""
        return Response(_own_club(caller_of(request), id))

    @extend_schema(operation_id="update_club", request=ClubChange, responses=ClubJSON)
    def patch(self, request: Request, id: UUID) -> Response:
        """Change the fields that are given. A new time zone leaves earlier games' dates alone."""
        groups.change_club(self.reader.organised_club(id), **ClubChange.from_body(request))
        return Response(_own_club(caller_of(request), id))

    @extend_schema(operation_id="delete_club", responses={204: None})
    def delete(self, request: Request, id: UUID) -> Response:
        """Delete a self-started club. Its games stay, as their scorers' or the caller's own.

        409 `has_members`: other people with a login are still in it.
        """
        groups.delete_own_group(self.reader.organised_club(id), caller_of(request))
        return Response(status=204)


class LeaveClubView(APIView):
    @extend_schema(operation_id="leave_club", request=None, responses={204: None})
    def post(self, request: Request, id: UUID) -> Response:
        """Become a former member. The results stay, and leaving again changes nothing.

        409 `last_organiser`.
        """
        player = caller_of(request)
        Input.from_body(request)
        if (club := Club.objects.filter(id=id, memberships__player=player).first()) is None:
            raise Missing(NO_CLUB)
        joining.leave_club(club, player)
        return Response(status=204)
