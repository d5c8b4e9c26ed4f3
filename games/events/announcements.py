"""Telling the streams in every web process that there is news. They read it from the database.

A topic is the id of a game or of a player.
"""

from collections.abc import Callable, Sequence
from uuid import UUID

from games.broker import ask_redis

CHANNEL = "ohhell:news"

local_listeners: list[Callable[[Sequence[UUID]], None]] = []
"""Streams in this process, when there is no Redis to go through."""


def announce(topics: Sequence[UUID]) -> None:
    for listener in local_listeners:
        listener(topics)
    ask_redis(lambda redis: redis.publish(CHANNEL, b"".join(topic.bytes for topic in topics)))


def topics_in(message: bytes) -> list[UUID]:
    return [UUID(bytes=message[start : start + 16]) for start in range(0, len(message) - 15, 16)]
