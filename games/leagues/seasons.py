"""Which games a season takes, and closing it."""

from datetime import date
from uuid import UUID

from django.db import transaction

from games.leagues.models import Season
from games.models import OPEN
from games.refusals import Conflict


def lock_season(season_id: UUID) -> Season:
    return Season.objects.select_for_update(no_key=True).get(pk=season_id)


def lock_open_season(season_id: UUID) -> Season:
    """The season, which nobody can close until the transaction ends."""
    season = lock_season(season_id)
    if season.closed:
        raise Conflict("season_closed", closed_message(season))
    return season


def closed_message(season: Season) -> str:
    return f"The season {season} is closed. Reopen it first."


def require_within(season: Season, day: date | None) -> None:
    if not season.covers(day):
        raise Conflict(
            "outside_season",
            f"{day or 'A game without a date'} is not in the season {season}, which runs from "
            f"{season.starts_on} to {season.ends_on}.",
        )


def close_season(season_id: UUID) -> None:
    with transaction.atomic():
        season = lock_season(season_id)
        if running := season.results.filter(voided=False, game__status__in=OPEN).count():
            raise Conflict(
                "games_running",
                f"Games of this season still being played: {running}. Wait, or void them.",
            )
        season.closed = True
        season.save(update_fields=["closed"])


def reopen_season(season_id: UUID) -> None:
    Season.objects.filter(pk=season_id).update(closed=False)


def require_free_dates(season: Season) -> None:
    """A day belongs to one season of a league, and a season keeps the days that it has used."""
    others = Season.objects.filter(league=season.league_id).exclude(pk=season.pk)
    if other := others.filter(starts_on__lte=season.ends_on, ends_on__gte=season.starts_on).first():
        message = f"These dates overlap the season {other} ({other.starts_on} to {other.ends_on})."
        raise Conflict("seasons_overlap", message)
    span = season.starts_on, season.ends_on
    games = season.results.filter(voided=False).exclude(game__played_on__range=span)
    nights = season.nights.exclude(held_on__range=span)
    for day in (*games.values_list("game__played_on")[:1], *nights.values_list("held_on")[:1]):
        message = f"The season has a game or a night on {day[0]}, outside these dates."
        raise Conflict("outside_season", message)
