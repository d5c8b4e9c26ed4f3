"""The Compose file's commands and health checks, run without Docker."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.production.games import ShortGame
from tests.production.manual import commands_under, run_script
from tests.production.native import NativeStack
from tests.support.processes import eventually
from tests.support.servers import PASSWORD
from tests.support.services import services

pytestmark = [pytest.mark.slow, pytest.mark.standalone]

IN_POSTGRES = "docker compose exec -T postgres "


@pytest.fixture(scope="module")
def stack(tmp_path_factory):
    with services() as (postgres, redis):
        stack = NativeStack(tmp_path_factory.mktemp("stack"), postgres, redis)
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


def run_in_postgres(stack, heading):
    lines = commands_under(heading).splitlines()
    script = [line.removeprefix(IN_POSTGRES) for line in lines if line.startswith(IN_POSTGRES)]
    env = stack.env("postgres") | {"PGHOST": "127.0.0.1", "PGPORT": str(stack.postgres.port)}
    run_script("\n".join(script), cwd=stack.folder, env=env)


def test_the_deployment_checks_are_clean(stack):
    done = stack.run("web", "ohhell", "check", "--deploy", "--fail-level", "WARNING")
    assert done.returncode == 0, done.stderr
    assert "no issues (0 silenced)" in done.stdout


def test_the_first_admin_can_be_made_and_log_in(stack):
    command = ["ohhell", "createsuperuser", "--no-input", "--username=boss", "--email=b@b.example"]
    done = stack.run("web", *command, DJANGO_SUPERUSER_PASSWORD=PASSWORD)
    assert done.returncode == 0, done.stderr
    assert log_in(stack, "auth/login/", "boss").get("me/").status_code == 200


def test_a_game_that_is_restored_in_mid_round_plays_to_its_end(stack):
    game = ShortGame(log_in(stack, "auth/register/", "ana")).play_to_mid_round()
    saved = game.state()
    run_in_postgres(stack, "Back up PostgreSQL")
    game.move()
    stack.down()
    run_in_postgres(stack, "Restore PostgreSQL")
    stack.up()
    assert game.state() == saved
    game.finish()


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
