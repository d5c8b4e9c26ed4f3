"""The Compose file, as Compose itself reads it."""

import json
import os
import shutil
import subprocess
from functools import cache

from tests.support.needs import need
from tests.support.processes import ROOT

DOCKER = ROOT / "docker"
REQUIRED = {
    "OHHELL_SECRET_KEY": "a-key-for-tests-that-is-long-and-varied-enough-0123456789",
    "POSTGRES_PASSWORD": "awkward/in@a:url",
    "OHHELL_PUBLIC_URL": "https://cards.example.org",
}


@cache
def _find_compose():
    for command in (["docker", "compose"], ["docker-compose"]):
        if shutil.which(command[0]):
            version = subprocess.run([*command, "version", "--short"], capture_output=True)
            if version.returncode == 0 and not version.stdout.startswith(b"1."):
                return command
    return None


def read_config(values):
    """`docker compose config`, with the example env file and these values filled in."""
    need(_find_compose(), "Docker Compose 2 or newer is not installed")
    command = [*_find_compose(), "--env-file", ".env.example", "config", "--format", "json"]
    env = {name: os.environ[name] for name in ("PATH", "HOME") if name in os.environ}
    return subprocess.run(command, cwd=DOCKER, env=env | values, capture_output=True, text=True)


def read_services():
    done = read_config(REQUIRED)
    assert (done.returncode, done.stderr) == (0, "")
    # Its output is a Compose file again, in which a dollar sign is doubled.
    return json.loads(done.stdout.replace("$$", "$"))["services"]
