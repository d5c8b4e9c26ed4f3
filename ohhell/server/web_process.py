"""Runs uvicorn in this process: alone, or as one of the workers of `serve --workers`."""

import multiprocessing
import signal
import socket
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from threading import Thread
from typing import Any

import uvicorn
from django.conf import settings

# In a worker, this import sets Django up, so it must come before any that loads a model.
from ohhell.asgi import application
from ohhell.metrics import report_all_workers

# A proxy must be the first to close an idle connection. Otherwise a request can cross our close,
# and a POST is then answered 502. Caddy waits 120 seconds, and nginx 60.
KEEP_ALIVE_SECONDS = 130


class Server(uvicorn.Server):
    def __init__(self) -> None:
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
        super().__init__(config)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Close the streams first: uvicorn waits for open responses, and these never end.
        application.hub.close_streams()
        await super().shutdown(sockets)


class _SupervisedServer(Server):
    def __init__(self, ready: Connection) -> None:
        super().__init__()
        self._ready = ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        with self._ready, suppress(BrokenPipeError):
            self._ready.send(True)
        Thread(target=self._stop_with_parent, name="Parent watch", daemon=True).start()

    def _stop_with_parent(self) -> None:
        """A parent that is killed cannot stop its workers, and they would keep the port."""
        if parent := multiprocessing.parent_process():
            parent.join()
            self.should_exit = True


def run_worker(
    number: int,
    listener: socket.socket,
    ready: Connection,
    changed_settings: dict[str, Any],
    metrics_folder: Path | None,
) -> None:
    for name, value in changed_settings.items():
        setattr(settings, name, value)
    if metrics_folder:
        report_all_workers(metrics_folder, number)
    server = _SupervisedServer(ready)
    # uvicorn raises the signal again after shutting down, and the default handler would end the
    # process before its threads had finished.
    signal.signal(signal.SIGTERM, server.handle_exit)
    server.run(sockets=[listener])
