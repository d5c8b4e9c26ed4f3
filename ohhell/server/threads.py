"""Running Django's WSGI application on threads, with a limit on what may queue for them."""

import asyncio
from io import BytesIO
from typing import Any

from a2wsgi import WSGIMiddleware
from a2wsgi.wsgi import build_environ

from games.codes import Code
from games.refusals import Unavailable
from games.sentences import Sentence
from ohhell.server.refusals import cors_headers, send_refusal

MOST_WAITING = 500


class Threads(WSGIMiddleware):
    """A thread pool that sheds load: with `MOST_WAITING` requests in flight, it answers 503.

    A request behind a longer queue would be answered after its client had given up.
    """

    in_flight = 0

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if self.in_flight >= MOST_WAITING:
            message = Sentence("The server is too busy. Try again.", wait=2)
            refusal = Unavailable(Code.UNAVAILABLE, message)
            return await send_refusal(send, refusal, cors_headers(scope))
        self.in_flight += 1
        try:
            return await self._answer(scope, receive, send)
        finally:
            self.in_flight -= 1

    async def _answer(self, scope: Any, receive: Any, send: Any) -> None:
        await super().__call__(scope, receive, send)


class QuickThreads(Threads):
    """Buffers a small request and its response, so that each changes threads only once.

    a2wsgi streams both, which takes five hand-overs between threads, each waiting for the GIL.
    """

    async def _answer(self, scope: Any, receive: Any, send: Any) -> None:
        chunks = [await receive()]
        while chunks[-1]["more_body"]:
            chunks.append(await receive())
        body: Any = BytesIO(b"".join(chunk["body"] for chunk in chunks))
        loop = asyncio.get_running_loop()
        for message in await loop.run_in_executor(self.executor, self._run, scope, body):
            await send(message)

    def _run(self, scope: Any, body: Any) -> list[dict[str, Any]]:
        start: dict[str, Any] = {"type": "http.response.start"}

        def start_response(status: str, headers: list[tuple[str, str]], *_: Any) -> Any:
            start["status"] = int(status[:3])
            start["headers"] = [
                (name.lower().encode("latin-1"), value.strip().encode("latin-1"))
                for name, value in headers
            ]

        answer = self.app(build_environ(scope, body), start_response)
        try:
            return [start, {"type": "http.response.body", "body": b"".join(answer)}]
        finally:
            getattr(answer, "close", lambda: None)()
