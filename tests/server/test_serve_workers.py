"""`serve --workers`: several web processes on one port."""

import os
import re
import signal
import socket
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx
import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from tests.support.metrics import samples_in
from tests.support.processes import eventually
from tests.support.servers import Server
from tests.support.services import services
from tests.support.streams import listen, move, new_game

pytestmark = pytest.mark.standalone

TOKEN = "for-prometheus"
# No default allows this host name, so the workers must have been told of it.
HOST = "127.0.0.2"


@pytest.mark.parametrize("count", [0, -1, 8000])
def test_a_number_of_workers_out_of_range_is_refused(count):
    with pytest.raises(CommandError, match=f"from 1 to 100, not {count}"):
        call_command("serve", workers=count)


@pytest.mark.parametrize(
    ("vendor", "redis_url", "missing"),
    [
        ("sqlite", "", ["DATABASE_URL", "REDIS_URL"]),
        ("sqlite", "redis://never-used.invalid/0", ["DATABASE_URL"]),
        ("postgresql", "", ["REDIS_URL"]),
    ],
)
def test_several_workers_are_refused_naming_what_is_missing(
    settings, monkeypatch, vendor, redis_url, missing
):
    settings.REDIS_URL = redis_url
    monkeypatch.setattr(connection, "vendor", vendor)
    with pytest.raises(CommandError, match="--workers 2 needs") as refusal:
        call_command("serve", workers=2)
    assert re.findall(r"\w+_URL", str(refusal.value)) == missing


def process_that_answered(server, response):
    """The pid of the child that holds the other end of the response's connection."""
    _, port = response.extensions["network_stream"].get_extra_info("client_addr")
    rows = map(str.split, Path("/proc/net/tcp").read_text().splitlines())
    ports = (f"{server.port:04X}", f"{port:04X}")
    sockets = {f"socket:[{row[9]}]" for row in rows if (row[1][-4:], row[2][-4:]) == ports}
    parent = server.popen.pid
    for pid in Path(f"/proc/{parent}/task/{parent}/children").read_text().split():
        with suppress(FileNotFoundError):
            if sockets & {path.readlink().name for path in Path(f"/proc/{pid}/fd").iterdir()}:
                return int(pid)
    return None


def connect(server, stack, token, wanted):
    """A pid that is `wanted`, and a client whose one connection stays with that process."""

    def attempt():
        client = httpx.Client(
            base_url=f"{server.url}/api/v1/",
            headers={"Authorization": token},
            limits=httpx.Limits(max_connections=1, keepalive_expiry=None),
            timeout=60,
            verify=False,
        )
        pid = process_that_answered(server, client.get(f"{server.url}/healthz"))
        stack.callback(client.close)
        return pid and wanted(pid) and (pid, client)

    return eventually(attempt, "a connection to the wanted process")


def scrape(server, client):
    headers = {"Authorization": f"Bearer {TOKEN}"}
    return samples_in(client.get(f"{server.url}/metrics", headers=headers))


def totals(server, client):
    found = scrape(server, client)
    return found["ohhell_move_seconds_count"], found["ohhell_open_streams"]


def start_times(server, client):
    found = scrape(server, client)
    return {found[f"process_start_time_seconds {number}"] for number in (1, 2)}


def port_is_free(server):
    with suppress(OSError), socket.create_server((HOST, server.port)):
        return True
    return False


@pytest.mark.slow
def test_two_workers_act_as_one_server_from_start_to_stop(tmp_path):
    with ExitStack() as stack:
        postgres, redis = stack.enter_context(
            services("-c", "fsync=off", "-c", "max_connections=50")
        )
        server = Server(
            tmp_path,
            *("--workers", "2", "--host", HOST),
            DATABASE_URL=postgres.url,
            REDIS_URL=redis.url,
            OHHELL_METRICS_TOKEN=TOKEN,
            TMPDIR=tmp_path,
        )
        server.url = f"http://{HOST}:{server.port}"
        stack.enter_context(server)
        assert "max_connections is 50, but 2 web processes" in server.output

        ana, ben, cas = (server.guest().headers["Authorization"] for _ in range(3))
        first, ana_on_first = connect(server, stack, ana, lambda pid: True)
        second, ben_on_second = connect(server, stack, ben, lambda pid: pid != first)
        _, cas_on_second = connect(server, stack, cas, lambda pid: pid == second)
        people = [ana_on_first, ben_on_second, cas_on_second]
        game = new_game(*people, seats=3)

        # Each process takes some of the three bids, and streams them all.
        streams = {}
        for pid in (first, second):
            _, watcher = connect(server, stack, ana, lambda other, pid=pid: other == pid)
            streams[pid] = stack.enter_context(listen(watcher, f"{game}stream/"))
        for _ in people:
            move(game, people)
        for stream in streams.values():
            assert {stream.until(type="bid_made")[-1]["seat"] for _ in people} == {0, 1, 2}
        for client in people:
            eventually(lambda client=client: totals(server, client) == (3, 2), "the totals")

        started = start_times(server, ana_on_first)
        os.kill(second, signal.SIGKILL)
        server.wait_for_output(f"(pid {second}) ended with signal 9")
        _, on_third = connect(server, stack, ben, lambda pid: pid not in (first, second))
        assert on_third.get(game).json()["status"] == "playing"
        # The dead process's moves stay counted, and its stream does not.
        assert totals(server, on_third) == (3, 1)
        assert len(start_times(server, on_third) - started) == 1

        # Only the parent gets this signal. A stream that was cut off instead of ended would raise.
        server.popen.terminate()
        list(streams[first])
        assert server.popen.wait(timeout=60) == 0
        assert port_is_free(server)
        assert list(tmp_path.glob("ohhell-metrics-*")) == []
        assert not re.search("Traceback|ERROR|Killing", server.output), server.output
        assert server.output.count("ohhell is running") == server.output.count("Password") == 1

        server.start()
        stack.callback(server.send, signal.SIGKILL)
        server.popen.kill()
        eventually(lambda: port_is_free(server), "the workers to stop without their parent")
