"""Standings, ratings, results and a member's record as JSON, for the API, pages and files."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from games.leagues.maths.finishes import finishing_places
from games.leagues.maths.skill import Skill, is_provisional
from games.leagues.maths.standings import showings, standings
from games.leagues.models import Attendance, League, RatingChange, Result, Season
from games.leagues.played import Played, played
from games.models import Status
from games.records.statistics import statistics_over
from players.models import Membership


def describe_member(member: Membership) -> dict[str, Any]:
    return {"member_id": member.id, "player_id": member.player_id, "name": member.name}


def describe_skill(skill: Skill) -> dict[str, Any]:
    return {**skill._asdict(), "provisional": is_provisional(skill)}


def season_standings(season: Season) -> list[dict[str, Any]]:
    club_id = season.league.club_id
    # Members before games: one who is merged away in between is then still known.
    members = _members(club_id)
    games = played(season.results.counted(), club_id)
    if any(member not in members for game in games for member in game.finishes):
        members |= _members(club_id)
    rows = standings(
        (game.finishes for game in games),
        formula=season.formula,
        best_results=season.best_results,
        minimum_games=season.minimum_games,
        tie_breaks=season.tie_breaks,
    )
    rows.sort(key=lambda row: (not row.rank, row.rank, -row.points, members[row.who].folded_name))
    return [
        {
            "rank": row.rank,
            **describe_member(members[row.who]),
            "points": float(row.points),
            "games": len(row.games),
            "counted": row.counted,
            "wins": row.wins,
            "total_score": row.total_score,
            "decided_by": row.decided_by,
        }
        for row in rows
    ]


def league_ratings(league: League) -> dict[str, Any]:
    """Highest first, with provisional ratings last and without a rank."""
    updating = league.rating_chores.exists()
    ratings = sorted(
        league.ratings.select_related("member"),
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
    season: Season, results: Sequence[Result], *, reasons: bool = True
) -> list[dict[str, Any]]:
    """For results of one season, fetched with their `game`. Players are listed by place.

    Why a game was voided is the club's own business, so outsiders get no `reasons`.
    """
    club_id = season.league.club_id
    chosen = season.results.all()
    if len(results) <= 500:
        chosen = chosen.filter(id__in=[result.id for result in results])
    games = {game.result_id: game.finishes for game in played(chosen, club_id)}
    members = _members(club_id)
    rated = RatingChange.objects.filter(result__in=chosen).values_list("result", "member", "change")
    changes = {(result, member): change for result, member, change in rated}
    described = []
    for result in results:
        game, finishes = result.game, games[result.id]
        counts = game.status == Status.FINISHED and not result.voided
        players = [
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
                "void_reason": result.void_reason if reasons else "",
                "players": sorted(players, key=lambda player: player["place"] or 0),
            }
        )
    return described


def describe_tables(seats: Sequence[Attendance]) -> list[dict[str, Any]]:
    """The tables of these seats, fetched with `night__season__league`."""
    nights = {seat.night_id for seat in seats}
    members = defaultdict(list)
    for row in Attendance.objects.filter(night__in=nights).select_related("member"):
        members[row.night_id, row.table].append(describe_member(row.member))
    games = {
        (row.night_id, row.table): {
            "id": row.game_id,
            "kind": row.game.kind,
            "status": row.game.status,
        }
        for row in Result.objects.filter(night__in=nights, voided=False).select_related("game")
    }
    return [
        {
            "league": {"id": seat.night.season.league_id, "name": seat.night.season.league.name},
            "season_id": seat.night.season_id,
            "held_on": seat.night.held_on,
            "table": seat.table,
            "players": members[seat.night_id, seat.table],
            "game": games.get((seat.night_id, seat.table)),
        }
        for seat in seats
    ]


def member_record(league: League, member: Membership) -> dict[str, Any]:
    """The member's rating after each of the league's games, and their statistics over those."""
    changes = member.rating_changes.filter(result__season__league=league).order_by("games")
    history = [
        {
            "game_id": change.result.game_id,
            "played_on": change.result.game.played_on,
            "change": change.change,
            **describe_skill(change.skill),
        }
        for change in changes.select_related("result__game")
    ]
    counted = Result.objects.counted().filter(season__league=league)
    seats = member.player.seats.filter(game__result__in=counted)
    games = played(Result.objects.filter(game__in=seats.values("game")), league.club_id)
    statistics = {
        **statistics_over(member.player, seats),
        **_places(member, games),
        "player": {"id": member.player_id, "name": member.name},
    }
    return {**describe_member(member), "rating_history": history, "statistics": statistics}


def _places(member: Membership, games: Sequence[Played]) -> dict[str, Any]:
    """As the standings count them, which is not as the seats do: no bots, and the absent last."""
    members = _members(member.club_id)
    own: list[int] = []
    meetings: defaultdict[Any, Counter[str]] = defaultdict(Counter)
    for game in games:
        finishes = list(game.finishes.values())
        places = dict(zip(game.finishes, finishing_places(finishes), strict=True))
        if (place := places.pop(member.id, None)) is None:
            continue
        own.append(place)
        for other, theirs in places.items():
            outcome = "ahead" if place < theirs else "behind" if place > theirs else "tied"
            meetings[other].update(["games", outcome])
    opponents = sorted(
        (each for each in members.values() if each.id in meetings),
        key=lambda each: (-meetings[each.id]["games"], each.folded_name),
    )
    return {
        "games": len(own),
        "wins": own.count(1),
        "average_place": sum(own) / len(own) if own else None,
        "head_to_head": [
            describe_member(each)
            | {name: meetings[each.id][name] for name in ("games", "ahead", "behind", "tied")}
            for each in opponents
        ],
    }


def _members(club_id: Any) -> dict[Any, Membership]:
    return Membership.objects.filter(club=club_id).in_bulk()
