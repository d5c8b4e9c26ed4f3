"""Streams across web processes, on PostgreSQL and Redis."""

import signal
from contextlib import ExitStack
from pathlib import Path

import httpx
import psycopg
import pytest
import redis

from games.events.announcements import CHANNEL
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


def test_a_move_reaches_another_process_through_one_subscription(backing, people, elsewhere):
    path = new_game(*people, seats=3)
    client = redis.Redis.from_url(backing[1].url)
    eventually(lambda: client.pubsub_numsub(CHANNEL)[0][1] == 2, "both subscriptions")
    with client.pubsub() as spy, listen(elsewhere, f"{path}stream/") as stream:
        spy.subscribe(CHANNEL)
        assert spy.get_message(timeout=30)["type"] == "subscribe"
        stream.until(seq=move(path, people)["last_event"])
        assert spy.get_message(timeout=30)["data"].hex()[:32] == path[6:-1].replace("-", "")
        assert client.pubsub_numsub(CHANNEL)[0][1] == 3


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
