"""The web process's threads, with views that wait until the test lets them go on."""

import asyncio
from collections import Counter
from threading import Event
from types import SimpleNamespace

import httpx
import pytest
from django.http import HttpResponse, StreamingHttpResponse
from django.urls import path

from ohhell.server import answers, bodies, threads
from ohhell.server.application import Application
from players.work import Work, does

pytestmark = [pytest.mark.standalone, pytest.mark.urls(__name__), pytest.mark.django_db]

views = SimpleNamespace()


@does(Work.FILE)
def slow_file(request):
    views.begun[request.headers["Authorization"]] += 1
    assert views.go_on.wait(30)
    return HttpResponse("slow")


@does(Work.FILE)
def endless_file(request):
    def parts():
        try:
            while True:
                views.begun["parts"] += 1
                yield bytes(answers.PART_BYTES)
        finally:
            views.begun["closed"] += 1

    return StreamingHttpResponse(parts())


urlpatterns = [
    path("slow", slow_file),
    path("endless", endless_file),
    path("file", does(Work.FILE)(lambda request: HttpResponse("file"))),
    path("move", does(Work.MOVE)(lambda request: HttpResponse(request.body))),
]


@pytest.fixture
def app():
    views.go_on, views.begun = Event(), Counter()
    yield Application()
    views.go_on.set()


class Client:
    """One request, as the ASGI server presents it."""

    def __init__(self, app, url, caller="ana", method="GET", reads=True, sends_all=True):
        self.sent, self.left = [], asyncio.Event()
        self._body = [{"type": "http.request", "body": b"", "more_body": not sends_all}]
        self._reads = reads
        headers = [(b"host", b"localhost"), (b"authorization", caller.encode())]
        scope = {"type": "http", "http_version": "1.1", "query_string": b"", "headers": headers}
        scope |= {"method": method, "path": url}
        self.task = asyncio.create_task(app(scope, self._receive, self._send))

    async def _receive(self):
        if self._body:
            return self._body.pop()
        await self.left.wait()
        return {"type": "http.disconnect"}

    async def _send(self, message):
        self.sent.append(message)
        if not self._reads and message["type"] == "http.response.body":
            await self.left.wait()

    async def status(self):
        await asyncio.wait_for(self.task, 30)
        return self.sent[0]["status"] if self.sent else None


async def until(check):
    async with asyncio.timeout(30):
        while not check():
            await asyncio.sleep(0.01)


def test_one_persons_slow_files_leave_a_thread_for_other_people(app):
    async def scenario():
        slow = [Client(app, "/slow") for _ in range(4)]
        await until(lambda: views.begun)
        assert await Client(app, "/file", "bart").status() == 200
        assert views.begun == {"ana": 1}
        views.go_on.set()
        assert [await each.status() for each in slow] == [200] * 4

    asyncio.run(scenario())


def test_many_peoples_slow_files_hold_up_no_move_and_no_static_file(app):
    async def scenario():
        slow = [Client(app, "/slow", f"reader{number}") for number in range(12)]
        await until(lambda: len(views.begun) == 2)
        for url in ("/move", "/static/web/icon.svg", "/healthz"):
            assert await Client(app, url).status() == 200
        assert not any(each.task.done() for each in slow)
        views.go_on.set()

    asyncio.run(scenario())


def test_a_download_that_nobody_reads_holds_no_thread_and_ends_with_its_client(app):
    async def scenario():
        stalled = [Client(app, "/endless", caller, reads=False) for caller in ("ana", "bart") * 2]
        await until(lambda: all(len(each.sent) == 2 for each in stalled))
        assert await Client(app, "/file").status() == 200
        for each in stalled:
            each.left.set()
            await each.status()
        assert views.begun["closed"] == 4
        assert views.begun["parts"] <= 8
        assert app.threads[Work.FILE].in_flight == 0

    asyncio.run(scenario())


def test_a_client_that_takes_or_sends_nothing_is_given_up(app, monkeypatch):
    monkeypatch.setattr(answers, "SILENCE_SECONDS", 0.05)
    monkeypatch.setattr(bodies, "SILENCE_SECONDS", 0.05)

    async def scenario():
        reader = Client(app, "/endless", reads=False)
        await reader.status()
        assert reader.sent[-1]["more_body"]
        assert views.begun["closed"] == 1
        assert await Client(app, "/move", method="POST", sends_all=False).status() == 408

    asyncio.run(scenario())


def test_a_read_whose_client_left_the_queue_is_not_done(app):
    async def scenario():
        first, second = Client(app, "/slow"), Client(app, "/slow")
        await until(lambda: views.begun)
        second.left.set()
        await asyncio.sleep(0.01)
        views.go_on.set()
        assert (await first.status(), await second.status()) == (200, None)
        assert views.begun == {"ana": 1}

    asyncio.run(scenario())


def test_a_queue_that_is_too_long_refuses_requests_until_there_is_room(app, monkeypatch, settings):
    settings.THROTTLE = True
    monkeypatch.setattr(threads, "MOST_WAITING", 3)
    monkeypatch.setattr(threads, "MOST_WAITING_A_CALLER", 2)

    async def scenario():
        clients = [Client(app, "/slow", name) for name in ("ana", "ana", "ana", "bart", "cas")]
        assert [await clients[at].status() for at in (2, 4)] == [503, 503]
        views.go_on.set()
        assert [await clients[at].status() for at in (0, 1, 3)] == [200] * 3
        assert await Client(app, "/slow").status() == 200

    asyncio.run(scenario())


def test_a_process_that_is_too_busy_for_more_still_says_that_it_is_up(app):
    app.threads[Work.ORDINARY].in_flight = threads.MOST_WAITING

    async def scenario():
        assert [await Client(app, url).status() for url in ("/readyz", "/healthz")] == [503, 200]

    asyncio.run(scenario())


def test_a_chunked_body_reaches_its_view(app):
    async def chunks():
        yield b"one "
        yield b"two"

    async def scenario():
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app)) as client:
            answer = await client.request("GET", "http://localhost/move", content=chunks())
        assert answer.text == "one two"

    asyncio.run(scenario())
