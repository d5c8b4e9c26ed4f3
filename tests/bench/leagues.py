"""Time to import a league of 10,000 games, to rate it, and to upload and undo it again.

Run as `python -m tests.bench.leagues`.
"""

import time
from datetime import date, timedelta
from random import Random

from tests.bench.stack import bench_stack

GAMES, MEMBERS = 10_000, 500


def timed(what, call):
    start = time.perf_counter()
    call()
    print(f"{what:48} {time.perf_counter() - start:6.2f} s")


def main():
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
    timed("standings, with every game in one season", club.standings)
    timed("undo the corrections", lambda: undo_import(imports.pop(), into_league))
    timed("undo all games", lambda: undo_import(imports.pop(), into_league))


if __name__ == "__main__":
    with bench_stack() as running:
        # Or the worker would do what is to be timed here.
        running.worker.kill()
        main()
