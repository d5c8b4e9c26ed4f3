"""Wakes this process's event streams when their game or player changes, and runs their queries.

An idle stream costs an entry here and a suspended coroutine. All streams share two threads, with a
database connection each, and one connection to Redis.
"""

import asyncio
import logging
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection

from games.events import announcements
from games.events.feeds import Feed, Message
from games.models import Event
from games.presence import Watch
from ohhell.metrics import OPEN_STREAMS
from ohhell.server.news import RedisNews
from ohhell.server.presence import Presence
from players.tokens import valid_tokens

logger = logging.getLogger(__name__)

READER_THREADS = 2
POLL_SECONDS = 2
CHUNK = 500


@dataclass(eq=False)
class Subscription:
    feed: Feed
    watch: Watch | None = None
    """Set if a player is looking at the feed's game."""
    due: bool = True
    """Whether the feed may have news that it has not read."""
    handed: Sequence[Event] = ()
    """Events from this process, if they are the only reason that it is due."""

    def fall_behind(self) -> None:
        self.due, self.handed = True, ()


@dataclass(eq=False)
class Stream:
    """One connection. It ends when its last subscription does."""

    subscriptions: list[Subscription]
    opening: Sequence[Message]
    opening_id: int | None
    owner: str
    """The account, or the address of an anonymous viewer."""
    limit: int
    """How many streams the owner may have open."""
    token_digest: str | None
    woken: asyncio.Event = field(default_factory=asyncio.Event)
    closed: bool = False

    def close(self) -> None:
        self.closed = True
        self.woken.set()


@dataclass
class _Topic:
    subscribers: dict[Subscription, Stream] = field(default_factory=dict)
    version: Hashable = field(default_factory=object)
    reads: dict[Hashable, asyncio.Future[Any]] = field(default_factory=dict)
    """Running queries that began after the last wake-up. They are fresh, so streams share them."""


class Hub:
    def __init__(self) -> None:
        self._topics: dict[UUID, _Topic] = {}
        self._streams: set[Stream] = set()
        self._open: Counter[str] = Counter()
        self._presence = Presence()
        self._news = RedisNews(lambda topic_id: self.wake([topic_id]))
        self._readers = ThreadPoolExecutor(READER_THREADS, thread_name_prefix="Streams")

    def has_room_for(self, stream: Stream) -> bool:
        return not settings.THROTTLE or self._open[stream.owner] < stream.limit

    @contextmanager
    def watching(self, stream: Stream) -> Iterator[None]:
        self._streams.add(stream)
        self._open[stream.owner] += 1
        OPEN_STREAMS.inc()
        for subscription in stream.subscriptions:
            topic_id = subscription.feed.topic
            if topic_id not in self._topics:
                self._topics[topic_id] = _Topic()
                self._news.follow(topic_id)
            self._topics[topic_id].subscribers[subscription] = stream
            if subscription.watch:
                self._presence.add(subscription.watch)
        try:
            yield
        finally:
            self._streams.remove(stream)
            self._open[stream.owner] -= 1
            OPEN_STREAMS.dec()
            if not self._open[stream.owner]:
                del self._open[stream.owner]
            for subscription in list(stream.subscriptions):
                self.unsubscribe(subscription)

    def unsubscribe(self, subscription: Subscription) -> None:
        topic = self._topics[subscription.feed.topic]
        topic.subscribers.pop(subscription).subscriptions.remove(subscription)
        if not topic.subscribers:
            del self._topics[subscription.feed.topic]
            self._news.drop(subscription.feed.topic)
        if subscription.watch:
            self._presence.remove(subscription.watch)

    async def read(self, subscription: Subscription) -> Any:
        """Run the feed's query, or await the identical one that another stream has started."""
        feed, handed, subscription.handed = subscription.feed, subscription.handed, ()
        if handed and feed.continues_with(handed):
            return handed
        reads, query = self._topics[feed.topic].reads, feed.query()
        if query not in reads:
            reads[query] = self._in_thread(query[0], *query[1])
            reads[query].add_done_callback(lambda _: reads.pop(query))
        return await asyncio.shield(reads[query])

    def wake(self, topic_ids: Sequence[UUID], events: Sequence[Event] = ()) -> None:
        for topic_id in topic_ids:
            if topic := self._topics.get(topic_id):
                topic.reads = {}
                for subscription, stream in topic.subscribers.items():
                    subscription.handed = () if subscription.due else events
                    subscription.due = True
                    stream.woken.set()

    def close_streams(self) -> None:
        for stream in self._streams:
            stream.close()

    async def run(self) -> None:
        await asyncio.gather(
            self._listen_locally(), self._news.run(), self._poll(), self._presence.run()
        )

    async def _listen_locally(self) -> None:
        loop = asyncio.get_running_loop()

        def listener(topics: Sequence[UUID], events: Sequence[Event]) -> None:
            loop.call_soon_threadsafe(self.wake, topics, events)

        announcements.local_listeners.append(listener)
        try:
            await loop.create_future()
        finally:
            announcements.local_listeners.remove(listener)

    async def _poll(self) -> None:
        """Poll the database for changes whose announcement was lost, and for revoked tokens."""
        while True:
            await asyncio.sleep(POLL_SECONDS)
            try:
                await self._wake_changed_topics()
                await self._close_revoked_streams()
            except DatabaseError as error:
                logger.warning("Streams wait for the database: %s", error)
            except Exception:
                logger.exception("Polling for streams failed.")

    async def _wake_changed_topics(self) -> None:
        by_kind = defaultdict(set)
        for stream in self._streams:
            for subscription in stream.subscriptions:
                by_kind[subscription.feed.versions].add(subscription.feed.topic)
        for read_versions, topic_ids in by_kind.items():
            for chunk in _chunks(list(topic_ids)):
                versions = await self._in_thread(read_versions, chunk)
                for topic_id in chunk:
                    topic = self._topics.get(topic_id)
                    if topic and topic.version != versions.get(topic_id):
                        topic.version = versions.get(topic_id)
                        if not all(each.feed.has_seen(topic.version) for each in topic.subscribers):
                            self.wake([topic_id])

    async def _close_revoked_streams(self) -> None:
        for streams in _chunks([stream for stream in self._streams if stream.token_digest]):
            valid = await self._in_thread(
                _valid_digests, {stream.token_digest for stream in streams}
            )
            for stream in streams:
                if stream.token_digest not in valid:
                    stream.close()

    def _in_thread(self, function: Callable[..., Any], *args: Any) -> asyncio.Future[Any]:
        return asyncio.get_running_loop().run_in_executor(self._readers, _run_query, function, args)


def _run_query(function: Callable[..., Any], args: tuple[Any, ...]) -> Any:
    try:
        return function(*args)
    except DatabaseError:
        connection.close()
        raise


def _valid_digests(digests: set[str]) -> set[str]:
    return set(valid_tokens().filter(digest__in=digests).values_list("digest", flat=True))


def _chunks(items: list[Any]) -> Iterator[list[Any]]:
    return (items[start : start + CHUNK] for start in range(0, len(items), CHUNK))
