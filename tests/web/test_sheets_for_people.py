"""Whose a sheet is: a group's, and the people behind its names."""

import pytest
from playwright.sync_api import expect

from tests.web.visitors import PHONE, demo_password

pytestmark = pytest.mark.standalone


def finish(visitor):
    """Score the first round, and stop there."""
    view = visitor.game()
    zeros = [0] * len(view["seats"])
    path = f"paper-games/{view['id']}/"
    body = {"revision": 0, "bids": zeros, "tricks": [view["round"]["cards"], *zeros[1:]]}
    visitor.page.evaluate(
        """async ([path, body]) => {
            const api = await import(new URL("api.js", document.querySelector("[type=module]").src));
            await api.send("PATCH", path + "rounds/1/", body);
            await api.post(path + "finish/", { revision: 1 });
        }""",
        [path, body],
    )
    visitor.page.locator(".places").wait_for()


def test_a_game_and_the_next_count_for_the_group(visit, server):
    member = visit(PHONE)
    member.log_in("demo", demo_password(server))
    (league,) = member.api("leagues/")["results"]
    member.open(f"/score/?league={league['id']}")
    free = member.page.locator(".people [aria-pressed=false]")
    free.first.click()
    free.first.click()
    member.page.screenshot(path="/tmp/person-1.png", full_page=True)
    assert member.fits_the_screen()
    member.press("Start")
    member.sees(f"Counts for {league['name']}")
    first = member.game()
    finish(member)
    member.page.screenshot(path="/tmp/person-2.png", full_page=True)
    member.press("Again")
    expect(member.page.locator(".people [aria-pressed=true]")).to_have_count(3)
    member.press("Start")
    member.sees(f"Counts for {league['name']}")
    second = member.game()
    assert second["id"] != first["id"]
    assert second["seats"] == first["seats"]
    member.api(f"paper-games/{second['id']}/cancel/", {"revision": 0})
