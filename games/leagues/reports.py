"""Standings, ratings and results as JSON, for the API, pages and files."""

from collections.abc import Sequence
from datetime import date, time
from typing import Annotated, TypedDict
from uuid import UUID

from games.leagues.access import Reader
from games.leagues.league_view import (
    LeagueNameJSON,
    MemberNameJSON,
    SeasonJSON,
    describe_league_name,
    describe_member,
    describe_season,
)
from games.leagues.maths.skill import PROVISIONAL_GAMES, Skill, is_provisional
from games.leagues.maths.standings import TIE_BREAKS, showings
from games.leagues.models import League, Result, Season
from games.leagues.played import played
from games.leagues.standings_cache import current_standings
from games.leagues.tournaments.season_view import ResultTournamentJSON, tournaments_of_results
from games.models import Game, Status
from games.own_reasons import shown_reason
from games.shapes import known
from games.table_view import KindJSON, StatusJSON
from players.models import Membership


class StandingJSON(MemberNameJSON):
    rank: Annotated[int | None, "Null with too few games."]
    points: float
    games: int
    counted: Annotated[int, "How many of the games are in `points`."]
    wins: int
    total_score: int
    decided_by: Annotated[str | None, known(TIE_BREAKS)]


class StandingsJSON(TypedDict):
    league: LeagueNameJSON
    season: SeasonJSON
    standings: Annotated[list[StandingJSON], "Best first, then those without a rank."]


class SkillJSON(TypedDict):
    rating: float
    deviation: Annotated[float, "The rating's uncertainty, as one standard deviation."]
    games: int
    provisional: Annotated[bool, f"With fewer than {PROVISIONAL_GAMES} games."]


class RatingJSON(MemberNameJSON, SkillJSON):
    rank: Annotated[int | None, "Null while provisional."]


class RatingsJSON(TypedDict):
    updating: Annotated[bool, "A change of results is not in these ratings yet."]
    ratings: Annotated[list[RatingJSON], "Highest first, then the provisional ones."]


class ResultPlayerJSON(MemberNameJSON):
    total: int
    absent: Annotated[bool, "Was not there at the end, and so ranks last."]
    place: Annotated[int | None, "Null until the game is finished."]
    points: Annotated[float | None, "By the season's formula, if the game counts."]
    rating_change: Annotated[float | None, "Null until the game is rated."]


class ResultJSON(TypedDict):
    game_id: UUID
    kind: KindJSON
    status: StatusJSON
    played_on: date
    start_time: time | None
    table: Annotated[int | None, "Its number at a club night."]
    counts: Annotated[bool, "Finished, and not voided."]
    voided: bool
    void_reason: Annotated[str, "Empty for those outside the club."]
    can_open: Annotated[bool, "Whether the caller may read the game itself."]
    tournament: Annotated[
        ResultTournamentJSON | None, "If the game is the sheet of a tournament's totals."
    ]
    players: Annotated[list[ResultPlayerJSON], "By place, without bots."]


def describe_skill(skill: Skill) -> SkillJSON:
    return {
        "rating": skill.rating,
        "deviation": skill.deviation,
        "games": skill.games,
        "provisional": is_provisional(skill),
    }


def describe_standings(season: Season) -> StandingsJSON:
    return {
        "league": describe_league_name(season.league),
        "season": describe_season(season),
        "standings": season_standings(season),
    }


def season_standings(season: Season) -> list[StandingJSON]:
    rows = current_standings(season)
    rows.sort(key=lambda row: (row[1].position, row[0].folded_name))
    return [
        {
            "rank": row.rank,
            **describe_member(member),
            "points": float(row.points),
            "games": len(row.record.games),
            "counted": row.counted,
            "wins": row.record.wins,
            "total_score": row.record.total_score,
            "decided_by": row.decided_by,
        }
        for member, row in rows
    ]


def league_ratings(league: League) -> RatingsJSON:
    """Highest first, with provisional ratings last and without a rank."""
    updating = league.rating_chores.exists()
    ratings = sorted(
        league.ratings.select_related("member__player"),
        key=lambda row: (is_provisional(row.skill), -row.rating, row.member.folded_name),
    )
    ranks: dict[float, int] = {}
    return {
        "updating": updating,
        "ratings": [
            {
                "rank": None if is_provisional(row.skill) else ranks.setdefault(row.rating, rank),
                **describe_member(row.member),
                **describe_skill(row.skill),
            }
            for rank, row in enumerate(ratings, 1)
        ],
    }


def describe_results(
    season: Season, results: Sequence[Result], reader: Reader | None = None
) -> list[ResultJSON]:
    """For results of one season, fetched with their `game`. Players are listed by place.

    Why a game was voided is the club's own business, so a `reader` outside it is not told.
    """
    inside, own = reader is None or reader.is_inside(season.league), set()
    if not inside and reader is not None and reader.player is not None:
        own = set(
            Game.objects.of(reader.player)
            .filter(result__season=season)
            .values_list("id", flat=True)
        )
    club_id = season.league.club_id
    chosen = season.results.all()
    if len(results) <= 500:
        chosen = chosen.filter(id__in=[result.id for result in results])
    games = {game.result_id: game.finishes for game in played(chosen, club_id)}
    members = _members(club_id)
    rows = chosen.values_list("id", "rating_changes__member", "rating_changes__change", "counting")
    changes = {(result, member): change for result, member, change, _ in rows}
    of_tournaments = {result for result, *_, tournament in rows if tournament}
    tournaments = tournaments_of_results(of_tournaments, reader.player if reader else None)
    described: list[ResultJSON] = []
    for result in results:
        game, finishes = result.game, games[result.id]
        counts = game.status == Status.FINISHED and not result.voided
        # A game is only ever put in a season that covers its date.
        assert game.played_on is not None
        players: list[ResultPlayerJSON] = [
            {
                **describe_member(members[member]),
                "total": finish.total,
                "absent": finish.absent,
                "place": showing.place if game.status == Status.FINISHED else None,
                "points": float(showing.points(season.formula)) if counts else None,
                "rating_change": changes.get((result.id, member)) if counts else None,
            }
            for (member, finish), showing in zip(
                finishes.items(), showings(list(finishes.values())), strict=True
            )
            if member in members
        ]
        described.append(
            {
                "game_id": game.id,
                "kind": game.kind,
                "status": game.status,
                "played_on": game.played_on,
                "start_time": game.start_time,
                "table": result.table,
                "counts": counts,
                "voided": result.voided,
                "void_reason": shown_reason(result.void_reason) if inside else "",
                "can_open": inside or game.public or game.id in own,
                "tournament": tournaments.get(result.id),
                "players": sorted(players, key=lambda player: player["place"] or 0),
            }
        )
    return described


def _members(club_id: UUID) -> dict[UUID, Membership]:
    return Membership.objects.filter(club=club_id).select_related("player").in_bulk()
