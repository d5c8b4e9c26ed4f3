"""Tournaments in the browser: the daily one, the comparison afterwards, and one among friends."""

import re
import time
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.servers import PASSWORD
from tests.web.visitors import PHONE

pytestmark = pytest.mark.standalone

SHORT = {"seats": 3, "bot": "easy", "rules": {"hand_sizes": [2, 3], "hook": False}}
LONGEST_GAME = 120
SHARE_SHEET = "navigator.share = async ({ text }) => void (window.shared = text)"


def written(number, sign=""):
    return f"{number:{sign if number else ''}}".replace("-", "\u2212")


def finish(visitor, game_id, pick=0):
    """Make the rest of the moves through the API, each the first or the last legal one."""
    path, deadline = f"games/{game_id}/", time.monotonic() + LONGEST_GAME
    while (view := visitor.api(path))["status"] == "playing":
        assert time.monotonic() < deadline
        moves = [{"bid": bid} for bid in view["me"]["legal_bids"]]
        moves += [{"card": card} for card in view["me"]["legal_cards"]]
        if moves:
            visitor.api(f"{path}moves/", {"move_number": view["move_number"], **moves[pick]})
        else:
            time.sleep(0.05)
    return view["seats"][0]["total"]


def guest(visit, name, **options):
    visitor = visit(PHONE, **options)
    visitor.become_a_guest(name)
    return visitor


def enter(visitor, tournament):
    path = f"tournaments/{tournament['id']}/enter/"
    return visitor.api(path, {"code": tournament["join_code"]})["id"]


def line_of(visitor, name):
    heading = visitor.page.get_by_role("rowheader", name=name)
    return visitor.page.locator(".tournament-standings tr").filter(has=heading)


def hand_of(visitor):
    visitor.await_turn()
    cards = visitor.page.locator(".mine .card").all()
    return [card.get_attribute("aria-label") for card in cards]


def wait_out_midnight():
    """The daily tournament is the server's own, so a test of it must fit into one day in UTC."""
    now = datetime.now(UTC)
    if (now + timedelta(seconds=LONGEST_GAME)).date() != now.date():
        time.sleep(86401 - now.timestamp() % 86400)


def test_two_guests_play_the_daily_tournament(visit):
    wait_out_midnight()
    ana, bart = guests = [visit(PHONE, permissions=["clipboard-read"]) for _ in range(2)]
    ana.context.add_init_script(SHARE_SHEET)
    for each in guests:
        each.open().press("Play today's deals")
    assert len(hand_of(ana)) == 3
    assert hand_of(ana) == hand_of(bart)
    ana.sees("Daily tournament")
    anas_table = ana.page.url
    ana.move_and_wait()
    ana.press("Oh Hell")
    ana.press("Continue")
    totals = [finish(ana, ana.game()["id"])]
    ana.sees("Your result")
    expect(ana.control("Rematch")).to_have_count(0)

    bart.open(anas_table).sees("opens once you have finished your own")
    bart.forgive("404")
    bart.open().press("Continue")
    totals.append(finish(bart, bart.game()["id"], pick=-1))
    bart.press("Standings")
    expect(line_of(bart, "Par")).to_be_visible()
    par = bart.api("tournaments/daily/")["par"]
    ana.open("/tournaments/daily/")
    names = [each.api("me/")["name"] for each in guests]
    for each in guests:
        for name, total in zip(names, totals, strict=True):
            rank = 1 + (max(totals) > total)
            cells = [str(rank), f"{written(total)} {written(total - par, '+')}"]
            for at, text in enumerate(cells):
                expect(line_of(each, name).locator("td").nth(at)).to_have_text(text)
        assert each.fits_the_screen()
    # Her accuracy arrives without a reload.
    expect(line_of(ana, names[0]).locator(".given-away").first).to_contain_text("±")

    for each in guests:
        each.open().sees("The next one starts in")
        expect(each.page.locator(".own-result")).to_contain_text("1 day in a row")
        each.press("Share")
    title, result, standing, link = (
        ana.page.wait_for_function("window.shared").json_value().split("\n")
    )
    assert re.fullmatch(r"Oh Hell · Daily tournament, \d+ \w+ \d{4}", title)
    against = f"{written(totals[0] - par, '+')} against" if totals[0] != par else "level with"
    assert re.fullmatch(rf"{written(totals[0])} points?, {re.escape(against)} par", result)
    assert standing == f"{'2nd' if totals[1] > totals[0] else '1st'} of 2, 1 day in a row"
    assert link == f"{ana.url}/tournaments/daily/"
    # Without a share sheet, the text goes to the clipboard, or else into a box to copy from.
    bart.page.locator("dialog textarea, #toast:not(:empty)").first.wait_for()
    bart.page.evaluate("delete Clipboard.prototype.writeText")
    bart.page.keyboard.press("Escape")
    bart.press("Share")
    expect(bart.page.get_by_role("textbox")).to_have_value(re.compile(f"{link}$"))


