"""A season's dates, which games it takes, and closing it."""

from datetime import date, timedelta
from uuid import UUID

from django.db import transaction

from games.codes import Code
from games.leagues.models import League, Season
from games.leagues.models.leagues import NO_END
from games.models import OPEN
from games.refusals import Conflict, Refusal
from games.sentences import Plural, Sentence
from players.models import Club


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
    if not season.covers(day):
        raise Conflict(Code.OUTSIDE_SEASON, _outside_message(season, day))


def _outside_message(season: Season, day: date | None) -> Sentence:
    if season.has_start and season.has_end:
        if day is None:
            return Sentence(
                "A game without a date is not in the season %(season)s, which runs from "
                "%(starts_on)s to %(ends_on)s.",
                **_name_and_dates(season),
            )
        return Sentence(
            "%(day)s is not in the season %(season)s, which runs from "
            "%(starts_on)s to %(ends_on)s.",
            day=day,
            **_name_and_dates(season),
        )
    if day is None:
        return Sentence("A game needs a date to count in %(season)s.", season=season.name)
    if season.has_start and day < season.starts_on:
        return Sentence(
            "%(day)s is not in the season %(season)s, which starts on %(starts_on)s.",
            day=day,
            season=season.name,
            starts_on=season.starts_on,
        )
    if season.has_end and day > season.ends_on:
        return Sentence(
            "%(day)s is not in the season %(season)s, which ends on %(ends_on)s.",
            day=day,
            season=season.name,
            ends_on=season.ends_on,
        )
    return Sentence("%(day)s is too far from today. Check the year.", day=day)


def _overlap_message(other: Season) -> Sentence:
    if other.has_start and other.has_end:
        return Sentence(
            "These dates overlap the season %(season)s (%(starts_on)s to %(ends_on)s).",
            **_name_and_dates(other),
        )
    if other.has_start:
        return Sentence(
            "These dates overlap the season %(season)s, which starts on %(starts_on)s.",
            season=other.name,
            starts_on=other.starts_on,
        )
    if other.has_end:
        return Sentence(
            "These dates overlap the season %(season)s, which ends on %(ends_on)s.",
            season=other.name,
            ends_on=other.ends_on,
        )
    return Sentence(
        "These dates overlap the season %(season)s, which has no first or last day.",
        season=other.name,
    )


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
        if running := season.tournaments.pending().count():
            message = Plural(
                "%(count)s tournament of this season has not closed yet. Close it, or void it.",
                "%(count)s tournaments of this season have not closed yet. Close or void them.",
                running,
            )
            raise Conflict(Code.GAMES_RUNNING, message)
        season.closed = True
        season.save(update_fields=["closed"])


def reopen_season(season_id: UUID) -> None:
    Season.objects.filter(pk=season_id).update(closed=False)


def running_season(league: League) -> Season | None:
    today = league.club.today()
    return next(
        (each for each in league.seasons.all() if each.covers(today) and not each.closed), None
    )


def save_season(season: Season) -> None:
    """Add or change a season. An earlier one without a last day now ends before it."""
    with transaction.atomic():
        if earlier := check_season(season):
            earlier.save(update_fields=["ends_on"])
        season.save()


def check_season(season: Season) -> Season | None:
    """Lock and refuse as `save_season` would. Returns the earlier season with its new last day."""
    Club.objects.lock(season.league.club_id)
    if Season.objects.filter(pk=season.pk).exists():
        lock_open_season(season.id)
    if season.ends_on < season.starts_on:
        raise Refusal(Code.INVALID, Sentence("The last day comes before the first."), "ends_on")
    others = Season.objects.filter(league=season.league_id).exclude(pk=season.pk)
    if earlier := others.filter(ends_on=NO_END, starts_on__lt=season.starts_on).first():
        earlier = lock_season(earlier.id)
        earlier.ends_on = season.starts_on - timedelta(days=1)
        _require_all_within(earlier)
        others = others.exclude(pk=earlier.pk)
    if other := others.filter(starts_on__lte=season.ends_on, ends_on__gte=season.starts_on).first():
        raise Conflict(Code.SEASONS_OVERLAP, _overlap_message(other))
    _require_all_within(season)
    return earlier


def _require_all_within(season: Season) -> None:
    span = season.starts_on, season.ends_on
    dated = season.results.filter(voided=False, game__played_on__isnull=False)
    games = dated.exclude(game__played_on__range=span)
    nights = season.nights.exclude(held_on__range=span)
    tournaments = season.tournaments.pending().exclude(played_on__range=span)
    if outside := tournaments.first():
        message = Sentence(
            "%(season)s has a tournament of %(day)s, which would be outside its dates.",
            season=season.name,
            day=outside.played_on,
        )
        raise Conflict(Code.OUTSIDE_SEASON, message)
    for day in (*games.values_list("game__played_on")[:1], *nights.values_list("held_on")[:1]):
        message = Sentence(
            "%(season)s has a game or a night on %(day)s, which would be outside its dates.",
            season=season.name,
            day=day[0],
        )
        raise Conflict(Code.OUTSIDE_SEASON, message)


def is_deletable(season: Season) -> bool:
    return not (season.closed or season.results.exists() or season.tournaments.exists())


def delete_season(season: Season) -> None:
    with transaction.atomic():
        Club.objects.lock(season.league.club_id)
        if not is_deletable(lock_open_season(season.id)):
            message = Sentence("A season with games or tournaments cannot be deleted.")
            raise Conflict(Code.HAS_RESULTS, message)
        season.delete()
