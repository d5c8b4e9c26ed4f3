"""The ways in which a service can fail to take a message."""

from datetime import timedelta

from django.utils import timezone
from django.utils.http import parse_http_date_safe

TIMEOUT_SECONDS = 10
LONGEST_RETRY_AFTER = timedelta(days=1)


class DeviceGone(Exception):
    """The service says that the device will never be reached again."""


class NotSent(Exception):
    """A later attempt may succeed. Its text is logged, so it never holds the device's address."""

    def __init__(self, reason: str, retry_after: str | None = None) -> None:
        """`retry_after` is the answer's header of that name: a number of seconds, or a date."""
        super().__init__(reason)
        self.retry_after = _parse_retry_after(retry_after or "")


def _parse_retry_after(header: str) -> timedelta | None:
    if header.isascii() and header.isdigit():
        seconds = float(header)
    elif (moment := parse_http_date_safe(header)) is not None:
        seconds = moment - timezone.now().timestamp()
    else:
        return None
    return timedelta(seconds=max(0, min(seconds, LONGEST_RETRY_AFTER.total_seconds())))
