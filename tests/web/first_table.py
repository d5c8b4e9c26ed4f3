"""The two usual ways to a first table, and what a browser with an empty cache is sent on them."""

import time

from tests.support.processes import eventually
from tests.web.visitors import PHONE, Visitor

BUDGET = 100_000


def play_now(visitor, server):
    visitor.open("/").control("Play now").wait_for()
    yield
    visitor.press("Play now")
    visitor.page.locator(".hand .card").first.wait_for()


def invitation(visitor, server):
    """By way of the waiting room, which makes it the longer of the two ways through a link."""
    with server.guest() as host:
        game = host.post("games/", json={"seats": 3}).json()
        visitor.open(f"/join/?code={game['join_code']}").control("Join").wait_for()
        yield
        visitor.press("Join")
        visitor.page.locator(".seat-list").first.wait_for()
        host.put(f"games/{game['id']}/bots/2/", json={"level": "normal"}).raise_for_status()
        visitor.page.locator(".hand .card").first.wait_for()


WAYS_IN = (play_now, invitation)


def take(way_in, browser, line, reading=0, **options):
    """The code that was sent, and the seconds to the first screen and from its button to the hand.

    The visitor spends `reading` seconds on the first screen, in which a page could fetch more.
    """
    visitor = Visitor(browser, line.url, service_workers="allow", **PHONE, **options)
    with visitor.context:
        steps, opened = way_in(visitor, line.server), time.monotonic()
        next(steps)
        first_screen = time.monotonic() - opened
        visitor.page.wait_for_timeout(1000 * reading)
        pressed = time.monotonic()
        next(steps, None)
        to_the_hand = time.monotonic() - pressed
        sent = [each for each in line.exchanges if each.is_code]
        # A file that is on its way counts in full.
        eventually(lambda: all(each.is_complete for each in sent), "the files to arrive")
    assert visitor.errors == []
    return sent, first_screen, to_the_hand


def sizes(exchanges):
    return {
        "requests": len(exchanges),
        "plain": sum(len(each.plain_body) for each in exchanges),
        "gzip": sum(len(each.body) for each in exchanges),
        "headers": sum(len(each.head) for each in exchanges),
    }
