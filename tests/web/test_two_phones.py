"""Two scorers of one sheet: what merges, what is asked, and the ways out of a refusal."""

import time

import pytest
from playwright.sync_api import expect

from tests.web.sheets import NO_CONNECTION, help_out, numbers, sheet_of
from tests.web.visitors import PHONE

pytestmark = pytest.mark.standalone


@pytest.fixture
def phones(visit):
    one, other = visit(PHONE), visit(PHONE)
    help_out(other, sheet_of(one))
    yield one, other
    for phone in (one, other):
        phone.forgive(NO_CONNECTION)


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
