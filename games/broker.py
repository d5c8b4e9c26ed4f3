"""Redis, as something that may be away. Nothing that is sent through it must arrive."""

import logging
import time
from collections.abc import Callable
from functools import cache
from typing import TypeVar

from celery import current_app
from django.conf import settings
from redis import Redis
from redis.backoff import NoBackoff
from redis.retry import Retry

logger = logging.getLogger(__name__)

T = TypeVar("T")

TIMEOUT = 0.5
# After a failure Redis is left alone for this long, so that a request waits for it at most once.
REST = 2.0

_resting_until = 0.0


def ask_redis(question: Callable[[Redis], T]) -> T | None:
    """The answer, or None when there is no Redis or it does not answer."""
    if not settings.REDIS_URL:
        return None
    return _attempt(lambda: question(_client(settings.REDIS_URL)))


def send_task(name: str, *args: str) -> None:
    _attempt(lambda: current_app.send_task(name, args=args))


def _attempt(call: Callable[[], T]) -> T | None:
    global _resting_until
    if time.monotonic() < _resting_until:
        return None
    try:
        return call()
    except Exception as error:
        _resting_until = time.monotonic() + REST
        logger.warning("Carrying on without the broker: %s", error)
        return None


@cache
def _client(url: str) -> Redis:
    return Redis.from_url(
        url, socket_timeout=TIMEOUT, socket_connect_timeout=TIMEOUT, retry=Retry(NoBackoff(), 0)
    )
