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
from tests.support.processes import Process, eventually, free_port

# PostgreSQL and PgBouncer refuse to run as root.
_OWNER = {"user": "nobody"} if os.geteuid() == 0 else {}


def postgres_program(name):
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    program = debian[-1] if debian else shutil.which(name)
    need(program, f"PostgreSQL's {name} is not installed")
    return str(program)


class Postgres(Process):
    # It stops as in a crash. Its children leave the group, so SIGKILL would orphan them.
    kill_signal = signal.SIGQUIT

    def __init__(self, folder, *flags):
        if _OWNER:
            shutil.chown(folder, _OWNER["user"])
        self.folder = folder
        data = folder / "postgres"
        initdb = [postgres_program("initdb"), "-D", data, "-U", "ohhell", "-A", "trust"]
        initdb += ["-E", "UTF8", "--locale=C", "--no-sync"]
        subprocess.run(initdb, check=True, capture_output=True, cwd=folder, **_OWNER)
        self.port = free_port()
        command = [postgres_program("postgres"), "-D", data, "-p", self.port, "-h", "127.0.0.1"]
        super().__init__(
            [*command, "-k", "", *flags], folder / "postgres.log", cwd=folder, **_OWNER
        )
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

    @contextmanager
    def frozen(self):
        """Every process of it is stopped, and its connections stay open."""
        pid = self.popen.pid
        os.kill(pid, signal.SIGSTOP)
        # The signal takes a moment, in which a new backend could miss the list below.
        eventually(lambda: ") T " in Path(f"/proc/{pid}/stat").read_text(), "PostgreSQL to stop")
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        try:
            for child in children:
                os.kill(int(child), signal.SIGSTOP)
            yield
        finally:
            for each in (*children, pid):
                os.kill(int(each), signal.SIGCONT)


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


class PgBouncer(Process):
    """In transaction mode, with few server connections, which it hands out in turn."""

    def __init__(self, folder, postgres):
        program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
        need(program, "PgBouncer is not installed")
        port, config = free_port(), folder / "pgbouncer.ini"
        config.write_text(
            f"[databases]\npostgres = host=127.0.0.1 port={postgres.port} user=ohhell\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            "auth_type = any\npool_mode = transaction\nserver_round_robin = 1\n"
            "default_pool_size = 8\n"
        )
        super().__init__([program, config], folder / "pgbouncer.log", cwd=folder, **_OWNER)
        self.url = f"postgres://ohhell@127.0.0.1:{port}/postgres"

    def start(self):
        super().start().wait_for_output("process up")
        return self


@contextmanager
def services(*postgres_flags):
    with (
        tempfile.TemporaryDirectory(prefix="ohhell-services-") as folder,
        Postgres(Path(folder), *postgres_flags) as postgres,
        Redis(Path(folder)) as redis,
    ):
        yield postgres, redis


if __name__ == "__main__":
    with services("-c", "fsync=off") as (postgres, redis):
        urls = {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}
        sys.exit(subprocess.run(sys.argv[1:], env={**os.environ, **urls}).returncode)
