"""Club nights. Members read them and organisers change them."""

from random import Random
from uuid import UUID

from django.db.models import F
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.codes import Code
from games.leagues import nights
from games.leagues.access import Reader
from games.leagues.models import Attendance, Night, Season
from games.leagues.night_view import (
    NightJSON,
    NightTableJSON,
    current_seats,
    describe_night,
    describe_tables,
    nights_to_describe,
)
from games.online.clocks import MAX_TURN_SECONDS, MIN_TURN_SECONDS
from games.refusals import Conflict, Missing
from games.rules import MIN_SEATS
from games.sentences import Sentence
from ohhell.api.authentication import caller_of
from ohhell.api.idempotency import IDEMPOTENCY_KEY, once_per_key
from ohhell.api.inputs import Input, Integer, Text
from ohhell.api.pages import NewestFirst, Page, PagedView
from ohhell.guards import limits
from players.models import Membership

MOST_PEOPLE = 900


def _who_came() -> serializers.ListField:
    return serializers.ListField(
        child=serializers.UUIDField(),
        min_length=MIN_SEATS,
        max_length=MOST_PEOPLE,
        help_text="The `member_id` of everyone who came.",
    )


class NewNight(Input):
    held_on = serializers.DateField(required=False, help_text="By default, the club's today.")
    members = _who_came()


class NightChange(Input):
    version = Text(max_length=64, help_text="That of the night that this change answers.")


class NightDate(NightChange):
    held_on = serializers.DateField()


class NightAttendance(NightChange):
    members = _who_came()


class PlayerMove(Input):
    member_id = serializers.UUIDField()
    table = Integer(
        min_value=1, max_value=nights.MAX_TABLE, help_text="An unused number makes a new table."
    )


class PlayerMoves(NightChange):
    moves = serializers.ListField(child=PlayerMove(), min_length=1, max_length=MOST_PEOPLE)


class TableStart(NightChange):
    turn_seconds = Integer(min_value=MIN_TURN_SECONDS, max_value=MAX_TURN_SECONDS, default=60)


class _SoonestFirst(NewestFirst):
    ordering = ("held_on", "night__created_at", "id")


class _LatestHeldFirst(NewestFirst):
    ordering = ("-held_on", "-created_at", "id")


def _night(request: Request, night_id: UUID) -> Night:
    night = Night.objects.select_related("season__league__club").filter(id=night_id).first()
    if night is None or not Reader(caller_of(request)).is_inside(night.season.league):
        raise Missing(nights.NO_NIGHT)
    return night


def _organised_night(request: Request, night_id: UUID) -> Night:
    night = _night(request, night_id)
    Reader(caller_of(request)).require_organiser(night.season.league.club_id)
    return night


def _members(season: Season, ids: list[UUID]) -> list[Membership]:
    found = season.league.club.memberships.in_bulk(ids)
    if found.keys() != set(ids):
        message = Sentence("Everyone who came must be a member of the club.")
        raise Conflict(Code.NOT_A_MEMBER, message, "members")
    return [found[member] for member in dict.fromkeys(ids)]


def _answer(night_id: UUID, status: int = 200) -> Response:
    if (night := nights_to_describe().filter(id=night_id).first()) is None:
        raise Missing(nights.NO_NIGHT)
    return Response(describe_night(night), status=status)


class MyTablesView(PagedView):
    pagination_class = _SoonestFirst
    queryset = Attendance.objects.none()

    @extend_schema(operation_id="list_my_tables", responses=Page[NightTableJSON])
    def get(self, request: Request) -> Response:
        """The caller's tables from the club's yesterday on, and any still running, soonest first.

        Closed seasons are left out, and so is a table whose game was voided and not replaced.
        """
        seats = current_seats(caller_of(request)).select_related("night__season__league")
        shown = self.rows_on_page(seats.annotate(held_on=F("night__held_on")))
        return self.get_paginated_response(describe_tables(shown))


