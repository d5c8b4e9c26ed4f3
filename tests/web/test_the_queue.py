"""A tap is never lost, whatever the connection, the login or the other phone does.

These phones have no service worker, as on a home network's plain HTTP.
"""

import re
import time
from collections import Counter
from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.processes import eventually
from tests.support.servers import PASSWORD, Server
from tests.web.visitors import PHONE, Visitor

pytestmark = pytest.mark.standalone

NAMES = ["Ann", "Bob", "Cat", "Dan"]
NO_CONNECTION = "ERR_INTERNET_DISCONNECTED|ERR_FAILED|ERR_NETWORK_CHANGED"
# Delays each request of the API on its way out and back, and loses some answers.
BAD_LINE = """{
  let seed = %(seed)s;
  const dice = () => (seed = (seed * 48271) %% 2147483647) / 2147483647;
  const wait = () => new Promise((done) => setTimeout(done, %(least)s + dice() * %(spread)s));
  const send = fetch;
  window.fetch = async (...request) => {
    await wait();
    const answer = await send(...request);
    await wait();
    if (/changes|sheet/.test(request[0]) && dice() < %(lost)s) throw new TypeError("Lost");
    return answer;
  };
}"""


def with_a_bad_line(visitor, seed=1, least=0, spread=0, lost=0):
    visitor.context.add_init_script(BAD_LINE % locals())
    visitor.page.reload()


def rules_for(cards):
    return {"hand_sizes": cards, "hook": False}


def sheet_of(visitor, cards=(4, 4), names=NAMES):
    visitor.open()
    visitor.become_a_guest("Keeper")
    body = {"names": names, "rules": rules_for(list(cards)), "first_dealer": len(names) - 1}
    game = visitor.api("paper-games/", body)
    visitor.open(f"/games/{game['id']}/").sees("Ann bids")
    return game


def help_out(visitor, game):
    """With the typed code, on the ordinary Join page."""
    visitor.open("/join/")
    visitor.write("Your name", "Helper")
    visitor.write("Code", game["join_code"])
    visitor.press("Join")
    visitor.sees("Ann bids")
    visitor.forgive("404")


@pytest.fixture
def phones(visit):
    one, other = visit(PHONE), visit(PHONE)
    help_out(other, sheet_of(one))
    yield one, other
    for phone in (one, other):
        phone.forgive(NO_CONNECTION)


def numbers(visitor, field):
    return [[cell[field] for cell in row["cells"]] for row in visitor.game("scorecard/")["rounds"]]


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


def test_two_scorers_who_tap_one_bid_put_it_on_one_player(phones):
    one, other = phones
    # The clock stands still, so that a busy machine cannot use up the time for the second tap.
    other.page.clock.set_fixed_time(time.time())
    one.tap_numbers(2)
    other.sees("The other phone has entered 2")
    other.tap_numbers(2)
    other.sees("Bob bids")
    other.press("Undo")
    other.sees("so it stays")
    assert numbers(other, "bid") == [[2, None, None, None]]
    one.tap_numbers(1)
    other.sees("The other phone has entered 1")
    other.page.clock.set_fixed_time(time.time() + 60)
    other.sees("Cat bids")


@pytest.mark.parametrize(("choice", "bid"), [("This phone", 3), ("The other phone", 2)])
def test_a_clash_shows_both_values_and_the_rest_follows(phones, choice, bid):
    one, other = phones
    other.context.set_offline(True)
    one.tap_numbers(2)
    other.tap_numbers(3, 1)
    one.is_saved()
    other.context.set_offline(False)
    other.sees("Which is right?")
    other.page.reload()
    expect(other.page.locator(".unsaved .choice b")).to_have_text(["3", "2"])
    other.page.get_by_role("button", name=choice).click()
    assert numbers(other, "bid") == [[bid, 1, None, None]]


