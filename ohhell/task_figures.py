"""What workers and beat report about themselves, for the status page and the metrics.

They may run on other hosts, so the figures are fields of one Redis hash. The embedded server keeps
them in its memory. Neither way writes to the database.
"""

import logging
import sys
import time
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping
from threading import Lock, Thread, current_thread, local
from typing import Any

from celery import signals, states
from django.conf import settings
from django.db import Error as DatabaseError
from redis import Redis

from games.broker import ask_redis
from players.outcomes import attempted

KEY = "ohhell:task-figures"
BEAT = "beat"
BEAT_EVERY_SECONDS = 5
DELAY_BUCKETS = (0.01, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0, 30.0, 60.0, float("inf"))

_in_process: defaultdict[str, float] = defaultdict(float)
_lock = Lock()
_task = local()


class Figures:
    """Times are in seconds since the epoch."""

    def __init__(self, fields: Mapping[str, float]) -> None:
        self._fields = fields
        self.since = fields["since"]
        """When they were first read. A Redis that restarts begins again."""

    def last_seen(self, part: str) -> float | None:
        """When beat last reported, or a worker last took a task from the queue of that name."""
        return self._fields.get(f"seen {part}")

    def last_delay(self, queue: str) -> float:
        return self._fields.get(f"last-delay {queue}", 0)

    def total_delay(self, queue: str) -> float:
        return self._fields.get(f"total-delay {queue}", 0)

    def delay_counts(self, queue: str) -> list[float]:
        """The tasks in each of `DELAY_BUCKETS`, and not in an earlier one."""
        return [self._fields.get(f"delays {queue} {bound}", 0) for bound in DELAY_BUCKETS]

    def failures(self) -> dict[str, float]:
        failed = {name: count for name, count in self._fields.items() if name.startswith("failed ")}
        return {name.removeprefix("failed "): count for name, count in failed.items()}


def read_figures() -> Figures | None:
    """None if Redis does not answer."""
    if settings.REDIS_URL:
        return ask_redis(_read_from_redis)
    with _lock:
        _in_process.setdefault("since", time.time())
        return Figures(dict(_in_process))


def start_recording() -> None:
    signals.beat_init.connect(_on_beat_start)
    signals.task_prerun.connect(_on_task_start)
    signals.task_postrun.connect(_on_task_end)
    attempted.connect(_on_attempt)


def _read_from_redis(redis: Redis) -> Figures:
    pipeline = redis.pipeline()
    pipeline.hsetnx(KEY, "since", str(time.time()))
    pipeline.hgetall(KEY)
    return Figures({name.decode(): float(value) for name, value in pipeline.execute()[1].items()})


def _write(values: Mapping[str, float], increments: Mapping[str, float]) -> None:
    def write_to_redis(redis: Redis) -> None:
        pipeline = redis.pipeline()
        for name, value in values.items():
            pipeline.hset(KEY, name, str(value))
        for name, amount in increments.items():
            pipeline.hincrbyfloat(KEY, name, amount)
        pipeline.execute()

    if settings.REDIS_URL:
        ask_redis(write_to_redis)
        return
    with _lock:
        _in_process.update(values)
        for name, amount in increments.items():
            _in_process[name] += amount


def _on_beat_start(**_: Any) -> None:
    """Its tasks cannot speak for beat: they stop when no worker takes them."""
    beat = current_thread()

    def report() -> None:
        while beat.is_alive():
            _write({f"seen {BEAT}": time.time()}, {})
            time.sleep(BEAT_EVERY_SECONDS)

    Thread(target=report, name="Beat's heartbeat", daemon=True).start()


class _CaughtFailures(logging.Handler):
    """Most tasks catch an exception, log it and carry on, so Celery sees them succeed."""

    def emit(self, record: logging.LogRecord) -> None:
        # A database that is away is logged as a mere warning.
        if record.levelno >= logging.ERROR or isinstance(sys.exception(), DatabaseError):
            _task.failed = True


_CAUGHT_FAILURES = _CaughtFailures(logging.WARNING)


def _on_task_start(task: Any, **_: Any) -> None:
    # Added here, because each call of django.setup() removes the root logger's handlers.
    logging.getLogger().addHandler(_CAUGHT_FAILURES)
    _task.failed = False
    if not (queue := (task.request.delivery_info or {}).get("routing_key")):
        return
    now = time.time()
    values, increments = {f"seen {queue}": now}, {}
    # A message that an older version queued has no time.
    if sent_at := task.request.get("sent_at"):
        delay = values[f"last-delay {queue}"] = max(0, now - sent_at)
        bound = DELAY_BUCKETS[bisect_left(DELAY_BUCKETS, delay)]
        increments = {f"delays {queue} {bound}": 1, f"total-delay {queue}": delay}
    _write(values, increments)


def _on_task_end(task: Any, state: str, **_: Any) -> None:
    if state == states.FAILURE or _task.failed:
        _write({}, {f"failed {task.name}": 1})


def _on_attempt(activity: str, failure: str, **_: Any) -> None:
    if failure:
        _write({}, {f"failed {activity}": 1})
