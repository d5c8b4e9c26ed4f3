"""Slow jobs run on threads beside a worker's pool, so that they never take a slot from a bot.

A worker may have a single slot for both queues. It also prefetches, so a bot's turn would wait
behind any job that it had already taken.
"""

import json
import os
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from threading import Lock, get_native_id
from typing import Any

import celery
from django.db import connections

# One person's imports take one thread at most, so the second is for everybody else's.
_THREADS = {"games.run_imports": 2}
# Reviews compute for minutes on end, and must leave a busy core to the moves. It is not the lowest
# priority, since a move also waits while this thread holds the GIL or SQLite's lock.
_NICENESS = {"games.review": 10}

_lock = Lock()
# By task name, so that a mail server that hangs holds up no import.
_threads: dict[str, ThreadPoolExecutor] = {}
# The calls that have not begun, by task name and arguments.
_waiting: dict[str, Future[None]] = {}


class Task(celery.Task):  # type: ignore[type-arg]
    """The base of every task. A worker that gets one from `jobs` hands it to that task's thread."""

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        if (self.request.delivery_info or {}).get("routing_key") != "jobs":
            # Celery's own `__call__` would hide the request from the task.
            return self.run(*args, **kwargs)
        call = json.dumps([self.name, args, kwargs], default=str)
        with _lock:
            # A task reads what is due when it begins, so one waiting call serves every wake-up.
            if call not in _waiting:
                if self.name not in _threads:
                    _threads[self.name] = _new_threads(self.name)
                _waiting[call] = _threads[self.name].submit(self._run_job, call, args, kwargs)
        return None

    def _run_job(self, call: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
        with _lock:
            _waiting.pop(call, None)
        try:
            # `apply` logs a failure and sends Celery's signals, as a worker does.
            self.apply(args, kwargs)
        finally:
            connections.close_all()


def _new_threads(task: str) -> ThreadPoolExecutor:
    return ThreadPoolExecutor(_THREADS.get(task, 1), task, _be_nice, (_NICENESS.get(task, 0),))


def _be_nice(increment: int) -> None:
    # Only Linux has a priority for each thread. Elsewhere this would slow the whole process.
    if increment and sys.platform == "linux":
        with suppress(OSError):
            thread = get_native_id()
            niceness = os.getpriority(os.PRIO_PROCESS, thread) + increment
            os.setpriority(os.PRIO_PROCESS, thread, niceness)


def finish_jobs(**_: Any) -> None:
    """Wait for the jobs that have begun. Beat calls for the others again."""
    with _lock:
        threads = list(_threads.values())
        for call in _waiting.values():
            call.cancel()
        _threads.clear()
        _waiting.clear()
    for thread in threads:
        thread.shutdown()
