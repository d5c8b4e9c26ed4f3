"""Server-Sent Events, outside Django's threads.

A stream's request goes through Django like any other, so it gets the same checks and headers. Its
view leaves a `Stream` in the ASGI scope, and the answer is then held open from here.
"""

import asyncio
import time
from contextlib import suppress
from typing import Any

from a2wsgi.asgi_typing import HTTPScope, Receive, Send
from django.db import Error as DatabaseError
from rest_framework.utils.encoders import JSONEncoder

from games.codes import Code
from games.events.feeds import Message
from games.refusals import TooMany
from games.sentences import Sentence
from ohhell.server.hub import POLL_SECONDS, Hub, Stream
from ohhell.server.refusals import refuse_request

SCOPE_KEY = "ohhell.streams"
HEARTBEAT_SECONDS = 15
RECONNECT_MILLISECONDS = 2000

_ENCODER = JSONEncoder(separators=(",", ":"))


class Handover:
    """Passes Django's answer on, unless its view asked for a stream."""

    def __init__(self, send: Send) -> None:
        self.stream: Stream | None = None
        self._send = send
        self._headers: list[tuple[bytes, bytes]] = []
        self._heartbeat_at = 0.0

    async def send(self, message: Any) -> None:
        if self.stream is None:
            await self._send(message)
        elif message["type"] == "http.response.start":
            self._headers = [pair for pair in message["headers"] if pair[0] != b"content-length"]

    async def finish(self, hub: Hub, scope: HTTPScope, receive: Receive) -> None:
        stream = self.stream
        if stream is None:
            return
        if not hub.has_room_for(stream):
            message = Sentence(
                "You have %(most)s streams open, which is the most allowed. Close one.",
                most=stream.limit,
                wait=HEARTBEAT_SECONDS,
            )
            refusal = TooMany(Code.TOO_MANY_STREAMS, message)
            await refuse_request(scope, self._send, refusal, self._headers)
            return
        with hub.watching(stream):
            gone = asyncio.ensure_future(receive())
            gone.add_done_callback(lambda _: stream.close())
            try:
                await self._send(
                    {"type": "http.response.start", "status": 200, "headers": self._headers}
                )
                opening = f"id: {stream.opening_id}\n" if stream.opening_id else ""
                opening += f"retry: {RECONNECT_MILLISECONDS}\n\n"
                await self._write(opening + "".join(map(_encode, stream.opening)))
                await self._deliver(hub, stream)
                await self._send({"type": "http.response.body", "body": b""})
            finally:
                gone.cancel()

    async def _deliver(self, hub: Hub, stream: Stream) -> None:
        self._watch_the_silence(stream)
        try:
            while stream.subscriptions and not stream.closed:
                stream.woken.clear()
                try:
                    await self._write_news(hub, stream)
                except DatabaseError:
                    with suppress(TimeoutError):
                        await asyncio.wait_for(stream.woken.wait(), POLL_SECONDS)
                else:
                    if stream.subscriptions and not any(each.due for each in stream.subscriptions):
                        await stream.woken.wait()
                # Wake-ups that bring this viewer no news must not put the heartbeat off.
                if time.monotonic() >= self._heartbeat_at:
                    await self._write(": heartbeat\n\n")
        finally:
            self._timer.cancel()

    def _watch_the_silence(self, stream: Stream) -> None:
        """Wake the stream for a heartbeat. A timeout on each wait would cost more than the news."""
        left = self._heartbeat_at - time.monotonic()
        if left <= 0:
            stream.woken.set()
        wait = left if left > 0 else HEARTBEAT_SECONDS
        self._timer = asyncio.get_running_loop().call_later(wait, self._watch_the_silence, stream)

    async def _write_news(self, hub: Hub, stream: Stream) -> None:
        """One batch of each feed that is due, so that a long history holds up no other game."""
        for subscription in [each for each in stream.subscriptions if each.due]:
            feed, subscription.due = subscription.feed, False
            try:
                messages = feed.digest(await hub.read(subscription))
            except DatabaseError:
                subscription.fall_behind()
                raise
            if messages:
                await self._write("".join(map(_encode, messages)))
            if feed.ended:
                hub.unsubscribe(subscription)
            if feed.behind:
                subscription.fall_behind()
            if stream.closed:
                return

    async def _write(self, text: str) -> None:
        self._heartbeat_at = time.monotonic() + HEARTBEAT_SECONDS
        await self._send({"type": "http.response.body", "body": text.encode(), "more_body": True})


def _encode(message: Message) -> str:
    # No `event:` line, so that EventSource's onmessage gets every type, newer ones too.
    data = _ENCODER.encode(message.data)
    id_line = "" if message.id is None else f"id: {message.id}\n"
    return f"{id_line}data: {data}\n\n"
