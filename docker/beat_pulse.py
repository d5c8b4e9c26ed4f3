"""Celery beat answers no ping, so it leaves a file for its health check to look at."""

from pathlib import Path
from typing import Any

from ohhell import beat


class Scheduler(beat.Scheduler):
    def apply_async(self, *args: Any, **kwargs: Any) -> Any:
        sent = super().apply_async(*args, **kwargs)
        Path("beat.pulse").touch()
        return sent