def apart(phones, first, second):
    """Each phone does something while they cannot hear each other. The second is saved last."""
    one, other = phones
    one.is_saved()
    other.context.set_offline(True)
    first(one), second(other)
    one.is_saved()
    other.context.set_offline(False)
    return other


def seat(phone, name):
    phone.more("Someone joins")
    phone.write("Name", name)
    phone.press("Seat them")
    expect(phone.page.locator("dialog")).to_have_count(0)


def test_undoing_a_bid_that_both_tapped_leaves_the_others(phones):
    other = apart(phones, lambda a: a.tap_numbers(1), lambda b: (b.tap_numbers(1), b.press("Undo")))
    assert numbers(other, "bid") == [[1, None, None, None]]


def test_a_rounds_tricks_are_decided_together(phones):
    other = apart(
        phones,
        lambda a: a.tap_numbers(1, 1, 1, 1, 3, 1, 0, 0),
        lambda b: b.tap_numbers(1, 1, 1, 1, 1, 3, 0, 0, 2),
    )
    expect(other.page.locator(".unsaved .choice b")).to_have_text(["1, 3", "3, 1"])
    other.sees("Bob's tricks in round 1")
    other.page.get_by_role("button", name="This phone").click()
    assert (numbers(other, "tricks")[0], numbers(other, "bid")[1][1]) == ([1, 3, 0, 0], 2)


def test_two_newcomers_each_keep_their_own_bid(phones):
    other = apart(
        phones,
        lambda a: (seat(a, "Eve"), a.tap_numbers(3)),
        lambda b: (seat(b, "Fay"), b.tap_numbers(1)),
    )
    other.sees("This phone has seated Fay, and the other phone Eve.")
    other.press("Both have joined")
    game = other.game()
    assert [each["name"] for each in game["seats"][4:]] == ["Eve", "Fay"]
    assert game["round"]["bids"] == [None, None, None, None, 3, 1]


def bob_leaves(phone):
    phone.more("Someone leaves or returns")
    phone.choose("Player", 1)
    phone.press("Save")


@pytest.mark.parametrize("way_out", ["Bob does play round 1", "Save as a game of my own"])
def test_a_round_with_someone_whom_the_other_phone_sent_away_is_not_lost(phones, way_out):
    other = apart(phones, bob_leaves, lambda b: b.tap_numbers(1, 2, 0, 1, 1, 3, 0, 0))
    other.sees("Bob does not play round 1")
    other.press(way_out)
    other.sees("Round 2 of 2")
    assert other.game("scorecard/")["totals"] == [11, -1, 10, -1]


def test_taps_after_the_other_phone_stopped_the_game_can_resume_it(phones):
    phones[0].tap_numbers(1, 2, 0, 1, 1, 3, 0, 0)
    phones[1].sees("Round 2 of 2")
    phones[1].page.reload()
    phones[1].sees("Bob bids")
    other = apart(
        phones, lambda a: (a.more("Stop here"), a.press("Stop")), lambda b: b.tap_numbers(2)
    )
    other.press("The game goes on")
    assert other.game()["round"]["bids"] == [None, 2, None, None]


def test_a_penalty_that_both_phones_gave_is_pointed_out(phones):
    def punish(phone):
        phone.more("Penalty or bonus")
        phone.write("Points", 5)
        phone.write("Reason", "Revoke")
        phone.press("Save")

    other = apart(phones, punish, punish)
    other.sees("Ann has got \u22125 twice")
    other.press("Check it")
    other.press("Remove")
    assert other.game("scorecard/")["totals"] == [-5, 0, 0, 0]


def test_a_finger_that_bounces_bids_once(visit):
    scorer = visit(PHONE)
    sheet_of(scorer)
    # Both clicks are made in one step, so that a busy machine cannot put time between them.
    scorer.page.evaluate("""() => {
      const clicks = [1, 2].map((detail) => new MouseEvent("click", { detail }));
      for (const click of clicks) document.querySelectorAll(".number")[2].dispatchEvent(click);
    }""")
    assert numbers(scorer, "bid") == [[2, None, None, None]]


