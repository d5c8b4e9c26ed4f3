"""The Compose file's services as plain processes, with only hosts and ports changed."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from tests.production.compose import DOCKER, read_services
from tests.support.processes import Process, clean_environment, eventually, free_port
from tests.support.servers import api_client
from tests.support.services import postgres_program

LONG_RUNNING = ("web", "worker-turns", "worker-jobs", "beat")


class NativeStack:
    def __init__(self, folder, postgres, redis, **settings):
        self.services, self.settings = read_services(), settings
        self.folder, self.postgres, self.port = folder, postgres, free_port()
        self._swaps = {
            "@postgres:": "@127.0.0.1:",
            "//redis:": "//127.0.0.1:",
            "0.0.0.0": "127.0.0.1",
            "5432": postgres.port,
            "6379": redis.port,
            "8000": self.port,
        }
        programs = [Path(sys.executable).parent, Path(postgres_program("pg_isready")).parent]
        self.path = os.pathsep.join([*map(str, programs), os.environ["PATH"]])
        postgres.create_database(self.services["postgres"]["environment"]["POSTGRES_DB"])
        # The folder stands for the image's working directory.
        shutil.copy(DOCKER / "beat_pulse.py", folder)
        self.processes = {"postgres": postgres, "redis": redis}
        for name in LONG_RUNNING:
            command = map(self._swap, self.services[name]["command"])
            log = folder / f"{name}.log"
            self.processes[name] = Process(command, log, env=self.env(name), cwd=folder)

    def _swap(self, text):
        pattern = "|".join(map(re.escape, self._swaps))
        return re.sub(pattern, lambda found: str(self._swaps[found[0]]), text)

    def env(self, name):
        values = self.services[name].get("environment", {})
        swapped = {key: self._swap(value) for key, value in values.items()}
        return clean_environment(**swapped | self.settings, PATH=self.path)

    def run(self, name, *command, **extra):
        options = {"cwd": self.folder, "env": self.env(name) | extra, "timeout": 120}
        return subprocess.run(map(self._swap, command), capture_output=True, text=True, **options)

    def healthy(self, name):
        kind, *test = self.services[name]["healthcheck"]["test"]
        shell = {"CMD": [], "CMD-SHELL": ["sh", "-c"]}[kind]
        return self.run(name, *shell, *test).returncode == 0

    def up(self):
        migration = self.run("migrate", *self.services["migrate"]["command"])
        assert migration.returncode == 0, migration.stderr
        for name in LONG_RUNNING:
            self.processes[name].start()
        self.processes["web"].wait_for_output("ohhell is running")
        eventually(lambda: self.healthy("web"), "the web process")

    def down(self):
        for name in LONG_RUNNING:
            self.processes[name].kill()

    def client(self):
        """With the headers that the TLS proxy would send."""
        headers = {"Host": "cards.example.org", "X-Forwarded-Proto": "https"}
        url = f"http://127.0.0.1:{self.port}/api/v1/"
        return api_client(url, headers)
