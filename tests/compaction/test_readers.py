"""Readers take no lock, so compaction can come between any two of their queries."""

from itertools import count

import pytest
from django.db import connection, transaction

from games.events import feeds
from games.events.feeds import GameFeed
from games.events.reading import describe_event, events_after
from games.models import Pack
from games.online import position
from games.online.game_view import game_view
from games.stored_rounds import finished_rounds
from games.tables import read_table


def streamed(table, after):
    feed, messages = GameFeed(read_table(table.id), table.people[0].player, after), []
    while not feed.ended:
        read, arguments = feed.query()
        news = feed.digest(read(*arguments))
        assert feed.behind or feed.ended, "The stream would wait for news that is there."
        messages += news
    return messages


def page(table, after, most):
    return [describe_event(event, 0) for event in events_after(table.id, after, most)]


@pytest.mark.parametrize(
    "read",
    [
        lambda table: streamed(table, 1),
        lambda table: page(table, 2, 20),
        lambda table: finished_rounds(table.game),
    ],
    ids=["stream", "page", "rounds"],
)
def test_compaction_before_any_one_query_changes_nothing(read, compact, table, monkeypatch):
    monkeypatch.setattr(feeds, "BATCH", 10)
    table.finish()
    expected = read(table)
    for moment in count():
        queries = count()

        def interrupt(execute, *query, moment=moment, queries=queries):
            if next(queries) == moment:
                compact()
            return execute(*query)

        with transaction.atomic():
            with connection.execute_wrapper(interrupt):
                assert read(table) == expected
            if not Pack.objects.exists():
                break
            transaction.set_rollback(True)
    assert moment > 0


def test_every_page_of_a_compacted_game_is_as_it_was(compact, table):
    table.finish()
    events = page(table, 0, 1000)
    compact()
    for after in range(len(events) + 1):
        for most in (0, 1, 2, 5, 1000):
            assert page(table, after, most) == events[after : after + most]


def test_a_live_stream_reads_its_news_in_one_query(table, django_assert_num_queries):
    feed = GameFeed(read_table(table.id), table.people[0].player, table.game.last_event)
    table.play(1)
    for expected in (2, 0):
        read, arguments = feed.query()
        with django_assert_num_queries(1):
            assert len(feed.digest(read(*arguments))) == expected


def test_a_view_that_began_before_the_end_still_shows_its_cards(compact, table, monkeypatch):
    table.play(1, 0, 0, "9H")
    player, earlier = table.people[0].player, read_table(table.id)
    expected = game_view(position.read_position(table.id), player)
    table.finish()
    compact()
    monkeypatch.setattr(position, "read_table", lambda game_id: earlier)
    assert game_view(position.read_position(table.id), player) == expected
