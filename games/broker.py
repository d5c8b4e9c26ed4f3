"""Best-effort Redis calls behind a circuit breaker. Callers must tolerate a lost message."""

import logging
import time
from collections.abc import Callable
from functools import cache
from typing import TypeVar

from celery import current_app
from django.conf import settings
from kombu import Connection, pools
from redis import Redis
from redis.backoff import NoBackoff
from redis.retry import Retry

logger = logging.getLogger(__name__)

T = TypeVar("T")

# A move must be answered within half a second, this wait included. REDIS_URL can only shorten it.
TIMEOUT = 0.2
# After a failure the circuit stays open for this many seconds. Calls are skipped meanwhile, so that
# a request waits for a timeout at most once.
REST = 2.0
# A worker discards a task that is older than this many seconds, which bounds how far behind it can
# fall. The sweep must expire later, since it is what sends a discarded task again.
TASK_EXPIRY = 30
CHECK_KEY = "ohhell:check"

_circuit_open_until = 0.0


def ask_redis(question: Callable[[Redis], T]) -> T | None:
    """Call `question` with a client. Returns None if Redis is not configured or the call fails."""
    if not settings.REDIS_URL:
        return None
    return _call_unless_circuit_open(lambda: question(_client(settings.REDIS_URL)))


def send_task(name: str, *args: str) -> None:
    def send() -> None:
        with pools.producers[_task_connection()].acquire(block=True) as producer:
            current_app.send_task(name, args=args, expires=TASK_EXPIRY, producer=producer)

    _call_unless_circuit_open(send)


def check() -> None:
    """Raise unless both clients work, whatever the state of the circuit."""
    if settings.REDIS_URL:
        # A replica, a full server and a user without channels would all answer a PING.
        pipeline = _client(settings.REDIS_URL).pipeline(transaction=False)
        pipeline.set(CHECK_KEY, "", ex=10)
        pipeline.publish(CHECK_KEY, "")
        pipeline.execute()
    with _task_connection() as connection:
        connection.ensure_connection(max_retries=0)


def _call_unless_circuit_open(call: Callable[[], T]) -> T | None:
    global _circuit_open_until
    if time.monotonic() < _circuit_open_until:
        return None
    if is_trial := bool(_circuit_open_until):
        # Other threads go on skipping until this call has shown that Redis is back.
        _circuit_open_until = time.monotonic() + REST
    try:
        result = call()
    except Exception as error:
        _circuit_open_until = time.monotonic() + REST
        logger.warning("Carrying on without the broker: %s", error)
        return None
    if is_trial:
        _circuit_open_until = 0.0
    return result


def _timeouts() -> dict[str, float]:
    return {
        name: min(TIMEOUT, settings.REDIS_TIMEOUTS.get(name, TIMEOUT))
        for name in ("socket_timeout", "socket_connect_timeout")
    }


@cache
def _client(url: str) -> Redis:
    return Redis.from_url(url, retry=Retry(NoBackoff(), 0), **_timeouts())


def _task_connection() -> Connection:
    """Not yet open. kombu keeps one pool of producers for all connections that are alike."""
    return current_app.connection_for_write(transport_options=_timeouts())
