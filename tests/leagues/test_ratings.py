from datetime import date, time
from random import Random

import pytest

from games.leagues import bringing_in, ratings, voiding
from games.leagues.maths.finishes import Finish
from games.leagues.maths.skill import NEWCOMER, rate
from games.leagues.merging import merge_members
from games.leagues.models import RatingChange, Result, Season
from games.leagues.reports import league_ratings
from games.refusals import Conflict
from tests.support.clubs import TestClub
from tests.support.people import Person
from tests.support.races import race
from tests.support.tables import TestTable


def replayed(club):
    """The ratings and every change, worked out from the games without the code that stores them."""
    names = dict(club.club.memberships.values_list("player", "name"))
    counted = Result.objects.filter(season__league=club.league, voided=False)
    skills, changes = {}, {}
    for result in sorted(
        counted, key=lambda r: (r.game.played_on, r.game.start_time or time.max, r.id)
    ):
        seats = {names[seat.player_id]: seat for seat in result.game.seats.exclude(player=None)}
        before = [skills.get(name, NEWCOMER) for name in seats]
        after = rate(before, [Finish(seat.total, bool(seat.absence)) for seat in seats.values()])
        for name, old, new in zip(seats, before, after, strict=True):
            skills[name], changes[result.id, name] = new, new.rating - old.rating
    return skills, changes


def stored(club):
    skills = club.ratings()
    rows = RatingChange.objects.filter(result__season__league=club.league)
    return skills, {(row.result_id, row.member.name): row.change for row in rows}


def correct(club, result, **details):
    path = f"paper-games/{result.game_id}/"
    result.game.refresh_from_db()
    return club.organiser.patch(path, {"revision": result.game.revision, **details})


@pytest.mark.parametrize("seed", range(4))
def test_ratings_equal_a_replay_whatever_happens_and_whenever_the_worker_runs(club, seed):
    random, names, games = Random(seed), [f"P{number}" for number in range(14)], []
    for step in range(45):
        day = date(2026, 3, random.randint(1, 4) if random.random() < 0.4 else 5 + step // 2)
        match random.choice("ppppvrctm") if games else "p":
            case "p":
                start = random.choice([None, time(19), time(21)])
                totals = {name: random.randint(0, 9) for name in random.sample(names, 3)}
                games.append(club.play(day, start, **totals))
            case "v":
                voiding.void(random.choice(games), "Mistake")
            case "r":
                voiding.restore(random.choice(games))
            case "c":
                correct(club, random.choice(games), played_on=str(day)).ok()
            case "t":
                correct(club, random.choice(games), totals=random.sample(range(9), 3)).ok()
            case "m":
                kept, extra = random.sample(names, 2)
                try:
                    merge_members(club.member(kept), club.member(extra))
                    names.remove(extra)
                except Conflict as refusal:
                    assert refusal.code == "played_together"  # noqa: PT017
        if random.random() < 0.6:
            assert stored(club) == replayed(club)
    assert stored(club) == replayed(club)


def test_the_newest_game_is_rated_alone(club, monkeypatch):
    for day in range(1, 12):
        club.play(date(2026, 3, day), Ana=day, Bart=5, Cis=3)
    club.ratings()
    club.play("2026-04-01", Ana=1, Bart=2)
    rated = []
    monkeypatch.setattr(ratings, "rate", lambda *table: rated.append(table) or rate(*table))
    assert stored(club) == replayed(club)
    assert len(rated) == 1


def test_ratings_carry_over_to_the_next_season(club):
    early = Season.objects.create(
        league=club.league, name="2019", starts_on=date(2019, 1, 1), ends_on=date(2019, 12, 31)
    )
    club.play(Ana=2, Bart=1)
    club.play("2019-05-01", season=early, Ana=2, Bart=1)
    assert club.ratings()["Ana"].games == 2


def test_a_worker_that_was_overtaken_stores_nothing(club, monkeypatch):
    first = club.play(Ana=9, Bart=1)
    store = ratings._store

    def overtake(*work):
        monkeypatch.setattr(ratings, "_store", store)
        correct(club, first, totals=[1, 9]).ok()
        club.ratings()
        store(*work)

    monkeypatch.setattr(ratings, "_store", overtake)
    assert stored(club) == replayed(club)
    assert club.ratings()["Bart"].rating > NEWCOMER.rating


def test_a_worker_that_dies_leaves_the_old_table_and_its_chore(club, monkeypatch):
    club.play(Ana=9, Bart=1)
    club.ratings()
    before = league_ratings(club.league)["ratings"]
    club.play("2026-01-01", Ana=1, Bart=9, Cis=5)
    with monkeypatch.context() as broken:
        broken.setattr(ratings.Rating.objects, "bulk_create", None)
        ratings.update_stale_ratings()
    assert league_ratings(club.league) == {"updating": True, "ratings": before}
    ratings.update_stale_ratings()
    assert league_ratings(club.league)["updating"] is False
    assert stored(club) == replayed(club)


@pytest.mark.django_db(transaction=True)
def test_results_and_workers_may_race():
    club = TestClub()
    for name in ("Ana", "Bart", "Cis"):
        club.member(name)

    def enter(start):
        for day in range(start, 25, 3):
            club.play(date(2026, 3, 26 - day), Ana=day, Bart=12, Cis=day % 7)
            ratings.update_ratings(club.league)

    race(*(lambda start=start: enter(start) for start in (1, 2, 3)))
    assert not club.league.rating_chores.exists()
    assert stored(club) == replayed(club)
    assert club.ratings()["Ana"].games == 24


def test_bots_are_not_rated_and_whoever_left_ranks_last(club):
    people = [Person(name) for name in ("ana", "bart", "cis")]
    for person in people:
        club.member(person.player.name, person)
    table = TestTable(people, bots=1, sequence="up", max_cards=2)
    people[0].post(f"{table.path}leave/")
    table.finish()
    table.game.seats.filter(number=0).update(total=99)
    bringing_in.count_by_code(club.season, table.code)
    skills = club.ratings()
    assert sorted(skills) == ["ana", "bart", "cis"]
    assert min(skills, key=lambda name: skills[name].rating) == "ana"
