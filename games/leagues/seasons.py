"""Which games a season takes, and closing it."""

from datetime import date
from uuid import UUID

from django.db import transaction

from games.codes import Code
from games.leagues.models import Season
from games.models import OPEN
from games.refusals import Conflict
from games.sentences import Plural, Sentence


def lock_season(season_id: UUID) -> Season:
    return Season.objects.select_for_update(no_key=True).get(pk=season_id)


def lock_open_season(season_id: UUID) -> Season:
    """Lock the season, so that nobody can close it until the transaction ends."""
    season = lock_season(season_id)
    if season.closed:
        raise Conflict(Code.SEASON_CLOSED, closed_message(season))
    return season


def closed_message(season: Season) -> Sentence:
    return Sentence("The season %(season)s is closed. Reopen it first.", season=season.name)


def require_within(season: Season, day: date | None) -> None:
    if season.covers(day):
        return
    if day is None:
        message = Sentence(
            "A game without a date is not in the season %(season)s, which runs from "
            "%(starts_on)s to %(ends_on)s.",
            **_name_and_dates(season),
        )
    else:
        message = Sentence(
            "%(day)s is not in the season %(season)s, which runs from "
            "%(starts_on)s to %(ends_on)s.",
            day=day,
            **_name_and_dates(season),
        )
    raise Conflict(Code.OUTSIDE_SEASON, message)


def _name_and_dates(season: Season) -> dict[str, object]:
    return {"season": season.name, "starts_on": season.starts_on, "ends_on": season.ends_on}


def close_season(season_id: UUID) -> None:
    with transaction.atomic():
        season = lock_season(season_id)
        if running := season.results.filter(voided=False, game__status__in=OPEN).count():
            message = Plural(
                "%(count)s game of this season is still being played. Wait, or void it.",
                "%(count)s games of this season are still being played. Wait, or void them.",
                running,
            )
            raise Conflict(Code.GAMES_RUNNING, message)
        season.closed = True
        season.save(update_fields=["closed"])


def reopen_season(season_id: UUID) -> None:
    Season.objects.filter(pk=season_id).update(closed=False)


def require_free_dates(season: Season) -> None:
    """Refuse dates that overlap another season, or that leave out a game or night of this one."""
    others = Season.objects.filter(league=season.league_id).exclude(pk=season.pk)
    if other := others.filter(starts_on__lte=season.ends_on, ends_on__gte=season.starts_on).first():
        message = Sentence(
            "These dates overlap the season %(season)s (%(starts_on)s to %(ends_on)s).",
            **_name_and_dates(other),
        )
        raise Conflict(Code.SEASONS_OVERLAP, message)
    span = season.starts_on, season.ends_on
    games = season.results.filter(voided=False).exclude(game__played_on__range=span)
    nights = season.nights.exclude(held_on__range=span)
    for day in (*games.values_list("game__played_on")[:1], *nights.values_list("held_on")[:1]):
        message = Sentence(
            "The season has a game or a night on %(day)s, outside these dates.", day=day[0]
        )
        raise Conflict(Code.OUTSIDE_SEASON, message)
