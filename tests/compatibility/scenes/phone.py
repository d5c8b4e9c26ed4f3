"""A sheet that is only in a browser's storage, because the server could not be reached."""

from tests.support.browser import chromium
from tests.web.visitors import PHONE, Visitor


def keep_score_offline(url):
    with chromium() as browser:
        scorer = Visitor(browser, url, **PHONE)
        scorer.context.route("**/api/v1/{auth/guest,paper-games}/", lambda route: route.abort())
        scorer.start_sheet("Ana", "Bart", "Cis")
        # A round's bids and tricks.
        scorer.tap_numbers(1, 0, 1, 1, 0, 0)
        scorer.sees("Only on this phone so far")
        storage = scorer.page.evaluate("({ ...localStorage })")
        kept = {"address": scorer.page.url.removeprefix(url), "storage": storage}
    return {**kept, "scorecard": send_kept_sheet(url, kept)}


def send_kept_sheet(url, kept):
    """The scorecard that the server has, once a new browser with that storage has opened it."""
    with chromium() as browser:
        stored = [{"name": name, "value": value} for name, value in kept["storage"].items()]
        state = {"cookies": [], "origins": [{"origin": url, "localStorage": stored}]}
        scorer = Visitor(browser, url, storage_state=state, **PHONE).open(kept["address"])
        scorecard = scorer.game("scorecard/")
        assert scorecard["totals"] == [11, 10, -1]
        return scorecard
