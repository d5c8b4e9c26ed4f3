"""When people could move. Every web process records a pulse; a gap between pulses is downtime."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.utils import timezone

from games.models import Uptime
from players.steps import delete_in_steps

PULSE = timedelta(seconds=1)
LONGEST_GAP = timedelta(seconds=3)
# Longer than any turn.
KEPT_FOR = timedelta(days=60)


class Availability(NamedTuple):
    downtime: timedelta
    back_at: datetime
    """When the last downtime ended."""
    known_until: datetime


def record_pulse() -> None:
    now = timezone.now()
    if not Uptime.objects.filter(end__gte=now - LONGEST_GAP).update(end=now):
        Uptime.objects.create(start=now, end=now)


def availability_since(moment: datetime) -> Availability:
    downtime, back_at, known_until = timedelta(), moment, moment
    stretches = Uptime.objects.filter(end__gt=moment).order_by("start")
    for start, end in stretches.values_list("start", "end"):
        if start > known_until:
            downtime, back_at = downtime + (start - known_until), start
        known_until = max(known_until, end)
    return Availability(downtime, back_at, known_until)


def forget_old_uptime() -> None:
    delete_in_steps(Uptime.objects.filter(end__lt=timezone.now() - KEPT_FOR))
