"""Reads each request's whole body before Django sees it, so that a slow one holds no thread."""

import asyncio
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from tempfile import SpooledTemporaryFile
from typing import IO

from a2wsgi.asgi_typing import HTTPScope, Receive
from django.conf import settings

from games.codes import Code
from games.records.imports.files import IMPORT_IN_PARTS, START_BYTES, names_our_format
from games.records.reading import MAX_BYTES, MAX_EXPORT_BYTES
from games.refusals import Refusal, TooLarge, Unavailable
from games.sentences import Sentence

LARGE_AT_ONCE = 2
"""Bodies over the limit for a sheet. They wait on disk before anyone's login is checked."""
SILENCE_SECONDS = 120
"""A client that sends or takes nothing for this long is given up."""

_large_in_flight = 0


class ClientGone(Exception):
    pass


class _Stalled(Refusal):
    status = 408


async def read_body(
    scope: HTTPScope, receive: Receive, held: ExitStack, *, is_upload: bool
) -> IO[bytes]:
    """The body, positioned at its end. Whether an upload may be larger shows from its start."""
    small = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    limit = small + MAX_BYTES if is_upload else small
    declared = int(dict(scope["headers"]).get(b"content-length", 0))
    if declared > (small + MAX_EXPORT_BYTES if is_upload else small):
        raise _too_large(small + MAX_EXPORT_BYTES if is_upload else small)
    body = held.enter_context(SpooledTemporaryFile(small))  # noqa: SIM115
    # The form's other fields may come before the file.
    start, start_size = b"", small + START_BYTES if is_upload else 0
    while True:
        try:
            async with asyncio.timeout(SILENCE_SECONDS):
                message = await receive()
        except TimeoutError:
            sentence = Sentence("The rest of the request did not arrive. Send it again.")
            raise _Stalled(Code.BAD_REQUEST, sentence) from None
        if message["type"] != "http.request":
            raise ClientGone
        body.write(chunk := message.get("body", b""))
        start += chunk[: start_size - len(start)]
        if max(declared, body.tell()) > limit and len(start) == start_size:
            if limit > MAX_EXPORT_BYTES or not names_our_format(start):
                raise _too_large(limit)
            limit = small + MAX_EXPORT_BYTES
            held.enter_context(_room_for_a_large_body())
        if not message.get("more_body"):
            return body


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
