"""Duplicate tournaments: starting one, entering it, its standings and comparing tables."""

from typing import Any
from uuid import UUID

from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework import serializers
from rest_framework.permissions import SAFE_METHODS, AllowAny, IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.bots import STRONG
from games.leagues.access import Reader
from games.leagues.tournaments.counting import start_for_season
from games.models import Tournament
from games.table_view import GameViewJSON
from games.tournaments import closing, entries, setup
from games.tournaments.access import find_tournament, tournament_run_by, tournament_with_code
from games.tournaments.comparison import ComparisonJSON, compare
from games.tournaments.standings import MOST_ROWS, TournamentStandingsJSON, describe_standings
from games.tournaments.tournament_view import (
    DailyTournamentJSON,
    TournamentJSON,
    describe_daily,
    describe_tournament,
    describe_tournaments,
)
from ohhell.api.access import SpectatorView
from ohhell.api.authentication import caller_of, viewer_of
from ohhell.api.games import BotLevel, TableRules, view_of
from ohhell.api.idempotency import IDEMPOTENCY_KEY, once_per_key
from ohhell.api.inputs import Input, name_field
from ohhell.api.join_codes import code_field
from ohhell.api.pages import Page, PagedView
from ohhell.guards import limits
from players.models import Player
from players.work import Work, does


class TournamentChange(Input):
    name = name_field(allow_blank=True, required=False)
    closes_at = serializers.DateTimeField(
        required=False,
        help_text=f"Within {setup.LONGEST.days} days. At first, in {setup.USUAL_LENGTH.days}.",
    )


