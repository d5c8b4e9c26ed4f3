"""The web process. Django runs as WSGI on a few threads, which costs less CPU a request."""

import asyncio
import gc
import re
from typing import Any

from django.core.handlers.wsgi import WSGIHandler
from django.urls import get_resolver
from django.utils.http import parse_header_parameters

from ohhell.server.bodies import UPLOADS, with_whole_body
from ohhell.server.hub import Hub
from ohhell.server.pulse import keep_pulse
from ohhell.server.streams import SCOPE_KEY, Handover
from ohhell.server.threads import QuickThreads, Threads

# They share one GIL, so a few are enough to cover the waits for the database.
REQUEST_THREADS = 4
# Slow requests queue on threads of their own, so that a room full of logins delays no move.
SLOW_THREADS = 2
_HASHES_A_PASSWORD = re.compile(
    r"/api/v1/(auth(?!/session/)|me/email|me/delete)/|/admin/login/|/mail/|/clubs/(join|login)/"
)
_HANDLES_A_FILE = re.compile(rf"{UPLOADS.pattern}|/api/v1/imports/[^/]+/[a-z]+/|.*/export/")
# A busy process is still up, and a probe that failed would get it restarted.
_ASKS_IF_UP = re.compile(r"/healthz/?$")


class _Django(WSGIHandler):
    def __call__(self, environ: Any, start_response: Any) -> Any:
        # Django parses this header before its error handling begins.
        try:
            parse_header_parameters(environ.get("CONTENT_TYPE", ""))
        except (LookupError, ValueError):
            environ["CONTENT_TYPE"] = "application/octet-stream"
        return super().__call__(environ, start_response)


class Application:
    def __init__(self) -> None:
        self.hub = Hub()
        django = _Django()
        self._main = QuickThreads(django, REQUEST_THREADS)
        self._apart = {
            _HASHES_A_PASSWORD: QuickThreads(django, SLOW_THREADS),
            _HANDLES_A_FILE: Threads(django, SLOW_THREADS),
            _ASKS_IF_UP: QuickThreads(django, 1),
        }

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] == "lifespan":
            await self._live(receive, send)
        elif scope["type"] == "http":
            own = (pool for routes, pool in self._apart.items() if routes.match(scope["path"]))
            handover = scope[SCOPE_KEY] = Handover(send)
            await with_whole_body(next(own, self._main), scope, receive, handover.send)
            await handover.finish(self.hub, receive)

    async def _live(self, receive: Any, send: Any) -> None:
        await receive()
        # What is loaded by now stays, and a collection that walks it stalls every request.
        get_resolver().url_patterns  # noqa: B018
        gc.collect()
        gc.freeze()
        chores = list(map(asyncio.create_task, (self.hub.run(), keep_pulse(self._main.executor))))
        await send({"type": "lifespan.startup.complete"})
        await receive()
        for chore in chores:
            chore.cancel()
        await asyncio.wait(chores, timeout=2)
        await send({"type": "lifespan.shutdown.complete"})
