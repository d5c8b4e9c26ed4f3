"""How long a thread waits for a lock in the database."""

from threading import local
from typing import NamedTuple

from django.db.backends.base.base import BaseDatabaseWrapper


class LockWait(NamedTuple):
    """In seconds."""

    postgresql: float
    sqlite: float


AT_A_MOVE = LockWait(postgresql=0.4, sqlite=1.2)
BRIEF = LockWait(postgresql=2, sqlite=5)
"""For other requests."""
PATIENT = LockWait(postgresql=30, sqlite=20)
"""For workers and commands, which keep nobody waiting."""

_thread = local()


def set_lock_wait(wait: LockWait) -> None:
    _thread.wait = wait


def lock_wait() -> LockWait:
    return getattr(_thread, "wait", PATIENT)


def is_lone_write(database: BaseDatabaseWrapper, sql: object) -> bool:
    return database.autocommit and str(sql).startswith(("INSERT", "UPDATE", "DELETE"))
