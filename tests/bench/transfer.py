"""Bytes on the wire, plain, compressed and asked for again: `python -m tests.bench.transfer`."""

import re
import time
from random import Random

from django.http import HttpResponse
from django.test import RequestFactory

from tests.bench.stack import bench_stack, new_table, next_move, report

GAMES = 50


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


if __name__ == "__main__":
    with bench_stack() as running:
        player, view = game_in_play(running.web, Random(1))
        for _ in range(GAMES - 1):
            player.post("games/", json={"seats": 4, "bots": ["normal"] * 2}).raise_for_status()
        player.event_hooks = {}
        site = running.web.url
        files = re.findall(r'"(/static/[^"]+)"', player.get(f"{site}/service-worker.js").text)
        assert len(player.get("games/").json()["results"]) == GAMES
        report(
            {
                "games": measure(player, ["games/"]),
                "view": measure(player, [view]),
                "middleware_cpu_ms": middleware_cpu_ms(player.get(view).content),
                "client": measure(player, [site + path for path in ("/", *files)]),
            }
        )
