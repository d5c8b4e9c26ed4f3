"""Who is looking at which game, so that they are not notified of what they already see.

Each web process counts its own streams. With Redis it also keeps them in a set of its own there,
which workers read. The set expires unless it is refreshed, so a dead process watches nothing.
"""

import time
from collections import Counter
from collections.abc import Set
from typing import NamedTuple, cast
from uuid import UUID, uuid4

from redis import Redis

from games.broker import ask_redis

REFRESH_SECONDS = 10
EXPIRY_SECONDS = 25
PROCESSES_KEY = "ohhell:presence"
# This only bounds the list of processes, and is long so that their clocks need not agree.
FORGET_PROCESS_SECONDS = 3600


class Watch(NamedTuple):
    player_id: UUID
    game_id: UUID

    def as_member(self) -> str:
        return f"{self.player_id}:{self.game_id}"


local_watches: Counter[Watch] = Counter()
"""The number of streams in this process for each watch. Only the hub's event loop changes it."""


def is_watching(player_id: UUID, game_id: UUID) -> bool:
    """Whether the player has a stream open that looks at the game. When unsure, False."""
    watch = Watch(player_id, game_id)
    return watch in local_watches or bool(ask_redis(lambda redis: _is_published(redis, watch)))


def _is_published(redis: Redis, watch: Watch) -> bool:
    pipeline = redis.pipeline(transaction=False)
    for key in cast(list[bytes], redis.zrange(PROCESSES_KEY, 0, -1)):
        pipeline.sismember(key, watch.as_member())
    return any(pipeline.execute())


class Publisher:
    """Copies one process's watches to Redis. Its calls block, and must be made one at a time."""

    def __init__(self) -> None:
        self._key = f"{PROCESSES_KEY}:{uuid4().hex}"
        self._published: Set[Watch] | None = None
        self._rewrite_at = 0.0

    def publish(self, watches: Set[Watch]) -> bool:
        """Returns whether Redis has them."""
        # The set is rewritten regularly and after a failure, because Redis may have lost it.
        if time.monotonic() >= self._rewrite_at:
            self._published, self._rewrite_at = None, time.monotonic() + REFRESH_SECONDS
        done = ask_redis(lambda redis: self._write(redis, watches))
        self._published = watches if done else None
        return bool(done)

    def _write(self, redis: Redis, watches: Set[Watch]) -> bool:
        pipeline, now = redis.pipeline(), time.time()
        if self._published is None:
            pipeline.delete(self._key)
            pipeline.zremrangebyscore(PROCESSES_KEY, 0, now - FORGET_PROCESS_SECONDS)
        before = self._published or frozenset()
        if ended := before - watches:
            pipeline.srem(self._key, *(watch.as_member() for watch in ended))
        if begun := watches - before:
            pipeline.sadd(self._key, *(watch.as_member() for watch in begun))
        if watches:
            pipeline.expire(self._key, EXPIRY_SECONDS)
            pipeline.zadd(PROCESSES_KEY, {self._key: now})
        else:
            pipeline.zrem(PROCESSES_KEY, self._key)
        pipeline.execute()
        return True
