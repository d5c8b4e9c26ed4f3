"""The web process. Django runs as WSGI on a few threads, which costs less CPU a request."""

import asyncio
from typing import Any

from a2wsgi import WSGIMiddleware
from django.core.handlers.wsgi import WSGIHandler
from django.utils.http import parse_header_parameters

from ohhell.server.bodies import with_whole_body
from ohhell.server.hub import Hub
from ohhell.server.pulse import keep_pulse
from ohhell.server.streams import SCOPE_KEY, Handover

REQUEST_THREADS = 8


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
        self._django = WSGIMiddleware(_Django(), REQUEST_THREADS)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] == "lifespan":
            await self._live(receive, send)
        elif scope["type"] == "http":
            handover = scope[SCOPE_KEY] = Handover(send)
            await with_whole_body(self._django, scope, receive, handover.send)
            await handover.finish(self.hub, receive)

    async def _live(self, receive: Any, send: Any) -> None:
        await receive()
        chores = [asyncio.create_task(chore) for chore in (self.hub.run(), keep_pulse())]
        await send({"type": "lifespan.startup.complete"})
        await receive()
        for chore in chores:
            chore.cancel()
        await asyncio.wait(chores, timeout=2)
        await send({"type": "lifespan.shutdown.complete"})
