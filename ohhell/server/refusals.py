"""Refusing a request from outside Django."""

import json
from collections.abc import Iterable

from a2wsgi.asgi_typing import HTTPScope, Send
from django.conf import settings

from games.refusals import Refusal
from ohhell.api.errors import error_body, error_page, retry_header

_Headers = Iterable[tuple[bytes, bytes]]


def cors_headers(scope: HTTPScope) -> list[tuple[bytes, bytes]]:
    """Without them, a page on an allowed origin would see a network error and not the refusal."""
    origin = dict(scope["headers"]).get(b"origin", b"")
    if not (
        settings.CORS_ALLOW_ALL_ORIGINS or origin.decode("latin-1") in settings.CORS_ALLOWED_ORIGINS
    ):
        return []
    return [
        (b"access-control-allow-origin", origin),
        (b"access-control-expose-headers", b"retry-after"),
    ]


async def refuse_request(scope: HTTPScope, send: Send, refusal: Refusal) -> None:
    """Answer in the error shape under /api/, and with a page elsewhere."""
    if scope["path"].startswith("/api/"):
        await send_refusal(send, refusal, cors_headers(scope))
    else:
        await _send(send, refusal, b"text/html; charset=utf-8", error_page(refusal).encode())


async def send_refusal(send: Send, refusal: Refusal, headers: _Headers = ()) -> None:
    body = json.dumps(error_body([refusal], refusal.status)).encode()
    await _send(send, refusal, b"application/json", body, headers)


async def _send(
    send: Send, refusal: Refusal, content_type: bytes, body: bytes, headers: _Headers = ()
) -> None:
    own = {b"content-type": content_type, b"content-length": b"%d" % len(body)}
    own |= {name.lower().encode(): wait.encode() for name, wait in retry_header(refusal).items()}
    merged = list({**dict(headers), **own}.items())
    await send({"type": "http.response.start", "status": refusal.status, "headers": merged})
    await send({"type": "http.response.body", "body": body})
