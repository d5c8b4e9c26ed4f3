"""Games that a worker should have moved by now."""

from datetime import timedelta

from django.db.models import OuterRef, Q, Subquery
from django.db.models.functions import Coalesce
from django.utils import timezone

from games.models import Event, Game
from games.online.wakeups import RESEND_AFTER

OVERDUE_AFTER = timedelta(seconds=10)


def count_overdue_games() -> int:
    now = timezone.now()
    # The sweeper puts `wake_at` off each time that it calls a worker, so that alone would hide a
    # game on which the worker keeps failing. A bot has no deadline: its turn is due at once.
    last_event = Event.objects.filter(game=OuterRef("id"), seq=OuterRef("last_event"))
    due_at = Coalesce("lapses_at", "auto_at", "deadline", Subquery(last_event.values("at")))
    waiting = Game.objects.filter(wake_at__lte=now + RESEND_AFTER).alias(due_at=due_at)
    late = now - OVERDUE_AFTER
    return waiting.filter(Q(wake_at__lt=late) | Q(due_at__lt=late)).count()
