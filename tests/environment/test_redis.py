"""REDIS_URL means the same to every client, on a real server with TLS and a socket."""

import asyncio
import shutil
import signal
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from threading import Event
from urllib.parse import quote

import httpx
import pytest
import redis
import redis.asyncio
from celery import Celery
from django.core.exceptions import ImproperlyConfigured

from games import broker
from games.events.announcements import CHANNEL
from ohhell.environment.redis_url import read_redis_url
from tests.support.needs import need
from tests.support.processes import Process, eventually, free_port
from tests.support.servers import CELERY, Server

pytestmark = pytest.mark.standalone

PASSWORD = "hush/p@ss;w:o%41rd?#+"
LOGIN = f"club:{quote(PASSWORD, safe='')}"
TRUSTING = "rediss://{login}@localhost:{tls}/3?ssl_ca_certs={pem}/ca.pem"
MUTUAL = TRUSTING + "&ssl_certfile={pem}/cert.pem&ssl_keyfile={pem}/key.pem"


class GuardedRedis(Process):
    """It listens on TCP, on TLS and on a socket, and lets in only those with a password."""

    def __init__(self, folder, pem):
        need(shutil.which("redis-server"), "redis-server is not installed")
        self.places = {"tcp": free_port(), "tls": free_port(), "socket": folder / "redis.sock"}
        self.places |= {"pem": pem, "login": LOGIN}
        lines = [
            "bind 127.0.0.1",
            'save ""',
            "port {tcp}",
            "tls-port {tls}",
            "unixsocket {socket}",
            "tls-cert-file {pem}/cert.pem",
            "tls-key-file {pem}/key.pem",
            "tls-ca-cert-file {pem}/ca.pem",
            "tls-auth-clients optional",
            "user default on >hush/plain ~* &* +@all",
            f"user club on >{PASSWORD} ~* &* +@all",
            "user deaf on >hush ~* resetchannels +@all",
        ]
        (folder / "redis.conf").write_text("\n".join(lines).format(**self.places))
        super().__init__(["redis-server", folder / "redis.conf"], folder / "redis.log", cwd=folder)
        self.admin = redis.Redis("127.0.0.1", self.places["tcp"], db=3, password="hush/plain")

    def url(self, template):
        return template.format(**self.places)

    @contextmanager
    def configured(self, name, value):
        before = self.admin.config_get(name)[name]
        self.admin.config_set(name, value)
        try:
            yield
        finally:
            self.admin.config_set(name, before)

    @contextmanager
    def frozen(self):
        self.send(signal.SIGSTOP)
        try:
            yield
        finally:
            self.send(signal.SIGCONT)


@pytest.fixture(scope="module")
def server(certificates):
    # pytest's own folders can be too long a path for a socket.
    with (
        tempfile.TemporaryDirectory() as folder,
        GuardedRedis(Path(folder), certificates) as running,
    ):
        running.wait_for_output("Ready to accept connections")
        yield running


@pytest.fixture
def use(server, settings, monkeypatch):
    """Point `games.broker` at a URL, as the settings would."""

    def use(template):
        address = read_redis_url(server.url(template))
        settings.REDIS_URL, settings.REDIS_TIMEOUTS = address.client_url, address.timeouts
        app = Celery(broker=address.broker_url, set_as_current=False, fixups=[])
        app.conf.broker_use_ssl = address.tls
        app.conf.broker_transport_options = {**address.timeouts, "max_retries": 0}
        app.conf.task_publish_retry = False
        monkeypatch.setattr(broker, "current_app", app)
        monkeypatch.setattr(broker, "_circuit_open_until", 0.0)
        # No test here is about how soon a busy machine's Redis answers.
        monkeypatch.setattr(broker, "TIMEOUT", 10)
        broker._client.cache_clear()
        return address, app

    yield use
    broker._client.cache_clear()


def clients(address, app):
    """For each client, a call that stores a key of that name."""

    async def store():
        async with redis.asyncio.Redis.from_url(address.client_url) as client:
            await client.set("asyncio", 1)

    def queue():
        with app.connection_for_write() as connection:
            app.send_task("anything", queue="kombu", connection=connection)

    return {
        "sync": lambda: redis.Redis.from_url(address.client_url).set("sync", 1),
        "asyncio": lambda: asyncio.run(store()),
        "kombu": queue,
    }


