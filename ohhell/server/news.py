"""Listens to Redis for news of the topics that this process has streams for, and of no others."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any
from uuid import UUID

from django.conf import settings
from redis.asyncio import Redis
from redis.asyncio.client import PubSub
from redis.exceptions import ResponseError

from games.events import announcements

logger = logging.getLogger(__name__)

RETRY_SECONDS = 2
COUNT_SECONDS = 10
_EVERYONE = announcements.CHANNEL.encode()


class RedisNews:
    def __init__(self, wake: Callable[[UUID], None]) -> None:
        self._wake = wake
        self._topics: dict[bytes, UUID] = {}
        """By channel."""
        self._changed: set[bytes] = set()
        """The channels that Redis has yet to be told of."""
        self._has_changes = asyncio.Event()
        self._greetings = 0
        """Heard from other web processes as they connected."""

    def follow(self, topic: UUID) -> None:
        channel = announcements.channel_of(topic)
        self._topics[channel] = topic
        self._note_change(channel)

    def drop(self, topic: UUID) -> None:
        channel = announcements.channel_of(topic)
        del self._topics[channel]
        self._note_change(channel)

    def _note_change(self, channel: bytes) -> None:
        if settings.REDIS_URL:
            self._changed.add(channel)
            self._has_changes.set()

    async def run(self) -> None:
        while settings.REDIS_URL:
            try:
                await self._listen()
            except* Exception as errors:
                logger.warning(
                    "Streams rely on polling until Redis is back: %s", errors.exceptions[0]
                )
            finally:
                announcements.nobody_else_listens.clear()
            self._changed.clear()
            await asyncio.sleep(RETRY_SECONDS)

    async def _listen(self) -> None:
        options: dict[str, Any] = {
            "socket_connect_timeout": 2,
            "health_check_interval": 10,
            **settings.REDIS_TIMEOUTS,
        }
        if not settings.REDIS_URL.startswith("unix:"):
            # A Unix socket's connection class refuses this argument.
            options["socket_keepalive"] = True
        async with Redis.from_url(settings.REDIS_URL, **options) as redis, redis.pubsub() as news:
            await news.subscribe(announcements.CHANNEL)
            self._changed = set(self._topics)
            self._has_changes.set()
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._send_changes(news))
                tasks.create_task(self._look_for_others(redis))
                await self._receive(news)

    async def _send_changes(self, news: PubSub) -> None:
        while await self._has_changes.wait():
            self._has_changes.clear()
            changed, self._changed = self._changed, set()
            wanted = {channel for channel in changed if channel in self._topics}
            if wanted:
                await news.subscribe(*wanted)
            if changed - wanted:
                await news.unsubscribe(*(changed - wanted))

    async def _look_for_others(self, redis: Redis) -> None:
        """A process that arrives greets the others. One that leaves is missed at the next count."""
        await redis.publish(announcements.CHANNEL, announcements.sender())
        while True:
            greetings = self._greetings
            try:
                ((_, listeners),) = await redis.pubsub_numsub(announcements.CHANNEL)
            except ResponseError:
                # This Redis user may not count them, so all news is published.
                return
            if listeners <= 1 and greetings == self._greetings:
                announcements.nobody_else_listens.set()
            else:
                announcements.nobody_else_listens.clear()
            await asyncio.sleep(COUNT_SECONDS)

    async def _receive(self, news: PubSub) -> None:
        while True:
            message = await news.get_message(timeout=5)
            if message is None or message["data"] == announcements.sender():
                continue
            # A confirmed subscription wakes too, for what was announced while it was on its way.
            if topic := self._topics.get(message["channel"]):
                self._wake(topic)
            elif message["type"] == "message" and message["channel"] == _EVERYONE:
                self._greetings += 1
                announcements.nobody_else_listens.clear()
