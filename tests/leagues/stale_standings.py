"""Fails a test in which a transaction changes a season's games and the cached standings miss it."""

import threading
import traceback

import pytest
from django.db import connection
from django.db.transaction import Atomic

from games.leagues.maths.standings import with_games
from games.leagues.models import Result, Season
from games.leagues.played import played
from games.leagues.standings_cache import current_standings
from games.prepared import Prepared


@Prepared
def _counted_seats():
    """A quick way to tell whether anything has changed."""
    columns = ("player", "player__memberships", "total", "absence", "forfeited")
    seats = [f"game__seats__{column}" for column in columns]
    return Result.objects.counted().values_list("id", "season", *seats)


@Prepared
def _seasons():
    """In the same shape, so that a new season is cached before its first game."""
    return Season.objects.values_list("league", "id")


def is_stale(season):
    """It also leaves the season cached, so that the next change has something to outdate."""
    cached = {member.id: row.record for member, row in current_standings(season)}
    games = played(season.results.counted(), season.league.club_id)
    return cached != with_games({}, [(game.result_id, game.finishes) for game in games])


@pytest.fixture(autouse=True)
def standings_are_never_stale(monkeypatch):
    """Yields the findings. They are not raised at once, because a view would answer with a 500."""
    findings, leave, known = [], Atomic.__exit__, set()

    def leave_and_check(atomic, error, *rest):
        leave(atomic, error, *rest)
        if error or atomic._from_testcase or threading.current_thread() != threading.main_thread():
            return
        # A test that counts queries sets `force_debug_cursor`.
        if connection.force_debug_cursor or not all(
            block._from_testcase for block in connection.atomic_blocks
        ):
            return
        if changes := known.symmetric_difference(_counted_seats() + _seasons()):
            known.symmetric_difference_update(changes)
            seasons = Season.objects.filter(id__in={row[1] for row in changes})
            if [season for season in seasons.select_related("league") if is_stale(season)]:
                findings.append("".join(traceback.format_stack(limit=6)))

    monkeypatch.setattr(Atomic, "__exit__", leave_and_check)
    yield findings
    assert not findings, f"Standings are stale. Call mark_stale in this transaction:\n{findings[0]}"
