"""Loading results for standings and ratings: each member's finish, in order of play."""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple, TypeVar
from uuid import UUID

from django.db.models import F, OuterRef, QuerySet, Subquery, TextField
from django.db.models.functions import Cast

from games.leagues.maths.finishes import Finish, order_of_play
from games.leagues.models import Result, Season
from players.models import Membership

_Member = TypeVar("_Member")

LATEST_FIRST = (
    F("game__played_on").desc(),
    F("game__start_time").desc(nulls_first=True),
    F("id").desc(),
)
"""The reverse of `order_of_play`, for the database."""


class Played(NamedTuple):
    result_id: int
    order: Any
    finishes: dict[UUID, Finish]
    """By member, in order of seat. Bots are left out, because they are not members."""


def played(results: QuerySet[Result], club_id: UUID) -> list[Played]:
    """Uses one query, so that a concurrent change is seen either completely or not at all."""
    rows: Any = (
        results.filter(game__seats__player__memberships__club=club_id)
        .order_by("id", "game__seats__number")
        .values_list(
            *("game__played_on", "game__start_time", "id"),
            *("game__seats__player__memberships", "game__seats__total"),
            *("game__seats__absence", "game__seats__forfeited"),
        )
    )
    games = [
        Played(when[2], order_of_play(*when), _finishes([row[3:] for row in seats]))
        for when, seats in groupby(rows, lambda row: row[:3])
    ]
    return sorted(games, key=lambda game: game.order)


def counted_finishes(
    season: Season, only: Collection[int] | None = None
) -> Iterator[tuple[int, dict[str, Finish]]]:
    """A faster `played` for standings: by result and by member `id_as_text`, without dates."""
    results = season.results.counted()
    # With a join, PostgreSQL may start from the members, and look up each game once for each seat.
    member = Membership.objects.filter(
        club=season.league.club_id, player=OuterRef("game__seats__player")
    )
    rows: Any = (
        (results if only is None else results.filter(id__in=only))
        .order_by("id")
        .values_list(
            *("id", Subquery(member.order_by().values_list(id_as_text("id")))),
            *("game__seats__total", "game__seats__absence", "game__seats__forfeited"),
        )
    )
    return (
        (result_id, _finishes([row[1:] for row in seats if row[1]]))
        for result_id, seats in groupby(rows, itemgetter(0))
    )


def id_as_text(field: str) -> Cast:
    """Making and hashing a `UUID` for every seat of a season takes longer than the query."""
    return Cast(field, TextField())


def _finishes(seats: Sequence[tuple[_Member, int, str, bool]]) -> dict[_Member, Finish]:
    """Whoever forfeited, or was gone at the end, is absent.

    If that is everyone, only those who forfeited are, or they would share first place.
    """
    someone_stayed = any(not (absence or forfeited) for _, _, absence, forfeited in seats)
    return {
        member: Finish(total, forfeited or (someone_stayed and bool(absence)))
        for member, total, absence, forfeited in seats
    }
