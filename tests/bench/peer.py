"""A move's CPU beside boardgame.io's: `python -m tests.bench.peer`.

Each server stores the move in PostgreSQL and pushes it to four connected seats. They take turns
in short batches, at the same pace, so that a busy moment costs both alike. Rate limits are
on, and `--workers 2` runs two web processes.
"""

import asyncio
import os
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from random import Random

from tests.bench.clients import Connection, LiveTable
from tests.bench.stack import bench_stack, cpu_seconds, new_table, report, web_workers
from tests.support.processes import Process, free_port

PASSES = 7
# Each pass is a new match for boardgame.io, whose moves cost more as its log grows.
MOVES_A_PASS = 300
BATCH = 30
PAUSE_SECONDS = 0.002


@contextmanager
def peer_server(postgres):
    with tempfile.TemporaryDirectory(prefix="ohhell-peer-") as name:
        folder = shutil.copytree(Path(__file__).with_name("boardgame_io"), Path(name) / "peer")
        install = "npm install --loglevel=error --no-audit --no-fund --ignore-scripts"
        subprocess.run(install.split(), cwd=folder, check=True, stdout=sys.stderr)
        port, env = free_port(), {**os.environ, "NODE_ENV": "production"}
        command = ["node", "server.js", port, postgres.create_database("peer")]
        with Process(command, folder / "server.log", cwd=folder, env=env) as server:
            server.wait_for_output("ready")
            yield server, folder, port


@asynccontextmanager
async def peer_table(folder, port):
    """Yields a function that makes a move, and returns when every seat has seen it."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    table = await asyncio.create_subprocess_exec("node", "table.js", str(port), cwd=folder, **pipes)

    async def move():
        table.stdin.write(b"\n")
        assert await table.stdout.readline() == b"seen\n"

    try:
        assert await table.stdout.readline() == b"seated\n"
        yield move
    finally:
        table.kill()
        await table.wait()


class OwnTables:
    """Default games of four people, one after another. Each seat keeps its connection."""

    def __init__(self, port):
        self.port, self.random, self.table = port, Random(1), None

    async def _start(self):
        for stream in self.table.streams if self.table else ():
            stream.cancel()
        self.table = LiveTable(self.port, *await asyncio.to_thread(new_table), lambda table: None)
        self.connections = [await Connection.open(self.port) for _ in self.table.tokens]
        await self.table.open()
        await self.table.until(lambda: None not in self.table.reached)

    async def move(self):
        if self.table is None or "over" in self.table.reached:
            await self._start()
        table = self.table
        seat, move = table.choose(self.random)
        path = f"games/{table.id}/moves/"
        assert await self.connections[seat].post(path, table.tokens[seat], move) == 200
        await table.until(lambda: move["move_number"] not in table.reached)


async def measure(stack, peer, folder, port):
    own, passes = OwnTables(stack.web.port), []
    # The first pass warms both up, and Node compiles what is hot.
    for number in range(PASSES + 1):
        print(f"pass {number} of {PASSES}" if number else "warming up", file=sys.stderr)
        spent = Counter()
        async with asyncio.timeout(120), peer_table(folder, port) as peer_move:
            for _ in range(MOVES_A_PASS // BATCH):
                for name, server, move in ("own", stack.web, own.move), ("peer", peer, peer_move):
                    before = cpu_seconds(server)
                    for _ in range(BATCH):
                        await move()
                        await asyncio.sleep(PAUSE_SECONDS)
                    spent[name] += cpu_seconds(server) - before
        passes.append(spent)
    total, moves = sum(passes[1:], Counter()), PASSES * MOVES_A_PASS
    return {
        "ohhell_cpu_ms": round(1000 * total["own"] / moves, 2),
        "boardgame_io_cpu_ms": round(1000 * total["peer"] / moves, 2),
        "ratio": round(total["own"] / total["peer"], 2),
        "ratio_by_pass": [round(each["own"] / each["peer"], 2) for each in passes[1:]],
        "boardgame_io_by_pass": [
            round(1000 * each["peer"] / MOVES_A_PASS, 2) for each in passes[1:]
        ],
        "moves": moves,
        "web_processes": web_workers(),
    }


if __name__ == "__main__":
    if not (shutil.which("node") and shutil.which("npm")):
        report({"skipped": "boardgame.io needs node and npm, which are not installed."})
        sys.exit()
    with (
        bench_stack(workers=web_workers(), OHHELL_THROTTLE="on") as running,
        peer_server(running.postgres) as started,
    ):
        report(asyncio.run(measure(running, *started)))
