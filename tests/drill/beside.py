"""Games that go on, each followed by another, beside one neighbour after the other."""

import socket
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from threading import Event

import psycopg

from tests.drill.drill import check_game
from tests.drill.neighbours import NEIGHBOURS, PATIENCE
from tests.drill.players import Conditions, DrillTable
from tests.support.processes import eventually, explain
from tests.support.push_service import PushService
from tests.support.replay import check_record
from tests.support.servers import Server, production_stack


class Scene:
    """A server, with a mail server and a push service that take requests and never answer."""

    def __init__(self, running, folder, kind, games, scale, slots):
        self.folder, self.games, self.scale = folder, games, scale
        self.outage_seconds = max(5 * scale, 0.5)
        self.conditions = Conditions(moves_allowed=10**6, think_seconds=2 * scale)
        self.neighbour, self.seconds, self.backup = None, {}, None
        self.mail = running.enter_context(socket.create_server(("127.0.0.1", 0)))
        self.mail.settimeout(60)
        self.push = running.enter_context(PushService())
        self.push.hang()
        settings = {
            "OHHELL_THROTTLE": "off",
            "OHHELL_PUSH_ORIGINS": self.push.origin,
            "EMAIL_URL": f"smtp://127.0.0.1:{self.mail.getsockname()[1]}",
        }
        if kind == "embedded":
            self.stack = None
            self.web = running.enter_context(Server(folder, **settings).migrated())
        else:
            self.stack = running.enter_context(production_stack(folder, slots, **settings))
            self.web = self.stack.web

    def size(self, full):
        return max(round(full * self.scale), 1)

    @contextmanager
    def measured(self):
        self.conditions.fault, started = self.neighbour, time.monotonic()
        yield
        self.seconds[self.neighbour] = time.monotonic() - started
        # For the moves that it has left waiting.
        time.sleep(2 * self.scale)
        self.conditions.fault = None

    def wait_for_rows(self, table, at_most):
        """For work that goes on after its request."""

        def few_enough():
            time.sleep(0.3)
            with closing(
                psycopg.connect(self.stack.postgres.url)
                if self.stack
                else sqlite3.connect(self.web.data / "ohhell.sqlite3")
            ) as database:
                return database.execute(f"SELECT count(*) FROM {table}").fetchone()[0] <= at_most

        eventually(few_enough, f"{table} to shrink", PATIENCE)


def run_neighbours(folder, kind, games, scale=1, only=None, slots=2):
    """Check that nothing is lost, and return the figures. `scale` shrinks files and waits."""
    with ExitStack() as running:
        scene = Scene(running, folder, kind, games, scale, slots)
        conditions, enough, tables = scene.conditions, Event(), []
        pool = running.enter_context(ThreadPoolExecutor(2 * games))

        def keep_playing(people):
            while not enough.is_set():
                tables.append(table := DrillTable(people, {"max_cards": 3}, conditions))
                listener = pool.submit(table.listen)
                table.play()
                listener.result()

        # A quarter of the tables have no bots.
        seats = [[scene.web.guest() for _ in range(2 if at % 4 else 4)] for at in range(games)]
        players = [pool.submit(keep_playing, people) for people in seats]
        try:
            eventually(lambda: len(conditions.bot_seconds[None]) >= games, "the bots", PATIENCE)
            for neighbour in NEIGHBOURS[kind]:
                if only is None or neighbour.__name__ in only:
                    scene.neighbour = neighbour.__name__
                    neighbour(scene)
            enough.set()
            conditions.think_seconds = 0
            for player in players:
                player.result(PATIENCE)
        except BaseException as failure:
            explain(failure)
            conditions.stopped = True
            scene.web.kill()
            raise
        return {
            "games": len(tables),
            "moves": sum(map(check_game, tables)),
            "games_finished_after_a_restore": scene.backup and _finish_restored(scene, tables),
            "neighbours": {name: _figures(scene, name) for name in scene.seconds},
        }


def _finish_restored(scene, tables):
    """Restore the backup into an empty folder, and finish the games that it caught in play."""
    folder, settings = scene.folder / "restored", {"OHHELL_THROTTLE": "off"}
    folder.mkdir()
    if scene.stack:
        settings["DATABASE_URL"] = scene.stack.postgres.create_database("restored")
    server = Server(folder, **settings)
    server.manage("restore", scene.backup)
    with server, ThreadPoolExecutor(scene.games) as pool:
        running = []
        for table in tables:
            for person in table.people:
                person.base_url = f"{server.url}/api/v1/"
            view = table.people[0].get(table.path).json()
            if view.get("status") == "playing":
                table.view = view
                running.append(table)
        list(pool.map(DrillTable.play, running))
        for table in running:
            record = table.people[0].get(f"{table.path}record/").json()
            assert record["status"] == "finished"
            check_record(record)
    assert running
    return len(running)


def _figures(scene, name):
    answers, bots = scene.conditions.answers[name], scene.conditions.bot_seconds[name]
    return {
        "seconds": round(scene.seconds[name], 1),
        "moves": len(answers),
        "refused": sum(status == 503 for _, status in answers),
        "slowest_move": round(max((seconds for seconds, _ in answers), default=0), 2),
        "slowest_bot": round(max(bots, default=0), 2),
    }
