import signal
import socket
from contextlib import ExitStack, suppress
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import connection

from ohhell.asgi import application
from ohhell.backups.automatic import keeping_daily_backups
from ohhell.management.first_start import set_up
from ohhell.server.embedded import embedded_celery
from ohhell.server.file_limit import raise_file_limit

EVERY_ADDRESS = ("0.0.0.0", "::")
# A proxy must be the first to close an idle connection. Otherwise a request can cross our close,
# and a POST is then answered 502. Caddy waits 120 seconds, and nginx 60.
KEEP_ALIVE_SECONDS = 130


def _root_url(host: str, port: int) -> str:
    name = "localhost" if host in EVERY_ADDRESS else f"[{host}]" if ":" in host else host
    return f"http://{name}:{port}"


class Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Close the streams first: uvicorn waits for open responses, and these never end.
        application.hub.close_streams()
        await super().shutdown(sockets)


class Command(BaseCommand):
    help = "Migrate and serve. Without REDIS_URL, also run the Celery worker and beat."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
        parser.add_argument("--port", type=int, default=8000, help="default: %(default)s")
        parser.add_argument(
            "--no-setup",
            action="store_true",
            help="neither migrate nor create the first admin, as when several servers share a "
            "database",
        )

    def handle(self, *args: Any, host: str, port: int, no_setup: bool, **options: Any) -> None:
        # Treat SIGTERM as KeyboardInterrupt. uvicorn raises the signal again after shutting down,
        # and the default handler would end the process before the workers were stopped.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        raise_file_limit()
        with suppress(KeyboardInterrupt), ExitStack() as running:
            listener = running.enter_context(self._listen(host, port))
            root = _root_url(host, listener.getsockname()[1])
            if not settings.PUBLIC_URL_IS_SET:
                settings.PUBLIC_URL = root
            if not no_setup:
                set_up(self.stdout)
                connection.close()
            running.enter_context(keeping_daily_backups())
            if not settings.REDIS_URL:
                running.enter_context(embedded_celery())
            config = uvicorn.Config(
                application,
                log_config=None,
                access_log=False,
                proxy_headers=False,
                server_header=False,
                ws="none",
                timeout_keep_alive=KEEP_ALIVE_SECONDS,
                timeout_graceful_shutdown=5,
            )
            self._announce(root)
            Server(config).run(sockets=[listener])

    def _listen(self, host: str, port: int) -> socket.socket:
        ipv6 = ":" in host
        try:
            listener = socket.create_server(
                (host, port), family=socket.AF_INET6 if ipv6 else socket.AF_INET, backlog=2048
            )
        except (OSError, OverflowError) as error:
            raise CommandError(
                f"Cannot listen on {host}, port {port}: {error}. "
                "Choose another with --port, or with make run PORT=8001."
            ) from None
        # Turn off Nagle's algorithm, which makes responses wait 40 ms for an ACK. asyncio does so
        # only for the sockets that it creates.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if host not in EVERY_ADDRESS:
            settings.ALLOWED_HOSTS.append(f"[{host}]" if ipv6 else host)
        return listener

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