def test_dialogs_are_saved_although_the_other_phone_went_on(phones):
    one, other = phones
    one.tap_numbers(1, 2, 0, 1, 1, 3, 0, 0)
    other.press("Correct round 1")
    one.tap_numbers(2)
    one.is_saved()
    other.write("Cat: bid", 1)
    other.press("Save")
    other.more("Penalty or bonus")
    one.tap_numbers(1)
    other.write("Points", 5)
    other.write("Reason", "Revoke")
    other.press("Save")
    one.is_saved()
    assert numbers(other, "bid") == [[1, 2, 1, 1], [None, 2, 1, None]]
    assert other.game("scorecard/")["totals"] == [6, -1, -1, -1]


def test_undo_takes_back_this_phones_change_and_asks_before_it_erases_a_correction(phones):
    one, other = phones
    one.tap_numbers(1, 2)
    other.page.get_by_role("button", name="Bob: bid 2").wait_for()
    other.press("Ann: bid 1")
    other.tap_numbers(3)
    one.page.get_by_role("button", name="Ann: bid 3").wait_for()
    one.press("Undo")
    one.sees("Took back: Bob's bid in round 1: 2")
    assert numbers(one, "bid") == [[3, None, None, None]]
    one.press("Undo")
    expect(one.page.locator(".unsaved .choice b")).to_have_text(["empty", "3"])
    one.page.get_by_role("button", name="The other phone").click()
    assert numbers(one, "bid") == [[3, None, None, None]]
    one.more("History")
    one.sees("by Helper")
    one.sees("Ann's bid in round 1: 1 → 3")


def test_what_the_server_refuses_is_kept_until_it_is_mended(phones):
    one, other = phones
    one.tap_numbers(1, 1, 1, 1)
    other.sees("Ann bid 1, and won")
    other.context.set_offline(True)
    one.tap_numbers(3)
    other.press("Bob: no tricks entered yet")
    other.tap_numbers(2)
    one.is_saved()
    other.context.set_offline(False)
    other.sees("The tricks add up to 5")
    other.page.reload()
    other.sees("Bob's tricks in round 1: 2")
    other.press("Ann: won 3")
    other.tap_numbers(1)
    assert numbers(other, "tricks") == [[1, 2, None, None]]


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


def test_a_scorer_who_was_removed_meanwhile_saves_a_game_of_their_own(phones):
    one, other = phones
    address = other.page.url
    other.context.set_offline(True)
    other.tap_numbers(1, 2, 0, 1, 1, 3, 0, 0)
    other.more("Someone joins")
    other.write("Name", "Eve")
    other.press("Seat them")
    other.tap_numbers(2)
    one.press("Share")
    one.page.get_by_text("Let someone else keep score too").click()
    one.sees("Helper")
    one.press("Remove")
    expect(one.page.get_by_text("Helper")).to_be_hidden()
    other.context.set_offline(False)
    other.sees("The server did not save this")
    other.press("Save as a game of my own")
    expect(other.page).not_to_have_url(address)
    other.is_saved()
    assert numbers(other, "bid") == [[1, 2, 0, 1, None], [2, None, None, None, None]]
    assert other.game("scorecard/")["totals"] == [11, -1, 10, -1, 0]
    other.forgive("404")


# Taps the key for the question on the screen, in one step, so that the test knows what was asked.
TAP = """([heard, slip]) => {
  const heading = document.querySelector(".keys h2")?.textContent;
  const asked = document.querySelector(".keys").dataset.asks;
  if (!heading || document.querySelector("dialog")) return null;
  const value = asked.startsWith("bid") && slip ? (heard[asked] + 1) % 3 : heard[asked];
  document.querySelectorAll(".keypad .number")[value].click();
  return [asked, value];
}"""


