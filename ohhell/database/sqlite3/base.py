"""SQLite, which tells a write lock that is stuck from one that many writers are taking in turn."""

import sqlite3
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base

from ohhell.database.waits import PATIENT, is_lone_write, lock_wait

# SQLite sleeps ever longer between its tries, which favours newcomers. Short waits avoid that.
TRY_MILLISECONDS = 20


class _Refusals:
    """An unbroken run of this process's failures to get the lock, across its threads."""

    first = last = float("-inf")

    @classmethod
    def add(cls, tried_at: float) -> float:
        """How long the run has lasted."""
        # After a while without a try, the lock may have been free.
        if tried_at - cls.last > 1:
            cls.first = tried_at
        cls.last = time.monotonic()
        return cls.last - cls.first

    @classmethod
    def end(cls) -> None:
        cls.last = float("-inf")


def _keep_trying(write: Callable[[], Any]) -> Any:
    """Once the lock is stuck, the requests that queued meanwhile fail after a single try."""
    started = time.monotonic()
    while True:
        tried_at = time.monotonic()
        try:
            result = write()
        except OperationalError as error:
            # The low byte is the primary result code.
            is_busy = getattr(error.__cause__, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY
            if (
                not is_busy
                or _Refusals.add(tried_at) >= lock_wait().sqlite
                or tried_at - started >= PATIENT.sqlite
            ):
                raise
        else:
            _Refusals.end()
            return result


class DatabaseWrapper(base.DatabaseWrapper):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.execute_wrappers.append(self._limit_the_wait)

    def _limit_the_wait(
        self, execute: Callable[..., Any], sql: str, params: Any, many: bool, context: Any
    ) -> Any:
        run = partial(execute, sql, params, many, context)
        # A series of statements may fail halfway, and so cannot be tried again.
        if many or not (sql == "BEGIN IMMEDIATE" or is_lone_write(self, sql)):
            return run()
        self.connection.execute(f"PRAGMA busy_timeout = {TRY_MILLISECONDS}")
        try:
            return _keep_trying(run)
        finally:
            # A read, too, can meet a lock for a moment.
            self.connection.execute(f"PRAGMA busy_timeout = {PATIENT.sqlite * 1000:.0f}")