@pytest.mark.parametrize(
    "template",
    [
        "redis://{login}@127.0.0.1:{tcp}/3",
        "redis://:hush/plain@127.0.0.1:{tcp}/3",
        "redis://127.0.0.1:{tcp}/3?password=hush/plain",
        "redis://{login}@127.0.0.1:{tcp}?db=3&socket_timeout=5&socket_connect_timeout=2.5",
        "unix://{login}@{socket}?db=3&socket_timeout=5",
        "redis+socket://:hush%2Fplain@{socket}?virtual_host=3",
        TRUSTING,
        TRUSTING + "&ssl_cert_reqs=CERT_REQUIRED",
        TRUSTING + "&ssl_cert_reqs=required",
        TRUSTING.replace("localhost", "127.0.0.1") + "&ssl_check_hostname=false",
        "rediss://{login}@127.0.0.1:{tls}/3?ssl_cert_reqs=CERT_NONE",
        "rediss://{login}@127.0.0.1:{tls}/3?ssl_cert_reqs=none",
    ],
)
def test_every_client_reaches_the_same_database(server, use, template):
    server.admin.flushall()
    for store in clients(*use(template)).values():
        store()
    assert server.admin.exists("sync", "asyncio", "kombu") == 3
    broker.check()


@pytest.mark.parametrize(
    "template",
    [
        MUTUAL,
        TRUSTING + "&ssl_certfile={pem}/both.pem",
        MUTUAL.replace("key.pem", "locked.pem&ssl_password=sesame"),
    ],
)
def test_every_client_shows_its_certificate(server, use, template):
    server.admin.flushall()
    with server.configured("tls-auth-clients", "yes"):
        for store in clients(*use(template)).values():
            store()
        use(TRUSTING)
        with pytest.raises(redis.ConnectionError):
            broker.check()
    assert server.admin.exists("sync", "asyncio", "kombu") == 3


@pytest.mark.parametrize("client", ["sync", "asyncio", "kombu"])
@pytest.mark.parametrize(
    "template",
    ["rediss://{login}@localhost:{tls}/3", TRUSTING.replace("localhost", "127.0.0.1")],
    ids=["unknown authority", "another host"],
)
def test_no_client_accepts_a_wrong_certificate(use, template, client):
    with pytest.raises(Exception, match="CERTIFICATE_VERIFY_FAILED"):
        clients(*use(template))[client]()


@pytest.mark.parametrize(
    ("template", "cause"),
    [
        ("localhost:6379", "must look like"),
        ("amqp://club:hush@host", "must look like"),
        ("redis://club:hush", "port"),
        ("redis://:hush@host:99999", "port"),
        ("redis://:hush@[::1/0", "must look like"),
        ("redis://:a@hush/b@host/0", "@ after"),
        ("redis://:12?hush=b@host/0", "has an option which"),
        ("redis://:hush@host/first", "must be a number"),
        ("redis://:hush@one,two/0", "one server"),
        ("unix://run/redis.sock", "three slashes"),
        ("redis://:hush@host?retry_on_timeout=true", "option retry_on_timeout"),
        ("redis://:hush@host?socket_timeout=0", "socket_timeout must be"),
        ("redis://:hush@host?socket_timeout=soon", "socket_timeout must be"),
        ("redis://:hush@host?ssl_cert_reqs=required", "begin with rediss"),
        ("rediss://:hush@host?ssl_cert_reqs=maybe", "ssl_cert_reqs must be"),
        ("rediss://:hush@host?ssl_check_hostname=maybe", "true or false"),
        ("rediss://:hush@host?ssl_ca_certs={pem}/none.pem", "none.pem, which is missing"),
        ("rediss://:hush@host?ssl_ca_certs={pem}/key.pem", "ssl_ca_certs cannot be used"),
        ("rediss://:hush@host?ssl_keyfile={pem}/key.pem", "needs ssl_certfile"),
        ("rediss://host?ssl_certfile={pem}/cert.pem&ssl_keyfile={pem}/locked.pem", "ssl_password"),
    ],
)
def test_what_cannot_work_is_refused_without_the_password(certificates, template, cause):
    with pytest.raises(ImproperlyConfigured, match=cause) as refusal:
        read_redis_url(template.format(pem=certificates))
    assert "REDIS_URL" in str(refusal.value)
    assert "hush" not in str(refusal.value)


