"""Clubs, members, leagues and seasons as JSON."""

from datetime import date
from typing import Annotated, Any, TypedDict
from uuid import UUID

from games.leagues.maths.standings import FORMULAS, TIE_BREAKS
from games.leagues.models import League, Season
from games.shapes import Reference, known
from players.models import Membership, Role


class ClubNameJSON(TypedDict):
    id: UUID
    name: str


class MyClubJSON(ClubNameJSON):
    role: Annotated[str, known([Role.MEMBER, Role.ORGANISER])]
    member_id: UUID
    member_name: Annotated[str, "The caller's name in this club."]


class MemberNameJSON(TypedDict):
    member_id: UUID
    player_id: Annotated[UUID, "Changes when a login claims the member's results."]
    name: Annotated[str, "As the club writes it."]


class MemberJSON(MemberNameJSON):
    role: Annotated[str, known(Role.values)]
    has_login: bool


class SeasonJSON(TypedDict):
    id: UUID
    name: str
    starts_on: date
    ends_on: Annotated[date, "Inclusive."]
    closed: bool
    formula: Annotated[str, known(FORMULAS)]
    best_results: Annotated[int | None, "How many count; null for all."]
    minimum_games: Annotated[int, "Whoever has played fewer has no rank."]
    tie_breaks: Annotated[list[Annotated[str, known(TIE_BREAKS)]], "In the order they apply."]


class LeagueNameJSON(TypedDict):
    id: UUID
    name: str


class LeagueJSON(LeagueNameJSON):
    club: ClubNameJSON
    public: bool
    rules: Annotated[
        dict[str, Any],
        Reference("ChosenRules"),
        "The options that the club set. Each table resolves them.",
    ]
    decks: Annotated[int, "At a real table."]
    seasons: Annotated[list[SeasonJSON], "Latest first."]


def describe_my_club(own: Membership) -> MyClubJSON:
    return {
        "id": own.club_id,
        "name": own.club.name,
        "role": own.role,
        "member_id": own.id,
        "member_name": own.name,
    }


def describe_member(member: Membership) -> MemberNameJSON:
    return {"member_id": member.id, "player_id": member.player_id, "name": member.name}


def describe_membership(member: Membership) -> MemberJSON:
    has_login = member.player.user_id is not None
    return {**describe_member(member), "role": member.role, "has_login": has_login}


def describe_season(season: Season) -> SeasonJSON:
    return {
        "id": season.id,
        "name": season.name,
        "starts_on": season.starts_on,
        "ends_on": season.ends_on,
        "closed": season.closed,
        "formula": season.formula,
        "best_results": season.best_results,
        "minimum_games": season.minimum_games,
        "tie_breaks": season.tie_breaks,
    }


def describe_league_name(league: League) -> LeagueNameJSON:
    return {"id": league.id, "name": league.name}


def describe_league(league: League) -> LeagueJSON:
    return {
        **describe_league_name(league),
        "club": {"id": league.club_id, "name": league.club.name},
        "public": league.public,
        "rules": league.rules,
        "decks": league.decks,
        "seasons": [describe_season(season) for season in league.seasons.all()],
    }
