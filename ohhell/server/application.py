"""The web process. Django runs as WSGI on a few threads, which costs less CPU a request."""

import asyncio
import re
from typing import Any

from a2wsgi import WSGIMiddleware
from django.core.handlers.wsgi import WSGIHandler
from django.utils.http import parse_header_parameters

from ohhell.server.bodies import UPLOADS, with_whole_body
from ohhell.server.hub import Hub
from ohhell.server.pulse import keep_pulse
from ohhell.server.refusals import send_refusal
from ohhell.server.streams import SCOPE_KEY, Handover

REQUEST_THREADS = 8
# Slow requests queue on threads of their own, so that a room full of logins delays no move.
SLOW_THREADS = 2
MOST_WAITING = 500
_HASHES_A_PASSWORD = re.compile(
    r"/api/v1/(auth|me/email|me/delete)/|/admin/login/|/mail/|/clubs/(join|login)/"
)
_HANDLES_A_FILE = re.compile(rf"{UPLOADS.pattern}|.*/export/")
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


class _Threads(WSGIMiddleware):
    """Refuses a request that would queue for longer than a client waits."""

    in_hand = 0

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if self.in_hand >= MOST_WAITING:
            detail = "The server is too busy. Try again."
            return await send_refusal(send, 503, "unavailable", detail, [(b"retry-after", b"2")])
        self.in_hand += 1
        try:
            return await super().__call__(scope, receive, send)
        finally:
            self.in_hand -= 1


class Application:
    def __init__(self) -> None:
        self.hub = Hub()
        django = _Django()
        self._main = _Threads(django, REQUEST_THREADS)
        self._apart = {
            _HASHES_A_PASSWORD: _Threads(django, SLOW_THREADS),
            _HANDLES_A_FILE: _Threads(django, SLOW_THREADS),
            _ASKS_IF_UP: _Threads(django, 1),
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
        chores = list(map(asyncio.create_task, (self.hub.run(), keep_pulse(self._main.executor))))
        await send({"type": "lifespan.startup.complete"})
        await receive()
        for chore in chores:
            chore.cancel()
        await asyncio.wait(chores, timeout=2)
        await send({"type": "lifespan.shutdown.complete"})
