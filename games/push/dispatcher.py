"""Sends the queued messages, from threads of its own in each web process.

It is no Celery task, because a service that hangs would hold a worker that mail or bots need, and
an installation that names its workers' queues would never consume a new one.
"""

import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from queue import SimpleQueue
from threading import Event, Thread
from typing import Any
from uuid import UUID

from django.db import InterfaceError, OperationalError, connection

from games.push.delivery import Delivery, next_due, prepare
from games.push.outbox import push_queued
from games.push.vapid import server_key

logger = logging.getLogger(__name__)

REQUESTS_PER_SERVICE = 8
# This finds what other processes have queued, and what was put off.
POLL_SECONDS = 1.0


class Dispatcher:
    """One thread does all of the database work, and each request gets a thread that only waits."""

    def __init__(self) -> None:
        self.in_flight: dict[UUID, Delivery] = {}
        """By device. A device gets one message at a time, so that none overtakes a later one."""
        self._answered: SimpleQueue[Delivery] = SimpleQueue()
        self._woken = Event()
        self._stopping = False

    def wake(self, **_: Any) -> None:
        self._woken.set()

    def stop(self) -> None:
        """What is in flight is not waited for. It is sent again when its lease runs out."""
        self._stopping = True
        self.wake()

    def run(self) -> None:
        has_key = False
        while not self._stopping:
            self._woken.clear()
            try:
                # The first start makes the key, so that every backup has it.
                has_key = has_key or bool(server_key())
                self.dispatch()
            except (OperationalError, InterfaceError):
                # The database is away. Closing the connection makes the next look reconnect.
                connection.close()
            except Exception:
                logger.exception("A push message could not be handled.")
            self._woken.wait(POLL_SECONDS)
        connection.close()

    def dispatch(self) -> None:
        """Record the answers so far, and start every due message that there is room for."""
        while not self._stopping:
            self._record_answers()
            load = Counter(delivery.device.service for delivery in self.in_flight.values())
            full = [service for service, count in load.items() if count >= REQUESTS_PER_SERVICE]
            if (push := next_due(full, list(self.in_flight))) is None:
                return
            if delivery := prepare(push):
                Thread(target=self._send, args=[delivery], name="Push request", daemon=True).start()
                self.in_flight[delivery.device.id] = delivery

    def _send(self, delivery: Delivery) -> None:
        delivery.send()
        self._answered.put(delivery)
        self.wake()

    def _record_answers(self) -> None:
        while not self._answered.empty():
            delivery = self._answered.get()
            del self.in_flight[delivery.device.id]
            delivery.record()


@contextmanager
def dispatching_pushes() -> Iterator[None]:
    dispatcher = Dispatcher()
    thread = Thread(target=dispatcher.run, name="Push dispatcher", daemon=True)
    push_queued.connect(dispatcher.wake)
    thread.start()
    try:
        yield
    finally:
        push_queued.disconnect(dispatcher.wake)
        dispatcher.stop()
        thread.join(timeout=2)
