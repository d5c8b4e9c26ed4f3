"""The ASGI application. Django runs as WSGI on a thread pool, which costs less CPU a request."""

import os
from typing import Any

import django
from a2wsgi import WSGIMiddleware
from django.core.handlers.wsgi import WSGIHandler

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ohhell.settings")
django.setup(set_prefix=False)

from ohhell.server.bodies import with_whole_body  # noqa: E402

REQUEST_THREADS = 8

_django = WSGIMiddleware(WSGIHandler(), workers=REQUEST_THREADS)  # type: ignore[arg-type]


async def application(scope: Any, receive: Any, send: Any) -> None:
    if scope["type"] == "http":
        await with_whole_body(_django, scope, receive, send)
    else:
        await _django(scope, receive, send)
