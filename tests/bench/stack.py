"""A production stack on a throwaway PostgreSQL and Redis, with this process on its database too."""

import json
import os
import statistics
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

import django

from ohhell.server.file_limit import raise_file_limit
from tests.support.servers import production_stack

SETTINGS = {"DJANGO_SETTINGS_MODULE": "tests.bench.settings", "OHHELL_THROTTLE": "off"}


@contextmanager
def bench_stack(**options):
    raise_file_limit()
    options = {"OHHELL_LOG_LEVEL": "WARNING", **SETTINGS, **options}
    with (
        tempfile.TemporaryDirectory(prefix="ohhell-bench-") as folder,
        production_stack(Path(folder), **options) as stack,
    ):
        os.environ.update(stack.web.env)
        django.setup()
        yield stack


def new_person():
    """A player and their token, made without the cost of a password."""
    from players.guests import create_guest
    from players.tokens import issue_token

    user = create_guest(uuid4().hex[:8])
    return user.player, issue_token(user)


def new_table(people=4, bots=(), **rules):
    """A started game's id, and its tokens by seat."""
    from games.models import Game
    from games.online.lobby import open_table
    from games.rules import resolve_rules

    players, tokens = zip(*(new_person() for _ in range(people)), strict=True)
    resolved = resolve_rules(people + len(bots), rules)
    return open_table(Game(), resolved, [*players, *bots], host=players[0]).game.id, tokens


def next_move(game_id, random):
    """Whose turn it is and a legal move, read from the database. None once the game is over."""
    from games.online.position import read_position

    position = read_position(game_id)
    if position.round is None:
        return None
    state = position.round.state
    kind, legal = (
        ("bid", state.legal_bids()) if state.legal_bids() else ("card", state.legal_cards())
    )
    return state.turn, {"move_number": position.game.move_number, kind: random.choice(legal)}


def cpu_seconds(process):
    """Of the process and its children, such as those of `serve --workers`."""
    pid = process.popen.pid
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    stats = [Path(f"/proc/{each}/stat").read_text() for each in (pid, *children)]
    ticks = sum(int(field) for stat in stats for field in stat.rpartition(")")[2].split()[11:13])
    return ticks / os.sysconf("SC_CLK_TCK")


def process_status(process, name):
    lines = Path(f"/proc/{process.popen.pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(f"{name}:"))


def milliseconds(seconds):
    cuts = statistics.quantiles(seconds, n=100, method="inclusive")
    return {f"p{at}": round(1000 * cuts[at - 1], 1) for at in (50, 95, 99)}


def web_workers():
    """The number after `--workers` on the command line."""
    return int(sys.argv[sys.argv.index("--workers") + 1]) if "--workers" in sys.argv else 1


def report(figures):
    print(json.dumps(figures, indent=None if "--json" in sys.argv else 2))
