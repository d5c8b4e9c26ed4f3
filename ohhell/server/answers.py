"""Running Django for a request, and sending its answer without holding a thread.

A thread only makes bytes, and the event loop waits for the client to take them. A streamed file
is made a part at a time, on any thread of its pool, so its generator may keep no cursor open.
"""

import asyncio
import time
from collections.abc import Iterator
from typing import Any

from a2wsgi.asgi_typing import Receive, Send
from django.core.handlers.wsgi import WSGIHandler
from django.db import close_old_connections
from django.utils.http import parse_header_parameters

from ohhell.server.bodies import SILENCE_SECONDS
from ohhell.server.threads import Share

PART_BYTES = 256 * 1024
PART_SECONDS = 0.1


class Answer:
    """One request's way through Django. Its methods run on request threads, one at a time."""

    def __init__(self, django: WSGIHandler, environ: Any) -> None:
        self.start: Any = {"type": "http.response.start"}
        self.is_open = False
        """Whether Django has more of the body to give."""
        self._django, self._environ = django, environ
        self._response: Any = None
        self._chunks: Iterator[bytes] = iter(())

    def first_part(self) -> bytes:
        # Django parses this header before its error handling begins.
        try:
            parse_header_parameters(self._environ.get("CONTENT_TYPE", ""))
        except (LookupError, ValueError):
            self._environ["CONTENT_TYPE"] = "application/octet-stream"
        self._response = self._django(self._environ, self._start_response)
        self.is_open = True
        if self._environ["REQUEST_METHOD"] != "HEAD":
            self._chunks = iter(self._response)
        return self._read()

    def next_part(self) -> bytes:
        close_old_connections()
        return self._read()

    def close(self) -> None:
        self.is_open = False
        self._response.close()

    def _read(self) -> bytes:
        part, size, until = [], 0, time.monotonic() + PART_SECONDS
        for chunk in self._chunks:
            part.append(chunk)
            size += len(chunk)
            if self._response.streaming and (size >= PART_BYTES or time.monotonic() >= until):
                break
        else:
            self.close()
        return b"".join(part)

    def _start_response(self, status: str, headers: list[tuple[str, str]], *_: Any) -> Any:
        self.start["status"] = int(status[:3])
        self.start["headers"] = [
            (name.lower().encode("latin-1"), value.strip().encode("latin-1"))
            for name, value in headers
        ]


async def answer_request(
    django: WSGIHandler, environ: Any, share: Share, receive: Receive, send: Send
) -> None:
    """Call it once the body is read, when all that is left to receive is the client's leaving."""
    answer, gone = Answer(django, environ), asyncio.ensure_future(receive())

    def first_part() -> bytes | None:
        # A change is made all the same: a page may send one as it closes.
        is_unwanted = gone.done() and environ["REQUEST_METHOD"] in ("GET", "HEAD")
        return None if is_unwanted else answer.first_part()

    try:
        if (part := await share.run(first_part)) is None:
            return
        await send(answer.start)
        while answer.is_open:
            try:
                async with asyncio.timeout(SILENCE_SECONDS):
                    await send({"type": "http.response.body", "body": part, "more_body": True})
            except TimeoutError:
                return
            if gone.done():
                return
            part = await share.run(answer.next_part)
        await send({"type": "http.response.body", "body": part})
    finally:
        gone.cancel()
        if answer.is_open:
            await share.run(answer.close)
