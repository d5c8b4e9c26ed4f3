"""What one person, file or outside service can do to a server, while others play on it.

Each neighbour gets ready, does its worst inside `scene.measured()`, and checks its own result.
"""

import io
import json
import signal
import socket
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from datetime import date, timedelta
from random import Random

import httpx
from openpyxl import Workbook
from redis import Redis

from tests.drill.players import Conditions, DrillTable
from tests.support.processes import eventually
from tests.support.servers import PASSWORD

PATIENCE = 900


def _rows(games, seed=0):
    random = Random(seed)
    yield "Game", "Date", "Player", "Total"
    for game in range(games):
        day = date(2000, 1, 1) + timedelta(days=game // 10)
        for player in random.sample(range(12), 3):
            yield game + 1, day.isoformat(), f"P{player}", random.randrange(200)


def _csv(games, seed=0):
    return "\n".join(",".join(map(str, row)) for row in _rows(games, seed)).encode()


def _upload(person, content, **options):
    answer = person.post("imports/", files={"file": ("games", content)}, data=options)
    return f"imports/{answer.raise_for_status().json()['id']}/"


def _reaches(person, job, *statuses):
    def job_if_there():
        time.sleep(0.3)
        state = person.get(job).raise_for_status().json()
        assert state["status"] != "refused", state
        return state["status"] in statuses and state

    return eventually(job_if_there, f"an import to be {statuses}", PATIENCE)


def a_large_import(scene):
    """Its owner starts a game and edits their profile meanwhile."""
    scene.collector, file = scene.web.guest(), _csv(scene.size(60_000))
    with scene.measured():
        job = _upload(scene.collector, file)
        _reaches(scene.collector, job, "storing", "done")
        scene.collector.post("games/", json={"seats": 3}).raise_for_status()
        scene.collector.patch("me/", json={"name": "Collector"}).raise_for_status()
        _reaches(scene.collector, job, "done")
    scene.large_import = job
    last = scene.collector.get(f"me/export/?offset={scene.size(60_000) - 1}")
    assert len(json.loads(last.content)["games"]) == 1


def downloads_that_nobody_reads(scene):
    request = (
        "GET /api/v1/me/export/ HTTP/1.1\r\nHost: localhost\r\n"
        f"Authorization: {scene.collector.headers['Authorization']}\r\n\r\n"
    )
    other = scene.web.guest()
    with scene.measured(), ExitStack() as held:
        for _ in range(2):
            stalled = held.enter_context(socket.create_connection(("127.0.0.1", scene.web.port)))
            stalled.sendall(request.encode())
        time.sleep(scene.outage_seconds)
        assert json.loads(other.get("me/export/").content)["games"] == []


def undoing_that_import(scene):
    with scene.measured():
        scene.collector.post(f"{scene.large_import}undo/", timeout=PATIENCE).raise_for_status()
        _reaches(scene.collector, scene.large_import, "undone")
        assert json.loads(scene.collector.get("me/export/").content)["games"] == []
        scene.wait_for_rows("games_game", at_most=scene.size(60_000) // 2)


def leaving_during_a_second_import(scene):
    leaver = scene.web.register("leaver")
    _reaches(leaver, _upload(leaver, _csv(scene.size(10_000), seed=1)), "done")
    with scene.measured():
        _reaches(leaver, _upload(leaver, _csv(scene.size(10_000), seed=2)), "storing", "done")
        leaver.post("me/delete/", json={"password": PASSWORD}, timeout=PATIENCE).raise_for_status()
        assert leaver.get("me/").status_code == 401


def a_workbook_of_many_rows(scene):
    workbook, file = Workbook(write_only=True), io.BytesIO()
    sheet = workbook.create_sheet()
    for row in _rows(scene.size(30_000)):
        sheet.append(row)
    workbook.save(file)
    sender = scene.web.guest()
    with scene.measured():
        _reaches(sender, _upload(sender, file.getvalue(), dry_run="true"), "done")


def four_downloads_of_a_leagues_results(scene):
    organiser = scene.web.register("organiser")
    club = organiser.post("clubs/", json={"name": "Club", "members": ["P0"]}).json()
    organiser.patch(f"leagues/{club['league']}/", json={"public": True}).raise_for_status()
    _reaches(organiser, _upload(organiser, _csv(scene.size(2000)), league=club["league"]), "done")
    url = f"{scene.web.url}/leagues/{club['league']}/seasons/{club['season']}/results.xlsx"
    with scene.measured(), ThreadPoolExecutor(4) as pool:
        files = list(pool.map(lambda _: httpx.get(url, timeout=PATIENCE), range(4)))
    assert all(len(file.raise_for_status().content) > 40 * scene.size(2000) for file in files)


def a_mail_server_and_a_push_service_that_hang(scene):
    people = [scene.web.register(f"reader{number}") for number in range(3)]
    with scene.measured():
        for number, person in enumerate(people):
            address = {"email": f"reader{number}@example.org", "password": PASSWORD}
            person.put("me/email/", json=address).raise_for_status()
            person.post("me/devices/", json=scene.push.subscribe().registration).raise_for_status()
            person.post("me/push/test/").raise_for_status()
        with scene.mail.accept()[0]:
            eventually(lambda: scene.push.paths, "a push message")
            time.sleep(2 * scene.outage_seconds)


def many_penalties(scene):
    scorer = scene.web.guest()
    game = scorer.post("paper-games/", json={"names": ["Ana", "Bart", "Cas"]}).json()
    path, penalties = f"paper-games/{game['id']}/", scene.size(200)
    with scene.measured():
        for number in range(penalties):
            penalty = {"seat": number % 3, "points": -1, "reason": "Talked about the cards"}
            change = {**penalty, "revision": game["paper"]["revision"]}
            game = scorer.post(f"{path}adjustments/", json=change).raise_for_status().json()
        history = scorer.get(f"{path}history/?page_size=100").raise_for_status()
    assert len(history.content) < 100_000


def a_backlog_of_reviews(scene):
    """A table of four asks for its accuracy, after a long game of large hands."""
    people = [scene.web.guest() for _ in range(4)]
    rules = {"hand_sizes": [10] * scene.size(20)}
    table = DrillTable(people, rules, Conditions(moves_allowed=10**6))
    table.play()

    def is_reviewed():
        time.sleep(0.3)
        seats = people[0].get(f"{table.path}accuracy/").raise_for_status().json()["seats"]
        return [seat["status"] for seat in seats] == ["done"] * 4

    with scene.measured():
        people[0].post(f"{table.path}accuracy/").raise_for_status()
        eventually(is_reviewed, "the reviews", PATIENCE)


def workers_that_fall_behind(scene):
    """Each waiting game is sent a few times, and not every two seconds."""
    with scene.measured():
        scene.stack.worker.send(signal.SIGSTOP)
        time.sleep(4 * scene.outage_seconds)
        tasks = Redis.from_url(scene.stack.redis.url).lrange("turns", 0, -1)
        scene.stack.worker.send(signal.SIGCONT)
    assert sum(b"games.advance" in task for task in tasks) <= 4 * scene.games


def tidying_old_keys(scene):
    scene.web.manage("shell", "-c", _OLD_KEYS % scene.size(300_000))
    with scene.measured():
        scene.web.manage("shell", "-c", "from ohhell.tasks import tidy; tidy()")
        scene.wait_for_rows("games_idempotencykey", at_most=scene.size(300_000) // 10)


_OLD_KEYS = """
from datetime import timedelta
from django.utils import timezone
from players.steps import short_step
player, old = Player.objects.first(), timezone.now() - timedelta(days=30)
IdempotencyKey._meta.get_field("created_at").auto_now_add = False
for start in range(0, %d, 1000):
    keys = [IdempotencyKey(player=player, key=start + at, created_at=old) for at in range(1000)]
    with short_step():
        IdempotencyKey.objects.bulk_create(keys)
"""


def a_backup(scene):
    scene.backup = scene.folder / "mid-play.zip"
    with scene.measured():
        scene.web.manage("backup", scene.backup)


def a_frozen_postgresql(scene):
    with scene.measured(), scene.stack.postgres.frozen():
        time.sleep(scene.outage_seconds)
        assert httpx.get(f"{scene.web.url}/readyz").json()["database"] == "down"
        assert httpx.get(f"{scene.web.url}/static/web/icon.svg").status_code == 200
    eventually(lambda: httpx.get(f"{scene.web.url}/readyz").is_success, "PostgreSQL")


def another_program_that_holds_sqlite(scene):
    with scene.measured(), closing(sqlite3.connect(scene.web.data / "ohhell.sqlite3")) as holder:
        holder.execute("BEGIN IMMEDIATE")
        time.sleep(scene.outage_seconds)


def nobody(scene):
    with scene.measured():
        time.sleep(2 * scene.outage_seconds)


_ON_BOTH = [
    nobody,
    a_large_import,
    downloads_that_nobody_reads,
    a_backup,
    undoing_that_import,
    leaving_during_a_second_import,
    a_workbook_of_many_rows,
    four_downloads_of_a_leagues_results,
    a_mail_server_and_a_push_service_that_hang,
    many_penalties,
    a_backlog_of_reviews,
    tidying_old_keys,
]
NEIGHBOURS = {
    "embedded": [*_ON_BOTH, another_program_that_holds_sqlite],
    "production": [*_ON_BOTH, workers_that_fall_behind, a_frozen_postgresql],
}
WITHOUT_THE_DATABASE = {another_program_that_holds_sqlite.__name__, a_frozen_postgresql.__name__}
