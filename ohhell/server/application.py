"""The web process. Django runs as WSGI on a few threads, which costs less CPU a request."""

import asyncio
import gc
import sys
from contextlib import ExitStack
from functools import lru_cache
from typing import Any

from a2wsgi.wsgi import build_environ
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.http import HttpRequest, parse_cookie
from django.urls import Resolver404, ResolverMatch, get_resolver, resolve

from games.push.dispatcher import dispatching_pushes
from games.refusals import Refusal
from ohhell.database.waits import AT_A_MOVE
from ohhell.guards.addresses import address_in
from ohhell.metrics import MOVE_SECONDS
from ohhell.server.answers import answer_request
from ohhell.server.bodies import ClientGone, read_body
from ohhell.server.database_watch import watch_database
from ohhell.server.hub import Hub
from ohhell.server.pulse import keep_pulse
from ohhell.server.refusals import refuse_request
from ohhell.server.streams import SCOPE_KEY, Handover
from ohhell.server.threads import Threads
from players.work import Work, work_of

# A move gives up the GIL some fifty times, and each time waits this long for every thread that is
# computing. Python's default is 5 ms.
SWITCH_SECONDS = 0.0005
# At Python 3.11's default of 700, collecting garbage is a fiftieth of a move.
OBJECTS_A_COLLECTION = 10_000
# A longer path is no route, and would only take up room in the cache below.
LONGEST_ROUTE = 1000


# A game's moves all come to one address.
_resolve_once = lru_cache(4096)(resolve)


class _Django(WSGIHandler):
    def resolve_request(self, request: HttpRequest) -> ResolverMatch:
        request.resolver_match = _resolve(request.path_info)
        return request.resolver_match


class Application:
    def __init__(self) -> None:
        self.hub = Hub()
        self._django = _Django()
        # They share one GIL, so a few threads are enough to cover the waits for the database.
        files = Threads("Files", 2, a_caller=1)
        self.threads = {
            Work.MOVE: Threads("Moves", 4, a_caller=2, lock_wait=AT_A_MOVE),
            Work.ORDINARY: Threads("Requests", 4, a_caller=2),
            # A room full of people who are not logged in yet is one caller.
            Work.PASSWORD: Threads("Passwords", 2, a_caller=2),
            Work.REPORT: Threads("Reports", 2, a_caller=1),
            Work.FILE: files,
            Work.UPLOAD: files,
            Work.NO_DATABASE: Threads("Static", 2, a_caller=2),
        }

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] == "lifespan":
            await self._live(receive, send)
        elif scope["type"] == "http":
            handover = scope[SCOPE_KEY] = Handover(send)
            await self._answer(scope, receive, handover.send)
            await handover.finish(self.hub, scope, receive)

    async def _answer(self, scope: Any, receive: Any, send: Any) -> None:
        work = work_at(scope["path"].removeprefix(scope.get("root_path", "")))
        with ExitStack() as held:
            try:
                body: Any = await read_body(scope, receive, held, is_upload=work is Work.UPLOAD)
                environ: Any = build_environ(scope, body)
                # Django's WSGI side would take a chunked body for an empty one.
                environ["CONTENT_LENGTH"] = str(body.tell())
                body.seek(0)
                # A browser asks for all of the client's files at once.
                caller = object() if work is Work.NO_DATABASE else _caller(environ)
                share = held.enter_context(self.threads[work].admitting(caller))
            except ClientGone:
                return None
            except Refusal as refusal:
                return await refuse_request(scope, send, refusal)
            if work is Work.MOVE and scope["method"] == "POST":
                held.enter_context(MOVE_SECONDS.time())
            return await answer_request(self._django, environ, share, receive, send)

    async def _live(self, receive: Any, send: Any) -> None:
        await receive()
        sys.setswitchinterval(SWITCH_SECONDS)
        # What is loaded by now stays, and a collection that walks it stalls every request.
        get_resolver().url_patterns  # noqa: B018
        gc.collect()
        gc.freeze()
        gc.set_threshold(OBJECTS_A_COLLECTION)
        pulse = keep_pulse(self.threads[Work.MOVE].executor)
        chores = list(map(asyncio.create_task, (self.hub.run(), pulse, watch_database())))
        with dispatching_pushes():
            await send({"type": "lifespan.startup.complete"})
            await receive()
        for chore in chores:
            chore.cancel()
        await asyncio.wait(chores, timeout=2)
        await send({"type": "lifespan.shutdown.complete"})


def work_at(path: str) -> Work:
    # Middleware answers these. A busy process is still up, and a probe that failed would get it
    # restarted.
    if path.startswith(settings.STATIC_URL) or path.rstrip("/") in ("/healthz", "/metrics"):
        return Work.NO_DATABASE
    try:
        match = _resolve(path)
    except Resolver404:
        return Work.ORDINARY
    # Django's own admin pages declare nothing, and count or collect whole tables.
    return work_of(match.func, Work.REPORT if match.app_name == "admin" else Work.ORDINARY)


def _resolve(path: str) -> ResolverMatch:
    return (_resolve_once if len(path) <= LONGEST_ROUTE else resolve)(path)


def _caller(environ: dict[str, Any]) -> str:
    """A login, which is not checked yet, or else an address."""
    return (
        environ.get("HTTP_AUTHORIZATION")
        or parse_cookie(environ.get("HTTP_COOKIE", "")).get(settings.SESSION_COOKIE_NAME)
        or address_in(environ)
    )
