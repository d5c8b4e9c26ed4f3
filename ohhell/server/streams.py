"""Server-Sent Events, outside Django's threads.

A stream's request goes through Django like any other, so it gets the same checks and headers. Its
view leaves a `Stream` in the ASGI scope, and the answer is then held open from here.
"""

import asyncio
import json
from contextlib import suppress
from typing import Any

from a2wsgi.asgi_typing import Receive, Send
from django.db import Error as DatabaseError
from rest_framework.utils.encoders import JSONEncoder

from games.codes import Code
from games.events.feeds import Message
from games.refusals import TooMany
from games.sentences import Sentence
from ohhell.server.hub import POLL_SECONDS, Hub, Stream
from ohhell.server.refusals import send_refusal

SCOPE_KEY = "ohhell.streams"
HEARTBEAT_SECONDS = 15
RECONNECT_MILLISECONDS = 2000


class Handover:
    """Passes Django's answer on, unless its view asked for a stream."""

    def __init__(self, send: Send) -> None:
        self.stream: Stream | None = None
        self._send = send
        self._headers: list[tuple[bytes, bytes]] = []

    async def send(self, message: Any) -> None:
        if self.stream is None:
            await self._send(message)
        elif message["type"] == "http.response.start":
            self._headers = [pair for pair in message["headers"] if pair[0] != b"content-length"]

    async def finish(self, hub: Hub, receive: Receive) -> None:
        stream = self.stream
        if stream is None:
            return
        if not hub.has_room_for(stream):
            message = Sentence(
                "You have %(most)s streams open, which is the most allowed. Close one.",
                most=stream.limit,
                wait=HEARTBEAT_SECONDS,
            )
            await send_refusal(self._send, TooMany(Code.TOO_MANY_STREAMS, message), self._headers)
            return
        with hub.watching(stream):
            gone = asyncio.ensure_future(receive())
            gone.add_done_callback(lambda _: stream.close())
            try:
                await self._send(
                    {"type": "http.response.start", "status": 200, "headers": self._headers}
                )
                opening = f"id: {stream.feed.opening_id}\n" if stream.feed.opening_id else ""
                await self._write(f"{opening}retry: {RECONNECT_MILLISECONDS}\n\n")
                await self._deliver(hub, stream)
                await self._send({"type": "http.response.body", "body": b""})
            finally:
                gone.cancel()

    async def _deliver(self, hub: Hub, stream: Stream) -> None:
        feed = stream.feed
        while not (stream.closed or feed.ended):
            stream.woken.clear()
            try:
                messages = feed.digest(await hub.read(feed))
            except DatabaseError:
                await self._heartbeat_unless_woken(stream, POLL_SECONDS)
                continue
            if messages:
                await self._write("".join(map(_encode, messages)))
            while not (feed.behind or feed.ended or stream.woken.is_set()):
                await self._heartbeat_unless_woken(stream, HEARTBEAT_SECONDS)

    async def _heartbeat_unless_woken(self, stream: Stream, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await stream.woken.wait()
                return
        await self._write(": heartbeat\n\n")

    async def _write(self, text: str) -> None:
        await self._send({"type": "http.response.body", "body": text.encode(), "more_body": True})


def _encode(message: Message) -> str:
    # No `event:` line, so that EventSource's onmessage gets every type, newer ones too.
    data = json.dumps(message.data, cls=JSONEncoder, separators=(",", ":"))
    return f"id: {message.id}\ndata: {data}\n\n"
