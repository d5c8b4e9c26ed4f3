"""Cached standings equal those of a process that has just started."""

from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import date
from random import Random
from unittest.mock import patch
from uuid import uuid4

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from games.leagues import change_log, members, merging, standings_cache, unmerging, voiding
from games.leagues.maths.standings import FORMULAS, TIE_BREAKS
from games.leagues.models import Result, ResultChange, Season
from games.leagues.ratings import update_stale_ratings
from games.leagues.reports import season_standings
from games.records.storage import load_sheet
from games.refusals import Refusal
from games.tables import read_table
from ohhell.guest_handover import hand_over
from players.guests import create_guest
from tests.support.races import race
from tests.support.results import replace_sheet


@pytest.fixture
def standings_are_never_stale():
    """Switched off, because its reads would refresh the cache between a test's changes."""


class Process:
    """A web process, with a cache of its own."""

    def __init__(self):
        self.snapshots = standings_cache._Snapshots()

    def standings(self, season):
        with patch.object(standings_cache, "_snapshots", self.snapshots):
            return season_standings(Season.objects.get(id=season.id))


def fresh(club):
    return Process().standings(club.season)


def games_by_name(rows):
    return {row["name"]: row["games"] for row in rows}


@contextmanager
def loads():
    """The result ids of each load from the database. None stands for the whole season."""
    asked, load = [], standings_cache.counted_finishes

    def note(season, only=None):
        asked.append(only)
        return load(season, only)

    with patch.object(standings_cache, "counted_finishes", note):
        yield asked


class Changes:
    """Each public method is a random change. Some are refused."""

    def __init__(self, club, random):
        self.club, self.random, self.imports = club, random, []
        self.earlier = club.league.seasons.create(
            name="Earlier", starts_on=date(2010, 1, 1), ends_on=date(2019, 12, 31)
        )

    def _any(self, rows):
        return self.random.choice(list(rows))

    def _result(self):
        return self._any(Result.objects.select_related("game").order_by("id"))

    def _member(self):
        return self._any(self.club.club.memberships.filter(player__user=None))

    def play(self):
        names = self.random.sample("ABCDEFGHIJKLMNOP", self.random.randint(2, 4))
        self.club.play(**{name: self.random.randint(0, 3) for name in names})

    def correct(self):
        result = self._result()
        sheet = load_sheet(read_table(result.game_id))
        seat = replace(sheet.seats[0], total=self.random.randint(4, 99))
        seat.away = self.random.random() < 0.3
        if (player := self._member().player_id) not in [each.player_id for each in sheet.seats]:
            seat.player_id = player
        sheet.seats[0] = seat
        author = self.club.organiser.player
        replace_sheet(result, author, result.game.revision, sheet, "Misread")

    def void_or_restore(self):
        result = self._result()
        voiding.restore(result) if result.voided else voiding.void(result, "Wrong table")

    def merge(self):
        merging.merge_members(self._member(), self._member())

    def unmerge(self):
        if merge := self.club.club.merges.order_by("created_at").last():
            unmerging.undo_merge(merge)

    def rename(self):
        member = self._member()
        members.change_member(member, name=f"{member.name}x", role=member.role)

    def claim(self):
        with transaction.atomic():
            merging.claim(self._member(), create_guest("Guest").player, None)

    def upload(self):
        """The first row changes from one upload to the next, and so may its season."""
        year, total = self.random.choice([2015, 2025]), self.random.randint(0, 99)
        rows = f"1,{year}-01-01,{total},5\n{len(self.imports) + 2},2026-01-01,{total},7\n"
        job = self.club.organiser.upload(
            f"game,date,Xan,Yve\n{rows}", league=str(self.club.league.id), changed="correct"
        )
        self.imports.append(job.ok()["id"])

    def undo_upload(self):
        if self.imports:
            self.club.organiser.post(f"imports/{self.imports.pop()}/undo/")

    def change_formula(self):
        season = self.club.season
        season.formula, season.best_results = self._any(FORMULAS), self._any([None, 1, 2])
        season.minimum_games = self.random.randint(0, 3)
        season.tie_breaks = self.random.sample(list(TIE_BREAKS), 3)
        season.save()

    def run_worker(self):
        update_stale_ratings()


@pytest.mark.parametrize("seed", range(2))
def test_processes_agree_after_any_series_of_changes(club, monkeypatch, seed):
    monkeypatch.setattr(change_log, "MOST_ENTRIES", 8)
    random = Random(seed)
    changes, processes, seen = Changes(club, random), [Process() for _ in range(3)], set()
    kinds = [name for name in vars(Changes) if not name.startswith("_")] * 4 + ["play"] * 10
    for kind in ["play"] * 3 + random.sample(kinds, len(kinds)):
        with suppress(Refusal):
            getattr(changes, kind)()
        for season in (club.season, changes.earlier):
            expected = Process().standings(season)
            seen.add(repr(expected))
            # Each falls behind by another number of changes.
            for process, chance in zip(processes, (1, 0.4, 0.15), strict=True):
                if random.random() < chance:
                    assert process.standings(season) == expected, kind
    assert len(seen) > 25


