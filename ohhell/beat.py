"""The scheduler of Celery beat."""

from datetime import UTC, datetime
from typing import Any

from celery import beat

# Expired messages stay in the broker until a worker discards them, so expiry alone bounds nothing.
LONGEST_QUEUE = 500
_LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)


class Scheduler(beat.Scheduler):
    def setup_schedule(self) -> None:
        """Everything is due at the start, or a short-lived server would run no hourly task."""
        super().setup_schedule()
        for entry in self.schedule.values():
            entry.last_run_at = _LONG_AGO

    def apply_async(self, entry: Any, *args: Any, **kwargs: Any) -> Any:
        """Add nothing to a queue whose workers are away or far behind."""
        queue = self.app.amqp.router.route(entry.options.copy(), entry.task)["queue"]
        channel: Any = self.producer.channel
        if channel.queue_declare(queue.name).message_count >= LONGEST_QUEUE:
            return None
        return super().apply_async(entry, *args, **kwargs)
