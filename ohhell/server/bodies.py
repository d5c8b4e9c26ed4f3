"""Reads each request's whole body before Django sees it.

Django's WSGI side takes a chunked body for an empty one, and a slow upload would hold one of
its few threads.
"""

import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from tempfile import SpooledTemporaryFile

from a2wsgi.asgi_typing import ASGIApp, HTTPScope, Receive, ReceiveEvent, Send
from django.conf import settings

from games.codes import Code
from games.records.imports.files import IMPORT_IN_PARTS, START_BYTES, names_our_format
from games.records.reading import MAX_BYTES, MAX_EXPORT_BYTES
from games.refusals import Refusal, TooLarge, Unavailable
from games.sentences import Sentence
from ohhell.server.refusals import cors_headers, send_refusal

_FRAMING = (b"content-length", b"transfer-encoding")
UPLOADS = re.compile(r"/api/v1/imports/$|/admin/leagues/league/[^/]+/upload/")
LARGE_AT_ONCE = 2
"""Bodies over the limit for a sheet. They wait on disk before anyone's login is checked."""

_large_in_flight = 0


async def with_whole_body(app: ASGIApp, scope: HTTPScope, receive: Receive, send: Send) -> None:
    small = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    with SpooledTemporaryFile(small) as body, ExitStack() as held:
        try:
            if not await _read_body(scope, receive, body, held):
                return None
        except Refusal as refusal:
            return await send_refusal(send, refusal, cors_headers(scope))
        size = body.tell()
        body.seek(0)

        async def replay() -> ReceiveEvent:
            chunk = body.read(small)
            return {"type": "http.request", "body": chunk, "more_body": body.tell() < size}

        headers = [(name, value) for name, value in scope["headers"] if name not in _FRAMING]
        headers.append((b"content-length", b"%d" % size))
        return await app({**scope, "headers": headers}, replay, send)


async def _read_body(
    scope: HTTPScope, receive: Receive, body: "SpooledTemporaryFile[bytes]", held: ExitStack
) -> bool:
    """False if the client has gone. Whether an upload may be larger shows from its start."""
    small, is_upload = settings.DATA_UPLOAD_MAX_MEMORY_SIZE, UPLOADS.match(scope["path"])
    limit = small + MAX_BYTES if is_upload else small
    declared = int(dict(scope["headers"]).get(b"content-length", 0))
    if declared > (small + MAX_EXPORT_BYTES if is_upload else small):
        raise _too_large(small + MAX_EXPORT_BYTES if is_upload else small)
    # The form's other fields may come before the file.
    start, start_size = b"", small + START_BYTES if is_upload else 0
    while True:
        message = await receive()
        if message["type"] != "http.request":
            return False
        body.write(chunk := message.get("body", b""))
        start += chunk[: start_size - len(start)]
        if max(declared, body.tell()) > limit and len(start) == start_size:
            if limit > MAX_EXPORT_BYTES or not names_our_format(start):
                raise _too_large(limit)
            limit = small + MAX_EXPORT_BYTES
            held.enter_context(_room_for_a_large_body())
        if not message.get("more_body"):
            return True


@contextmanager
def _room_for_a_large_body() -> Iterator[None]:
    global _large_in_flight
    if _large_in_flight >= LARGE_AT_ONCE:
        message = Sentence("The server is taking in other large files. Try again.", wait=30)
        raise Unavailable(Code.UNAVAILABLE, message)
    _large_in_flight += 1
    try:
        yield
    finally:
        _large_in_flight -= 1


def _too_large(limit: int) -> TooLarge:
    size = f"{limit // 2**20} MB" if limit >= MAX_BYTES else f"{limit // 1024} KiB"
    message = Sentence("The request is over the limit of %(size)s.", size=size, most_bytes=limit)
    is_export = limit > MAX_EXPORT_BYTES
    return TooLarge(Code.BODY_TOO_LARGE, message.then(IMPORT_IN_PARTS) if is_export else message)
