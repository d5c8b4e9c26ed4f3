"""Accuracy with a game's result, in its replay and as a chart in one's statistics."""

import pytest
from playwright.sync_api import expect

from tests.support.choices import choose
from tests.support.processes import eventually
from tests.web.visitors import PHONE

pytestmark = pytest.mark.standalone

# The worker may still be loading the bots, which takes longer than `expect` waits.
PATIENCE = 60_000


def play_a_game(visitor):
    """Eight rounds, in each of which the visitor has a choice of bids."""
    rules = {"hand_sizes": [1] * 8, "hook": False, "blind": True}
    game = visitor.api("games/", {"seats": 3, "bots": ["easy", "easy"], "rules": rules})
    path = f"games/{game['id']}/"

    def finished():
        view = visitor.api(path)
        if view["me"]["legal_bids"]:
            visitor.api(f"{path}moves/", choose(view))
        return view["status"] == "finished"

    eventually(finished, "the game's end")
    return path


def shown(locator):
    return [[float(part) for part in text.split("±")] for text in locator.all_text_contents()]


def figures(accuracy):
    parts = (accuracy[part] for part in ("all", "bids"))
    return [pytest.approx([part["points"], part["error"]], abs=0.0051) for part in parts]


def test_the_result_and_the_statistics_show_accuracy_without_being_asked(visit):
    ana = visit(PHONE)
    ana.become_a_guest("Ana")
    page = ana.page
    _, latest = play_a_game(ana), play_a_game(ana)

    for address in (f"/{latest}", f"/{latest}replay/"):
        ana.open(address)
        cells = page.get_by_role("table", name="Accuracy").locator(".given-away")
        expect(cells).to_have_count(2, timeout=PATIENCE)
        assert shown(cells) == figures(ana.api(f"{latest}review/")["accuracy"])
        assert ana.fits_the_screen()

    # Nobody opened the first game's result, so this page has to ask for its review.
    ana.press("Stats")
    chart = page.get_by_role("img", name="Points given away a round over time")
    expect(chart).to_be_visible(timeout=PATIENCE)
    ana.sees("From 2 reviewed games.")
    expect(chart.locator("polygon")).to_have_count(1)
    history = ana.api(f"players/{ana.api('me/')['id']}/statistics/")["accuracy"]
    assert shown(page.locator(".tile .given-away")) == figures(history)
    page.get_by_text("The chart's numbers").click()
    rows = page.get_by_role("table", name="Accuracy").locator(".given-away")
    assert shown(rows) == [each for period in history["periods"] for each in figures(period)]
    assert ana.fits_the_screen()
    ana.choose("Games", "paper")
    expect(chart).to_be_hidden()
