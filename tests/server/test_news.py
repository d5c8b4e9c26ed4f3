"""How news of a commit reaches a process's streams, without the poll that makes up for a loss."""

import asyncio
from contextlib import asynccontextmanager
from uuid import uuid4

import pytest
from redis.asyncio import Redis as Client

from games import broker
from games.events import announcements
from games.events.feeds import GameFeed
from games.tables import read_table
from ohhell.server import news
from ohhell.server.hub import Hub, Stream, Subscription
from tests.support.services import Redis
from tests.support.tables import TestTable

pytestmark = pytest.mark.standalone


def run(coroutine):
    return asyncio.run(asyncio.wait_for(coroutine, 60))


async def until(check):
    while not check():
        await asyncio.sleep(0.01)


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(
    ("order", "is_handed"), [([0], True), ([1], False), ([1, 0], False), ([0, 1], False)]
)
def test_handed_events_are_used_only_if_they_are_the_next_and_the_only_ones(
    order, is_handed, monkeypatch
):
    table, commits = TestTable(3), []
    viewer, after = table.people[0], table.game.last_event
    feed = GameFeed(read_table(table.id), viewer.player, after)
    monkeypatch.setattr(announcements, "local_listeners", [lambda *told: commits.append(told)])
    for _ in range(max(order) + 1):
        table.step()

    async def read():
        hub, subscription = Hub(), Subscription(feed, due=False)
        with hub.watching(Stream([subscription], (), None, "ana", 1, None)):
            for number in order:
                hub.wake(*commits[number])
            return await hub.read(subscription)

    rows = run(read())
    assert any(rows is events for _, events in commits) == is_handed
    assert [row.seq for row in rows] == list(range(after + 1, table.game.last_event + 1))


@pytest.fixture
def redis(tmp_path, settings, monkeypatch):
    monkeypatch.setattr(news, "COUNT_SECONDS", 0.05)
    monkeypatch.setattr(news, "RETRY_SECONDS", 0.05)
    monkeypatch.setattr(broker, "_circuit_open_until", 0.0)
    monkeypatch.setattr(broker, "TIMEOUT", 30)
    with Redis(tmp_path) as running:
        settings.REDIS_URL = running.url
        yield running


@asynccontextmanager
async def listening(*topics):
    """Yields the list of topics that it is woken for."""
    woken = []
    listener = news.RedisNews(woken.append)
    for topic in topics:
        listener.follow(topic)
    task = asyncio.create_task(listener.run())
    try:
        await until(announcements.nobody_else_listens.is_set)
        yield woken
    finally:
        task.cancel()
        await asyncio.wait([task])


def test_news_goes_to_redis_only_while_another_web_process_listens(redis, monkeypatch):
    async def check():
        topic, alone = uuid4(), announcements.nobody_else_listens.is_set
        async with listening(), Client.from_url(redis.url) as client:

            async def is_published():
                await client.config_resetstat()
                announcements.announce([topic])
                return "cmdstat_publish" in await client.info("commandstats")

            assert not await is_published()
            async with client.pubsub() as other:
                await other.subscribe(announcements.CHANNEL)
                await until(lambda: not alone())
                assert await is_published()
            await until(alone)

            # One that arrives does not wait for the next count.
            monkeypatch.setattr(news, "COUNT_SECONDS", 600)
            await asyncio.sleep(0.3)
            await client.publish(announcements.CHANNEL, "another process")
            await until(lambda: not alone())

    run(check())


def test_topics_are_followed_again_after_redis_restarts(redis):
    async def check():
        topic = uuid4()
        async with listening(topic) as woken:
            await until(lambda: woken)
            redis.kill()
            await until(lambda: not announcements.nobody_else_listens.is_set())
            woken.clear()
            redis.start()
            # It is woken at once, for what it missed.
            await until(lambda: woken)
            async with Client.from_url(redis.url) as client:
                assert await client.publish(announcements.channel_of(topic), "a worker") == 1
            await until(lambda: woken == [topic, topic])

    run(check())


def test_a_redis_user_who_may_not_count_listeners_still_gets_news(redis):
    async def check():
        topic, woken = uuid4(), []
        async with Client.from_url(redis.url) as client:
            await client.execute_command("ACL SETUSER default -pubsub")
            (listener := news.RedisNews(woken.append)).follow(topic)
            task = asyncio.create_task(listener.run())
            while not await client.acl_log():
                await asyncio.sleep(0.01)
            # A listener that had failed would be back by now, and woken once more.
            await asyncio.sleep(0.3)
            await client.publish(announcements.channel_of(topic), "a worker")
            await until(lambda: len(woken) > 1)
            assert woken == [topic, topic]
            assert not announcements.nobody_else_listens.is_set()
            task.cancel()

    run(check())
