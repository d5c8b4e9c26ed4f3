"""A pool of request threads that no one caller can fill."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

from django.conf import settings

from games.codes import Code
from games.refusals import Unavailable
from games.sentences import Sentence
from ohhell.database.waits import BRIEF, LockWait, set_lock_wait

T = TypeVar("T")

# A request behind a longer queue would be answered after its client had given up.
MOST_WAITING = 500
MOST_WAITING_A_CALLER = 100


@dataclass
class Share:
    """One caller's part of a pool."""

    executor: ThreadPoolExecutor
    threads: asyncio.Semaphore
    in_flight: int = 0

    async def run(self, function: Callable[..., T], *args: Any) -> T:
        async with self.threads:
            return await asyncio.get_running_loop().run_in_executor(self.executor, function, *args)


class Threads:
    """A caller's further requests wait outside the queue, so other callers' go ahead of them."""

    def __init__(self, name: str, count: int, a_caller: int, lock_wait: LockWait = BRIEF) -> None:
        self.executor = ThreadPoolExecutor(count, name, set_lock_wait, (lock_wait,))
        self.in_flight = 0
        self._a_caller = a_caller
        self._shares: dict[object, Share] = {}

    @contextmanager
    def admitting(self, caller: object) -> Iterator[Share]:
        """Count a request as in flight, or raise `Unavailable` if too many are."""
        share = self._shares.get(caller) or Share(self.executor, asyncio.Semaphore(self._a_caller))
        has_too_many = settings.THROTTLE and share.in_flight >= MOST_WAITING_A_CALLER
        if has_too_many or self.in_flight >= MOST_WAITING:
            message = Sentence("The server is too busy. Try again.", wait=2)
            raise Unavailable(Code.UNAVAILABLE, message)
        self._shares[caller] = share
        self.in_flight += 1
        share.in_flight += 1
        try:
            yield share
        finally:
            self.in_flight -= 1
            share.in_flight -= 1
            if not share.in_flight:
                del self._shares[caller]
