"""The line between a browser and a server. It notes what crosses it, and can be slow or cut.

A browser's own tools miss what its workers fetch, and turn its cache off to intercept a request.
"""

import asyncio
import gzip
import re
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field

from tests.support.processes import free_port

_REQUEST = re.compile(rb"[A-Z]+ (\S+) HTTP/1\.1\r\n")


@dataclass
class Exchange:
    target: str
    answer: bytearray = field(default_factory=bytearray)

    @property
    def path(self):
        return self.target.partition("?")[0]

    @property
    def head(self):
        return b"".join(self.answer.partition(b"\r\n\r\n")[:2])

    @property
    def body(self):
        return bytes(self.answer[len(self.head) :])

    @property
    def plain_body(self):
        is_compressed = b"content-encoding: gzip" in self.head.lower()
        return gzip.decompress(self.body) if is_compressed else self.body

    @property
    def is_complete(self):
        length = re.search(rb"content-length: (\d+)", self.head.lower())
        return bool(length) and len(self.body) == int(length[1])

    @property
    def is_code(self):
        """JavaScript or CSS, or the page, which holds the list of them."""
        return bool(re.search(rb"content-type: text/(javascript|css|html)", self.head.lower()))


class Line:
    """A request waits while its path contains `held`, and gets no answer if it contains `lost`."""

    def __init__(self, server, round_trip=0, bytes_a_second=float("inf")):
        self.server, self.round_trip, self.bytes_a_second = server, round_trip, bytes_a_second
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.exchanges, self.lost, self.held = [], None, None
        self._free_at = 0

    def __enter__(self):
        listening = threading.Event()
        self._thread = threading.Thread(target=asyncio.run, args=[self._listen(listening)])
        self._thread.start()
        assert listening.wait(30)
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join()

    def asked_for(self, text):
        return sum(text in exchange.path for exchange in self.exchanges)

    async def _listen(self, listening):
        self._loop, self._closing = asyncio.get_running_loop(), asyncio.Event()
        listener = await asyncio.start_server(self._connect, "127.0.0.1", self.port)
        listening.set()
        await self._closing.wait()
        listener.close()

    async def _connect(self, from_browser, to_browser):
        on_this_connection, to_server, tasks = [], None, []
        with suppress(OSError, asyncio.CancelledError):
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self.server.port)
            await asyncio.sleep(self.round_trip)
            tasks = [
                asyncio.create_task(self._ask(from_browser, to_server, on_this_connection)),
                asyncio.create_task(self._answer(from_server, to_browser, on_this_connection)),
            ]
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in tasks:
            task.cancel()
        for end in filter(None, (to_browser, to_server)):
            end.close()

    async def _ask(self, from_browser, to_server, exchanges):
        with suppress(OSError):
            while data := await from_browser.read(65536):
                if request := _REQUEST.match(data):
                    exchanges.append(exchange := Exchange(request[1].decode()))
                    self.exchanges.append(exchange)
                    while self.held and self.held in exchange.path:
                        await asyncio.sleep(0.02)
                    if self.lost and self.lost in exchange.path:
                        return
                    await asyncio.sleep(self.round_trip)
                to_server.write(data)

    async def _answer(self, from_server, to_browser, exchanges):
        with suppress(OSError):
            while data := await from_server.read(65536):
                # All connections share the line's speed.
                now = time.monotonic()
                self._free_at = max(now, self._free_at) + len(data) / self.bytes_a_second
                await asyncio.sleep(self._free_at - now)
                exchanges[-1].answer += data
                to_browser.write(data)
