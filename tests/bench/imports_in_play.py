"""The slowest move on the embedded server while a large file is imported, and then undone.

Run as `python -m tests.bench.imports_in_play [GAMES] [--league]`.
"""

import argparse
import time
from contextlib import contextmanager
from datetime import date, timedelta
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from threading import Event, Thread

from tests.support.choices import choose
from tests.support.servers import Server

TABLES = 4


def totals(games):
    random = Random(1)
    rows = (
        f"{date(1950, 1, 1) + timedelta(game // 3)},"
        + ",".join(str(random.randint(40, 199)) for _ in range(4))
        for game in range(games)
    )
    return "\n".join(["Date,Ana,Bart,Chloe,Dirk", *rows]).encode()


def play(people, moves, stop):
    """Appends each move's seconds and status."""
    while not stop.is_set():
        if (created := people[0].post("games/", json={"seats": len(people)})).is_error:
            continue
        path = f"games/{created.json()['id']}/"
        for person in people[1:]:
            person.post("games/join/", json={"code": created.json()["join_code"]})
        while not stop.wait(0.3) and (view := people[0].get(path).json())["status"] == "playing":
            mover = people[view["round"]["turn"]]
            view = mover.get(path).json()
            move = {"move_number": view["move_number"], **choose(view, None)}
            started = time.perf_counter()
            status = mover.post(f"{path}moves/", json=move).status_code
            moves.append((time.perf_counter() - started, status))


@contextmanager
def measured(what, moves):
    first, started = len(moves), time.perf_counter()
    yield
    took = time.perf_counter() - started
    # For the moves that are still waiting.
    time.sleep(2)
    seconds = sorted(each for each, _ in moves[first:])
    refused = sum(status >= 400 for _, status in moves[first:])
    print(
        f"{what:10} {took:6.1f} s  {len(seconds):5} moves, median {median(seconds):.2f} s,"
        f" slowest {seconds[-1]:.2f} s, {refused} refused",
        flush=True,
    )


def wait_for(client, answer):
    path = f"imports/{answer.raise_for_status().json()['id']}/"
    while (job := client.get(path).json())["status"] not in ("done", "refused"):
        time.sleep(0.5)
    assert job["status"] == "done", job["report"]["problems"]
    return path


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=60_000)
    parser.add_argument("--league", action="store_true")
    given = parser.parse_args()
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder), OHHELL_THROTTLE="off").migrated() as server,
    ):
        moves, stop, sender = [], Event(), server.register("sender")
        sender.timeout = 900
        tables = [[server.register(f"p{at}-{seat}") for seat in range(3)] for at in range(TABLES)]
        threads = [Thread(target=play, args=(people, moves, stop)) for people in tables]
        options = {}
        if given.league:
            sender.post("clubs/", json={"name": "Club"}).raise_for_status()
            options["league"] = sender.get("leagues/").json()["results"][0]["id"]
        for thread in threads:
            thread.start()
        try:
            with measured("idle", moves):
                time.sleep(15)
            file = {"file": ("games.csv", totals(given.games))}
            with measured("import", moves):
                path = wait_for(sender, sender.post("imports/", files=file, data=options))
            with measured("again", moves):
                wait_for(sender, sender.post("imports/", files=file, data=options))
            with measured("undo", moves):
                sender.post(f"{path}undo/").raise_for_status()
            with measured("afterwards", moves):
                time.sleep(30)
        finally:
            stop.set()
            for thread in threads:
                thread.join()


if __name__ == "__main__":
    main()
