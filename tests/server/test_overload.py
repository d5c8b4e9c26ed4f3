import asyncio
from threading import Event

import httpx

from ohhell.server import application, threads


def test_a_request_that_would_queue_too_long_is_refused_until_there_is_room(monkeypatch):
    monkeypatch.setattr(threads, "MOST_WAITING", 2)
    go_on = Event()

    def slow(environ, start_response):
        go_on.wait(30)
        start_response("200 OK", [])
        return [b""]

    pool = threads.Threads(slow, 1)

    async def ask():
        sent = []
        scope = {"type": "http", "method": "GET", "path": "/", "query_string": b"", "headers": []}

        async def send(message):
            sent.append(message)

        await pool({**scope, "http_version": "1.1"}, asyncio.Future, send)
        go_on.set()
        return sent[0]["status"]

    async def three_at_once_and_one_after():
        return [*await asyncio.gather(ask(), ask(), ask()), await ask()]

    assert asyncio.run(three_at_once_and_one_after()) == [200, 200, 503, 200]


def test_a_process_that_is_too_busy_for_more_still_says_that_it_is_up(db):
    app = application.Application()
    app._main.in_flight = threads.MOST_WAITING

    async def statuses(*paths):
        transport = httpx.ASGITransport(app)
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
            return [(await client.get(path)).status_code for path in paths]

    assert asyncio.run(statuses("/api/v1/rules/", "/readyz", "/healthz")) == [503, 503, 200]
