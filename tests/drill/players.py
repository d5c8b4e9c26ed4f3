"""Clients that behave as docs/api.md asks: they retry a move and resume a stream."""

import time
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from random import Random
from uuid import uuid4

import httpx

from tests.support.choices import choose
from tests.support.streams import Listener

PAUSE = 0.3


class Stopped(Exception):
    pass


@dataclass
class Conditions:
    """What the drill tells the players, and what they report."""

    moves_allowed: int = 0
    stopped: bool = False
    fault: str | None = None
    move_seconds: dict = field(default_factory=dict)
    """By fault: how long each move took that was sent while it lasted, retries included."""
    moved_during: Counter = field(default_factory=Counter)
    """By fault: the moves that were both sent and answered while it lasted."""
    retries: list = field(default_factory=list)
    think_seconds: float = 0
    """A person's mean time for a move."""
    answers: dict = field(default_factory=lambda: defaultdict(list))
    """By fault: the seconds and the status of each request for a move."""
    bot_seconds: dict = field(default_factory=lambda: defaultdict(list))
    """By fault: how long each bot's move was waited for, on a stream."""


class DrillTable:
    def __init__(self, people, rules, conditions):
        self.people, self.conditions = people, conditions
        game = {"seats": 4, "bots": ["normal"] * (4 - len(people)), "rules": rules}
        key = {"Idempotency-Key": str(uuid4())}
        self.view = self._insist(people[0], "POST", "games/", json=game, headers=key)
        self.path = f"games/{self.view['id']}/"
        for other in people[1:]:
            self._insist(other, "POST", "games/join/", json={"code": self.view["join_code"]})
        self.view = self._insist(people[0], "GET", self.path)
        self.acknowledged, self.streamed = [], []

    def play(self):
        random = Random(self.path)
        while self.view["status"] == "playing":
            turn = self.view["round"]["turn"]
            if turn >= len(self.people):
                self._pause()
                self.view = self._insist(self.people[0], "GET", self.path)
            elif self.view["move_number"] >= self.conditions.moves_allowed:
                self._pause()
            else:
                move = choose(self._insist(self.people[turn], "GET", self.path), random)
                time.sleep(random.uniform(0, 2 * self.conditions.think_seconds))
                self._move(turn, move)

    def listen(self):
        latest = time.monotonic()
        while not self.streamed or self.streamed[-1]["type"] != "game_finished":
            resume = {"Last-Event-ID": str(self.streamed[-1]["seq"] if self.streamed else 0)}
            try:
                with self.people[0].stream("GET", f"{self.path}stream/", headers=resume) as answer:
                    assert answer.status_code in (200, 503)
                    for event in Listener(answer):
                        self.streamed.append(event)
                        waited, latest = time.monotonic() - latest, time.monotonic()
                        if event.get("made_by") == "bot":
                            self.conditions.bot_seconds[self.conditions.fault].append(waited)
            except httpx.TransportError:
                pass
            self._pause()

    def _move(self, seat, move):
        fault, sent = self.conditions.fault, time.monotonic()
        self.view = self._insist(self.people[seat], "POST", f"{self.path}moves/", json=move)
        self.conditions.move_seconds.setdefault(fault, []).append(time.monotonic() - sent)
        self.conditions.moved_during[fault] += fault == self.conditions.fault
        self.acknowledged.append({"seat": seat, **move})

    def _insist(self, client, method, path, **body):
        """No answer and 503 are tried again. Any other error fails the drill."""
        while True:
            fault, sent = self.conditions.fault, time.monotonic()
            try:
                answer = client.request(method, path, **body)
            except httpx.TransportError:
                self.conditions.retries.append("no answer")
            else:
                if path.endswith("/moves/"):
                    taken = time.monotonic() - sent, answer.status_code
                    self.conditions.answers[self.conditions.fault or fault].append(taken)
                if answer.status_code != 503:
                    return answer.raise_for_status().json()
                self.conditions.retries.append("503")
            self._pause()

    def _pause(self):
        if self.conditions.stopped:
            raise Stopped
        time.sleep(PAUSE)
