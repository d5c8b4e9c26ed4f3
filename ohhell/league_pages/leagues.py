"""A league's page, a member's page, and their downloads."""

from collections.abc import Sequence
from datetime import date
from uuid import UUID

from django.core.paginator import Paginator
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.leagues import reports
from games.leagues.exports import FILE_TYPES, SEASON_EXPORTS, export_ratings
from games.leagues.member_records import member_record
from games.leagues.models import League, Season, SeasonTournament
from games.leagues.played import LATEST_FIRST
from games.leagues.tournaments.season_view import tournaments_without_result
from games.refusals import Missing
from games.sentences import Sentence
from ohhell.api.downloads import download
from ohhell.league_pages.visitors import page, reader_of
from players.work import Work, does

RESULTS_A_PAGE = 12


@does(Work.REPORT)
@require_safe
@page
def league_page(
    request: HttpRequest, league_id: UUID, season_id: UUID | None = None
) -> HttpResponse:
    reader = reader_of(request)
    league = reader.league(league_id)
    seasons = list(_seasons(league))
    season = _season(league, season_id) if season_id else _current(seasons, league.club.today())
    inside = reader.is_inside(league)
    context = {
        "league": league,
        "inside": inside,
        "seasons": seasons,
        "season": season,
        "ratings": reports.league_ratings(league),
    }
    if season is not None:
        results = season.results.begun().select_related("game").order_by(*LATEST_FIRST)
        shown = Paginator(results, RESULTS_A_PAGE).get_page(request.GET.get("page"))
        context |= {
            "standings": reports.season_standings(season),
            "results": reports.describe_results(season, list(shown), reader),
            "page": shown,
        }
        if vars(season)["has_tournaments"]:
            context["tournaments"] = tournaments_without_result(season, reader.player)
    return render(request, "ohhell/leagues/league.html", context)


@does(Work.REPORT)
@require_safe
@page
def member_page(request: HttpRequest, league_id: UUID, member_id: UUID) -> HttpResponse:
    reader = reader_of(request)
    league = reader.league(league_id)
    record = member_record(league, reader.member(league, member_id))
    return render(request, "ohhell/leagues/member.html", {"league": league, "record": record})


@does(Work.FILE)
@require_safe
@page
def season_export(
    request: HttpRequest, league_id: UUID, season_id: UUID, what: str, file_type: str
) -> HttpResponse:
    season = _season(reader_of(request).league(league_id), season_id)
    if what not in SEASON_EXPORTS or file_type not in FILE_TYPES:
        raise Missing(Sentence("There is no such download."))
    return download(SEASON_EXPORTS[what](season), file_type)


@does(Work.FILE)
@require_safe
@page
def ratings_export(request: HttpRequest, league_id: UUID, file_type: str) -> HttpResponse:
    league = reader_of(request).league(league_id)
    if file_type not in FILE_TYPES:
        raise Missing(Sentence("There is no such download."))
    return download(export_ratings(league), file_type)


def _seasons(league: League) -> QuerySet[Season]:
    tournaments = SeasonTournament.objects.filter(season=OuterRef("id"))
    return league.seasons.annotate(has_tournaments=Exists(tournaments))


def _season(league: League, season_id: UUID) -> Season:
    if (season := _seasons(league).filter(id=season_id).first()) is None:
        raise Missing(Sentence("This league has no such season."))
    return season


def _current(latest_first: Sequence[Season], today: date) -> Season | None:
    """The latest season that has begun, or else the next one to begin."""
    begun = (season for season in latest_first if season.starts_on <= today)
    return next(begun, latest_first[-1] if latest_first else None)
