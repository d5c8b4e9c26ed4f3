"""What a person wants to be told, and when."""

from datetime import UTC, datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from django.db import transaction
from django.utils import timezone

from games.codes import Code
from games.push.models import OutgoingPush, PushSettings
from games.refusals import Refusal
from games.sentences import Sentence
from players.models import User


def change_settings(user: User, **values: Any) -> PushSettings:
    with transaction.atomic():
        chosen, _ = PushSettings.objects.update_or_create(user=user, defaults=values)
        if chosen.quiet_start == chosen.quiet_end:
            message = Sentence("Quiet hours cannot end at the time when they start.")
            raise Refusal(Code.INVALID, message, "quiet_end")
        # What is held for the old quiet hours is looked at again.
        OutgoingPush.objects.filter(device__user=user, attempts=0).update(due_at=timezone.now())
    return chosen


def hand_over_settings(guest: User, account: User) -> None:
    """An account that has chosen for itself keeps its own."""
    if not PushSettings.objects.filter(user=account).exists():
        PushSettings.objects.filter(user=guest).update(user=account)


def quiet_until(chosen: PushSettings, now: datetime) -> datetime | None:
    """When the quiet hours end, or None outside them."""
    if not chosen.quiet_hours:
        return None
    start, end = chosen.quiet_start, chosen.quiet_end
    local = now.astimezone(ZoneInfo(chosen.time_zone))
    clock = local.time()
    if not (start <= clock < end if start < end else clock >= start or clock < end):
        return None
    day = local.date() + timedelta(days=1 if clock >= end else 0)
    # With the fold, an end in the hour that repeats when summer time ends is never in the past.
    return datetime.combine(day, end.replace(fold=local.fold), local.tzinfo).astimezone(UTC)
