"""Celery's workers and beat inside the web process, for an installation without Redis."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from threading import Event, Thread
from typing import Any

from celery.beat import EmbeddedService

from games.online.thinking import warm_up_in_background
from ohhell.celery import app

# A job only passes through its worker, on the way to a thread of its own.
THREADS_BY_QUEUE = {"turns": 2, "jobs": 1}


@contextmanager
def embedded_celery() -> Iterator[None]:
    warm_up_in_background()
    with ExitStack() as running:
        for queue, threads in THREADS_BY_QUEUE.items():
            running.callback(_start_worker(queue, threads).stop)
        beat: Any = EmbeddedService(app, thread=True, scheduler_cls="ohhell.beat:Scheduler")
        beat.start()
        running.callback(beat.stop)
        yield


def _start_worker(queue: str, threads: int) -> Any:
    ready = Event()
    worker = app.WorkController(
        hostname=f"{queue}@embedded",
        queues=[queue],
        pool_cls="threads",
        concurrency=threads,
        # No prefetch limit: a threaded worker on the in-memory broker pauses for two seconds
        # whenever it reaches one.
        prefetch_multiplier=0,
        without_gossip=True,
        without_heartbeat=True,
        without_mingle=True,
        ready_callback=lambda consumer: ready.set(),
    )
    Thread(target=worker.start, name=f"Worker for {queue}", daemon=True).start()
    # Celery stores the selected queues on the shared app, so wait until this worker has read them
    # before the next worker overwrites them.
    if not ready.wait(timeout=30):
        raise RuntimeError("The embedded Celery worker did not start.")
    return worker
