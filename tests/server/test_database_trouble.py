"""A real server whose database is locked, frozen or behind a pooler."""

import json
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

import httpx
import psycopg
import pytest

from tests.support.choices import choose
from tests.support.processes import Process, eventually
from tests.support.servers import CELERY, Server
from tests.support.services import PgBouncer, services
from tests.support.streams import listen, move, new_game

pytestmark = [pytest.mark.slow, pytest.mark.standalone]

SETTINGS = {"OHHELL_THROTTLE": "off", "OHHELL_METRICS_TOKEN": "for-prometheus"}


@pytest.fixture(scope="module")
def pooled(tmp_path_factory):
    """A server that has migrated, and works, through PgBouncer."""
    folder = tmp_path_factory.mktemp("pooled")
    with (
        # Any name but "UTC" makes Django set the time zone on each new connection.
        services("-c", "timezone=Etc/UTC") as (postgres, redis),
        PgBouncer(postgres.folder, postgres) as pooler,
        Server(folder, DATABASE_URL=pooler.url, REDIS_URL=redis.url, **SETTINGS) as web,
    ):
        web.postgres, web.pooler = postgres, pooler
        yield web


def seated(server):
    """A started game's path, and its people by seat."""
    people = [server.guest() for _ in range(3)]
    return new_game(*people, seats=3, rules={"max_cards": 2}), people


def next_move(path, people):
    """A function that sends the next move, and can send it again."""
    mover = people[people[0].get(path).json()["round"]["turn"]]
    body = choose(mover.get(path).json())
    return lambda: mover.post(f"{path}moves/", json=body)


def assert_unavailable(answer):
    assert (answer.status_code, answer.json()["errors"][0]["code"]) == (503, "unavailable")
    assert answer.headers["Retry-After"]


def test_imports_and_exports_work_through_a_pooler(pooled, tmp_path):
    ana = pooled.register("ana")
    rows = [
        f"{game},{name},{game % 90 + at}" for game in range(2100) for at, name in enumerate("ABC")
    ]
    file = "\n".join(["Game,Player,Total", *rows])
    with Process([*CELERY, "worker", "-c", "1"], tmp_path / "worker.log", env=pooled.env):
        job = ana.post("imports/", files={"file": ("games.csv", file)}).raise_for_status().json()
        eventually(lambda: ana.get(f"imports/{job['id']}/").json()["status"] == "done", "import")
    games = json.loads(ana.get("me/export/?offset=1800").content)["games"]
    assert len({game["id"] for game in games}) == 300


def test_the_metrics_count_moves_and_open_streams(pooled):
    def scraped(name):
        answer = httpx.get(
            f"{pooled.url}/metrics", headers={"Authorization": "Bearer for-prometheus"}
        )
        return float(re.search(rf"^{name} (.+)$", answer.text, re.M)[1])

    (path, people), moves = seated(pooled), scraped("ohhell_move_seconds_count")
    with listen(people[0], f"{path}stream/"):
        move(path, people)
        eventually(lambda: scraped("ohhell_move_seconds_count") == moves + 1, "one more move")
        assert scraped("ohhell_open_streams") == 1
    eventually(lambda: scraped("ohhell_open_streams") == 0, "the stream to close")


def test_no_setting_of_ours_stays_on_a_poolers_connection(pooled):
    move(*seated(pooled))
    with psycopg.connect(pooled.pooler.url, autocommit=True, prepare_threshold=None) as other:
        assert {other.execute("SHOW lock_timeout").fetchone() for _ in range(16)} == {("0",)}


def test_a_locked_row_fails_only_the_requests_that_need_it(pooled):
    (path, people), elsewhere = seated(pooled), seated(pooled)
    send, me = next_move(path, people), people[0].get("me/").json()
    with psycopg.connect(pooled.postgres.url) as holder, ThreadPoolExecutor(6) as pool:
        holder.execute("SELECT FROM games_game WHERE id = %s FOR UPDATE", [path.split("/")[1]])
        holder.execute("SELECT FROM players_player WHERE name = %s FOR UPDATE", [me["name"]])
        assert_unavailable(send())
        edits = [pool.submit(people[0].patch, "me/", json={"name": "Ana"}) for _ in range(4)]
        move(*elsewhere)
        assert httpx.get(f"{pooled.url}/readyz").status_code == 200
        assert not all(edit.done() for edit in edits)
        for edit in edits:
            assert_unavailable(edit.result())
    assert send().status_code == 200


def test_a_frozen_postgresql_gets_503_and_the_rest_is_still_served(pooled):
    path, people = seated(pooled)
    send = next_move(path, people)
    # No thread for files has a connection yet. The pooler grants one, and its set-up then hangs.
    download = partial(people[0].get, f"{path}export/json/")
    with listen(people[0], f"{path}stream/") as stream:
        with pooled.postgres.frozen(), ThreadPoolExecutor(13) as pool:
            for answer in [pool.submit(each) for each in (download, *[send] * 12)]:
                assert_unavailable(answer.result())
            assert httpx.get(f"{pooled.url}/readyz").json()["database"] == "down"
            page = httpx.get(f"{pooled.url}/leagues/{path.split('/')[1]}/")
            assert (page.status_code, "The database does not answer" in page.text) == (503, True)
            for url in ("/", "/healthz", "/static/web/icon.svg"):
                assert httpx.get(pooled.url + url).status_code == 200
        eventually(lambda: send().status_code == 200, "the move")
        assert stream.until(type="bid_made")[-1]["move_number"] == 0
    assert people[0].get(path).json()["move_number"] == 1


def test_while_another_program_holds_sqlite_reads_go_on_and_moves_get_503(server):
    path, people = seated(server)
    send = next_move(path, people)
    with closing(sqlite3.connect(server.data / "ohhell.sqlite3")) as holder:
        holder.execute("BEGIN IMMEDIATE")
        with ThreadPoolExecutor(12) as pool:
            for answer in [pool.submit(send) for _ in range(12)]:
                assert_unavailable(answer.result())
        assert people[0].get(path).json()["move_number"] == 0
    assert send().json()["move_number"] == 1
