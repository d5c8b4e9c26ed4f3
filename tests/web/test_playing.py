from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.web.visitors import PHONE, SIDEWAYS, ranking

pytestmark = pytest.mark.standalone

SCRIPT = "<script>alert(1)</script>"


def test_a_guest_plays_a_whole_game_reviews_it_and_keeps_it(visit):
    ana = visit(pace=0, reduced_motion="reduce").open()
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

    # Nine rounds of the highest bid leave mistakes to find, whatever the deal.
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
    bot = ana.game()["seats"][2]
    expect(bart.page.get_by_title(bot["name"]).first).to_have_text(bot["bot_name"])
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
    ana.sees("Invited, no answer yet")
    bart.press("Accept a rematch with Ana")
    for person in (ana, bart):
        person.page.locator(".seats").wait_for()
    assert ana.page.url == bart.page.url != finished


def test_a_whole_game_can_be_played_by_keyboard(visit):
    ana = visit()
    ana.new_game(Largest_hand=2, Blind_rounds=False)
    while ana.await_turn():
        ana.page.keyboard.press("ArrowRight")
        expect(ana.page.locator("[data-move]:focus")).to_have_count(1)
        with ana.single_tap():
            ana.page.keyboard.press("Enter")
    assert ana.game()["status"] == "finished"


def test_only_legal_choices_are_enabled_and_the_hook_says_why(visit, invite):
    ana, hooked = visit(), None
    # Ana deals one of these three rounds, and the others bid nothing before her.
    friends = invite(ana, rules={"min_cards": 2, "max_cards": 3})
    while hooked is None:
        friends.move()
        assert ana.await_turn()
        view = ana.game()
        legal = [f"bid-{bid}" for bid in view["me"]["legal_bids"]] or view["me"]["legal_cards"]
        assert {choice.get_attribute("data-key") for choice in ana.choices.all()} == set(legal)
        if (hooked := view["round"]["hooked_bid"]) is None:
            ana.move_and_wait()
    expect(ana.control(f"Bid {hooked}")).to_be_disabled()
    ana.sees(f"The hook forbids {hooked}")


# The page times itself, so a slow test cannot miss the moment.
TIME_THE_TRICK = """() => new MutationObserver(() => {
    const cards = [...document.querySelectorAll(".seats .card")].map(card => card.ariaLabel);
    if (cards.length === 3) window.trick ??= { cards, from: performance.now() };
    else if (window.trick) trick.shown ??= performance.now() - trick.from;
}).observe(document.querySelector(".seats"), { childList: true })"""


def test_a_finished_trick_stays_for_players_and_spectators_and_can_be_recalled(visit, invite):
    ana, spectator = visit(pace=1), visit(pace=1)
    friends = invite(ana, rules={"min_cards": 2, "max_cards": 2}, public=True)
    spectator.open(ana.page.url).page.locator(".seats").wait_for()
    for person in (ana, spectator):
        person.page.evaluate(TIME_THE_TRICK)
    for _ in ("bid", "card"):
        friends.move()
        ana.move_and_wait()
    friends.move()
    for person in (ana, spectator):
        expect(person.control("Last trick")).to_be_enabled()
        assert person.page.evaluate("trick.shown") > 750
    assert spectator.page.locator(".hand").count() == 0
    ana.await_turn()
    ana.press("Last trick")
    recalled = ana.page.locator(".seats .card").evaluate_all("all => all.map(c => c.ariaLabel)")
    assert recalled == ana.page.evaluate("trick.cards")


def test_a_player_leaves_and_takes_their_seat_back(visit, invite):
    ana = visit(PHONE)
    friends = invite(ana, rules={"min_cards": 3}, turn_seconds=3600)
    table = ana.page.url
    ana.press("Options")
    ana.press("Leave the game")
    ana.page.get_by_role("button", name="Leave", exact=True).click()
    ana.sees("My games")
    ana.open(table).sees("A bot has your seat")
    assert ana.choices.count() == 0
    ana.press("A bot has your seat. Take it back")
    expect(ana.page.locator(".away")).to_have_count(0)
    friends.move()
    ana.await_turn()
    expect(ana.page).to_have_title("Your turn · Oh Hell")
    expect(ana.page.locator(".own .countdown")).to_be_visible()


def test_the_end_of_a_game_closes_its_options(visit, invite):
    ana = visit()
    friends = invite(ana)
    ana.press("Options")
    friends.leave()
    ana.api(f"{friends.path}leave/", {})
    ana.sees("This game was cancelled")
    expect(ana.page.locator("dialog")).to_have_count(0)


def test_a_guest_is_pointed_to_the_rules_once(visit, invite):
    ana = visit(PHONE)
    invite(ana)
    ana.press("Read the rules")
    expect(ana.page.locator("dialog .how-to")).to_be_visible()
    ana.page.reload()
    ana.page.locator(".seats").wait_for()
    assert ana.page.locator(".welcome").count() == 0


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
    ana.move()
    ana.await_turn()
    ana.page.set_viewport_size(SIDEWAYS["viewport"])
    assert ana.fits_the_screen()
    expect(ana.page.locator(".hand .card").last).to_be_in_viewport(ratio=0.9)
    expect(ana.page.locator(".plate").last).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize(("seats", "width"), [(3, 360), (7, 1280)])
def test_cards_lie_before_their_players_on_a_screen_that_is_too_low(visit, seats, width):
    ana = visit({"viewport": {"width": width, "height": 500}})
    ana.become_a_guest()
    table = {"seats": seats, "bots": ["easy"] * (seats - 1), "rules": {"min_cards": 3}}
    ana.open(f"/games/{ana.api('games/', table)['id']}/").await_turn()
    own, other = (ana.page.locator(".seat .slot").nth(at).bounding_box() for at in (0, 1))
    assert own["y"] > other["y"]