def test_only_what_changed_is_loaded_again(club):
    first = club.play(Ana=2, Bart=1)
    club.play(Ana=2, Cis=1)
    with loads() as asked:
        club.standings(), club.standings()
        Season.objects.update(formula="total_score")
        assert club.standings()[0]["points"] == 4
        newcomers = club.play(Ana=2, Dirk=1)
        club.standings()
        voiding.void(first, "Wrong table")
        assert games_by_name(club.standings()) == {"Ana": 2, "Cis": 1, "Dirk": 1}
    assert asked == [None, {newcomers.id}, {first.id}]


def test_a_read_writes_nothing(club):
    club.play(Ana=2, Bart=1)
    with CaptureQueriesContext(connection) as queries:
        club.standings(), club.standings()
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}


def test_an_import_counts_from_its_showing_to_its_undo(club):
    club.play(Ana=2, Bart=1)
    before = club.standings()
    job = club.organiser.upload("date,Ana,Bart\n2026-04-01,1,2\n", league=str(club.league.id)).ok()
    assert games_by_name(club.standings()) == {"Ana": 2, "Bart": 2}
    club.organiser.post(f"imports/{job['id']}/undo/").ok()
    assert club.standings() == before


def test_a_deleted_account_leaves_no_name(club, ana):
    club.member("Ana", ana)
    club.play(Ana=2, Bart=1)
    club.standings()
    assert "Ana" not in repr(standings_cache._snapshots.get(club.season.id))
    ana.user.delete()
    assert list(games_by_name(club.standings())) == ["Deleted player 1", "Bart"]


def test_a_guests_results_follow_their_handover(club, ana):
    guest = create_guest("Guest")
    club.club.memberships.create(player=guest.player, name="Ana")
    club.play(Ana=2, Bart=1)
    club.standings()
    hand_over(guest, ana.user)
    assert club.standings() == fresh(club)
    assert club.standings()[0]["player_id"] == ana.player.id


def test_a_removed_member_leaves_the_places_to_the_others(club):
    club.play(Ana=3, Bart=2, Cis=1)
    club.standings()
    gone = club.member("Ana")
    gone.delete()
    assert [row["points"] for row in club.standings()] == [100, 0]
    gone.id = uuid4()
    gone.save()
    assert [row["points"] for row in club.standings()] == [100, 50, 0]


@pytest.mark.parametrize("cached", [False, True])
@pytest.mark.parametrize("before_query", range(1, 6))
def test_a_change_during_a_read_shows_whole_or_in_the_next(club, cached, before_query):
    club.play(Ana=2, Bart=1)
    other = club.play(Cis=2, Dirk=1)
    club.member("Els")
    if cached:
        club.standings()
    latest = club.play(Ana=2, Els=1)
    before, queries = fresh(club), []

    def write_meanwhile(execute, *arguments):
        queries.append(arguments)
        if len(queries) == before_query:
            voiding.void_all([latest, other], "Wrong night")
        return execute(*arguments)

    with connection.execute_wrapper(write_meanwhile):
        during = season_standings(club.season)
        # In case the first read needed fewer queries.
        season_standings(club.season)
    assert during in (before, fresh(club))
    assert games_by_name(club.standings()) == {"Ana": 1, "Bart": 1}


def test_a_slow_reader_cannot_bring_back_old_standings(club):
    result = club.play(Ana=2, Bart=1)
    club.standings()
    old = standings_cache._snapshots.get(club.season.id)
    voiding.void(result, "Wrong table")
    assert club.standings() == []
    standings_cache._snapshots.put(club.season.id, old)
    assert club.standings() == []


def test_a_change_that_was_rolled_back_is_forgotten(club):
    result = club.play(Ana=2, Bart=1)
    with transaction.atomic():
        voiding.void(result, "Wrong table")
        assert club.standings() == []
        transaction.set_rollback(True)
    assert len(club.standings()) == 2


@pytest.mark.django_db(transaction=True)
def test_readers_that_race_with_writers_end_up_current(club):
    played = [club.play(Ana=2, Bart=1) for _ in range(4)]

    def read():
        return [season_standings(club.season) for _ in range(10)]

    race(read, read, *(lambda each=each: voiding.void(each, "Twice") for each in played[1:]))
    assert games_by_name(club.standings()) == {"Ana": 1, "Bart": 1}


def test_a_shortened_log_still_tells_of_the_changes(club, monkeypatch):
    monkeypatch.setattr(change_log, "MOST_ENTRIES", 2)
    club.member("Ana"), club.member("Bart")
    assert club.standings() == []
    for _ in range(3):
        club.play(Ana=2, Bart=1)
    update_stale_ratings()
    assert ResultChange.objects.count() == 1
    assert games_by_name(club.standings()) == {"Ana": 3, "Bart": 3}


def test_the_season_that_was_read_longest_ago_makes_room(club, monkeypatch):
    # An empty season in a club of one counts as 20.
    monkeypatch.setattr(standings_cache, "MOST_CACHED_ROWS", 45)
    days = [date(year, 1, 1) for year in (2001, 2002, 2003)]
    one, two, three = (club.league.seasons.create(starts_on=day, ends_on=day) for day in days)
    process = Process()
    for season in (one, two, one, three):
        process.standings(season)
    assert [bool(process.snapshots.get(each.id)) for each in (one, two, three)] == [1, 0, 1]
