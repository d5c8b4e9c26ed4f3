"""Club nights and their tables as JSON."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date, timedelta
from typing import Annotated, TypedDict
from uuid import UUID

from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet

from games.leagues.league_view import (
    LeagueNameJSON,
    MemberNameJSON,
    describe_league_name,
    describe_member,
)
from games.leagues.models import Attendance, Night, Result
from games.leagues.night_state import NightState
from games.models import OPEN
from games.table_view import KindJSON, StatusJSON
from players.models import Player


class TableGameJSON(TypedDict):
    id: UUID
    kind: KindJSON
    status: StatusJSON


class NightTableJSON(TypedDict):
    league: LeagueNameJSON
    season_id: UUID
    night_id: UUID
    held_on: date
    table: Annotated[int, "From 1."]
    players: Annotated[list[MemberNameJSON], "Clockwise."]
    game: Annotated[TableGameJSON | None, "Once it is started online or its sheet is in."]


class DrawnTableJSON(TypedDict):
    number: Annotated[int, "From 1."]
    players: Annotated[list[MemberNameJSON], "Clockwise."]
    game: Annotated[TableGameJSON | None, "Null before it has one, and after that is voided."]


class NightJSON(TypedDict):
    id: UUID
    season_id: UUID
    held_on: date
    version: Annotated[str, "Quote it in a change. It follows the date, the seats and the games."]
    tables: list[DrawnTableJSON]


def nights_to_describe() -> QuerySet[Night]:
    return Night.objects.prefetch_related(
        Prefetch("attendances", Attendance.objects.select_related("member__player")),
        Prefetch("results", Result.objects.select_related("game")),
    )


def describe_night(night: Night) -> NightJSON:
    """For one of `nights_to_describe`."""
    games = {row.table: _describe_game(row) for row in night.results.all() if not row.voided}
    members = defaultdict(list)
    for row in night.attendances.all():
        members[row.table].append(describe_member(row.member))
    return {
        "id": night.id,
        "season_id": night.season_id,
        "held_on": night.held_on,
        "version": NightState.of(night).version,
        "tables": [
            {"number": number, "players": players, "game": games.get(number)}
            for number, players in members.items()
        ],
    }


def _describe_game(result: Result) -> TableGameJSON:
    return {"id": result.game_id, "kind": result.game.kind, "status": result.game.status}


def current_seats(player: Player) -> QuerySet[Attendance]:
    """The player's seats at tables that are being played, or are recent or still to come."""
    own = player.memberships.current()
    recent = Q(pk__in=[])
    for member in own.select_related("club"):
        # A night may go on after midnight.
        recent |= Q(member=member, night__held_on__gte=member.club.today() - timedelta(days=1))
    results = Result.objects.filter(night=OuterRef("night"), table=OuterRef("table"))
    standing = results.filter(voided=False)
    # A table that was drawn anew for other people is not the one that was voided.
    voided = results.filter(voided=True, game__seats__player=player)
    return Attendance.objects.filter(
        Exists(standing.filter(game__status__in=OPEN))
        | (recent & (Exists(standing) | ~Exists(voided))),
        member__in=own,
        night__season__closed=False,
    )


def describe_tables(seats: Sequence[Attendance]) -> list[NightTableJSON]:
    """The tables of these seats, fetched with `night__season__league`."""
    nights = {seat.night_id for seat in seats}
    members = defaultdict(list)
    for row in Attendance.objects.filter(night__in=nights).select_related("member__player"):
        members[row.night_id, row.table].append(describe_member(row.member))
    games = {
        (row.night_id, row.table): _describe_game(row)
        for row in Result.objects.filter(night__in=nights, voided=False).select_related("game")
    }
    return [
        {
            "league": describe_league_name(seat.night.season.league),
            "season_id": seat.night.season_id,
            "night_id": seat.night_id,
            "held_on": seat.night.held_on,
            "table": seat.table,
            "players": members[seat.night_id, seat.table],
            "game": games.get((seat.night_id, seat.table)),
        }
        for seat in seats
    ]
