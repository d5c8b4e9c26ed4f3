"""A tap is never lost, whatever the connection or the login does.

These phones have no service worker, as on a home network's plain HTTP.
"""

import re

import pytest
from playwright.sync_api import expect

from tests.support.servers import PASSWORD
from tests.web.sheets import NO_CONNECTION, numbers, sheet_of, with_a_bad_line
from tests.web.visitors import PHONE

pytestmark = pytest.mark.standalone


def test_a_round_that_was_tapped_offline_is_saved_whole_after_the_page_was_closed(visit):
    scorer = visit(PHONE)
    game = sheet_of(scorer)
    scorer.context.set_offline(True)
    scorer.tap_numbers(1, 2, 0, 1, 1, 3, 0, 0)
    scorer.sees("8 changes only on this phone")
    expect(scorer.page.locator(".scorecard tfoot td")).to_have_text(
        ["11", "\u22121", "10", "\u22121"]
    )
    scorer.page.goto("about:blank")
    scorer.context.set_offline(False)
    scorer.open().sees("Round 2 of 2")
    scorer.open(f"/games/{game['id']}/").is_saved()
    assert (numbers(scorer, "bid"), numbers(scorer, "tricks")) == ([[1, 2, 0, 1]], [[1, 3, 0, 0]])
    scorer.forgive(NO_CONNECTION)


def test_an_undo_that_was_tapped_offline_holds_and_can_be_redone(visit):
    scorer = visit(PHONE)
    sheet_of(scorer)
    scorer.context.set_offline(True)
    scorer.tap_numbers(2)
    scorer.sees("Undo takes back: Ann's bid in round 1: 2")
    scorer.press("Undo")
    scorer.tap_numbers(0, 3)
    scorer.press("Undo")
    scorer.press("Redo")
    scorer.context.set_offline(False)
    assert numbers(scorer, "bid") == [[0, 3, None, None]]
    scorer.forgive(NO_CONNECTION)


@pytest.mark.parametrize("pause", [1000, 0])
def test_on_a_slow_line_each_tap_is_for_the_next_player(visit, pause):
    scorer = visit(PHONE)
    sheet_of(scorer)
    with_a_bad_line(scorer, least=300)
    for number in (3, 1, 4, 0):
        scorer.tap_numbers(number)
        scorer.page.wait_for_timeout(pause)
    assert numbers(scorer, "bid") == [[3, 1, 4, 0]]


def test_a_finger_that_bounces_bids_once(visit):
    scorer = visit(PHONE)
    sheet_of(scorer)
    # Both clicks are made in one step, so that a busy machine cannot put time between them.
    scorer.page.evaluate("""() => {
      const clicks = [1, 2].map((detail) => new MouseEvent("click", { detail }));
      for (const click of clicks) document.querySelectorAll(".number")[2].dispatchEvent(click);
    }""")
    assert numbers(scorer, "bid") == [[2, None, None, None]]


def test_changes_wait_for_a_login_that_expired(visit, server):
    server.register("expires").close()
    scorer = visit(PHONE)
    scorer.log_in("expires", PASSWORD)
    scorer.start_sheet("Ann", "Bob", "Cat")
    scorer.is_saved()
    scorer.context.set_offline(True)
    scorer.tap_numbers(1, 0)
    server.manage("shell", "-c", "AuthToken.objects.filter(user__username='expires').delete()")
    scorer.context.set_offline(False)
    scorer.sees("Log in to save")
    scorer.page.reload()
    scorer.tap_numbers(1)
    scorer.page.locator(".unsaved").get_by_role("link", name="Log in").click()
    scorer.write("Username", "expires")
    scorer.write("Password", PASSWORD)
    scorer.page.keyboard.press("Enter")
    scorer.is_saved()
    assert numbers(scorer, "bid") == [[1, 0, 1]]
    scorer.forgive(f"{NO_CONNECTION}|401")


def test_taps_that_a_full_history_refuses_go_on_in_a_copy(visit, server):
    scorer = visit(PHONE)
    game = sheet_of(scorer)
    scorer.tap_numbers(1)
    scorer.is_saved()
    fill = f"Revision.objects.filter(game='{game['id']}').update(history_size=5_000_000)"
    server.manage("shell", "-c", fill)
    scorer.tap_numbers(2)
    scorer.sees("its history is full")
    scorer.press("Save as a game of my own")
    expect(scorer.page).not_to_have_url(re.compile(game["id"]))
    scorer.is_saved()
    assert numbers(scorer, "bid") == [[1, 2, None, None]]
