"""A worker's connection to the broker, which must outlast any outage of Redis."""

from typing import Any

from celery.worker import consumer
from kombu.exceptions import OperationalError


class Consumer(consumer.Consumer):
    connection_errors: tuple[type[Exception], ...]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # kombu raises this when it cannot open a further connection, and Celery would exit on it.
        self.connection_errors += (OperationalError,)

    def connection_for_read(self, heartbeat: float | None = None) -> Any:
        """Never put a task back: it is only a wake-up, and the sweeper or beat sends it again.

        To put tasks back, kombu notes each in Redis until it is acknowledged, and an outage breaks
        that in two ways. An acknowledgement that fails keeps its place in the prefetch count for
        good, until the worker takes nothing. And putting tasks back through a connection that was
        lost raises an AttributeError, which ends the worker.
        """
        connection: Any = self.app.connection_for_read(
            heartbeat=heartbeat, transport_options={"ack_emulation": False}
        )
        self.ensure_connected(connection)
        connection.default_channel.do_restore = False
        return connection
