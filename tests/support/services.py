"""A throwaway PostgreSQL and Redis.

`python -m tests.support.services COMMAND...` runs a command with their URLs in its environment.
"""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg

from tests.support.needs import need
from tests.support.processes import Process, free_port


def postgres_program(name):
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    program = debian[-1] if debian else shutil.which(name)
    need(program, f"PostgreSQL's {name} is not installed")
    return str(program)


class Postgres(Process):
    def __init__(self, folder):
        # PostgreSQL refuses to run as root.
        owner = {"user": "nobody"} if os.geteuid() == 0 else {}
        if owner:
            shutil.chown(folder, owner["user"])
        data = folder / "postgres"
        initdb = [postgres_program("initdb"), "-D", data, "-U", "ohhell", "-A", "trust"]
        initdb += ["-E", "UTF8", "--locale=C", "--no-sync"]
        subprocess.run(initdb, check=True, capture_output=True, cwd=folder, **owner)
        self.port = free_port()
        command = [postgres_program("postgres"), "-D", data, "-p", self.port, "-h", "127.0.0.1"]
        super().__init__([*command, "-k", ""], folder / "postgres.log", cwd=folder, **owner)
        self.url = self.url_of("postgres")

    def url_of(self, database):
        return f"postgres://ohhell@127.0.0.1:{self.port}/{database}"

    def create_database(self, name):
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(f'CREATE DATABASE "{name}"')
        return self.url_of(name)

    def start(self):
        super().start().wait_for_output("ready to accept connections")
        return self

    def kill(self):
        """Stop as in a crash. Its children leave the group, so SIGKILL would orphan them."""
        if self.popen and self.popen.poll() is None:
            self.stop(signal.SIGQUIT)


class Redis(Process):
    def __init__(self, folder):
        need(shutil.which("redis-server"), "redis-server is not installed")
        self.port = free_port()
        command = ["redis-server", "--port", self.port, "--bind", "127.0.0.1", "--save", ""]
        super().__init__(command, folder / "redis.log", cwd=folder)
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def start(self):
        super().start().wait_for_output("Ready to accept connections")
        return self


@contextmanager
def services():
    with (
        tempfile.TemporaryDirectory(prefix="ohhell-services-") as folder,
        Postgres(Path(folder)) as postgres,
        Redis(Path(folder)) as redis,
    ):
        yield postgres, redis


if __name__ == "__main__":
    with services() as (postgres, redis):
        urls = {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}
        sys.exit(subprocess.run(sys.argv[1:], env={**os.environ, **urls}).returncode)