def settle_a_clash(phone, random, shown):
    question = phone.page.evaluate(
        """(mine) => {
          const choices = [...document.querySelectorAll(".unsaved .choice")];
          const texts = [...document.querySelectorAll(".unsaved li, .unsaved .choice b")];
          choices[mine ? 0 : 1]?.click();
          return choices.length ? texts.map((each) => each.textContent) : null;
        }""",
        random.random() < 0.5,
    )
    if question:
        *labels, ours, theirs = question
        for label, *both in zip(labels, ours.split(", "), theirs.split(", "), strict=True):
            name, round = re.fullmatch(r"(\w+)'s bid in round (\d+)", label).groups()
            shown.append((f"bid-{round}-{NAMES.index(name)}", set(map(int, both))))


def times_written(history):
    return Counter(
        f"{field}-{part['number']}-{seat}"
        for revision in history["results"]
        for part in revision["changes"]
        for seat, entry in enumerate(part["after"]["entries"])
        for field in ("bid", "tricks")
        if entry[field] != (part["before"] and part["before"]["entries"][seat][field])
    )


@pytest.mark.parametrize("seed", [1])
def test_with_two_phones_on_a_bad_line_every_tap_lands_once_or_is_asked_about(
    browser, tmp_path, seed
):
    random, rounds = Random(seed), range(1, 7)
    heard = {}
    for number in rounds:
        winners = random.choices(range(4), k=3)
        for seat in range(4):
            heard[f"bid-{number}-{seat}"] = random.randrange(3)
            heard[f"tricks-{number}-{seat}"] = winners.count(seat)
    taps, shown, restarts = set(), [], [12, 45]
    with Server(tmp_path) as server:
        phones = [Visitor(browser, server.url, **PHONE) for _ in range(2)]
        help_out(phones[1], sheet_of(phones[0], [3] * len(rounds)))
        for at, phone in enumerate(phones):
            with_a_bad_line(phone, seed=seed * 7919 + at, spread=250, lost=0.25)

        def is_over():
            for phone in random.sample(phones, 2):
                settle_a_clash(phone, random, shown)
                if random.random() < 0.7 and (
                    tap := phone.page.evaluate(TAP, [heard, random.random() < 0.25])
                ):
                    taps.add(tuple(tap))
                    is_over.count += 1
                time.sleep(random.random() / 6)
            if restarts and is_over.count >= restarts[0]:
                restarts.pop(0)
                server.kill()
                for phone in phones:
                    taps.update(
                        map(tuple, filter(None, [phone.page.evaluate(TAP, [heard, False])]))
                    )
                server.start()
                random.choice(phones).page.reload()
                for phone in phones:
                    phone.page.locator(".keypad").wait_for()
            return all(
                each.is_done and each.page.locator(".save-state.saved").count() for each in phones
            )

        is_over.count = 0
        eventually(is_over, "the game to be saved on both phones", timeout=240)
        game = phones[0].game()
        writes = times_written(phones[0].api(f"paper-games/{game['id']}/history/?page_size=200"))
        written = {
            f"{field}-{number}-{seat}": value
            for field in ("bid", "tricks")
            for number, row in enumerate(numbers(phones[0], field), 1)
            for seat, value in enumerate(row)
        }
        for phone in phones:
            totals = [str(seat["total"]).replace("-", "\u2212") for seat in game["seats"]]
            expect(phone.page.locator(".scorecard tfoot td")).to_have_text(totals)
            assert [error for error in phone.errors if "Failed to load" not in error] == []
            phone.context.close()

    assert shown
    assert not restarts
    for cell, value in taps:
        assert written[cell] == value or any(cell == at and value in both for at, both in shown)
    assert set(written.items()) <= taps
    # A cell is written once, and again only where a clash was decided against what it held.
    assert sum(writes.values()) - len(written) <= len(shown)
    assert writes.keys() == written.keys()
    assert {cell for cell, count in writes.items() if count > 1} <= {cell for cell, _ in shown}
