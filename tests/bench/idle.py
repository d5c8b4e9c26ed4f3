"""On an idle server: how soon a strong bot answers, and what 2,000 open streams cost.

Run as `python -m tests.bench.idle`.
"""

import asyncio
import time
from random import Random

import psycopg

from tests.bench.clients import LiveTable, open_stream
from tests.bench.stack import (
    bench_stack,
    cpu_seconds,
    milliseconds,
    new_table,
    process_status,
    report,
)

STREAMS = 2000
GAMES = 2


async def bot_delays(stack, game):
    """From sending a move to the arrival of the next, where a bot makes that one."""
    turns, random = asyncio.Queue(), Random(1)
    table = LiveTable(stack.web.port, *game, turns.put_nowait)
    await table.open()
    (stream,) = table.streams
    stream.add_done_callback(lambda _: turns.put_nowait(None))
    while await turns.get():
        assert await table.send(*table.choose(random)) == 200
    return [
        at - table.sent[event["move_number"] - 1][2]
        for _, event, at in table.seen
        if event["made_by"] == "bot" and event["move_number"] - 1 in table.sent
    ]


def footprint(stack):
    with psycopg.connect(stack.postgres.url) as connection:
        own = "SELECT count(*) FROM pg_stat_activity WHERE application_name = 'web'"
        (connections,) = connection.execute(own).fetchone()
    return {
        "megabytes": round(process_status(stack.web, "VmRSS") / 1024, 1),
        "threads": process_status(stack.web, "Threads"),
        "connections": connections,
    }


async def idle_streams(stack, games):
    """Three in four follow a game, and the rest a player."""

    async def open_all(tables):
        return await asyncio.gather(
            *(
                open_stream(
                    stack.web.port, f"games/{game}/stream/" if seat else "me/stream/", token, id
                )
                for game, tokens in tables
                for seat, token in enumerate(tokens)
            )
        )

    # Threads and their connections are made on first use, so use them all first.
    for stream in await open_all(games[:50]):
        stream.cancel()
    await asyncio.sleep(3)
    before, streams = footprint(stack), []
    for start in range(0, len(games), 10):
        streams += await open_all(games[start : start + 10])
    await asyncio.sleep(5)
    started, cpu = time.monotonic(), cpu_seconds(stack.web)
    await asyncio.sleep(10)
    share = (cpu_seconds(stack.web) - cpu) / (time.monotonic() - started)
    assert sum(not stream.done() for stream in streams) == STREAMS
    return {"before": before, "open": footprint(stack), "web_cpu_share": round(share, 3)}


if __name__ == "__main__":
    with bench_stack() as running:
        running.worker.wait_for_output("[queues]")
        delays = []
        for _ in range(GAMES):
            delays += asyncio.run(bot_delays(running, new_table(1, ["strong"] * 3)))
        tables = [new_table() for _ in range(STREAMS // 4)]
        streams = asyncio.run(idle_streams(running, tables))
    report(
        {"strong_bot_ms": {**milliseconds(delays), "moves": len(delays)}, "idle_streams": streams}
    )
