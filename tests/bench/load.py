"""200 tables with every stream open, from 40 moves a second to overload.

Run as `python -m tests.bench.load`, with `--workers 2` for two web processes. Moves arrive at
random times, without waiting for answers.
"""

import asyncio
import sys
import time
from collections import Counter
from random import Random

from tests.bench.clients import LiveTable
from tests.bench.stack import bench_stack, cpu_seconds, milliseconds, new_table, report, web_workers

TABLES = 200
SECONDS_BY_RATE = {40: 15, 100: 40, 160: 15, 240: 15, 320: 15}
COPIES_IN_A_FLOOD = 8


class Room:
    def __init__(self, stack, games):
        self.stack, self.random, self.ready = stack, Random(1), asyncio.Queue()
        self.tables = [LiveTable(stack.web.port, *game, self.ready.put_nowait) for game in games]
        self.acknowledged = set()

    async def move(self, table, statuses, seconds, copies=1):
        seat, move = table.choose(self.random)

        async def insist():
            start = time.monotonic()
            while (status := await table.send(seat, move)) == 503:
                statuses[503] += 1
                await asyncio.sleep(2)
            statuses[status] += 1
            seconds.append(time.monotonic() - start)
            if status == 200:
                self.acknowledged.add(
                    (table.id, move["move_number"], move.get("bid", move.get("card")))
                )

        await asyncio.gather(*(insist() for _ in range(copies)))

    async def at_rate(self, rate, duration):
        statuses, seconds, moves = Counter(), [], []
        start = due = time.monotonic()
        cpu = cpu_seconds(self.stack.web)
        while time.monotonic() < start + duration:
            due += self.random.expovariate(rate)
            await asyncio.sleep(due - time.monotonic())
            moves.append(asyncio.create_task(self.move(await self.ready.get(), statuses, seconds)))
        await asyncio.gather(*moves)
        took, cpu = time.monotonic() - start, cpu_seconds(self.stack.web) - cpu
        await self.settle()
        return {
            "moves_a_second": round(len(moves) / took, 1),
            "statuses": statuses,
            "answer_ms": milliseconds(seconds),
            "stream_ms": milliseconds(self.stream_delays()),
            "web_cpu_share": round(cpu / took, 2),
        }

    async def flood(self):
        """Every table moves at once, and every move is sent many times over."""
        statuses, seconds = Counter(), []
        tables = [self.ready.get_nowait() for _ in self.tables]
        await asyncio.gather(
            *(self.move(each, statuses, seconds, COPIES_IN_A_FLOOD) for each in tables)
        )
        await self.settle()
        return {"statuses": statuses, "answer_ms": milliseconds(seconds)}

    async def settle(self):
        async with asyncio.timeout(60):
            while self.ready.qsize() < len(self.tables):
                await asyncio.sleep(0.1)
        await asyncio.sleep(0.5)

    def stream_delays(self):
        delays = []
        for table in self.tables:
            seen, table.seen = table.seen, []
            delays += [
                at - table.sent[e["move_number"]][2] for seat, e, at in seen if seat != e["seat"]
            ]
        return delays


async def run(stack, games):
    room, figures = Room(stack, games), {}
    for table in room.tables:
        await table.open()
    await room.at_rate(40, 3)
    for rate, duration in SECONDS_BY_RATE.items():
        print(f"{rate} moves a second", file=sys.stderr)
        figures[f"offered_{rate}"] = await room.at_rate(rate, duration)
    return figures | {"flood": await room.flood()}, room.acknowledged


def stored_moves():
    from games.models import Bid, Game
    from games.stored_rounds import played_cards

    bids = Bid.objects.values_list("round__game", "move_number", "value")
    games = Game.objects.values_list("id", flat=True)
    return {
        *bids,
        *((id, each.move_number, each.card) for id in games for each in played_cards(id)),
    }


if __name__ == "__main__":
    with bench_stack(workers=web_workers()) as running:
        # Hands of two to five put bids, cards and the ends of rounds in every phase of the run.
        tables = [new_table(min_cards=2 + table % 4) for table in range(TABLES)]
        results, acknowledged = asyncio.run(run(running, tables))
        stored = stored_moves()
    lost, unacknowledged = len(acknowledged - stored), len(stored - acknowledged)
    report(
        {
            "web_processes": web_workers(),
            **results,
            "acknowledged": len(acknowledged),
            "lost": lost,
            "unacknowledged": unacknowledged,
        }
    )
    sys.exit(bool(lost or unacknowledged))
