import pytest
from playwright.sync_api import expect

from tests.support.processes import eventually
from tests.web.visitors import PHONE

pytestmark = pytest.mark.standalone

DAY = 86400


def sit_together(*people, **settings):
    """A game of these visitors and enough bots for three seats. Returns its path."""
    body = {"seats": 3, "bots": ["easy"] * (3 - len(people)), **settings}
    game = people[0].api("games/", body)
    for person in people[1:]:
        person.api("games/join/", {"code": game["join_code"]})
    return f"games/{game['id']}/"


def guests(visit, *names):
    people = [visit(PHONE) for _ in names]
    for person, name in zip(people, names, strict=True):
        person.become_a_guest(name)
    return people


def move_by_api(path, people):
    for person in people:
        view = person.api(path)
        moves = [{"bid": bid} for bid in view["me"]["legal_bids"]]
        if moves := moves or [{"card": card} for card in view["me"]["legal_cards"]]:
            return person.api(f"{path}moves/", {"move_number": view["move_number"], **moves[0]})
    return view


def play_until(path, people, reached):
    view = people[0].api(path)
    while not reached(view):
        view = move_by_api(path, people)
    return view


def test_a_slow_game_is_made_short_and_friends_are_invited_by_name(visit):
    ana, bart, cis = guests(visit, "Ana", "Bart", "Cis")
    sit_together(ana, bart, cis)
    ana.open("/new/")
    ana.choose("Bots", 1)
    ana.choose("Time for a turn", DAY)
    ana.sees("This game takes 660 turns.")
    ana.press("Make it 5 rounds")
    ana.sees("This game takes 76 turns.")
    ana.press("Create the game")
    game = ana.game()
    assert (game["hand_sizes"], game["wait_when_away"]) == ([5, 4, 3, 2, 1], True)
    assert ana.api("me/")["auto_play"]

    bart.open().sees("My games")
    ana.press("Invite Bart")
    ana.press("Invite Cis")
    bart.sees("Ana invites you to a game")
    bart.press("Accept")
    bart.sees("Waiting for players")
    cis.open(ana.page.url).press("Decline")
    ana.sees("Declined")
    cis.sees("You have declined")
    cis.press("Accept")
    for person in (ana, bart, cis):
        person.page.locator(".seats").wait_for()
    cis.forgive("404")


def test_a_waiting_rooms_own_address_says_to_ask_for_the_invitation(visit):
    (ana,) = guests(visit, "Ana")
    path = f"/games/{ana.api('games/', {'seats': 3})['id']}/"
    for friend in (visit(PHONE), *guests(visit, "Bart")):
        friend.open(path).sees("ask whoever sent it for the invitation link")
        friend.forgive("401|404")


def test_a_returning_player_catches_up_chooses_a_card_and_goes_to_the_next_game(visit):
    ana, *_ = people = guests(visit, "Ana", "Bart", "Cis")
    rules = {"hand_sizes": [3]}
    path, other = (sit_together(*people, turn_seconds=DAY, rules=rules) for _ in range(2))
    play_until(other, people, lambda view: view["round"]["turn"] == 0)
    view = play_until(
        path, people, lambda view: view["round"]["turn"] == 1 and view["move_number"] > 3
    )
    with ana.page.expect_response("**/seen/"):
        ana.open(f"/{path}")
    news = ana.page.get_by_label("Since your last look")
    expect(news).to_contain_text(f"Cis bid {view['round']['bids'][2]}.")
    ana.page.set_viewport_size({"width": 360, "height": 640})
    assert ana.page.evaluate("document.documentElement.scrollHeight <= innerHeight")

    card = ana.api(path)["me"]["hand"][0]
    ana.page.locator(f".hand [data-key='{card}']").click(position={"x": 10, "y": 20})
    eventually(lambda: ana.api(path)["me"]["next_card"] == card, "the choice")
    ana.page.reload()
    expect(ana.page.locator(".hand .next")).to_have_attribute("data-key", card)
    expect(news).to_have_count(0)

    # A choice on another device shows when she comes back to this one.
    last = ana.api(path)["me"]["hand"][-1]
    ana.api(f"{path}next-card/", {"move_number": view["move_number"], "card": last}, "PUT")
    ana.page.evaluate("dispatchEvent(new Event('focus'))")
    expect(ana.page.locator(".hand .next")).to_have_attribute("data-key", last)

    # On a slow line a tap shows at once, and the last one wins.
    held = []
    ana.page.route("**/next-card/", lambda route: held.append(route), times=1)
    for each in (last, card):
        with ana.single_tap():
            ana.page.locator(f".hand [data-key='{each}']").click(position={"x": 10, "y": 20})
    expect(ana.page.locator(".hand .next")).to_have_attribute("data-key", card)
    held[0].continue_()
    eventually(lambda: ana.api(path)["me"]["next_card"] == card, "the last choice")

    ana.press("Next game (1)")
    ana.page.wait_for_url(f"**/{other}")
    assert ana.await_turn()


def test_a_card_that_is_chosen_in_advance_is_played_without_another_tap(visit):
    ana, bart, cis = people = guests(visit, "Ana", "Bart", "Cis")
    path = sit_together(*people, rules={"hand_sizes": [1], "blind": False})
    play_until(path, people, lambda view: view["round"]["turn"] != 0)
    ana.open(f"/{path}").page.locator(".hand .card").click()
    ana.sees("next, if it is legal")
    while (view := ana.api(path))["status"] == "playing":
        bids = view["round"]["phase"] == "bidding"
        move_by_api(path, people if bids else [bart, cis])
    ana.page.locator(".places").wait_for()


def test_a_silent_stranger_gets_a_clock_and_being_away_stops_a_slow_one(visit):
    ana, bart = people = guests(visit, "Ana", "Bart")
    public = sit_together(*people, public=True)
    slow = sit_together(*people, turn_seconds=DAY)
    for path in (public, slow):
        play_until(path, [ana], lambda view: view["round"]["turn"] == 1)
    ana.open(f"/{public}").press("Options")
    ana.press("Start a clock")
    ana.sees("Bart is told, and gets 3 minutes for this move.")
    ana.press("Start it")
    expect(ana.page.locator(".turn .countdown")).to_be_visible()
    bart.open(f"/{public}").sees("The table has started a clock.")

    ana.open(f"/{slow}").page.locator(".turn .countdown").wait_for()
    bart.open("/account/").choose("Away for", 30)
    bart.press("Stop my clocks")
    ana.sees("Bart is away until")
    bart.open().press("I am back")
    expect(ana.page.locator(".turn .countdown")).to_have_text("23 hours")


def test_someone_who_loses_their_seat_or_their_table_is_told(visit):
    ana, bart, cis = guests(visit, "Ana", "Bart", "Cis")
    path = sit_together(ana, bart, cis, seats=4, public=True)
    for person in (bart, cis):
        person.open(f"/{path}").sees("Invite with this link")
    ana.api(f"me/blocks/{bart.api('me/')['id']}/", {}, "PUT")
    bart.sees("You no longer have a seat")
    bart.control("Take a seat").wait_for()
    ana.api(f"{path}cancel/", {})
    cis.sees("The host called it off.")
    cis.page.reload()
    cis.sees("The host called it off.")