class NightsView(PagedView):
    rate_limits = [limits.CHANGES]
    pagination_class = _LatestHeldFirst
    queryset = nights_to_describe()

    @extend_schema(operation_id="list_nights", responses=Page[NightJSON])
    def get(self, request: Request, id: UUID) -> Response:
        """The season's nights, latest first. Only for the club's members, in any league."""
        reader = Reader(caller_of(request))
        season = reader.season(id)
        reader.club(season.league.club_id)
        return self.page(self.get_queryset().filter(season=season), describe_night)

    @extend_schema(
        operation_id="create_night",
        parameters=[IDEMPOTENCY_KEY],
        request=NewNight,
        responses={201: NightJSON},
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Draw tables for those who came. 409 `season_closed`, `outside_season`, `not_a_member`."""
        player = caller_of(request)
        season = Reader(player).organised_season(id)
        body = NewNight.from_body(request)

        def create() -> UUID:
            day = body.get("held_on") or season.league.club.today()
            return nights.create_night(season, day, _members(season, body["members"]), Random()).id

        return _answer(once_per_key(request, create), 201)


class NightView(APIView):
    @extend_schema(operation_id="get_night", responses=NightJSON)
    def get(self, request: Request, id: UUID) -> Response:
        """Its tables, with their games."""
        return _answer(_night(request, id).id)

    @extend_schema(operation_id="change_night_date", request=NightDate, responses=NightJSON)
    def patch(self, request: Request, id: UUID) -> Response:
        """Games that are in keep their own dates. 409 `stale_night`, `outside_season`."""
        night, body = _organised_night(request, id), NightDate.from_body(request)
        nights.change_date(night, body["held_on"], body["version"])
        return _answer(id)


class DeleteNightView(APIView):
    rate_limits = [limits.CHANGES]

    @extend_schema(operation_id="delete_night", request=NightChange, responses={204: None})
    def post(self, request: Request, id: UUID) -> Response:
        """409 `stale_night`, `has_results`. Once the night is gone, 404."""
        night, body = _organised_night(request, id), NightChange.from_body(request)
        nights.delete_night(night, body["version"])
        return Response(status=204)


class AttendanceView(APIView):
    rate_limits = [limits.CHANGES]

    @extend_schema(operation_id="set_attendance", request=NightAttendance, responses=NightJSON)
    def put(self, request: Request, id: UUID) -> Response:
        """Say who came. Latecomers are seated, and the others stay where they can.

        409 `stale_night`, `not_a_member`, `table_has_result`, `table_size`.
        """
        night, body = _organised_night(request, id), NightAttendance.from_body(request)
        members = _members(night.season, body["members"])
        nights.set_attendance(night, members, Random(), body["version"])
        return _answer(id)


class DrawView(APIView):
    rate_limits = [limits.CHANGES]

    @extend_schema(operation_id="draw_again", request=NightChange, responses=NightJSON)
    def post(self, request: Request, id: UUID) -> Response:
        """Draw the tables that have no game again. 409 `stale_night`."""
        night, body = _organised_night(request, id), NightChange.from_body(request)
        nights.redraw(night, body["version"])
        return _answer(id)


class MovePlayersView(APIView):
    rate_limits = [limits.CHANGES]

    @extend_schema(operation_id="move_players", request=PlayerMoves, responses=NightJSON)
    def post(self, request: Request, id: UUID) -> Response:
        """Move them all, or none. 409 `stale_night`, `table_has_result`, `table_size`."""
        night, body = _organised_night(request, id), PlayerMoves.from_body(request)
        moves = {move["member_id"]: move["table"] for move in body["moves"]}
        nights.move(night, moves, body["version"])
        return _answer(id)


class StartTableView(APIView):
    rate_limits = [limits.CHANGES]

    @extend_schema(operation_id="start_table", request=TableStart, responses=NightJSON)
    def post(self, request: Request, id: UUID, number: int) -> Response:
        """Start the table's game online. 409 `stale_night`, `no_login`, `table_has_result`."""
        night, body = _organised_night(request, id), TableStart.from_body(request)
        nights.start_online(night, number, body["turn_seconds"], body["version"])
        return _answer(id)