def test_the_home_page_turns_to_the_next_daily_at_midnight(visit):
    """The server's answers are changed so that its day ends in a second."""
    ana = visit(PHONE)
    daily = ana.api("tournaments/daily/")
    leader = {"player_id": daily["id"], "name": "Cis", "bot_account": False, "rank": 1, "total": 61}
    soon = (datetime.now(UTC) + timedelta(seconds=1)).isoformat()
    answers = [
        {**daily, "yesterday": {"tournament": {**daily, "par": 44}, "leaders": [leader]}},
        {**daily, "closes_at": soon, "yesterday": None},
    ]

    def answer(route):
        route.fulfill(json=answers.pop() if answers[1:] else answers[0])

    ana.page.route("**/api/v1/tournaments/daily/", answer)
    ana.open().sees("Par was 44.")
    expect(ana.page.locator(".leaders")).to_have_text("1stCis61")


def test_the_comparison_opens_either_replay_where_the_tables_parted(visit):
    ana, bart = guest(visit, "Ana"), guest(visit, "Bart")
    tournament = ana.api("tournaments/", SHORT)
    path = f"/tournaments/{tournament['id']}/"
    finish(bart, enter(bart, tournament), pick=-1)
    table = enter(ana, tournament)
    ana.open(f"{path}compare/").sees("Finish your own table first")
    finish(ana, table)

    ana.open(path).press("Bart")
    second = ana.page.locator("#round-2")
    expect(second).to_contain_text("You bid 0, Bart bid 3.")
    expect(second.get_by_role("rowheader")).to_have_text(["You", "Bart", "Par"])
    expect(second).to_contain_text("of 2 entrants made their bid")
    assert ana.fits_the_screen()
    second.get_by_role("link", name="Bart's replay").click()
    expect(ana.page.locator(".comment")).to_contain_text("Bart bid 3")
    ana.sees("Bart's table")
    ana.press("See yours")
    expect(ana.page.locator(".comment")).to_contain_text("You bid 0")
    ana.press("Next")
    ana.press("To the comparison")
    expect(second.get_by_text("You bid 0, Bart bid 3.")).to_be_in_viewport()

    expect(ana.open(path).page.locator(".par")).to_be_visible()
    ana.press("Bart")
    ana.choose("Compare with", "")
    ana.press("Par's replay")
    ana.sees("Par's table")
    expect(ana.page.locator(".replay .who").first).to_have_text("Par")


def test_a_friend_enters_by_the_link_and_gives_up(visit):
    ana, bart = visit(), visit(PHONE)
    ana.open().press("Start your own")
    ana.write("Name of the tournament", "<b>Friday</b>")
    ana.choose("Bot level", "easy")
    ana.write("Closes", "2020-01-01T12:00")
    ana.press("Create it")
    ana.sees("That time has passed.")
    ana.forgive("400")
    ana.write("Closes", f"{datetime.now(UTC) + timedelta(days=3):%Y-%m-%dT%H:%M}")
    ana.unfold("Rounds")
    ana.write("Largest hand", 2)
    ana.press("Create it")
    link = ana.page.get_by_label("Link to the tournament").input_value()

    bart.open(link.partition("?")[0]).sees("This tournament needs its link")
    bart.forgive("401")
    bart.open("/join/").write("Code", f"Come and play: {link}.")
    bart.press("Join")
    bart.sees("<b>Friday</b>")
    bart.write("Your name", "Bart")
    bart.press("Enter and play")
    bart.await_turn()
    bart.press("Options")
    expect(bart.control("Stop after this round")).to_have_count(0)
    bart.press("Leave the game")
    bart.sees("You cannot enter again")
    bart.press("Give up")
    bart.sees("You see the deals once the tournament has closed.")
    expect(line_of(bart, "Bart")).to_contain_text("Not finished")

    ana.open("/tournaments/").page.get_by_role("link", name="Friday").click()
    ana.press("Manage")
    expect(ana.control("Delete")).to_have_count(0)
    ana.write("Name of the tournament", "Saturday")
    ana.press("Save")
    expect(ana.page.locator("h1")).to_have_text("Saturday")
    ana.press("Manage")
    ana.press("Close now")
    ana.press("Close it")
    ana.sees("Final standings")
    ana.press("Bart")
    ana.sees("An unfinished table has no replay.")
    expect(ana.control("Bart's replay")).to_have_count(0)


def test_a_tournament_that_nobody_entered_can_be_deleted(visit):
    ana = guest(visit, "Ana")
    ana.open(f"/tournaments/{ana.api('tournaments/', SHORT)['id']}/").sees("Ana's tournament")
    ana.press("Manage")
    ana.press("Delete")
    ana.press("Delete it")
    ana.sees("None yet")


def test_a_second_entry_says_that_it_does_not_count(visit, server):
    ana = guest(visit, "Ana")
    tournament = ana.api("tournaments/", {**SHORT, "name": "Twice"})
    second = enter(ana, tournament)
    with server.register("second-ana") as account:
        path = f"tournaments/{tournament['id']}/enter/"
        first = account.post(path, json={"code": tournament["join_code"]}).json()["id"]
        account.post(f"games/{first}/leave/").raise_for_status()
    finish(ana, second)
    ana.log_in("second-ana", PASSWORD)
    ana.open().page.get_by_role("link", name="Twice").click()
    ana.sees("This table does not count")
    ana.press("The table that counts")
    ana.sees("The entry was given up.")
