"""Who is watching a game: asked inside the embedded server, and from another process on Redis."""

import signal
from contextlib import ExitStack
from uuid import UUID, uuid4

import httpx
import pytest
import redis

from games import broker, presence
from games.presence import Publisher, Watch, is_watching
from tests.support.processes import eventually
from tests.support.servers import Server
from tests.support.services import services
from tests.support.streams import listen, new_game

pytestmark = pytest.mark.standalone


def ids(person, path):
    return UUID(person.get("me/").json()["id"]), UUID(path.split("/")[1])


@pytest.fixture(scope="module")
def embedded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("embedded")
    with Server(folder, DJANGO_SETTINGS_MODULE="tests.server.presence_probe").migrated() as server:
        yield server


@pytest.fixture
def watches(embedded):
    def ask(person, path):
        query = dict(zip(("player", "game"), map(str, ids(person, path)), strict=True))
        return httpx.get(f"{embedded.url}/is-watching", params=query).json()

    return ask


def test_a_person_watches_until_their_last_stream_of_the_game_closes(embedded, watches):
    ana, bart = embedded.register("ana"), embedded.register("bart")
    path, other = new_game(ana, bart, seats=3, public=True), new_game(ana, seats=3)
    with listen(ana, "me/stream/"), listen(embedded.client(), f"{path}stream/"):
        assert not watches(ana, path)
        with listen(ana, f"{path}stream/"):
            with listen(ana, f"{path}stream/"), listen(bart, f"{path}stream/"):
                assert watches(bart, path)
            eventually(lambda: not watches(bart, path), "the streams to close")
            assert watches(ana, path)
            assert not watches(ana, other)
        eventually(lambda: not watches(ana, path), "the last stream to close")


def test_a_combined_stream_watches_only_what_it_looks_at_and_while_that_lasts(embedded, watches):
    chloe = embedded.register("chloe")
    paths = [new_game(chloe, seats=3) for _ in range(3)]
    games = [path.split("/")[1] for path in paths]
    with listen(chloe, f"stream/?games={','.join(games)}&looking_at={','.join(games[:2])}"):
        assert [watches(chloe, path) for path in paths] == [True, True, False]
        chloe.post(f"{paths[0]}cancel/").raise_for_status()
        eventually(lambda: not watches(chloe, paths[0]), "the cancelled game to drop out")
        assert watches(chloe, paths[1])


@pytest.fixture(scope="module")
def backing():
    with services() as running:
        yield running


@pytest.fixture
def store(backing, settings, monkeypatch):
    """This process now asks Redis, as a worker does."""
    settings.REDIS_URL = backing[1].url
    monkeypatch.setattr(broker, "REST", 0)
    return redis.Redis.from_url(backing[1].url)


@pytest.mark.slow
def test_a_worker_sees_the_streams_of_every_web_process(backing, store, tmp_path):
    urls = {"DATABASE_URL": backing[0].url, "REDIS_URL": backing[1].url}
    with Server(tmp_path, **urls) as web, ExitStack() as streams:
        ana = web.register("ana")
        path = new_game(ana, seats=3)
        watch, other_process = Watch(*ids(ana, path)), Publisher()
        with listen(ana, f"{path}stream/"):
            eventually(lambda: is_watching(*watch), "the stream to count")
            other_process.publish({watch})
            other_process.publish(set())
            assert is_watching(*watch)
        eventually(lambda: not is_watching(*watch), "the stream to stop counting")

        streams.enter_context(listen(ana, f"{path}stream/"))
        eventually(lambda: is_watching(*watch), "the stream to count again")
        assert web.stop() == 0
        assert not is_watching(*watch)


@pytest.mark.slow
def test_watches_expire_with_their_process_and_are_restored_when_redis_loses_them(
    store, monkeypatch
):
    monkeypatch.setattr(presence, "REFRESH_SECONDS", 0)
    watch, publisher = Watch(uuid4(), uuid4()), Publisher()
    publisher.publish({watch})
    (key,) = store.keys(f"{presence.PROCESSES_KEY}:*")
    assert 0 < store.ttl(key) <= presence.EXPIRY_SECONDS
    store.delete(key)
    assert not is_watching(*watch)
    publisher.publish({watch})
    assert is_watching(*watch)
    publisher.publish(set())


@pytest.mark.slow
def test_nobody_watches_while_redis_is_frozen_and_a_lost_change_is_made_up_for(backing, store):
    left, came, publisher = Watch(uuid4(), uuid4()), Watch(uuid4(), uuid4()), Publisher()
    assert publisher.publish({left})
    backing[1].send(signal.SIGSTOP)
    try:
        assert not is_watching(*left)
        assert not publisher.publish({came})
    finally:
        backing[1].send(signal.SIGCONT)
    assert publisher.publish({came})
    assert (is_watching(*left), is_watching(*came)) == (False, True)
    publisher.publish(set())
