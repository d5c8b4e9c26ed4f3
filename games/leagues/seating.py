"""Storing who sits where on a night, and keeping that in step with the night's games."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any
from uuid import UUID

from games.leagues.models import Attendance, Night
from players.models import Membership


def store_seating(night: Night, seating: Mapping[UUID, int]) -> None:
    """`seating` has each member's table, and is clockwise within a table."""
    night.attendances.all().delete()
    Attendance.objects.bulk_create(
        Attendance(night=night, member_id=member, table=table, seat=seat)
        for seat, (member, table) in enumerate(seating.items())
    )


def seat_as_played(night: Night) -> None:
    """Seat people at the table whose game they are in. Call it with the season locked.

    Someone who is not in their table's game takes the place that a player of it had at a table
    without a game. If there is none, they are taken off the night.
    """
    before = dict(night.attendances.values_list("member", "table"))
    played_at: defaultdict[UUID, list[int]] = defaultdict(list)
    rows: Any = Membership.objects.filter(
        club=night.season.league.club_id,
        player__seats__game__result__night=night,
        player__seats__game__result__voided=False,
    ).values_list("player__seats__game__result__table", "player__seats__number", "id")
    for table, _, member in sorted(row for row in rows if row[0] is not None):
        played_at[member].append(table)
    begun = {table for tables in played_at.values() for table in tables}
    # A member has one seat a night, so someone who is in two games stays where they are.
    seating = {
        member: before[member] if before.get(member) in tables else tables[0]
        for member, tables in played_at.items()
    }
    vacated: defaultdict[int, list[int]] = defaultdict(list)
    for member, table in before.items():
        if member in seating and table not in begun:
            vacated[seating[member]].append(table)
    for member, table in before.items():
        if member in played_at:
            continue
        if table not in begun:
            seating[member] = table
        elif vacated[table]:
            seating[member] = vacated[table].pop(0)
    if seating != before:
        store_seating(night, seating)
