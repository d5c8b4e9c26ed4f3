"""Telling the status page and the metrics, a few layers up, whether outside work succeeds."""

from django.db.models import TextChoices
from django.dispatch import Signal


class Activity(TextChoices):
    MAIL = "mail"
    PUSH = "push"
    BACKUP = "backup"


attempted = Signal()
"""Sent with `activity`, `service` and `failure`, which is empty after a success."""


def record_success(activity: Activity, service: str = "") -> None:
    attempted.send(sender=Activity, activity=activity, service=service, failure="")


def record_failure(activity: Activity, reason: str, service: str = "") -> None:
    """The server's admin reads `reason`. It must hold no secret and nobody's address."""
    attempted.send(sender=Activity, activity=activity, service=service, failure=reason)
