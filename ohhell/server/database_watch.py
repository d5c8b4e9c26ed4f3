"""Notices a PostgreSQL that has frozen with its connections open, and frees the waiting threads.

No timeout covers that: the server's own do not run, and its kernel still acknowledges packets.
"""

import asyncio
import logging
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Lock
from typing import Any
from weakref import WeakKeyDictionary

from django.db import Error as DatabaseError
from django.db import connection
from psycopg.errors import ConnectionTimeout

from ohhell.database.postgresql.base import connected, frozen

logger = logging.getLogger(__name__)

PROBE_SECONDS = 0.25
# A second in all. Counted in ticks, so that a pause of this process is not blamed on PostgreSQL.
TICKS, TICK_SECONDS = 10, 0.1


class _Sockets:
    """A duplicate of each connection's socket. The number of the original may have been reused."""

    def __init__(self) -> None:
        self._by_connection: WeakKeyDictionary[Any, socket.socket] = WeakKeyDictionary()
        self._lock = Lock()

    def add(self, database: Any, **_: Any) -> None:
        duplicate = socket.fromfd(database.connection.fileno(), socket.AF_INET, socket.SOCK_STREAM)
        with self._lock:
            if earlier := self._by_connection.get(database):
                earlier.close()
            self._by_connection[database] = duplicate

    def shut_down(self) -> None:
        """Whoever waits on one gets an error, and PostgreSQL rolls their transaction back."""
        with self._lock:
            for each in self._by_connection.values():
                with each, suppress(OSError):
                    each.shutdown(socket.SHUT_RDWR)
            self._by_connection.clear()


async def watch_database() -> None:
    if connection.vendor != "postgresql":
        return
    sockets, thread = _Sockets(), ThreadPoolExecutor(1, "Database watch")
    connected.connect(sockets.add)
    try:
        while True:
            if await _is_frozen(thread):
                if not frozen.is_set():
                    logger.warning("PostgreSQL has stopped answering. Requests get 503 meanwhile.")
                frozen.set()
                sockets.shut_down()
            elif frozen.is_set():
                logger.warning("PostgreSQL is no longer frozen.")
                frozen.clear()
            await asyncio.sleep(PROBE_SECONDS)
    finally:
        thread.shutdown(wait=False)


async def _is_frozen(thread: ThreadPoolExecutor) -> bool:
    """A refusal is no freeze: it holds no thread, and the open connections may still work."""
    loop = asyncio.get_running_loop()
    if await loop.run_in_executor(thread, _connecting_times_out):
        return True
    probe = loop.run_in_executor(thread, _ask)
    for _ in range(TICKS):
        await asyncio.wait([probe], timeout=TICK_SECONDS)
        if probe.done():
            return False
    return True


def _connecting_times_out() -> bool:
    connection.is_probe = True  # type: ignore[attr-defined]
    try:
        connection.ensure_connection()
    except DatabaseError as error:
        connection.close()
        return isinstance(error.__cause__, ConnectionTimeout)
    return False


def _ask() -> None:
    if not connection.is_usable():
        connection.close()
