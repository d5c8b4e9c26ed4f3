"""Counts the games that this process's streams look at, and has `games.presence` publish them."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from django.conf import settings

from games import broker
from games.presence import REFRESH_SECONDS, Publisher, Watch, local_watches

# Changes that come in a burst, as after a restart, are published together.
BATCH_SECONDS = 0.05


class Presence:
    def __init__(self) -> None:
        self._changed = asyncio.Event()

    def add(self, watch: Watch) -> None:
        local_watches[watch] += 1
        self._changed.set()

    def remove(self, watch: Watch) -> None:
        local_watches[watch] -= 1
        if not local_watches[watch]:
            del local_watches[watch]
            self._changed.set()

    async def run(self) -> None:
        if not settings.REDIS_URL:
            return
        loop, publisher = asyncio.get_running_loop(), Publisher()
        # One thread keeps the writes in order, and a slow Redis holds up no stream.
        thread = ThreadPoolExecutor(1, thread_name_prefix="Presence")
        try:
            while True:
                self._changed.clear()
                done = await loop.run_in_executor(thread, publisher.publish, set(local_watches))
                await asyncio.sleep(BATCH_SECONDS)
                with suppress(TimeoutError):
                    async with asyncio.timeout(REFRESH_SECONDS if done else broker.REST):
                        await self._changed.wait()
        finally:
            # The interpreter waits for this last write before it exits.
            thread.submit(publisher.publish, set())
            thread.shutdown(wait=False)
