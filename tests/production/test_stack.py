"""The Compose file's commands and health checks, run without Docker."""

import os
import re
import signal
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from tests.production.games import ShortGame
from tests.production.manual import commands_under
from tests.production.native import NativeStack
from tests.support.metrics import samples_in
from tests.support.processes import eventually
from tests.support.push_service import PushService
from tests.support.servers import PASSWORD
from tests.support.services import services

pytestmark = [pytest.mark.slow, pytest.mark.standalone]

TOKEN = "for-prometheus"


@pytest.fixture(scope="module")
def push_service():
    with PushService() as service:
        yield service


@pytest.fixture(scope="module")
def stack(tmp_path_factory, push_service):
    with services() as (postgres, redis):
        folder = tmp_path_factory.mktemp("stack")
        settings = {"OHHELL_PUSH_ORIGINS": push_service.origin, "OHHELL_METRICS_TOKEN": TOKEN}
        stack = NativeStack(folder, postgres, redis, **settings)
        try:
            stack.up()
            yield stack
        finally:
            stack.down()


def log_in(stack, route, username):
    client = stack.client()
    answer = client.post(route, json={"username": username, "password": PASSWORD})
    client.headers["Authorization"] = f"Bearer {answer.raise_for_status().json()['token']}"
    return client


def run_from_the_manual(stack, heading):
    """The line under that heading that runs `ohhell`, in the service that it names."""
    service, command = re.search(r"(\w+) (ohhell .*)", commands_under(heading)).groups()
    return stack.run(service, "sh", "-c", command)


def test_the_deployment_checks_are_clean(stack):
    done = stack.run("web", "ohhell", "check", "--deploy", "--fail-level", "WARNING")
    assert done.returncode == 0, done.stderr
    assert "no issues (0 silenced)" in done.stdout


def test_the_first_admin_can_be_made_and_log_in(stack):
    command = ["ohhell", "createsuperuser", "--no-input", "--username=boss", "--email=b@b.example"]
    done = stack.run("web", *command, DJANGO_SUPERUSER_PASSWORD=PASSWORD)
    assert done.returncode == 0, done.stderr
    assert log_in(stack, "auth/login/", "boss").get("me/").status_code == 200


def test_a_turn_is_pushed_with_the_key_that_the_api_gives(stack, push_service):
    bart, phone = log_in(stack, "auth/register/", "bart"), push_service.subscribe()
    bart.post("me/devices/", json=phone.registration).raise_for_status()
    game = bart.post("games/", json={"seats": 3, "bots": ["easy"] * 2, "turn_seconds": 86400})
    push = phone.next()
    assert (push.data["kind"], push.data["game_id"]) == ("your_turn", game.json()["id"])
    assert push.server_key == bart.get("me/push/").json()["public_key"]


def test_a_game_that_is_restored_in_mid_round_plays_to_its_end(stack):
    game = ShortGame(log_in(stack, "auth/register/", "ana")).play_to_mid_round()
    saved = game.state()
    assert "Wrote" in run_from_the_manual(stack, "Back up under Compose").stdout
    next(stack.folder.glob("backups/*.zip")).rename(stack.folder / "ohhell.zip")
    game.move()
    assert "A server is using" in run_from_the_manual(stack, "Restore under Compose").stderr
    stack.processes["web"].kill()
    assert "A worker is running" in run_from_the_manual(stack, "Restore under Compose").stderr
    stack.down()
    done = run_from_the_manual(stack, "Restore under Compose")
    assert (done.returncode, done.stderr) == (0, "")
    stack.up()
    assert game.state() == saved
    game.finish()


def test_what_beat_and_the_workers_report_reaches_the_web_process(stack):
    def all_have_reported():
        url = f"http://127.0.0.1:{stack.port}/metrics"
        found = samples_in(httpx.get(url, headers={"Authorization": f"Bearer {TOKEN}"}))
        delays = [found[f"ohhell_queue_delay_seconds_count {name}"] for name in ("turns", "jobs")]
        return all(delays) and found["ohhell_last_seen_timestamp_seconds beat"]

    eventually(all_have_reported, "figures from beat and both queues")


def test_each_health_check_passes_until_its_service_is_down(stack):
    """Last, since it takes the stack apart."""
    assert set(stack.processes) == set(stack.services) - {"migrate"}
    for name, process in stack.processes.items():
        process.wait_until(lambda name=name: stack.healthy(name), f"a healthy {name}")

    pulse = stack.folder / "beat.pulse"
    os.utime(pulse, (0, 0))
    eventually(lambda: stack.healthy("beat"), "a fresh pulse")
    assert stack.processes["beat"].stop(signal.SIGTERM) == 0
    # In place of waiting for it to grow old.
    os.utime(pulse, (pulse.stat().st_mtime - 31,) * 2)
    assert not stack.healthy("beat")

    stack.processes["worker-jobs"].kill()
    with ThreadPoolExecutor() as together:
        assert list(together.map(stack.healthy, ["worker-jobs", "worker-turns"])) == [False, True]
    stack.processes["worker-turns"].kill()
    assert not stack.healthy("worker-turns")

    stack.processes["postgres"].kill()
    assert not stack.healthy("postgres")
    assert not stack.healthy("web")
    for name in ("web", "redis"):
        stack.processes[name].kill()
        assert not stack.healthy(name)
