"""Leagues and their seasons: standings, ratings, results and their downloads."""

from collections.abc import Callable
from typing import TypeVar
from uuid import UUID

from django.db.models import CharField, Value
from django.db.models.functions import Cast, Coalesce, Concat, Left, LPad
from django.http import HttpResponse
from django.utils.translation import gettext_lazy as _
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.leagues import exports, reports
from games.leagues.access import Reader
from games.leagues.league_view import LeagueJSON, describe_league
from games.leagues.member_records import MemberRecordJSON, member_record
from games.leagues.models import League, Result
from ohhell.api.access import RefusesInJSON, SpectatorView
from ohhell.api.authentication import caller_of, viewer_of
from ohhell.api.downloads import SPREADSHEET_TYPE, SPREADSHEETS, download, require_file_type
from ohhell.api.pages import NewestFirst, Page, PagedView

_Method = TypeVar("_Method", bound=Callable[..., HttpResponse])

# DRF's cursor holds only one value, so date, time and id are joined into one sortable text.
_ORDER_OF_PLAY = Concat(
    Cast("game__played_on", CharField()),
    Coalesce(Left(Cast("game__start_time", CharField()), 8), Value("99:99:99")),
    LPad(Cast("id", CharField()), 19, Value("0")),
)


class _ByName(NewestFirst):
    ordering = ("name", "id")


class _LatestPlayedFirst(NewestFirst):
    ordering = ("-order_of_play",)


class _LeagueView(SpectatorView):
    log_in_message = _(
        "No public league, season or player has that id. Log in to see a private one."
    )

    @property
    def reader(self) -> Reader:
        return Reader(viewer_of(self.request))


class LeaguesView(PagedView):
    pagination_class = _ByName
    queryset = League.objects.select_related("club").prefetch_related("seasons")

    @extend_schema(operation_id="list_my_leagues", responses=Page[LeagueJSON])
    def get(self, request: Request) -> Response:
        """The leagues of the caller's clubs."""
        own = {member.club_id: member for member in caller_of(request).memberships.current()}
        leagues = self.get_queryset().filter(club__in=own)
        return self.page(leagues, lambda league: describe_league(league, own[league.club_id]))


class LeagueView(_LeagueView):
    @extend_schema(operation_id="get_league", responses=LeagueJSON)
    def get(self, request: Request, id: UUID) -> Response:
        """Its rules, and its seasons with their formulas."""
        league = self.reader.league(id)
        return Response(describe_league(league, self.reader.membership(league.club_id)))


class RatingsView(_LeagueView):
    @extend_schema(operation_id="get_ratings", responses=reports.RatingsJSON)
    def get(self, request: Request, id: UUID) -> Response:
        """From the counted games of all of the league's seasons."""
        return Response(reports.league_ratings(self.reader.league(id)))


class MemberView(_LeagueView):
    @extend_schema(operation_id="get_member_record", responses=MemberRecordJSON)
    def get(self, request: Request, id: UUID, member_id: UUID) -> Response:
        """A member's rating history and statistics. Outsiders see only those who have played."""
        league = self.reader.league(id)
        return Response(member_record(league, self.reader.member(league, member_id)))


class StandingsView(_LeagueView):
    @extend_schema(operation_id="get_standings", responses=reports.StandingsJSON)
    def get(self, request: Request, id: UUID) -> Response:
        """Everyone with a counted game in the season."""
        return Response(reports.describe_standings(self.reader.season(id)))


class ResultsView(_LeagueView, PagedView):
    pagination_class = _LatestPlayedFirst
    queryset = Result.objects.select_related("game").annotate(order_of_play=_ORDER_OF_PLAY)

    @extend_schema(operation_id="list_results", responses=Page[reports.ResultJSON])
    def get(self, request: Request, id: UUID) -> Response:
        """The season's games, latest played first, voided and unfinished ones too."""
        season = self.reader.season(id)
        shown = self.rows_on_page(self.get_queryset().filter(season=season))
        inside = self.reader.is_inside(season.league)
        return self.get_paginated_response(reports.describe_results(season, shown, reasons=inside))


def _export_schema(operation_id: str) -> Callable[[_Method], _Method]:
    return extend_schema(
        operation_id=operation_id,
        parameters=[SPREADSHEET_TYPE],
        responses=SPREADSHEETS,
    )


class StandingsExportView(RefusesInJSON, _LeagueView):
    @_export_schema("export_standings")
    def get(self, request: Request, id: UUID, file_type: str) -> HttpResponse:
        """The standings as a spreadsheet."""
        require_file_type(file_type)
        return download(exports.export_standings(self.reader.season(id)), file_type)


class ResultsExportView(RefusesInJSON, _LeagueView):
    @_export_schema("export_results")
    def get(self, request: Request, id: UUID, file_type: str) -> HttpResponse:
        """The totals of the counted games, a row for each player. It can be imported again."""
        require_file_type(file_type)
        return download(exports.export_results(self.reader.season(id)), file_type)


class RatingsExportView(RefusesInJSON, _LeagueView):
    @_export_schema("export_ratings")
    def get(self, request: Request, id: UUID, file_type: str) -> HttpResponse:
        """The ratings as a spreadsheet."""
        require_file_type(file_type)
        return download(exports.export_ratings(self.reader.league(id)), file_type)
