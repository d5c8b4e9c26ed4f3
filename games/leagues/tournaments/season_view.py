"""Where tournaments count, for the API and for pages."""

from collections.abc import Collection
from typing import Annotated, Any, TypedDict
from uuid import UUID

from django.db.models import Exists, OuterRef, QuerySet

from games.leagues.models import Season, SeasonTournament
from games.models import Tournament
from games.own_reasons import shown_reason
from games.tournaments.leagues import TournamentSeasonJSON
from players.models import Club, Player


def describe_seasons(
    ids: Collection[UUID], viewer: Player | None, **_: Any
) -> dict[UUID, TournamentSeasonJSON]:
    """Receives `seasons_wanted`. A tournament's link does not reveal a private league."""
    rows = SeasonTournament.objects.filter(tournament__in=ids)
    found = list(rows.select_related("tournament", "season__league", "result"))
    clubs = set(Club.objects.of(viewer).values_list("id", flat=True)) if viewer and found else set()
    return {
        each.tournament_id: {
            "id": each.season_id,
            "name": each.season.name,
            "league": {"id": league.id, "name": league.name},
            "voided": each.voided,
            "void_reason": shown_reason(each.void_reason) if league.club_id in clubs else "",
            "too_few_players": each.has_too_few,
            "game_id": each.result.game_id if each.result else None,
        }
        for each in found
        if (league := each.season.league).public or league.club_id in clubs
    }


class ResultTournamentJSON(TypedDict):
    id: UUID
    name: Annotated[str, "It may be empty."]
    can_open: Annotated[bool, "Whether the caller may read it without its code."]


def tournaments_of_results(
    result_ids: Collection[int], viewer: Player | None
) -> dict[int, ResultTournamentJSON]:
    rows = _with_can_open(SeasonTournament.objects.filter(result__in=result_ids), viewer)
    return {
        result_id: {"id": tournament_id, "name": name, "can_open": can_open}
        for result_id, tournament_id, name, can_open in rows.values_list(
            "result", "tournament", "tournament__name", "can_open"
        )
    }


def tournaments_without_result(season: Season, viewer: Player | None) -> QuerySet[Any]:
    """Those that are open, and those that closed and do not count. Each has `can_open`."""
    rows = season.tournaments.filter(result=None).select_related("tournament")
    return _with_can_open(rows.order_by("-tournament__closes_at"), viewer)


def _with_can_open(rows: QuerySet[SeasonTournament], viewer: Player | None) -> QuerySet[Any]:
    known = Tournament.objects.known_to(viewer).filter(id=OuterRef("tournament"))
    return rows.annotate(can_open=Exists(known))
