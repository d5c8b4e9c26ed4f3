"""Rate limits, counted in fixed windows.

DRF's own throttles rewrite a list in the cache on each request, which loses racing requests and
fails when Redis does. These count atomically, and in the process while Redis is away.
"""

import hashlib
import math
import time
from dataclasses import dataclass
from threading import Lock

from django.conf import settings
from django.core.cache.backends.locmem import LocMemCache
from redis import Redis

from games.broker import ask_redis

MINUTE, HOUR = 60, 3600

_local_counts = LocMemCache("rates", {"OPTIONS": {"MAX_ENTRIES": 100_000}})
_local_lock = Lock()


class RateExceeded(Exception):
    def __init__(self, what: str, wait: int) -> None:
        super().__init__(f"Too many {what}. Try again in {wait} seconds.")
        self.wait = wait


@dataclass(frozen=True)
class Rate:
    what: str
    limit: int
    seconds: int

    def count(self, caller: object) -> None:
        """Count one more for this caller, or raise `RateExceeded`."""
        if not settings.THROTTLE:
            return
        window, elapsed = divmod(time.time(), self.seconds)
        digest = hashlib.sha256(f"{self.what} {caller} {window}".encode()).hexdigest()[:32]
        key = f"ohhell:rate:{digest}"
        used = ask_redis(lambda redis: self._count_in(redis, key)) or self._count_here(key)
        if used > self.limit:
            raise RateExceeded(self.what, math.ceil(self.seconds - elapsed))

    def _count_in(self, redis: Redis, key: str) -> int:
        together = redis.pipeline()
        together.incr(key)
        together.expire(key, self.seconds)
        return int(together.execute()[0])

    def _count_here(self, key: str) -> int:
        with _local_lock:
            used: int = _local_counts.get(key, 0) + 1
            _local_counts.set(key, used, self.seconds)
        return used


# An address is a club of 60 on one Wi-Fi, with room to spare.
ADDRESS_REQUESTS = Rate("requests from this address", 12_000, MINUTE)
ADDRESS_REGISTRATIONS = Rate("new accounts from this address", 200, HOUR)
ADDRESS_LOGINS = Rate("logins from this address", 600, HOUR)
ADDRESS_JOINS = Rate("attempts to join from this address", 2400, HOUR)
ADDRESS_MAILS = Rate("mails asked for from this address", 300, HOUR)

ACCOUNT_REQUESTS = Rate("requests", 1800, MINUTE)
ACCOUNT_NEW_GAMES = Rate("new games", 300, HOUR)
ACCOUNT_IMPORTS = Rate("imports", 200, HOUR)
ACCOUNT_DOWNLOADS = Rate("downloads of all your games", 20, HOUR)
ACCOUNT_REVIEWS = Rate("reviews", 20, HOUR)
ACCOUNT_JOINS = Rate("attempts to join", 30, MINUTE)

RECIPIENT_MAILS = Rate("mails asked for to that address", 10, HOUR)
