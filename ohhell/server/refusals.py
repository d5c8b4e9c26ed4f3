"""An error in the API's shape, from outside Django."""

import json
from collections.abc import Iterable

from a2wsgi.asgi_typing import HTTPScope, Send
from django.conf import settings

from games.refusals import Refusal
from ohhell.api.errors import error_body, retry_header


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


async def send_refusal(
    send: Send, refusal: Refusal, headers: Iterable[tuple[bytes, bytes]] = ()
) -> None:
    status = refusal.status
    body = json.dumps(error_body([refusal], status)).encode()
    own = {b"content-type": b"application/json", b"content-length": b"%d" % len(body)}
    own |= {name.lower().encode(): wait.encode() for name, wait in retry_header(refusal).items()}
    merged = list({**dict(headers), **own}.items())
    await send({"type": "http.response.start", "status": status, "headers": merged})
    await send({"type": "http.response.body", "body": body})
