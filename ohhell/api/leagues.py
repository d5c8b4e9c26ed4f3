"""Leagues: their settings, standings, ratings and downloads."""

from collections.abc import Callable
from typing import Any, TypeVar
from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext_lazy as _
from drf_spectacular.utils import extend_schema
from rest_framework.permissions import SAFE_METHODS, IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from games.leagues import exports, reports
from games.leagues.access import Reader
from games.leagues.groups import change_league
from games.leagues.league_view import LeagueJSON, describe_league
from games.leagues.member_records import MemberRecordJSON, member_record
from games.leagues.models import League
from games.records.sheet import MAX_DECKS
from ohhell.api.access import RefusesInJSON, SpectatorView
from ohhell.api.authentication import caller_of, viewer_of
from ohhell.api.downloads import SPREADSHEET_TYPE, SPREADSHEETS, download, require_file_type
from ohhell.api.inputs import Boolean, Input, Integer, name_field
from ohhell.api.pages import ByName, Page, PagedView
from ohhell.api.paper_inputs import PaperRuleOptions
from players.work import Work, does

_Method = TypeVar("_Method", bound=Callable[..., HttpResponse])


class LeagueChange(Input):
    name = name_field(required=False)
    public = Boolean(required=False, help_text="Anyone may see standings, results and names.")
    members_score = Boolean(required=False, help_text="Any member may add a game.")
    rules = PaperRuleOptions(required=False, help_text="All of them, for games from now on.")
    decks = Integer(min_value=1, max_value=MAX_DECKS, required=False)


class LeagueReadingView(SpectatorView):
    # Base for routes that anyone may read if the league is public. A change needs a login.
    log_in_message = _(
        "No public league, season or player has that id. Log in to see a private one."
    )

    @property
    def reader(self) -> Reader:
        return Reader(viewer_of(self.request))

    def get_permissions(self) -> Any:
        reads = self.request.method in SAFE_METHODS
        return super().get_permissions() if reads else [IsAuthenticated()]


class LeaguesView(PagedView):
    pagination_class = ByName
    queryset = League.objects.select_related("club").prefetch_related("seasons")

    @extend_schema(operation_id="list_my_leagues", responses=Page[LeagueJSON])
    def get(self, request: Request) -> Response:
        """The leagues of the caller's clubs."""
        own = {member.club_id: member for member in caller_of(request).memberships.current()}
        leagues = self.get_queryset().filter(club__in=own)
        return self.page(leagues, lambda league: describe_league(league, own[league.club_id]))


class LeagueView(LeagueReadingView):
    @extend_schema(operation_id="get_league", responses=LeagueJSON)
    def get(self, request: Request, id: UUID) -> Response:
        """Its rules, and its seasons with their formulas."""
        league = self.reader.league(id)
        return Response(describe_league(league, self.reader.membership(league.club_id)))

    @extend_schema(operation_id="update_league", request=LeagueChange, responses=LeagueJSON)
    def patch(self, request: Request, id: UUID) -> Response:
        """Change the fields that are given. The rules must work at a table of every size."""
        change_league(self.reader.organised_league(id), **LeagueChange.from_body(request))
        return self.get(request, id)


class RatingsView(LeagueReadingView):
    @extend_schema(operation_id="get_ratings", responses=reports.RatingsJSON)
    def get(self, request: Request, id: UUID) -> Response:
        """From the counted games of all of the league's seasons."""
        return Response(reports.league_ratings(self.reader.league(id)))


@does(Work.REPORT)
class MemberView(LeagueReadingView):
    @extend_schema(operation_id="get_member_record", responses=MemberRecordJSON)
    def get(self, request: Request, id: UUID, member_id: UUID) -> Response:
        """A member's rating history and statistics. Outsiders see only those who have played."""
        league = self.reader.league(id)
        return Response(member_record(league, self.reader.member(league, member_id)))


@does(Work.REPORT)
class StandingsView(LeagueReadingView):
    @extend_schema(operation_id="get_standings", responses=reports.StandingsJSON)
    def get(self, request: Request, id: UUID) -> Response:
        """Everyone with a counted game in the season."""
        return Response(reports.describe_standings(self.reader.season(id)))


def _export_schema(operation_id: str) -> Callable[[_Method], _Method]:
    return extend_schema(
        operation_id=operation_id,
        parameters=[SPREADSHEET_TYPE],
        responses=SPREADSHEETS,
    )


@does(Work.FILE)
class StandingsExportView(RefusesInJSON, LeagueReadingView):
    @_export_schema("export_standings")
    def get(self, request: Request, id: UUID, file_type: str) -> HttpResponse:
        """The standings as a spreadsheet."""
        require_file_type(file_type)
        return download(exports.export_standings(self.reader.season(id)), file_type)


@does(Work.FILE)
class ResultsExportView(RefusesInJSON, LeagueReadingView):
    @_export_schema("export_results")
    def get(self, request: Request, id: UUID, file_type: str) -> HttpResponse:
        """The totals of the counted games, a row for each player. It can be imported again."""
        require_file_type(file_type)
        return download(exports.export_results(self.reader.season(id)), file_type)


@does(Work.FILE)
class RatingsExportView(RefusesInJSON, LeagueReadingView):
    @_export_schema("export_ratings")
    def get(self, request: Request, id: UUID, file_type: str) -> HttpResponse:
        """The ratings as a spreadsheet."""
        require_file_type(file_type)
        return download(exports.export_ratings(self.reader.league(id)), file_type)
