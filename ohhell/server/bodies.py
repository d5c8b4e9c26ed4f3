"""Reads each request's whole body before Django sees it.

Django's WSGI side takes a chunked body for an empty one, and a slow upload would hold one of
its few threads.
"""

import re
from tempfile import SpooledTemporaryFile

from a2wsgi.asgi_typing import ASGIApp, HTTPScope, Receive, ReceiveEvent, Send
from django.conf import settings

from games.codes import Code
from games.records.reading import MAX_BYTES
from games.refusals import TooLarge
from games.sentences import Sentence
from ohhell.server.refusals import cors_headers, send_refusal

_FRAMING = (b"content-length", b"transfer-encoding")
UPLOADS = re.compile(r"/api/v1/imports/$|/admin/leagues/league/[^/]+/upload/")


async def with_whole_body(app: ASGIApp, scope: HTTPScope, receive: Receive, send: Send) -> None:
    small = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    limit = small + MAX_BYTES if UPLOADS.match(scope["path"]) else small
    if int(dict(scope["headers"]).get(b"content-length", 0)) > limit:
        return await _refuse(scope, send, limit)
    with SpooledTemporaryFile(small) as body:
        while True:
            message = await receive()
            if message["type"] != "http.request":
                return None
            body.write(message.get("body", b""))
            if (size := body.tell()) > limit:
                return await _refuse(scope, send, limit)
            if not message.get("more_body"):
                break
        body.seek(0)

        async def replay() -> ReceiveEvent:
            chunk = body.read(small)
            return {"type": "http.request", "body": chunk, "more_body": body.tell() < size}

        headers = [(name, value) for name, value in scope["headers"] if name not in _FRAMING]
        headers.append((b"content-length", b"%d" % size))
        return await app({**scope, "headers": headers}, replay, send)


async def _refuse(scope: HTTPScope, send: Send, limit: int) -> None:
    size = f"{limit // 2**20} MB" if limit >= MAX_BYTES else f"{limit // 1024} KiB"
    message = Sentence("The request is over the limit of %(size)s.", size=size, most_bytes=limit)
    await send_refusal(send, TooLarge(Code.BODY_TOO_LARGE, message), cors_headers(scope))
