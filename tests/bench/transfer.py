"""Bytes on the wire, and the way to a first table: `python -m tests.bench.transfer`."""

import re
import statistics
import time
from random import Random

import pytest
from django.http import HttpResponse
from django.test import RequestFactory

from tests.bench.stack import bench_stack, new_table, next_move, report
from tests.support.browser import chromium
from tests.support.translations import translator
from tests.web.first_table import WAYS_IN, sizes, take
from tests.web.line import Line

GAMES = 50
READING_SECONDS = 3
SLOW_LINES = {
    "1600_kbit_150_ms": {"round_trip": 0.15, "bytes_a_second": 200_000},
    "400_kbit_400_ms": {"round_trip": 0.4, "bytes_a_second": 50_000},
}
RUNS = 3


def fetch(client, path, **headers):
    """The bytes of the body and of the headers, and the ETag."""
    with client.stream("GET", path, headers=headers) as answer:
        body = sum(map(len, answer.iter_raw()))
    head = len(f"HTTP/1.1 200 {answer.reason_phrase}\r\n\r\n")
    head += sum(len(name) + len(value) + 4 for name, value in answer.headers.raw)
    return body, head, answer.headers.get("ETag", "")


def measure(client, paths):
    figures = dict.fromkeys(("plain", "gzip", "headers", "again", "headers_again"), 0)
    for path in paths:
        figures["plain"] += fetch(client, path, **{"Accept-Encoding": "identity"})[0]
        body, head, etag = fetch(client, path, **{"Accept-Encoding": "gzip"})
        again = fetch(client, path, **{"Accept-Encoding": "gzip", "If-None-Match": etag})
        for name, size in zip(list(figures)[1:], (body, head, *again[:2]), strict=True):
            figures[name] += size
    return {"requests": len(paths), **figures}


def game_in_play(web, random):
    """A player's view in the tenth round of four people."""
    game_id, tokens = new_table()
    clients = [web.client(token) for token in tokens]
    for _ in range(230):
        seat, move = next_move(game_id, random)
        clients[seat].post(f"games/{game_id}/moves/", json=move).raise_for_status()
    return clients[0], f"games/{game_id}/"


def middleware_cpu_ms(body, times=2000):
    """What cache headers and compression add to a move whose answer is `body`."""
    from ohhell.transfer.caching import CachingMiddleware
    from ohhell.transfer.compression import CompressionMiddleware

    request = RequestFactory().post("/", headers={"Accept-Encoding": "gzip"})
    answer = CompressionMiddleware(
        CachingMiddleware(lambda _: HttpResponse(body, "application/json"))
    )
    start = time.thread_time()
    for _ in range(times):
        answer(request)
    return round(1000 * (time.thread_time() - start) / times, 3)


def whole_client(client, site):
    """What the service worker keeps. A browser never asks again for a module or a stylesheet."""
    worker = client.get(f"{site}/service-worker.js").text
    files = re.findall(r'"(/(?:static|messages)/[^"]+)"', worker)
    figures = measure(client, [site + path for path in ("/", *files)])
    return {name: figures[name] for name in ("requests", "plain", "gzip", "headers")}


def to_the_table(way_in, browser, web):
    """The page, JavaScript and CSS that are sent, and the median waits on slow lines."""
    with Line(web) as line:
        figures = sizes(take(way_in, browser, line, READING_SECONDS)[0])
    with Line(web) as line:
        french = {"locale": "fr", "translate": translator("fr")}
        figures["in_french"] = sizes(take(way_in, browser, line, READING_SECONDS, **french)[0])
    for name, speed in SLOW_LINES.items():
        waits = []
        for _ in range(RUNS):
            with Line(web, **speed) as line:
                waits.append(take(way_in, browser, line, READING_SECONDS)[1:])
        first, then = (round(statistics.median(each), 1) for each in zip(*waits, strict=True))
        figures[name] = {"seconds_to_first_screen": first, "seconds_from_tap_to_hand": then}
    return figures


def first_table(web):
    try:
        with chromium() as browser:
            return {way_in.__name__: to_the_table(way_in, browser, web) for way_in in WAYS_IN}
    except pytest.skip.Exception as reason:
        return {"skipped": reason.msg}


if __name__ == "__main__":
    with bench_stack() as running:
        player, view = game_in_play(running.web, Random(1))
        for _ in range(GAMES - 1):
            player.post("games/", json={"seats": 4, "bots": ["normal"] * 2}).raise_for_status()
        player.event_hooks = {}
        assert len(player.get("games/").json()["results"]) == GAMES
        report(
            {
                "games": measure(player, ["games/"]),
                "view": measure(player, [view]),
                "middleware_cpu_ms": middleware_cpu_ms(player.get(view).content),
                "client": whole_client(player, running.web.url),
                "first_table": first_table(running.web),
            }
        )
