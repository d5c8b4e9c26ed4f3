"""Reads each request's whole body before Django sees it.

Django's WSGI side takes a chunked body for an empty one, and a slow upload would hold one of
its few threads.
"""

from a2wsgi.asgi_typing import ASGIApp, HTTPScope, Receive, ReceiveEvent, Send
from django.conf import settings

from ohhell.server.refusals import send_refusal

_FRAMING = (b"content-length", b"transfer-encoding")


async def with_whole_body(app: ASGIApp, scope: HTTPScope, receive: Receive, send: Send) -> None:
    limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    if int(dict(scope["headers"]).get(b"content-length", 0)) > limit:
        return await _refuse(send, limit)
    body = bytearray()
    while True:
        message = await receive()
        if message["type"] != "http.request":
            return None
        body += message.get("body", b"")
        if len(body) > limit:
            return await _refuse(send, limit)
        if not message.get("more_body"):
            break

    async def replay() -> ReceiveEvent:
        return {"type": "http.request", "body": bytes(body), "more_body": False}

    headers = [(name, value) for name, value in scope["headers"] if name not in _FRAMING]
    headers.append((b"content-length", b"%d" % len(body)))
    return await app({**scope, "headers": headers}, replay, send)


async def _refuse(send: Send, limit: int) -> None:
    detail = f"The request's body is larger than the limit of {limit} bytes."
    await send_refusal(send, 413, "body_too_large", detail)
