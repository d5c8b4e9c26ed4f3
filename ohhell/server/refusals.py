"""Refusing a request from outside Django."""

import json
from collections.abc import Iterable

from a2wsgi.asgi_typing import HTTPScope, Send
from django.conf import settings
from django.http import parse_cookie
from django.utils import translation

from games.refusals import Refusal
from ohhell.api.errors import error_body, error_page, retry_header
from ohhell.languages import language_of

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


async def refuse_request(
    scope: HTTPScope, send: Send, refusal: Refusal, headers: _Headers | None = None
) -> None:
    """Answer in the error shape under /api/, and with a page elsewhere."""
    asked = {name: value.decode("latin-1") for name, value in scope["headers"]}
    cookies = parse_cookie(asked.get(b"cookie", ""))
    language = language_of(scope["path"], asked.get(b"accept-language", ""), cookies)
    with translation.override(language, deactivate=True):
        if scope["path"].startswith("/api/"):
            kind, body = b"application/json", json.dumps(error_body([refusal], refusal.status))
            headers = cors_headers(scope) if headers is None else headers
        else:
            kind, body = b"text/html; charset=utf-8", error_page(refusal)
    await _send(send, refusal, kind, body.encode(), headers or ())


async def _send(
    send: Send, refusal: Refusal, content_type: bytes, body: bytes, headers: _Headers = ()
) -> None:
    own = {b"content-type": content_type, b"content-length": b"%d" % len(body)}
    own |= {name.lower().encode(): wait.encode() for name, wait in retry_header(refusal).items()}
    merged = list({**dict(headers), **own}.items())
    await send({"type": "http.response.start", "status": refusal.status, "headers": merged})
    await send({"type": "http.response.body", "body": body})