def test_readiness_needs_more_than_a_ping(server, use, client, db):
    def status():
        return client.get("/readyz").json()["broker"]

    use("redis://deaf:hush@127.0.0.1:{tcp}")
    assert status() == "down"
    _, app = use(TRUSTING)
    assert status() == "ok"
    with server.configured("maxmemory", 1):
        assert status() == "down"
    app.conf.broker_use_ssl = {"ssl_cert_reqs": "required"}
    assert status() == "down"


@pytest.mark.parametrize("template", [TRUSTING, "unix://{login}@{socket}?db=3"])
@pytest.mark.parametrize("is_connected", [True, False])
@pytest.mark.parametrize(
    "call",
    [lambda: broker.send_task("anything"), lambda: broker.ask_redis(redis.Redis.ping)],
    ids=["kombu", "redis-py"],
)
def test_a_long_timeout_in_the_url_does_not_let_a_frozen_redis_hold_a_caller(
    server, use, monkeypatch, caplog, template, is_connected, call
):
    use(template + "&socket_timeout=3600&socket_connect_timeout=3600")
    monkeypatch.setattr(broker, "TIMEOUT", 0.1)
    if is_connected:
        call()
        monkeypatch.setattr(broker, "_circuit_open_until", 0.0)
    with ThreadPoolExecutor(1) as thread, server.frozen():
        thread.submit(call).result(timeout=30)
    assert "Timeout" in caplog.text


def test_only_one_caller_tries_whether_redis_is_back(use, monkeypatch):
    use(TRUSTING)
    monkeypatch.setattr(broker, "_circuit_open_until", 1e-9)
    monkeypatch.setattr(broker, "REST", 60)
    begun, released = Event(), Event()
    with ThreadPoolExecutor(1) as thread:
        trial = thread.submit(broker.ask_redis, lambda _: begun.set() or released.wait(30))
        begun.wait(30)
        meanwhile = broker.ask_redis(redis.Redis.ping)
        released.set()
    assert (meanwhile, trial.result(), broker.ask_redis(redis.Redis.ping)) == (None, True, True)


@pytest.mark.slow
@pytest.mark.parametrize("template", [MUTUAL, "unix://{login}@{socket}?db=3"], ids=["tls", "unix"])
def test_a_real_server_and_worker_play_a_game(server, tmp_path, template):
    server.admin.flushall()
    url = server.url(template + "&socket_timeout=600")
    web = Server(tmp_path, "--no-setup", REDIS_URL=url).migrated()
    command = [*CELERY, "worker", "-c", "1", "--without-mingle", "-n", "one@here"]
    with Process(command, tmp_path / "worker.log", env=web.env) as worker, web:
        eventually(lambda: server.admin.pubsub_numsub(CHANNEL)[0][1], "the streams' subscription")
        ana, table = web.register("ana"), {"seats": 4, "bots": ["normal"] * 3}

        def bots_have_bid():
            # There is no beat, so a game whose task was dropped would wait for ever.
            games = ana.get("games/").json()["results"]
            views = (ana.get(f"games/{game['id']}/").json() for game in games)
            ana.post("games/", json=table).raise_for_status()
            return any(view["move_number"] for view in views)

        # What the Compose file's health check runs.
        ping = [*CELERY, "inspect", "ping", "-t", "3", "-d", "one@here"]
        worker.wait_until(
            lambda: subprocess.run(ping, env=web.env, capture_output=True).returncode == 0, "a pong"
        )
        worker.wait_until(bots_have_bid, "a bot's bid")
        eventually(lambda: httpx.get(f"{web.url}/readyz").status_code == 200, "readiness")
    assert "hush" not in web.output + worker.output
