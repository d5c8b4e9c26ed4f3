"""The web process's CPU a move, over whole games, beside a floor: `python -m tests.bench.moves`."""

import sys
from collections import Counter, defaultdict
from contextlib import contextmanager
from random import Random
from statistics import mean

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from tests.bench.stack import bench_stack, cpu_seconds, new_table, next_move, report
from tests.support.statements import count_statements

GAMES = 2
BATCH = 100


def moves_of_a_game(random):
    game_id, tokens = new_table()
    while turn := next_move(game_id, random):
        seat, move = turn
        yield f"games/{game_id}/moves/", move, {"Authorization": f"Bearer {tokens[seat]}"}


def measure_cpu(stack, random):
    """Moves and the floor take turns, so that a busy moment costs both alike."""
    from tests.bench.floor import Tally

    with connection.schema_editor() as schema:
        schema.create_model(Tally)
    floor = f"floor/{Tally.objects.create().pk}/"
    spent, count, client = Counter(), 0, stack.web.client()

    @contextmanager
    def charged_to(name):
        before = cpu_seconds(stack.web)
        yield
        spent[name] += cpu_seconds(stack.web) - before

    for game in range(GAMES + 1):
        print(f"game {game} of {GAMES}" if game else "warming up", file=sys.stderr)
        moves = moves_of_a_game(random)
        while True:
            sent = []
            with charged_to("move"):
                for _, (path, move, headers) in zip(range(BATCH), moves, strict=False):
                    client.post(path, json=move, headers=headers).raise_for_status()
                    sent.append((path, move, headers))
            with charged_to("floor"):
                for path, move, headers in sent:
                    # The same work between requests, or the floor would find warmer caches.
                    next_move(path.split("/")[1], random)
                    client.post(floor, json=move, headers=headers).raise_for_status()
            count += len(sent)
            if not game or len(sent) < BATCH:
                break
        if not game:
            spent, count = Counter(), 0
    return {
        f"{name}_cpu_ms": round(1000 * spent[name] / count, 2) for name in ("move", "floor")
    }, count


def count_queries(random):
    """They include the token's query, and the transaction's begin and commit."""
    counts, round_trips, client = defaultdict(list), [], Client(SERVER_NAME="localhost")
    for path, move, headers in moves_of_a_game(random):
        connection.queries_log.clear()
        with CaptureQueriesContext(connection) as queries:
            answer = client.post(f"/api/v1/{path}", move, "application/json", headers=headers)
        round_now = answer.json()["round"]
        counts[bool(round_now and round_now["trick"])].append(count_statements(queries))
        round_trips.append(len(queries))
    return {
        "queries_per_move": round(mean(counts[True] + counts[False]), 2),
        "queries_per_card": max(counts[True]),
        "round_trips_per_move": round(mean(round_trips), 2),
    }


if __name__ == "__main__":
    with bench_stack() as running:
        cpu, moves_made = measure_cpu(running, Random(1))
        report({**cpu, **count_queries(Random(2)), "moves": moves_made})
