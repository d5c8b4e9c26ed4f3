"""Best-effort Redis calls behind a circuit breaker. Callers must tolerate a lost message."""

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
# After a failure the circuit stays open for this many seconds. Calls are skipped meanwhile, so that
# a request waits for a timeout at most once.
REST = 2.0

_circuit_open_until = 0.0


def ask_redis(question: Callable[[Redis], T]) -> T | None:
    """Call `question` with a client. Returns None if Redis is not configured or the call fails."""
    if not settings.REDIS_URL:
        return None
    return _call_unless_circuit_open(lambda: question(_client(settings.REDIS_URL)))


def send_task(name: str, *args: str) -> None:
    _call_unless_circuit_open(lambda: current_app.send_task(name, args=args))


def _call_unless_circuit_open(call: Callable[[], T]) -> T | None:
    global _circuit_open_until
    if time.monotonic() < _circuit_open_until:
        return None
    try:
        return call()
    except Exception as error:
        _circuit_open_until = time.monotonic() + REST
        logger.warning("Carrying on without the broker: %s", error)
        return None


@cache
def _client(url: str) -> Redis:
    return Redis.from_url(
        url, socket_timeout=TIMEOUT, socket_connect_timeout=TIMEOUT, retry=Retry(NoBackoff(), 0)
    )
