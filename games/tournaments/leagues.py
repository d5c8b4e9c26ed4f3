"""What tournaments ask of leagues, which they cannot import."""

from typing import Annotated, TypedDict
from uuid import UUID

from django.dispatch import Signal


class TournamentLeagueJSON(TypedDict):
    id: UUID
    name: str


class TournamentSeasonJSON(TypedDict):
    id: UUID
    name: str
    league: TournamentLeagueJSON
    voided: bool
    void_reason: Annotated[str, "Empty for those outside the club."]
    too_few_players: Annotated[bool, "It closed with fewer than two members, and does not count."]
    game_id: Annotated[UUID | None, "Its result's: a sheet of totals, written when it closes."]


seasons_wanted = Signal()
"""Sent with `ids` and `viewer`. A receiver returns a `TournamentSeasonJSON` by tournament id."""
