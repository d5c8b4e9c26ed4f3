"""Telling the streams in every web process that there is news.

A topic is the id of a game or of a player. Redis carries only that, and other processes read the
news from the database. Streams in this process are handed a game's new events as they are.
"""

import os
from collections.abc import Callable, Sequence
from threading import Event as Flag
from uuid import UUID, uuid4

from redis import Redis

from games.broker import ask_redis
from games.models import Event

CHANNEL = "ohhell:news"
"""Every web process subscribes to this one. Each topic has a channel of its own under it."""

local_listeners: list[Callable[[Sequence[UUID], Sequence[Event]], None]] = []

nobody_else_listens = Flag()
"""Set while this is the only web process, so that Redis would only send the news back to it."""

_LOADED_AS = uuid4().hex


def announce(topics: Sequence[UUID], events: Sequence[Event] = ()) -> None:
    """Call it after the commit. `events` are all that it added to one of the topics."""

    def publish(redis: Redis) -> None:
        pipeline = redis.pipeline(transaction=False)
        for topic in topics:
            pipeline.publish(channel_of(topic), sender())
        pipeline.execute()

    for listener in local_listeners:
        listener(topics, events)
    if not nobody_else_listens.is_set():
        ask_redis(publish)


def channel_of(topic: UUID) -> bytes:
    return f"{CHANNEL}:{topic.hex}".encode()


def sender() -> bytes:
    """Tells this process from one on another host, and from one that was forked from it."""
    return f"{_LOADED_AS}:{os.getpid()}".encode()
