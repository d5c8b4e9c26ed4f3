"""Slow jobs, on a queue of their own so that they never delay a bot."""

import logging
from typing import Any

from axes.models import AccessAttempt
from celery import shared_task
from django.conf import settings
from django.contrib.sessions.models import Session
from django.utils import timezone

from games.broker import send_task
from games.chat.personal_data import forget_old_chat
from games.idempotency import forget_old_keys
from games.online.reminders import queue_due_reminders
from games.online.uptime import forget_old_uptime
from games.push.devices import forget_old_devices
from games.records.imports.uploads import forget_old_imports
from ohhell.account_deletion.guests import forget_old_guests
from players.mail import send_due_mail
from players.steps import delete_in_steps
from players.tokens import forget_expired_tokens

logger = logging.getLogger(__name__)


@shared_task(name="ohhell.send_mail")
def send_mail() -> None:
    queue_due_reminders()
    send_due_mail()


def call_for_mail(**_: Any) -> None:
    send_task(send_mail.name)


@shared_task(name="ohhell.tidy")
def tidy() -> None:
    """Delete what has expired. If a step fails the others still run, and then the task fails."""
    failed = []
    for step in (
        forget_old_keys,
        forget_expired_tokens,
        forget_old_devices,
        forget_old_uptime,
        forget_old_imports,
        forget_old_chat,
        forget_failed_logins,
        forget_expired_sessions,
        forget_old_guests,
    ):
        try:
            step()
        except Exception:
            logger.exception("Tidying failed at %s.", step.__name__)
            failed.append(step.__name__)
    if failed:
        raise RuntimeError(f"Tidying failed at {', '.join(failed)}.")


# The libraries' own clean-ups would each delete everything in one transaction.


def forget_failed_logins() -> None:
    cooled_off = timezone.now() - settings.AXES_COOLOFF_TIME
    delete_in_steps(AccessAttempt.objects.filter(attempt_time__lte=cooled_off))


def forget_expired_sessions() -> None:
    delete_in_steps(Session.objects.filter(expire_date__lt=timezone.now()))