class NewTournament(TournamentChange, TableRules):
    bot = BotLevel(default=STRONG, help_text="The level of every entrant's opponents.")
    season = serializers.UUIDField(
        required=False,
        allow_null=True,
        help_text="For an organiser: a season in which it counts. Only its club's members enter, "
        "and without `rules` they play by the league's.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if (season := attrs.pop("season", None)) is None:
            return super().validate(attrs)
        options = attrs.pop("rules") or None
        return {**attrs, "season": season, "options": options}


class TournamentCode(Input):
    code = code_field(
        "Its `join_code`, unless it is daily, your own or your club's.",
        required=False,
        allow_blank=True,
    )


class CodeToFind(Input):
    code = code_field("The tournament's `join_code`, in any case.")


class StandingsQuery(TournamentCode):
    limit = serializers.IntegerField(min_value=1, max_value=MOST_ROWS, default=MOST_ROWS)
    offset = serializers.IntegerField(min_value=0, max_value=10**9, default=0)


class ComparisonQuery(Input):
    player_id = serializers.UUIDField(required=False, help_text="The other entrant. Or else par.")


class TournamentFilter(Input):
    daily = serializers.BooleanField(required=False, help_text="Only daily ones, or none of them.")
    closed = serializers.BooleanField(required=False, help_text="Only closed ones, or none.")
    club = serializers.UUIDField(required=False, help_text="Only this club's.")


def _described(tournament_id: UUID, viewer: Player | None, code: str = "") -> TournamentJSON:
    return describe_tournament(find_tournament(tournament_id, viewer, code), viewer)


def _create(player: Player, season: UUID | None = None, **body: Any) -> Tournament:
    if season is None:
        return setup.create_tournament(player, **body)
    return start_for_season(player, Reader(player).organised_season(season), **body)


class TournamentsView(PagedView):
    queryset = Tournament.objects.all()
    rate_limits = [limits.NEW_GAMES]

    @extend_schema(
        operation_id="list_my_tournaments",
        parameters=[TournamentFilter],
        responses=Page[TournamentJSON],
    )
    def get(self, request: Request) -> Response:
        """Those that the caller started or entered, and their clubs', newest first."""
        player, asked = caller_of(request), TournamentFilter.among(request)
        rows = Tournament.objects.of(player)
        if "daily" in asked:
            rows = rows.filter(day__isnull=not asked["daily"])
        if "closed" in asked:
            rows = rows.filter(closed_at__isnull=not asked["closed"])
        if "club" in asked:
            rows = rows.filter(club=asked["club"])
        page = self.rows_on_page(rows, list(TournamentFilter().fields))
        return self.get_paginated_response(describe_tournaments(page, player))

    @extend_schema(
        operation_id="create_tournament",
        parameters=[IDEMPOTENCY_KEY],
        request=NewTournament,
        responses={201: TournamentJSON},
        examples=[
            OpenApiExample(
                "Nine rounds for friends",
                {"seats": 4, "name": "Friday", "rules": {"max_cards": 5}},
                request_only=True,
            )
        ],
    )
    def post(self, request: Request) -> Response:
        """Start a tournament and draw its deals. The caller has not entered it yet.

        With `season`: 403 `no_organiser`; 409 `season_closed`, `outside_season`, `scores_needed`.
        """
        player, body = caller_of(request), NewTournament.from_body(request)
        tournament_id = once_per_key(request, lambda: _create(player, **body).id)
        location = reverse("api:tournament", args=[tournament_id])
        return Response(_described(tournament_id, player), 201, headers={"Location": location})


class DailyTournamentView(APIView):
    permission_classes = [AllowAny]

    @extend_schema(operation_id="get_daily_tournament", responses=DailyTournamentJSON)
    def get(self, request: Request) -> Response:
        """Today's tournament, which anyone may enter, with yesterday's result."""
        return Response(describe_daily(viewer_of(request)))


class FindTournamentView(APIView):
    rate_limits = [limits.JOINS]

    @extend_schema(operation_id="find_tournament", request=CodeToFind, responses=TournamentJSON)
    def post(self, request: Request) -> Response:
        """The tournament that has this code, until it has closed. This does not enter it."""
        player = caller_of(request)
        tournament = tournament_with_code(CodeToFind.from_body(request)["code"])
        return Response(describe_tournament(tournament, player))


class TournamentReader(SpectatorView):
    log_in_message = _("Log in to see this tournament, or use its link.")

    def get_permissions(self) -> list[Any]:
        return [AllowAny() if self.request.method in SAFE_METHODS else IsAuthenticated()]


class TournamentView(TournamentReader):
    @extend_schema(
        operation_id="get_tournament", parameters=[TournamentCode], responses=TournamentJSON
    )
    def get(self, request: Request, id: UUID) -> Response:
        """Its rules, its times and the caller's entry. It holds no card."""
        return Response(_described(id, viewer_of(request), **TournamentCode.from_query(request)))

    @extend_schema(
        operation_id="change_tournament", request=TournamentChange, responses=TournamentJSON
    )
    def patch(self, request: Request, id: UUID) -> Response:
        """Rename it, or move its closing time. 403 `not_creator`; 409 `tournament_closed`."""
        player, body = caller_of(request), TournamentChange.from_body(request)
        setup.change_tournament(tournament_run_by(id, player).id, **body)
        return Response(_described(id, player))

    @extend_schema(operation_id="delete_tournament", responses={204: None})
    def delete(self, request: Request, id: UUID) -> Response:
        """Delete one that nobody has entered. 403 `not_creator`; 409 `has_entries`."""
        setup.delete_tournament(tournament_run_by(id, caller_of(request)).id)
        return Response(status=204)


class CloseView(APIView):
    rate_limits = [limits.CHANGES]

    @extend_schema(operation_id="close_tournament", request=None, responses=TournamentJSON)
    def post(self, request: Request, id: UUID) -> Response:
        """Take no more entries. Tables under way have until `finish_by`. 403 `not_creator`."""
        Input.from_body(request)
        player = caller_of(request)
        closing.close_now(tournament_run_by(id, player).id)
        return Response(_described(id, player))


class EnterView(APIView):
    rate_limits = [limits.JOINS]

    @extend_schema(operation_id="enter_tournament", request=TournamentCode, responses=GameViewJSON)
    def post(self, request: Request, id: UUID) -> Response:
        """Open the caller's own table, which starts at once. Later calls answer with that table.

        403 `not_a_member`; 409 `tournament_closed`, `too_many_games`.
        """
        player, body = caller_of(request), TournamentCode.from_body(request)
        return Response(view_of(entries.enter(id, player, **body), player))


class TournamentStandingsView(TournamentReader):
    @extend_schema(
        operation_id="get_tournament_standings",
        parameters=[StandingsQuery],
        responses=TournamentStandingsJSON,
    )
    def get(self, request: Request, id: UUID) -> Response:
        """The results so far, by total. Par and the bot accounts stand beside the people."""
        viewer, query = viewer_of(request), StandingsQuery.from_query(request)
        tournament = find_tournament(id, viewer, query.pop("code", ""))
        return Response(describe_standings(tournament, viewer, **query))


@does(Work.REPORT)
class ComparisonView(TournamentReader):
    @extend_schema(
        operation_id="compare_tables", parameters=[ComparisonQuery], responses=ComparisonJSON
    )
    def get(self, request: Request, id: UUID) -> Response:
        """The caller's rounds beside another entrant's and par's, and where the play parted.

        403 `deals_hidden` until the caller has finished or the tournament has closed.
        """
        viewer, query = viewer_of(request), ComparisonQuery.from_query(request)
        return Response(compare(find_tournament(id, viewer), viewer, query.get("player_id")))
