"""Club nights and their tables as JSON."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from typing import Annotated, TypedDict
from uuid import UUID

from games.leagues.league_view import (
    LeagueNameJSON,
    MemberNameJSON,
    describe_league_name,
    describe_member,
)
from games.leagues.models import Attendance, Result
from games.table_view import KindJSON, StatusJSON


class TableGameJSON(TypedDict):
    id: UUID
    kind: KindJSON
    status: StatusJSON


class NightTableJSON(TypedDict):
    league: LeagueNameJSON
    season_id: UUID
    held_on: date
    table: Annotated[int, "From 1."]
    players: Annotated[list[MemberNameJSON], "Clockwise."]
    game: Annotated[TableGameJSON | None, "Once it is started online or its sheet is in."]


def describe_tables(seats: Sequence[Attendance]) -> list[NightTableJSON]:
    """The tables of these seats, fetched with `night__season__league`."""
    nights = {seat.night_id for seat in seats}
    members = defaultdict(list)
    for row in Attendance.objects.filter(night__in=nights).select_related("member"):
        members[row.night_id, row.table].append(describe_member(row.member))
    games = {
        (row.night_id, row.table): TableGameJSON(
            id=row.game_id, kind=row.game.kind, status=row.game.status
        )
        for row in Result.objects.filter(night__in=nights, voided=False).select_related("game")
    }
    return [
        {
            "league": describe_league_name(seat.night.season.league),
            "season_id": seat.night.season_id,
            "held_on": seat.night.held_on,
            "table": seat.table,
            "players": members[seat.night_id, seat.table],
            "game": games.get((seat.night_id, seat.table)),
        }
        for seat in seats
    ]
