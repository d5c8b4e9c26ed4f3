"""Time and peak memory of `import_games`, storing included.

Run as `python -m tests.bench.imports`, with `--postgresql` for a throwaway PostgreSQL.
"""

import argparse
import csv
import json
import os
import subprocess
import tempfile
import time
from contextlib import ExitStack
from datetime import date, timedelta
from itertools import count, islice
from pathlib import Path
from random import Random

from openpyxl import Workbook

from tests.support.processes import clean_environment
from tests.support.servers import MANAGE
from tests.support.services import services

MEMBERS = [
    f"{first} {last}"
    for first in ("Ana", "Bart", "Els", "Gus")
    for last in ("Peeters", "Maes", "Claes", "Wouters")
]
HAND_SIZES = [1, 2, 3, 4, 5, 5, 4, 3, 2, 1]


def _day(game):
    return (date(2000, 1, 1) + timedelta(days=game // 12)).isoformat()


def a_row_per_player_and_round(random):
    yield ["game", "date", "player", "round", "cards", "bid", "tricks"]
    for game in count(1):
        players = random.sample(MEMBERS, 4)
        for number, cards in enumerate(HAND_SIZES, 1):
            winners = random.choices(range(4), k=cards)
            bids = [random.randint(0, min(cards, 2)) for _ in players]
            if sum(bids) == cards:
                bids[-1] = int(not bids[-1])
            for seat, name in enumerate(players):
                yield [game, _day(game), name, number, cards, bids[seat], winners.count(seat)]


def a_row_per_game(random):
    yield ["Date", *MEMBERS]
    for game in count(1):
        playing = random.sample(MEMBERS, 4)
        yield [
            _day(game),
            *(random.randint(0, 199) if name in playing else None for name in MEMBERS),
        ]


def write_file(path, rows):
    if path.suffix == ".csv":
        with path.open("w", newline="") as file:
            csv.writer(file).writerows(rows)
        return
    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in rows:
        sheet.append(row)
    book.save(path)


def measure(path, env):
    subprocess.run([*MANAGE, "migrate", "-v0"], env=env, check=True)
    started = time.monotonic()
    command = subprocess.Popen(
        [*MANAGE, "import_games", path, "--json"], env=env, stdout=subprocess.PIPE
    )
    output = command.stdout.read()
    _, status, usage = os.wait4(command.pid, 0)
    assert status == 0, output[-1000:]
    return json.loads(output)["created"], time.monotonic() - started, usage.ru_maxrss / 1024


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgresql", action="store_true")
    files = [
        (a_row_per_player_and_round, "csv"),
        (a_row_per_player_and_round, "xlsx"),
        (a_row_per_game, "csv"),
    ]
    with ExitStack() as stack:
        postgres = stack.enter_context(services())[0] if parser.parse_args().postgresql else None
        print("| file | rows | games | seconds | peak MB |\n|---|---|---|---|---|")
        for index, (layout, suffix) in enumerate(files):
            for rows in (10_000, 100_000):
                folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
                path = folder / f"games.{suffix}"
                write_file(path, islice(layout(Random(1)), rows + 1))
                url = postgres.create_database(f"bench_{index}_{rows}") if postgres else ""
                games, seconds, memory = measure(
                    path, clean_environment(OHHELL_DATA_DIR=folder, DATABASE_URL=url)
                )
                label = f"{layout.__name__.replace('_', ' ')}, {suffix.upper()}"
                print(
                    f"| {label} | {rows:,} | {games:,} | {seconds:.1f} | {memory:.0f} |", flush=True
                )


if __name__ == "__main__":
    main()
