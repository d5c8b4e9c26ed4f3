"""Keeping score, leagues and accounts."""

import re

import httpx
import pytest
from playwright.sync_api import expect

from tests.support.processes import eventually
from tests.support.servers import PASSWORD
from tests.web.visitors import PHONE, demo_password

pytestmark = pytest.mark.standalone


def test_a_paper_game_with_a_correction_and_a_watcher(visit):
    scorer, watcher = visit(PHONE), visit()
    scorer.start_sheet("Ana", "<script>", "Cis")
    scorer.press("Share")
    scorer.press("Let others watch")
    watcher.open(scorer.page.get_by_label("Link to watch").input_value())
    scorer.press("Close")
    scorer.tap_numbers(1, 0)
    scorer.sees("The hook forbids 0")
    scorer.tap_numbers(1, 1, 0, 0)
    expect(watcher.page.locator(".scorecard tfoot td")).to_have_text(["11", "10", "\u22121"])
    assert watcher.page.locator("main button:visible").count() == 0

    scorer.press("Undo")
    scorer.sees("Cis bid 1, and won")
    scorer.tap_numbers(0)
    scorer.tap_numbers(2, 1, 0, 2, 0, 0)
    scorer.tap_numbers(0, 0, 0, 1, 0, 0)
    assert scorer.places() == [("<script>", 32), ("Ana", 31), ("Cis", -3)]
    scorer.press("Correct round 1")
    scorer.write("Ana: won", 0)
    scorer.write("Cis: won", 1)
    scorer.press("Save")
    expect(scorer.page.locator("dialog")).to_have_count(0)
    assert scorer.places() == [("<script>", 32), ("Ana", 19), ("Cis", 9)]
    expect(watcher.page.locator(".scorecard tfoot td")).to_have_text(["19", "32", "9"])
    assert scorer.fits_the_screen()


def test_a_broken_hook_needs_confirming_and_bad_tricks_are_refused(visit):
    scorer = visit(PHONE)
    scorer.start_sheet("Ana", "Bart", "Cis")
    scorer.tap_numbers(1, 0)
    scorer.press("0")
    scorer.press("It really happened")
    scorer.sees("Ana bid 1, and won")
    scorer.tap_numbers(1)
    scorer.press("1")
    scorer.sees("the tricks add up to 2")
    assert scorer.game("scorecard/")["rounds"][0]["flags"] == ["hook_broken"]


def test_a_member_sees_standings_ratings_and_their_next_table(visit, server):
    member = visit(PHONE)
    member.log_in("demo", demo_password(server))
    member.press("Groups")
    member.sees("My next table")
    (league,) = member.api("leagues/")["results"]
    standings = member.api(f"seasons/{league['seasons'][0]['id']}/standings/")["standings"]
    names = member.page.get_by_role("table", name="Standings").locator("tbody th")
    expect(names).to_have_text([row["name"] for row in standings])
    assert member.fits_the_screen()
    member.press(standings[0]["name"])
    expect(member.page.locator("dialog .chart")).to_be_visible()


def test_a_forgotten_password_is_reset_by_mail(visit, server):
    # Other tests' mail is in the same output.
    start = len(server.output)

    def mailed(page):
        link = re.compile(rf"http\S+/{page}/\S+")
        return eventually(lambda: link.search(server.output, start), page)[0]

    account = {"username": "els", "password": PASSWORD, "email": "els@example.org"}
    server.client().post("auth/register/", json=account).raise_for_status()
    httpx.post(mailed("confirm-email")).raise_for_status()
    els = visit().open("/login/forgot/")
    els.write("Email", account["email"])
    els.press("Send a link")
    els.open(mailed("reset-password"))
    els.page.get_by_label("New password").fill("spades-are-trumps")
    els.press("Set password")
    els.sees("Your password is changed")
    els.log_in("els", "spades-are-trumps")


@pytest.mark.parametrize(
    ("chosen", "username", "name"), [({}, "fien", "fien"), ({"name": "Guest 7"}, "gert", "Guest 7")]
)
def test_a_new_account_keeps_only_a_name_that_the_guest_chose(visit, chosen, username, name):
    guest = visit()
    guest.become_a_guest(**chosen)
    guest.open("/login/new/")
    guest.write("Username", username)
    guest.write("Password", PASSWORD)
    guest.press("Create the account")
    guest.sees("My games")
    assert guest.api("me/")["name"] == name


def test_my_turn_is_on_top_and_a_public_table_is_in_the_lobby(visit):
    ana = visit()
    ana.new_game()
    ana.await_turn()
    waiting = ana.api("games/", {"seats": 3, "public": True, "turn_seconds": 86400})
    ana.press("Oh Hell")
    # The lobby may also list the public tables of other tests.
    mine = ana.page.locator("section", has_text="My games")
    expect(mine.locator(".games .badge")).to_have_text(["Your turn", "2 seats free"])
    bart = visit().open()
    bart.page.locator(f"a[href*='{waiting['id']}']").click()
    bart.write("Your name", "Bart")
    bart.press("Take a seat")
    bart.sees("Invite with this link")


def test_the_page_allows_nothing_inline_and_no_other_host(server):
    policy = httpx.get(f"{server.url}/games/anything/").headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'")
    assert not re.search(r"unsafe|https?:|\*", policy)
