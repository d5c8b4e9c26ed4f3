"""An installation, which keeps its address and its data while versions come and go."""

import re
import signal
from contextlib import ExitStack

import httpx

from tests.compatibility.upgrade.versions import run
from tests.production.manual import commands_under
from tests.support.processes import Process, clean_environment, free_port
from tests.support.servers import PASSWORD
from tests.support.services import services


class Site(ExitStack):
    def __init__(self, folder, version):
        super().__init__()
        folder.mkdir()
        self.folder, self.version, self.port = folder, version, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.settings = {"OHHELL_DATA_DIR": folder / "data", "PYTHONUNBUFFERED": 1}
        self.processes = {}

    def _options(self):
        env = clean_environment(**self.settings, **self.version.settings)
        return {"cwd": self.version.folder, "env": env}

    def _start(self, name, *command):
        process = Process(command, self.folder / f"{name}.log", **self._options())
        self.processes[name] = self.enter_context(process)
        return process

    def ohhell(self, *arguments):
        return run(*self.version.ohhell, *arguments, **self._options())

    def client(self, token=None):
        """Unlike the tests' usual clients, it does not hold answers against today's schema."""
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        client = httpx.Client(base_url=f"{self.url}/api/v1/", headers=headers, timeout=60)
        return self.enter_context(client)

    @property
    def output(self):
        return "".join(process.output for process in self.processes.values())

    def stop(self):
        for process in self.processes.values():
            process.stop(signal.SIGINT)

    def assert_no_error_was_logged(self):
        assert not re.search("Traceback|ERROR", self.output), self.output


class Embedded(Site):
    name = "SQLite"

    def set_up(self):
        self.start()
        self.admin_password = re.search(r"Password  (\S+)", self.output)[1]

    def start(self):
        web = self._start("web", *self.version.embedded_server(self.port))
        web.wait_for_output("ohhell is running")

    def stop_workers(self):
        """They are part of the server."""

    def upgrade(self, version):
        self.version = version
        self.start()
        self.backup = re.search(r"before upgrading the database: (\S+)", self.output)[1]


class WithServices(Site):
    """The processes of the Compose file. PostgreSQL and Redis run on during the upgrade."""

    name = "PostgreSQL with Redis"
    admin_password = PASSWORD

    def set_up(self):
        postgres, redis = self.enter_context(services("-c", "fsync=off"))
        self.settings |= {
            "DATABASE_URL": postgres.url,
            "REDIS_URL": redis.url,
            "OHHELL_PUBLIC_URL": self.url,
            "DJANGO_SUPERUSER_PASSWORD": self.admin_password,
        }
        self.ohhell("migrate", "--no-input")
        self.ohhell("createsuperuser", "--no-input", "--username", "admin", "--email", "a@b.test")
        self.start()

    def start(self):
        web = self._start("web", *self.version.ohhell, "serve", "--port", self.port, "--no-setup")
        self._start("worker", *self.version.celery, "worker", "-Q", "turns,jobs", "-c", 2)
        self._start("beat", *self.version.celery, "beat")
        web.wait_for_output("ohhell is running")

    def stop_workers(self):
        self.processes["worker"].stop(signal.SIGTERM)

    def upgrade(self, version):
        self.version = version
        backup = re.search(r"migrate ohhell (.*)", commands_under("Upgrades"))[1]
        self.backup = re.search(r"\S+\.zip", self.ohhell(*backup.split()))[0]
        self.ohhell("migrate", "--no-input")
        self.start()
