"""Whose a sheet is: a group's, and the people behind its names."""

import pytest
from playwright.sync_api import expect

from tests.web.visitors import PHONE, demo_password

pytestmark = pytest.mark.standalone


SEND = """async ([method, path, body]) => {
    const api = await import(new URL("api.js", document.querySelector("[type=module]").src));
    await api.send(method, path, body);
}"""


def patch(visitor, path, body):
    visitor.page.evaluate(SEND, ["PATCH", path, body])


def finish(visitor):
    """Score the first round, and stop there."""
    view = visitor.game()
    zeros = [0] * len(view["seats"])
    path = f"paper-games/{view['id']}/"
    body = {"revision": 0, "bids": zeros, "tricks": [view["round"]["cards"], *zeros[1:]]}
    patch(visitor, f"{path}rounds/1/", body)
    visitor.api(f"{path}finish/", {"revision": 1})
    visitor.page.locator(".places").wait_for()


def test_a_game_and_the_next_count_for_the_group(visit, server):
    member = visit(PHONE)
    member.log_in("demo", demo_password(server))
    (league,) = member.api("leagues/")["results"]
    member.open(f"/score/?league={league['id']}")
    free = member.page.locator(".people [aria-pressed=false]")
    free.first.click()
    free.first.click()
    assert member.fits_the_screen()
    member.press("Start")
    member.sees(f"Counts for {league['name']}")
    first = member.game()
    finish(member)
    member.press("Play again")
    expect(member.page.locator(".people [aria-pressed=true]")).to_have_count(3)
    member.press("Start")
    member.sees(f"Counts for {league['name']}")
    second = member.game()
    assert second["id"] != first["id"]
    assert second["seats"] == first["seats"]
    member.api(f"paper-games/{second['id']}/cancel/", {"revision": 0})


def test_a_scorer_says_who_they_are_and_tells_namesakes_apart(visit):
    scorer = visit(PHONE)
    scorer.start_sheet("Mama", "Lou", "Max")
    finish(scorer)
    scorer.press("I played in this game")
    scorer.press("Lou")
    scorer.page.get_by_role("button", name="Yes, this is me").click()
    expect(scorer.page.locator(".places .own .name")).to_have_text("Lou")

    scorer.press("Play again")
    scorer.press("Two people with one name")
    scorer.write("Name", "Mama")
    scorer.write("The other one is", "Tom's")
    scorer.press("Add")
    expect(scorer.page.get_by_label("Player 4")).to_have_value("Mama (Tom's)")
    scorer.write("Player 1", "Mama")
    scorer.press("Start")
    scorer.page.locator("dialog").get_by_role("button", name="played with Lou").click()
    finish(scorer)
    scorer.sees("Mama (Tom's)")

    scorer.api("paper-games/", {"names": ["Kim", "Noor", "Otto"], "totals": [3, 2, 1]})
    patch(scorer, "me/", {"name": "Kim Peeters"})
    scorer.open("/statistics/")
    games = scorer.page.locator(".tile b").first
    expect(games).to_have_text("2")
    scorer.sees("Mama (Tom's)")
    scorer.page.get_by_text("Names on my sheets").click()
    scorer.press("Yes, this is me")
    expect(games).to_have_text("3")
    scorer.press("Undo")
    expect(games).to_have_text("2")
    assert scorer.fits_the_screen()
