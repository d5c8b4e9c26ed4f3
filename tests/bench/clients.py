"""Players over bare sockets, since an HTTP library would use more CPU than the server does."""

import asyncio
import json
import time
from contextlib import suppress
from dataclasses import dataclass


def _request(method, path, token, body=b""):
    head = (
        f"{method} /api/v1/{path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n"
        f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
    )
    return head.encode() + body


@dataclass
class Connection:
    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter

    @classmethod
    async def open(cls, port):
        return cls(*await asyncio.open_connection("127.0.0.1", port))

    async def send(self, request):
        """The answer's status, and its headers as text."""
        self.writer.write(request)
        head = (await self.reader.readuntil(b"\r\n\r\n")).decode().lower()
        return int(head.split()[1]), head

    async def post(self, path, token, body):
        status, head = await self.send(_request("POST", path, token, json.dumps(body).encode()))
        await self.reader.readexactly(int(head.split("content-length:")[1].split()[0]))
        return status


async def post(port, path, token, body):
    """The status. Each request has a new connection, as a move after a pause does."""
    connection = await Connection.open(port)
    status = await connection.post(path, token, body)
    connection.writer.close()
    return status


async def open_stream(port, path, token, on_event):
    """Returns once the stream is open, with the task that reads it."""
    connection = await Connection.open(port)
    status, _ = await connection.send(_request("GET", path, token))
    assert status == 200, status

    async def read():
        with suppress(asyncio.CancelledError):
            async for line in connection.reader:
                if line.startswith(b"data: "):
                    on_event(json.loads(line[6:]))
                elif line == b"0\r\n":
                    # The last chunk. The server would keep the connection for a further request.
                    break
        connection.writer.close()

    return asyncio.create_task(read())


class LiveTable:
    """A game whose people each follow its stream, and move as it tells them they may."""

    def __init__(self, port, game_id, tokens, on_turn):
        self.port, self.id, self.tokens, self.on_turn = port, game_id, tokens, on_turn
        self.streams, self.turn = [], None
        self.reached = [None] * len(tokens)
        """By seat: the number of the latest turn on its stream, or "over"."""
        self._news = asyncio.Event()
        self.sent = {}
        """By move number: the seat, the move and when it was sent."""
        self.seen = []
        """Each move on each stream: the viewer's seat, the event and when it arrived."""

    async def open(self):
        for seat, token in enumerate(self.tokens):
            path = f"games/{self.id}/stream/"
            self.streams.append(
                await open_stream(
                    self.port, path, token, lambda event, seat=seat: self._see(seat, event)
                )
            )

    async def until(self, check):
        while not check():
            self._news.clear()
            await self._news.wait()

    def _see(self, seat, event):
        self._news.set()
        if event["type"] in ("turn_started", "game_finished"):
            self.reached[seat] = event.get("move_number", "over")
        if event["type"] in ("bid_made", "card_played"):
            self.seen.append((seat, event, time.monotonic()))
        elif event["type"] == "turn_started" and event["seat"] == seat:
            self.turn = event
            self.on_turn(self)

    def choose(self, random):
        turn = self.turn
        kind, legal = ("bid", "legal_bids") if turn["legal_bids"] else ("card", "legal_cards")
        move = {"move_number": turn["move_number"], kind: random.choice(turn[legal])}
        self.sent[turn["move_number"]] = turn["seat"], move, time.monotonic()
        return turn["seat"], move

    async def send(self, seat, move):
        return await post(self.port, f"games/{self.id}/moves/", self.tokens[seat], move)
