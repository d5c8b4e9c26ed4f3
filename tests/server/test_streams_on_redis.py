"""Streams across web processes, on PostgreSQL and Redis."""

import signal
from contextlib import ExitStack
from pathlib import Path
from uuid import UUID

import httpx
import psycopg
import pytest
import redis

from games.events.announcements import channel_of
from games.sentences import Sentence
from ohhell.guards import rates
from tests.support.needs import need
from tests.support.processes import eventually
from tests.support.servers import Server
from tests.support.services import services
from tests.support.streams import listen, move, new_game

pytestmark = [pytest.mark.standalone, pytest.mark.slow]


@pytest.fixture(scope="module")
def backing():
    with services() as running:
        yield running


@pytest.fixture(scope="module")
def webs(backing, tmp_path_factory):
    folder = tmp_path_factory.mktemp("webs")
    settings = {"DATABASE_URL": backing[0].url, "REDIS_URL": backing[1].url}
    settings["OHHELL_CORS_ORIGINS"] = "https://app.example"
    with Server(folder, **settings) as first, Server(folder, "--no-setup", **settings) as second:
        yield first, second


@pytest.fixture(scope="module")
def people(webs):
    return [webs[0].register(name) for name in ("ana", "bart", "chloe")]


@pytest.fixture
def elsewhere(webs, people):
    """The first player, connected to the other web process."""
    return webs[1].client(people[0].headers["Authorization"].split()[1])


def listeners(backing, path):
    with redis.Redis.from_url(backing[1].url) as client:
        return client.pubsub_numsub(channel_of(UUID(path.split("/")[1])))[0][1]


def test_a_process_hears_of_a_game_only_while_it_has_a_stream_for_it(backing, people, elsewhere):
    path = new_game(*people, seats=3)
    assert listeners(backing, path) == 0
    with listen(elsewhere, f"{path}stream/") as first, listen(elsewhere, f"{path}stream/") as again:
        eventually(lambda: listeners(backing, path) == 1, "one subscription for both streams")
        seq = move(path, people)["last_event"]
        assert first.until(seq=seq) == again.until(seq=seq)
    eventually(lambda: listeners(backing, path) == 0, "the subscription to end")


def test_a_rate_that_every_request_counts_toward_is_shared_in_batches(backing, settings):
    settings.THROTTLE, settings.REDIS_URL = True, backing[1].url
    processes = [rates.BatchedRate(Sentence("Too many."), 1000, 10**9) for _ in range(2)]
    counts = [processes[number % 2].add("ana", 1) for number in range(1200)]
    # Each process is behind by what the other has saved up or told since its own last batch.
    assert all(0 <= true - seen < 20 for true, seen in enumerate(counts, 1))
    assert counts != list(range(1, 1201))


def test_an_idle_stream_holds_no_thread_and_no_connection(backing, webs, people):
    need(Path("/proc/self/task").exists(), "threads are counted in /proc")
    path = new_game(people[0], seats=3, public=True)
    crowd = httpx.Client(base_url=people[0].base_url, limits=httpx.Limits(max_connections=None))
    with ExitStack() as open_streams, psycopg.connect(backing[0].url) as database:
        for _ in range(150):
            open_streams.enter_context(listen(crowd, f"{path}stream/")).until(seq=1)
        clients = "SELECT count(*) FROM pg_stat_activity WHERE backend_type = 'client backend'"
        # A process has at most 12 request threads and 2 for streams.
        assert database.execute(clients).fetchone()[0] <= 2 * 14 + 1
        assert len(list(Path(f"/proc/{webs[0].popen.pid}/task").iterdir())) < 20


@pytest.mark.parametrize("origin", ["https://app.example", "https://other.example"])
def test_a_refusal_from_outside_django_carries_cors_headers(people, origin):
    answer = people[0].post("games/", content=b" " * 300_000, headers={"Origin": origin})
    allowed = answer.headers.get("Access-Control-Allow-Origin")
    assert (answer.status_code, allowed) == (413, origin if "app" in origin else None)


def test_a_stream_carries_cors_headers(people):
    with people[0].stream("GET", "me/stream/", headers={"Origin": "https://app.example"}) as answer:
        assert answer.headers["Access-Control-Allow-Origin"] == "https://app.example"


def test_a_rate_is_counted_across_processes(webs):
    def ask(number):
        return (
            webs[number % 2].client().post("auth/password/forgot/", json={"email": "a@example.org"})
        )

    # The limit is 10 an hour, which neither process would reach alone.
    assert 429 in [ask(number).status_code for number in range(20)]


def test_moves_and_streams_carry_on_while_redis_is_frozen(backing, webs, people, elsewhere):
    path = new_game(*people, seats=3, rules={"min_cards": 5})
    with listen(elsewhere, f"{path}stream/") as game, listen(elsewhere, "me/stream/") as mine:
        backing[1].send(signal.SIGSTOP)
        try:
            for _ in range(3):
                view = move(path, people)
                game.until(seq=view["last_event"])
                if view["round"]["turn"] == 0:
                    mine.until(game_id=view["id"], move_number=view["move_number"])
            assert httpx.get(f"{webs[0].url}/readyz").json()["broker"] == "down"
        finally:
            backing[1].send(signal.SIGCONT)


def test_a_request_after_postgresql_has_hung_up_gets_a_new_connection(backing, people):
    path = new_game(*people, seats=3)
    move(path, people)
    with psycopg.connect(backing[0].url) as database:
        database.execute(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity "
            "WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()"
        )
    assert move(path, people)["move_number"] == 2
