"""Slow jobs, on a queue of their own so that they never delay a bot."""

from typing import Any

from axes.handlers.database import AxesDatabaseHandler
from celery import shared_task
from django.core.management import call_command

from games.broker import send_task
from games.idempotency import forget_old_keys
from games.online.reminders import queue_due_reminders
from games.online.uptime import forget_old_uptime
from games.records.imports.uploads import forget_old_imports
from players.guests import forget_old_guests
from players.mail import send_due_mail
from players.tokens import forget_expired_tokens


@shared_task(name="ohhell.send_mail")
def send_mail() -> None:
    queue_due_reminders()
    send_due_mail()


def call_for_mail(**_: Any) -> None:
    send_task(send_mail.name)


@shared_task(name="ohhell.tidy")
def tidy() -> None:
    """Delete what has expired."""
    forget_old_keys()
    forget_expired_tokens()
    forget_old_guests()
    forget_old_uptime()
    forget_old_imports()
    AxesDatabaseHandler().clean_expired_user_attempts()
    call_command("clearsessions")
