import logging
import signal
import socket
import sys
from contextlib import ExitStack, closing, suppress
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import Error as DatabaseError
from django.db import connection

from ohhell.backups.automatic import keeping_daily_backups
from ohhell.management.first_start import set_up
from ohhell.server.embedded import embedded_celery
from ohhell.server.file_limit import raise_file_limit
from ohhell.server.supervisor import WorkerDidNotStart, supervise
from ohhell.server.web_process import Server

logger = logging.getLogger(__name__)

EVERY_ADDRESS = ("0.0.0.0", "::")
# This keeps a slip, such as a port number, from filling the memory with processes.
MOST_WORKERS = 100
# One for each thread that queries: 14 for requests, 2 for streams, and one each for the database
# watch, push messages and a scrape.
CONNECTIONS_PER_WORKER = 19
CONNECTIONS_FOR_CELERY = 10


def _root_url(host: str, port: int) -> str:
    name = "localhost" if host in EVERY_ADDRESS else f"[{host}]" if ":" in host else host
    return f"http://{name}:{port}"


class Command(BaseCommand):
    help = "Migrate and serve. Without REDIS_URL, also run the Celery worker and beat."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
        parser.add_argument("--port", type=int, default=8000, help="default: %(default)s")
        parser.add_argument(
            "--workers",
            type=int,
            default=1,
            metavar="N",
            help="the number of web processes on that port. More than one needs PostgreSQL and "
            "Redis. default: %(default)s",
        )
        parser.add_argument(
            "--no-setup",
            action="store_true",
            help="neither migrate nor create the first admin, as when several servers share a "
            "database",
        )

    def handle(
        self, *args: Any, host: str, port: int, workers: int, no_setup: bool, **options: Any
    ) -> None:
        _check_workers(workers)
        # Treat SIGTERM as KeyboardInterrupt. uvicorn raises the signal again after shutting down,
        # and the default handler would end the process before Celery's workers were stopped.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        raise_file_limit()
        with suppress(KeyboardInterrupt), ExitStack() as running:
            listeners = [running.enter_context(each) for each in _listeners(host, port, workers)]
            root = _root_url(host, listeners[0].getsockname()[1])
            if host not in EVERY_ADDRESS:
                settings.ALLOWED_HOSTS.append(f"[{host}]" if ":" in host else host)
            if not settings.PUBLIC_URL_IS_SET:
                settings.PUBLIC_URL = root
            if not no_setup:
                set_up(self.stdout)
                connection.close()
            running.enter_context(keeping_daily_backups())
            if not settings.REDIS_URL:
                running.enter_context(embedded_celery())
            if workers == 1:
                self._announce(root)
                Server().run(sockets=listeners)
            else:
                self._run_workers(listeners, root)

    def _run_workers(self, listeners: list[socket.socket], root: str) -> None:
        _warn_of_too_few_connections(len(listeners))
        changed = {"ALLOWED_HOSTS": settings.ALLOWED_HOSTS, "PUBLIC_URL": settings.PUBLIC_URL}
        try:
            supervise(listeners, changed, on_ready=lambda: self._announce(root))
        except WorkerDidNotStart as error:
            raise CommandError(str(error)) from None

    def _announce(self, root: str) -> None:
        self.stdout.write(
            "ohhell is running. Ctrl-C stops it.\n"
            f"  Play      {root}/\n"
            f"  API       {root}/api/v1/\n"
            f"  API docs  {root}/api/v1/docs/\n"
            f"  Admin     {root}/admin/\n"
        )
        if settings.REDIS_URL:
            self.stdout.write("Bots need `celery -A ohhell worker` and `celery -A ohhell beat`.")
        self.stdout.flush()


def _check_workers(workers: int) -> None:
    if not 1 <= workers <= MOST_WORKERS:
        raise CommandError(f"--workers must be from 1 to {MOST_WORKERS}, not {workers}.")
    if workers == 1:
        return
    missing = []
    if connection.vendor != "postgresql":
        missing.append("PostgreSQL (set DATABASE_URL), because SQLite has one writer at a time")
    if not settings.REDIS_URL:
        missing.append("Redis (set REDIS_URL), through which processes hear of each other's moves")
    if missing:
        raise CommandError(
            f"--workers {workers} needs {', and '.join(missing)}. "
            "Leave --workers out to run one process."
        )
    if sys.platform == "win32":
        raise CommandError("--workers does not work on Windows. Run a server on each port instead.")


def _warn_of_too_few_connections(workers: int) -> None:
    # With --no-setup, a server starts while the database is away.
    with suppress(DatabaseError), closing(connection), connection.cursor() as cursor:
        cursor.execute(
            "SELECT current_setting('max_connections')::int, "
            "current_setting('superuser_reserved_connections')::int"
        )
        most, reserved = cursor.fetchone()
        needed = workers * CONNECTIONS_PER_WORKER + CONNECTIONS_FOR_CELERY + reserved
        if needed > most:
            logger.warning(
                "PostgreSQL's max_connections is %s, but %s web processes and Celery can need %s. "
                "Unless DATABASE_URL leads to a pooler, raise it or lower --workers, or requests "
                "will get 503 under load.",
                *(most, workers, needed),
            )


def _listeners(host: str, port: int, count: int) -> list[socket.socket]:
    """A listening socket for each web process."""
    # Without SO_REUSEPORT at first, which would silently share the port with another server.
    first = _listen(host, port)
    if count == 1 or sys.platform != "linux":
        return [first] * count
    # Linux spreads connections evenly over separate sockets. From one shared socket, the first
    # process to wake takes more than its share, and streams stay where they land.
    with first:
        port = first.getsockname()[1]
    return [_listen(host, port, reuse_port=True) for _ in range(count)]


def _listen(host: str, port: int, reuse_port: bool = False) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server(
            (host, port), family=family, backlog=2048, reuse_port=reuse_port
        )
    except (OSError, OverflowError) as error:
        raise CommandError(
            f"Cannot listen on {host}, port {port}: {error}. "
            "Choose another with --port, or with make run PORT=8001."
        ) from None
    # Turn off Nagle's algorithm, which makes responses wait 40 ms for an ACK. asyncio does so
    # only for the sockets that it creates.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
