"""A Celery worker and beat inside the web process, for an installation without Redis."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread
from typing import Any

from celery.beat import EmbeddedService

from ohhell.celery import app

WORKER_THREADS = 2


@contextmanager
def embedded_celery() -> Iterator[None]:
    ready = Event()
    worker = app.WorkController(
        pool_cls="threads",
        concurrency=WORKER_THREADS,
        # With a limit, this kind of worker pauses for two seconds whenever it is reached.
        prefetch_multiplier=0,
        without_gossip=True,
        without_heartbeat=True,
        without_mingle=True,
        ready_callback=lambda consumer: ready.set(),
    )
    Thread(target=worker.start, name="Worker", daemon=True).start()
    if not ready.wait(timeout=30):
        raise RuntimeError("The embedded Celery worker did not start.")
    beat: Any = EmbeddedService(
        app, thread=True, max_interval=1, scheduler_cls="celery.beat:Scheduler"
    )
    beat.start()
    try:
        yield
    finally:
        beat.stop()
        worker.stop()
