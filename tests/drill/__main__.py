"""The full drill: `python -m tests.drill`. It prints its figures, or fails."""

import argparse
import json
import os
import tempfile
from pathlib import Path

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
django.setup()

from ohhell.server.file_limit import raise_file_limit  # noqa: E402
from tests.drill.beside import run_neighbours  # noqa: E402
from tests.drill.drill import run_drill  # noqa: E402
from tests.drill.neighbours import WITHOUT_THE_DATABASE  # noqa: E402

GAMES = 50
SLOWEST_MOVE = {"embedded": 1.5, "production": 0.5}
SLOWEST_503 = 2


def broken_parts(folder):
    figures = run_drill(folder, GAMES, max_cards=5)
    limit, moves = SLOWEST_MOVE["production"], figures["moves_without_redis"]
    return figures, [name for name in moves if moves[name]["slowest_seconds"] > limit]


def neighbours(folder, kind, only, slots):
    figures = run_neighbours(folder, kind, GAMES, only=only, slots=slots)

    def is_too_slow(name, moves):
        if name in WITHOUT_THE_DATABASE:
            return moves["slowest_move"] > SLOWEST_503
        return moves["refused"] or moves["slowest_move"] > SLOWEST_MOVE[kind]

    return figures, [
        name for name, each in figures["neighbours"].items() if is_too_slow(name, each)
    ]


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--part", choices=["faults", *SLOWEST_MOVE], help="default: all three")
parser.add_argument("--neighbour", action="append", help="default: all of them")
parser.add_argument("--slots", type=int, default=2, help="of the worker, beside the neighbours")
arguments = parser.parse_args()
raise_file_limit()
too_slow = []
for part in [arguments.part] if arguments.part else ["faults", *SLOWEST_MOVE]:
    with tempfile.TemporaryDirectory(prefix="ohhell-drill-") as name:
        if part == "faults":
            figures, names = broken_parts(Path(name))
        else:
            figures, names = neighbours(Path(name), part, arguments.neighbour, arguments.slots)
    print(json.dumps({part: figures}, indent=2), flush=True)
    too_slow += [f"{name} ({part})" for name in names]
if too_slow:
    raise SystemExit(f"A move was too slow or refused during: {', '.join(too_slow)}.")
