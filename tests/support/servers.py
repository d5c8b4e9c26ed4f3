"""The real server, started as its users start it."""

import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from tests.support.live_contract import check_response
from tests.support.processes import ROOT, Process, clean_environment, free_port
from tests.support.services import Postgres, Redis, services

MANAGE = (sys.executable, ROOT / "manage.py")
CELERY = (sys.executable, "-m", "celery", "-A", "ohhell")
PASSWORD = "hearts-are-trumps"
# A client that makes its own reads every root certificate, which costs more than its requests.
_TLS = httpx.create_ssl_context()


def api_client(url, headers):
    hooks = {"response": [check_response]}
    return httpx.Client(base_url=url, headers=headers, timeout=30, event_hooks=hooks, verify=_TLS)


@cache
def _migrated_folder():
    """Copying its database is several seconds quicker than migrating another."""
    folder = TemporaryDirectory(prefix="ohhell-migrated-")
    env = clean_environment(OHHELL_DATA_DIR=folder.name)
    subprocess.run([*MANAGE, "migrate", "-v0"], env=env, check=True)
    return folder


class Server(Process):
    def __init__(self, folder, *flags, program=MANAGE, cwd=ROOT, **settings):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.data = folder / "data"
        self.env = clean_environment(**{"OHHELL_DATA_DIR": self.data, **settings})
        command = [*program, "serve", "--port", self.port, *flags]
        super().__init__(command, folder / f"web-{self.port}.log", env=self.env, cwd=cwd)

    def migrated(self):
        """For a test that is not about the first start."""
        self.data.mkdir(parents=True)
        shutil.copy(Path(_migrated_folder().name) / "ohhell.sqlite3", self.data)
        return self

    def start(self):
        super().start().wait_for_output("ohhell is running")
        assert httpx.get(f"{self.url}/healthz", timeout=30, verify=_TLS).status_code == 200
        return self

    def manage(self, *arguments):
        done = subprocess.run([*MANAGE, *arguments], env=self.env, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def client(self, token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return api_client(f"{self.url}/api/v1/", headers)

    def guest(self):
        with self.client() as anonymous:
            return self.client(anonymous.post("auth/guest/").raise_for_status().json()["token"])

    def register(self, username):
        """An HTTP client that is logged in to a new account."""
        return self.log_in(username, route="auth/register/")

    def log_in(self, username, password=PASSWORD, route="auth/login/"):
        with self.client() as anonymous:
            answer = anonymous.post(route, json={"username": username, "password": password})
        return self.client(answer.raise_for_status().json()["token"])


@dataclass
class Stack:
    postgres: Postgres
    redis: Redis
    web: Server
    worker: Process
    beat: Process


@contextmanager
def production_stack(folder, slots=2, workers=1, **settings):
    """PostgreSQL, Redis, and a web server, a worker and a beat process."""
    with ExitStack() as running:
        postgres, redis = running.enter_context(services())
        settings |= {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}
        web = Server(folder, "--workers", workers, PGAPPNAME="web", **settings)
        running.enter_context(web)

        def celery(name, *flags):
            env = {**web.env, "PGAPPNAME": name}
            process = Process([*CELERY, name, *flags], folder / f"{name}.log", env=env)
            return running.enter_context(process)

        yield Stack(postgres, redis, web, celery("worker", "-c", str(slots)), celery("beat"))
