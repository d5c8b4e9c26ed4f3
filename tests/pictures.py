"""Takes the docs' pictures: `python -m tests.pictures`, or only `admin`, `table` or `keeper`."""

import re
import sys
import tempfile
from pathlib import Path
from random import Random

from tests.leagues.admin.test_in_a_browser import click, type_keys
from tests.support.browser import chromium, chromium_page, log_in_to_admin
from tests.support.processes import ROOT
from tests.support.servers import Server
from tests.web.visitors import Visitor

FOLDER = ROOT / "docs" / "pictures"
TYPED = "2 2 1 1 3 2 0 0 3 3   1 1 2 3 0 0 2 2 1 1   2 2 1 0 0 0 1 1 3 2   1"


def admin_pictures(page, server):
    def take(name, height):
        page.wait_for_load_state("networkidle")
        box = page.locator("#content").bounding_box()
        page.screenshot(path=FOLDER / f"{name}.png", clip={**box, "height": height})

    password = re.search(r"Password  (\S+)", server.manage("demo"))[1]
    log_in_to_admin(page, server.url, "demo", password)
    click(page, "Standings")
    take("standings", 440)
    click(page, "Club nights")
    page.locator("#result_list tbody a").first.click()
    take("night", 440)
    click(page, "Type the sheet")
    page.locator("[name=bid-1-0]:focus").wait_for()
    type_keys(page, TYPED.split())
    page.get_by_text("The tricks add up").wait_for()
    take("sheet", 440)


def is_picturesque(view):
    """Well into the game, with most of a trick on the table and a choice in hand."""
    now, me = view["round"], view["me"]
    return (
        now["number"] >= 6
        and len(now["trick"]) >= 3
        and 1 < len(me["legal_cards"]) < len(me["hand"]) >= 6
    )


def sensible_choice(view):
    """Not good play, but good enough for a believable scorecard."""
    now, me = view["round"], view["me"]

    def strength(card):
        return "23456789TJQKA".index(card[0]) + 9 * (card[1] == now["trump"])

    if me["legal_bids"]:
        winners = sum(strength(card) >= 12 for card in me["hand"])
        return f"bid-{min(me['legal_bids'], key=lambda bid: abs(bid - winners + 0.1))}"
    short = now["tricks_won"][me["seat"]] < now["bids"][me["seat"]]
    return (max if short else min)(me["legal_cards"], key=strength)


def table_picture(browser, server):
    ana = Visitor(browser, server.url, viewport={"width": 1200, "height": 740})
    while True:
        ana.open()
        ana.become_a_guest("Ana")
        game = ana.api(
            "games/",
            {"seats": 5, "bots": ["normal"] * 4, "rules": {"min_cards": 2, "max_cards": 9}},
        )
        ana.open(f"/games/{game['id']}/")
        while ana.await_turn() and (view := ana.game())["round"]["number"] <= 8:
            if is_picturesque(view):
                ana.page.mouse.move(0, 0)
                # Chromium dithers a gradient, which would double the size of the file.
                ana.page.locator(".felt").evaluate("felt => felt.style.background = '#15573d'")
                ana.page.screenshot(path=FOLDER / "table.png", animations="disabled")
                return
            choice = ana.page.locator(f"[data-key='{sensible_choice(view)}']")
            with ana.single_tap():
                choice.click(position={"x": 10, "y": 20})


def keeper_picture(browser, server):
    phone, random = {"viewport": {"width": 360, "height": 640}}, Random(4)
    ana = Visitor(browser, server.url, **phone).open()
    ana.become_a_guest("Ana")
    body = {"names": ["Ana", "Bart", "Chloé", "Dirk", "Els"], "first_dealer": 4}
    game = ana.api("paper-games/", body | {"rules": {"repeat_turn": True, "hook": False}})
    ana.open(f"/games/{game['id']}/")
    for cards in range(1, 11):
        winners = random.choices(range(5), k=cards)
        tricks = [winners.count(seat) for seat in range(5)]
        bids = [abs(won - (random.random() < 0.3)) for won in tricks]
        ana.tap_numbers(*bids, *tricks)
    ana.tap_numbers(2, 3)
    ana.is_saved()
    ana.page.mouse.move(0, 0)
    ana.page.evaluate("scrollTo(0, 0), document.activeElement.blur()")
    ana.page.screenshot(path=FOLDER / "keeper.png")


def main(wanted):
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        if "admin" in wanted:
            with chromium_page(viewport={"width": 1400, "height": 800}) as page:
                admin_pictures(page, server)
        for name, take in (("table", table_picture), ("keeper", keeper_picture)):
            if name in wanted:
                with chromium() as browser:
                    take(browser, server)


if __name__ == "__main__":
    main(sys.argv[1:] or ["admin", "table", "keeper"])
