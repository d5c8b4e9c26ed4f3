"""Rate limits, counted in fixed windows.

DRF's own throttles rewrite a list in the cache on each request, which loses racing requests and
fails when Redis does. These count atomically, and in the process while Redis is away.
"""

import hashlib
import math
import time
from dataclasses import dataclass, field
from threading import Lock

from django.conf import settings
from django.core.cache.backends.locmem import LocMemCache
from redis import Redis

from games.broker import ask_redis
from games.codes import Code
from games.refusals import TooMany
from games.sentences import Plural, Sentence

MINUTE, HOUR = 60, 3600

_local_counts = LocMemCache("rates", {"OPTIONS": {"MAX_ENTRIES": 100_000}})
_local_lock = Lock()


@dataclass(frozen=True)
class Rate:
    refusal: Sentence
    limit: int
    seconds: int

    def count(self, caller: object) -> None:
        """Count one more for this caller, or raise `TooMany`."""
        if self.add(caller, 1) > self.limit:
            wait = math.ceil(self.seconds - time.time() % self.seconds)
            advice = Plural(
                "Try again in %(count)s second.", "Try again in %(count)s seconds.", wait, wait=wait
            )
            raise TooMany(Code.THROTTLED, self.refusal.then(advice))

    def add(self, caller: object, amount: int) -> int:
        """Change the caller's count in the current window, and return it."""
        if not settings.THROTTLE:
            return 0
        name = f"{self.refusal.template} {caller} {time.time() // self.seconds}"
        key = f"ohhell:rate:{hashlib.sha256(name.encode()).hexdigest()[:32]}"
        used = ask_redis(lambda redis: self._add_in_redis(redis, key, amount))
        return self._add_in_process(key, amount) if used is None else used

    def _add_in_redis(self, redis: Redis, key: str, amount: int) -> int:
        pipeline = redis.pipeline()
        pipeline.incr(key, amount)
        pipeline.expire(key, self.seconds)
        return int(pipeline.execute()[0])

    def _add_in_process(self, key: str, amount: int) -> int:
        with _local_lock:
            used: int = _local_counts.get(key, 0) + amount
            _local_counts.set(key, used, self.seconds)
        return used


@dataclass(frozen=True)
class BatchedRate(Rate):
    """For a limit that every request counts toward, where a call to Redis is a tenth of a move.

    A process saves up a hundredth of the limit before it tells Redis. So a caller can pass the
    limit by that much for each further process.
    """

    _windows: dict[float, dict[object, tuple[int, int]]] = field(default_factory=dict, init=False)
    """By caller in the current window: the shared count as last seen, and what is saved up."""

    def add(self, caller: object, amount: int) -> int:
        if not settings.THROTTLE:
            return 0
        with _local_lock:
            if (window := time.time() // self.seconds) not in self._windows:
                self._windows.clear()
            counts = self._windows.setdefault(window, {})
            shared, saved = counts.get(caller, (0, 0))
            saved += amount
            if saved < self.limit // 100:
                counts[caller] = shared, saved
                return shared + saved
            counts[caller] = shared + saved, 0
        used = super().add(caller, saved)
        with _local_lock:
            shared, saved = counts[caller]
            counts[caller] = max(shared, used), saved
        return used


# One address may be a club of 60 on one Wi-Fi, so these leave room for that.
ADDRESS_REQUESTS = BatchedRate(Sentence("Too many requests from this address."), 12_000, MINUTE)
ADDRESS_REGISTRATIONS = Rate(Sentence("Too many new accounts from this address."), 200, HOUR)
ADDRESS_LOGINS = Rate(Sentence("Too many logins from this address."), 600, HOUR)
ADDRESS_JOINS = Rate(Sentence("Too many attempts to join from this address."), 2400, HOUR)
ADDRESS_MAILS = Rate(Sentence("Too many mails asked for from this address."), 300, HOUR)

ACCOUNT_REQUESTS = BatchedRate(Sentence("Too many requests."), 1800, MINUTE)
ACCOUNT_NEW_GAMES = Rate(Sentence("Too many new games."), 300, HOUR)
ACCOUNT_IMPORTS = Rate(Sentence("Too many imports."), 200, HOUR)
ACCOUNT_PREVIEWS = Rate(Sentence("Too many previews."), 600, HOUR)
ACCOUNT_DEVICES = Rate(Sentence("Too many devices registered."), 120, HOUR)
ACCOUNT_TEST_PUSHES = Rate(Sentence("Too many test messages."), 20, HOUR)
ACCOUNT_DOWNLOADS = Rate(Sentence("Too many downloads of all your games."), 20, HOUR)
ACCOUNT_BACKUPS = Rate(Sentence("Too many backups."), 20, HOUR)
ACCOUNT_REVIEWS = Rate(Sentence("Too many reviews."), 20, HOUR)
ACCOUNT_ACCURACY = Rate(Sentence("Too many reviews for accuracy."), 120, HOUR)
ACCOUNT_CHANGES = Rate(Sentence("Too many changes to clubs and players."), 1200, HOUR)
ACCOUNT_ARRANGEMENTS = Rate(Sentence("Too many invitations, blocks or times away."), 200, HOUR)
ACCOUNT_MESSAGES = Rate(Sentence("Too many messages."), 20, MINUTE)
ACCOUNT_REPORTS = Rate(Sentence("Too many reports."), 10, HOUR)
ACCOUNT_JOINS = Rate(Sentence("Too many attempts to join."), 30, MINUTE)

RECIPIENT_MAILS = Rate(Sentence("Too many mails asked for to that address."), 10, HOUR)
