"""Storing the last outcome of mail, push messages and backups, whichever process had it."""

import logging
from datetime import timedelta
from typing import Any

from django.db import Error as DatabaseError
from django.utils import timezone

from ohhell.models import LastOutcome

logger = logging.getLogger(__name__)

# An outcome that repeats the last one is written at most this often.
REFRESH_AFTER = timedelta(minutes=1)


def store_outcome(activity: str, service: str, failure: str, **_: Any) -> None:
    now, time_field = timezone.now(), "failed_at" if failure else "succeeded_at"
    values = {"activity": activity, "service": service, "failure": failure}
    recent = {f"{time_field}__range": (now - REFRESH_AFTER, now)}
    try:
        if not LastOutcome.objects.filter(**values, **recent).exists():
            LastOutcome.objects.bulk_create(
                [LastOutcome(**values, **{time_field: now})],
                update_conflicts=True,
                unique_fields=["activity", "service"],
                update_fields=["failure", time_field],
            )
    except DatabaseError as error:
        # The caller must carry on, or a mail that was sent would be sent again.
        logger.warning("The outcome of a %s was not recorded: %s", activity, error)
