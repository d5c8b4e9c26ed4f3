from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.web.visitors import PHONE, ranking

pytestmark = pytest.mark.standalone

SCRIPT = "<script>alert(1)</script>"


def test_a_guest_plays_a_whole_game_reviews_it_and_keeps_it(visit):
    ana = visit().open()
    ana.press("Play now")
    ana.sees("Blind round")
    expect(ana.page.locator(".seats .card")).to_have_count(3)
    expect(ana.page.locator(".hand .card")).to_have_accessible_name(
        "Your card, which only the others can see"
    )
    ana.play_to_the_end()
    game = ana.game()
    assert ana.places() == ranking(game)
    shown = ana.page.locator(".scorecard tbody td .unseen").all_text_contents()
    cells = [cell for row in ana.game("scorecard/")["rounds"] for cell in row["cells"]]
    assert shown == [f"bid {c['bid']}, won {c['tricks']}, total {c['total']}" for c in cells]

    # Always making the highest bid leaves mistakes to find.
    ana.press("Review")
    ana.page.locator(".replay .games button").first.click()
    ana.sees("This cost about")
    worst = ana.game("review/")["mistakes"][0]["move_number"]
    hands = ana.game(f"positions/{worst}/")["hands"]
    expect(ana.page.locator(".open-hand .card")).to_have_count(sum(map(len, hands)))
    ana.page.keyboard.press("ArrowRight")
    ana.page.wait_for_url(f"**?move={worst + 1}")

    ana.open("/login/new/")
    ana.write("Username", "ana")
    ana.write("Password", "hearts-are-trumps")
    ana.press("Create the account")
    ana.sees("Finished")
    elsewhere = visit(PHONE).open("/login/")
    elsewhere.write("Username", "ana")
    elsewhere.write("Password", "hearts-are-trumps")
    elsewhere.page.keyboard.press("Enter")
    elsewhere.press("Stats")
    expect(elsewhere.page.locator(".tile").first).to_have_text("1Games")


def test_two_browsers_meet_through_an_invitation_and_a_name_stays_text(visit):
    ana, bart = visit(), visit(PHONE)
    ana.new_game(bots=0, Largest_hand=2)
    bart.open(ana.page.get_by_label("Invitation link").input_value())
    bart.write("Your name", SCRIPT)
    bart.press("Join")
    ana.sees(SCRIPT)
    ana.press("Add a bot")
    ana.page.get_by_role("button", name="Strong").click()
    bart.page.locator(".seats").wait_for()
    while not (ana.is_done and bart.is_done):
        for person in (ana, bart):
            if person.choices.count():
                person.move()
        ana.page.wait_for_timeout(50)
    assert ana.places() == bart.places() == ranking(ana.game())
    assert SCRIPT in dict(ana.places())
    assert ana.page.locator("main script").count() == 0

    finished = ana.page.url
    ana.press("Rematch")
    bart.press("The rematch has begun. Join it")
    for person in (ana, bart):
        person.page.locator(".seats").wait_for()
    assert ana.page.url == bart.page.url != finished


def test_a_whole_game_can_be_played_by_keyboard(visit):
    ana = visit()
    ana.new_game(Largest_hand=2, Blind_rounds="false")
    ana.await_turn()
    while not ana.page.locator("[data-move]:focus").count():
        ana.page.keyboard.press("Tab")
    while ana.await_turn():
        ana.page.wait_for_timeout(360)
        ana.page.keyboard.press("ArrowRight")
        expect(ana.page.locator("[data-move]:focus")).to_have_count(1)
        ana.page.keyboard.press("Enter")
    assert ana.game()["status"] == "finished"


def test_only_legal_choices_are_enabled_and_the_hook_says_why(visit):
    ana, hooks = visit(), 0
    ana.new_game(Smallest_hand=4, Largest_hand=7, Hand_sizes="up")
    while not hooks and ana.await_turn():
        view = ana.game()
        legal = [f"bid-{bid}" for bid in view["me"]["legal_bids"]] or view["me"]["legal_cards"]
        assert {choice.get_attribute("data-key") for choice in ana.choices.all()} == set(legal)
        if (hooked := view["round"]["hooked_bid"]) is not None:
            expect(ana.control(f"Bid {hooked}")).to_be_disabled()
            ana.sees(f"The hook forbids {hooked}")
            hooks += 1
        ana.move()
    assert hooks


def test_a_finished_trick_stays_to_be_read_and_can_be_recalled(visit):
    ana = visit(pace=1)
    ana.new_game(Smallest_hand=2, Largest_hand=2)
    for _ in ("bid", "card"):
        ana.await_turn()
        ana.move()
    ana.sees("the trick")
    played = ana.page.locator(".seats .card").evaluate_all("all => all.map(card => card.ariaLabel)")
    assert len(played) == 3
    ana.await_turn()
    ana.press("Last trick")
    assert (
        ana.page.locator(".seats .card").evaluate_all("all => all.map(card => card.ariaLabel)")
        == played
    )


@pytest.mark.parametrize(("seats", "cards"), [(3, 17), (6, 8), (12, 4)])
def test_any_table_fits_a_small_phone(visit, seats, cards):
    ana = visit(PHONE, color_scheme="dark", reduced_motion="reduce")
    ana.new_game("W" * 64, seats, seats - 1, Smallest_hand=cards)
    ana.await_turn()
    assert ana.fits_the_screen()
    boxes = [card.bounding_box() for card in ana.page.locator(".hand .card").all()]
    assert len(boxes) == cards
    assert all(box["x"] >= 0 and box["x"] + box["width"] <= 360 for box in boxes)
    assert all(abs(b["x"] - a["x"]) >= 28 for a, b in pairwise(boxes))
