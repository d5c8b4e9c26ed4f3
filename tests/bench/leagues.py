"""Time to import a league of 10,000 games, to rate it, to read its standings, and to undo it.

Run as `python -m tests.bench.leagues`.
"""

import statistics
import time
from datetime import date, timedelta
from random import Random

import httpx

from tests.bench.stack import bench_stack

GAMES, MEMBERS = 10_000, 500
REQUESTS = 21


def timed(what, call):
    start = time.perf_counter()
    call()
    print(f"{what:48} {time.perf_counter() - start:6.2f} s")


def time_standings(club, web):
    """Whole API requests, with every game in one season."""
    from games.leagues import merging, unmerging, voiding
    from games.leagues.models import Season

    random, entered, merges = Random(2), [], []
    headers = {"Authorization": f"Bearer {club.organiser.token}"}
    # Not `web.client`, whose check against the schema would be timed too.
    client = httpx.Client(base_url=f"{web.url}/api/v1/", headers=headers, timeout=30)

    def after(what, change=lambda turn: None, requests=REQUESTS, *, differs=True):
        seconds = []
        for turn in range(requests):
            change(turn)
            start = time.perf_counter()
            answer = client.get(f"seasons/{club.season.id}/standings/")
            seconds.append(time.perf_counter() - start)
            assert len(answer.raise_for_status().json()["standings"]) >= MEMBERS
            answers.append(answer.content)
            assert (answers[-1] != answers[-2]) == differs, what
        median, worst = 1000 * statistics.median(seconds), 1000 * max(seconds)
        print(f"{f'standings, {what}':48} {median:6.0f} ms, at most {worst:.0f} of {requests}")

    def enter(turn):
        names = [f"P{member}" for member in random.sample(range(2, MEMBERS), 5)]
        entered.append(club.play(**{name: random.randint(0, 200) for name in names}))

    def change_formula(turn):
        Season.objects.filter(id=club.season.id).update(best_results=turn + 1)

    def merge_or_undo(turn):
        if turn % 2:
            unmerging.undo_merge(merges.pop())
        else:
            merges.append(merging.merge_members(club.member("P2"), club.member("Twin")))

    answers = [None]
    with client:
        client.get("me/").raise_for_status()
        after("a process's first request", requests=1)
        after("unchanged", differs=False)
        after("first after a new result", enter)
        after("first after a void", lambda turn: voiding.void(entered[turn], "A test"))
        after("first after a changed formula", change_formula)
        club.play(Twin=2, P3=1)
        after("first after a new member", lambda turn: club.play(**{f"N{turn}": 2, "P3": 1}), 5)
        after("first after a merge or its undo", merge_or_undo, 6)


def main(web):
    from games.leagues.ratings import update_ratings
    from games.leagues.uploads import IntoLeague
    from games.records.import_options import ReadOptions
    from games.records.imports import importer, jobs
    from games.records.imports.undoing import undo_import
    from tests.support.clubs import TestClub

    club, random = TestClub(), Random(1)
    lines = [
        f"{game},{date(2021, 1, 1) + timedelta(days=game // 10)},P{member},{random.randint(0, 200)}"
        for game in range(GAMES)
        for member in random.sample(range(MEMBERS), 5)
    ]
    into_league, imports = IntoLeague(club.league), []

    def upload(name="P1"):
        file = "\n".join(["game,date,player,total", *lines]).replace(",P1,", f",{name},")
        outcome = importer.read_file(file.encode(), ReadOptions(changed="correct"), id)
        imports.append(jobs.store_at_once(outcome, into_league, id, "league.csv"))
        assert club.club.games.count() == GAMES

    timed("import all games", upload)
    lines[::500] = [f"{line}1" for line in lines[::500]]
    timed("again, with 100 corrected and a name respelled", lambda: upload("P1 B"))
    timed("rate all games for the first time", lambda: update_ratings(club.league))
    club.play("2030-01-01", P1=3, P2=2, P3=1)
    timed("rate the newest game", lambda: update_ratings(club.league))
    club.play("2020-01-01", P1=3, P2=2, P3=1)
    timed("rebuild after a game before all others", lambda: update_ratings(club.league))
    time_standings(club, web)
    timed("undo the corrections", lambda: undo_import(imports.pop(), into_league))
    timed("undo all games", lambda: undo_import(imports.pop(), into_league))


if __name__ == "__main__":
    with bench_stack() as running:
        # Or the worker would do what is to be timed here.
        running.worker.kill()
        main(running.web)
