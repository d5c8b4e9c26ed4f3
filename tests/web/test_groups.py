"""A family's group, started and run on phones, without the admin."""

from itertools import count

import pytest
from playwright.sync_api import expect

from tests.support.servers import PASSWORD
from tests.web.visitors import PHONE

pytestmark = pytest.mark.standalone

FAMILY = ["Ana de Vries", "Bart", "Mama", "Oma"]
NUMBERS = count(1)


def standings(visitor):
    rows = visitor.page.get_by_role("table", name="Standings").locator("tbody th")
    rows.first.wait_for()
    return rows.all_inner_texts()


def invitation(organiser):
    organiser.press("Invite")
    organiser.sees("Each person picks their name")
    link = organiser.page.get_by_label("Invitation link").input_value()
    organiser.press("Close")
    return link


def join_as(visitor, link, name, username):
    visitor.open(link).sees("Who are you?")
    visitor.press(name)
    visitor.sees(f"You join as {name}")
    visitor.page.locator("#register_username").fill(username)
    visitor.page.locator("#register_password").fill(PASSWORD)
    visitor.press("Create account and join")
    visitor.page.wait_for_url("**/league/*/")


def tap_member(visitor, name):
    visitor.page.locator(".games button").filter(has_text=name).first.click()


@pytest.fixture
def ana(visit, server):
    """The organiser of a group with one game, on the group's page."""
    username = f"founder{next(NUMBERS)}"
    with server.register(username) as client:
        body = {"name": "De Vries", "members": FAMILY, "my_name": FAMILY[0]}
        club = client.post("clubs/", json=body).raise_for_status().json()
        body = {"names": FAMILY, "totals": [10, 40, 30, 20], "season": club["season"]}
        client.post("paper-games/", json=body).raise_for_status()
    visitor = visit(PHONE)
    visitor.log_in(username, PASSWORD)
    visitor.press("De Vries")
    visitor.sees("Latest games")
    return visitor


def test_a_guests_game_becomes_a_group_in_which_a_second_person_claims_their_name(visit):
    ana = visit(PHONE, timezone_id="Europe/Brussels")
    ana.start_sheet(*FAMILY, largest_hand=1)
    ana.tap_numbers(0, 0, 0, 0, 1, 0, 0, 0)
    ana.sees("Start a group with these players")
    ranked = [name for name, _ in ana.places()]
    ana.press("Start a group with these players")
    ana.write("Name of the group", "De Vries")
    ana.choose("Which one are you?", "Ana de Vries")
    ana.write("Username", "ana-dv")
    ana.write("Password", PASSWORD)
    ana.sees("Your games so far come along")
    ana.press("Start the group")
    ana.sees("Latest games")
    assert sorted(standings(ana)) == FAMILY
    assert standings(ana)[-1] == ranked[-1]
    assert ana.fits_the_screen()
    (club,) = ana.api("clubs/")["results"]
    assert ana.api(f"clubs/{club['id']}/")["time_zone"] == "Europe/Brussels"

    bart = visit(PHONE)
    join_as(bart, invitation(ana), "Bart", "bartje")
    bart.sees("Head to head")
    expect(bart.page.get_by_role("table", name="Standings").locator(".own th")).to_have_text("Bart")
    profile = bart.api("me/")
    assert profile["name"] == "Bart"
    assert bart.api(f"players/{profile['id']}/statistics/")["games"] == 1

    # Next week, the second person keeps the score, and it counts by itself.
    bart.press("Keep score")
    bart.press("Mama")
    bart.sees("Players, clockwise")
    bart.press("Start")
    bart.sees("Counts for De Vries")
    ana.page.reload()
    ana.sees("Under way")
    assert ana.page.locator("section:has(h2:text('Latest games')) li").count() == 1


def test_what_was_typed_survives_a_refusal_and_logging_in(visit, server):
    server.register("has-an-account").close()
    visitor = visit(PHONE).open("/league/")
    visitor.sees("Log in to see your groups")
    visitor.press("Start a group")
    visitor.write("Name of the group", "Pub")
    visitor.write("Your name", "Kim")
    visitor.write("The others", "Lou, Max\nNoor")
    visitor.write("Username", "has-an-account")
    visitor.write("Password", PASSWORD)
    visitor.press("Start the group")
    visitor.sees("username")
    expect(visitor.page.locator(".problem")).not_to_be_empty()
    visitor.forgive("400|409")
    visitor.page.locator("main").get_by_role("link", name="Log in").click()
    visitor.sees("Forgot your password?")
    visitor.write("Username", "has-an-account")
    visitor.write("Password", PASSWORD)
    visitor.page.keyboard.press("Enter")
    visitor.press("Start the group")
    visitor.sees("No game counts yet")
    visitor.press("Members")
    expect(visitor.page.locator(".games b")).to_have_text(["Kim", "Lou", "Max", "Noor"])


def test_the_wrong_name_is_given_back_and_picked_again(ana, visit):
    link, mama = invitation(ana), visit(PHONE)
    join_as(mama, link, "Oma", "mama-1")
    mama.press("Members")
    mama.sees("The account mama-1 became Oma")
    mama.press("Undo")
    mama.sees("Undo this?")
    mama.press("Undo")
    mama.sees("You are in no group yet")
    mama.open(link).press("Mama")
    # What the group's page was still fetching for use offline is no longer hers to see.
    mama.forgive("404")
    mama.press("Accept as mama-1")
    own = mama.page.get_by_role("table", name="Standings").locator(".own th")
    expect(own).to_have_text("Mama")
    mama.open(link).sees("You are in this group already")
    expect(mama.page.locator(".choices a")).to_have_text(["Bart", "Oma", "I am not on the list"])


def test_an_earlier_game_is_brought_in_once_its_names_are_confirmed(ana, visit):
    join_as(visit(PHONE), invitation(ana), "Mama", "mama-2")
    ana.api("paper-games/", {"names": ["Mama", "Bartje", "Tom"], "totals": [90, 2, 1]})
    ana.press("Add an earlier game")
    ana.sees("Mama 90")
    ana.press("Add")
    ana.sees("A member with an account has this name too")
    for label, member in [
        ("Mama 90", "Mama"),
        ("Bartje 2", "Bart"),
        ("Tom 1", "Add as a new member"),
    ]:
        expect(ana.page.get_by_label(label)).to_have_value("")
        ana.page.get_by_label(label).select_option(label=member)
    ana.press("Count it")
    ana.sees("Mama 90, Bart 2, Tom 1")
    assert standings(ana)[0] == "Mama"


def test_an_organiser_voids_restores_merges_and_starts_a_season(ana):
    ana.press("More")
    ana.sees("Dispute")
    ana.press("Void")
    ana.write("Reason", "A <b>trial</b>")
    ana.press("Void")
    ana.sees("voided: A <b>trial</b>")
    ana.sees("No game counts yet")
    ana.press("More")
    ana.press("Let it count again")
    assert standings(ana) == ["Bart", "Mama", "Oma", "Ana de Vries"]

    ana.press("Members")
    ana.write("New members", "Moeke")
    ana.press("Add")
    tap_member(ana, "Moeke")
    ana.sees("Their own link")
    ana.press("Merge with another name")
    ana.page.get_by_label("Moeke is also").select_option(label="Mama")
    ana.press("Merge")
    ana.sees("Mama was merged into Moeke")
    ana.page.go_back()
    ana.sees("Bart 40, Moeke 30")

    ana.press("Settings")
    ana.sees("No first or last day")
    ana.press("Change the rules")
    ana.page.get_by_label("Kachuful").check()
    ana.sees("Usual number of players")
    ana.press("Save")
    ana.press("New season")
    ana.write("Name", "Next")
    ana.write("First day", "2098-01-01")
    ana.sees("Without one, it runs until")
    ana.press("Save")
    ana.sees("Until 31 Dec 2097")
    ana.sees("Kachuful")
    assert ana.fits_the_screen()


def test_an_outsider_gets_no_link_to_a_game_that_they_cannot_open(ana, visit):
    games = "section:has(h2:text('Latest games')) li"
    expect(ana.page.locator(f"{games} a")).to_have_count(1)
    league_page = ana.page.url
    ana.press("Settings")
    ana.tick("Public page")
    ana.press("Save")
    ana.sees("Saved.")
    outsider = visit(PHONE).open(league_page)
    outsider.sees("Bart 40")
    expect(outsider.page.locator(games)).to_have_count(1)
    expect(outsider.page.locator(f"{games} a")).to_have_count(0)


def test_a_member_who_claimed_their_name_finds_their_table(ana, visit):
    bart = visit(PHONE)
    join_as(bart, invitation(ana), "Bart", "bart-night")
    (league,) = ana.api("leagues/")["results"]
    members = ana.api(f"clubs/{league['club']['id']}/members/")["results"]
    body = {"members": [member["member_id"] for member in members]}
    ana.api(f"seasons/{league['current_season']}/nights/", body)
    bart.open("/league/").sees("My next table")
    bart.press("Score this table")
    bart.sees("Counts for De Vries")
    bart.open("/league/").press("Go to the table")
    seated = {seat["player_id"] for seat in bart.game()["seats"]}
    assert seated == {member["player_id"] for member in members}


def test_a_member_finds_the_groups_online_table_and_takes_a_seat(ana, visit):
    bart = visit(PHONE)
    join_as(bart, invitation(ana), "Bart", "bart-online")
    ana.press("Play online")
    ana.choose("Seats", 2)
    ana.sees("The rules of De Vries")
    ana.press("Create the game")
    ana.sees("This game counts for your group")
    bart.page.reload()
    bart.sees("1 seat free")
    bart.page.get_by_text("1 seat free").click()
    bart.press("Take a seat")
    bart.page.locator(".seats").wait_for()
    assert (bart.game()["status"], bart.game()["started_for_club"]) == ("playing", True)


NOBODY_PLAYED = """
from games.leagues import models, voiding

result = models.Result.objects.get(game="{id}")
result.game.seats.update(forfeited=True)
voiding.void(result, "Nobody played the game.")
"""


def league_of(visitor):
    return visitor.api(f"leagues/{visitor.page.url.split('/')[4]}/")


def test_only_an_organiser_voids_a_stalled_game(ana, visit):
    bart = visit(PHONE)
    join_as(bart, invitation(ana), "Bart", "bart-stalls")
    game = ana.api("games/", {"seats": 2, "season": league_of(ana)["current_season"]})
    bart.api(f"games/{game['id']}/join/", {})
    for visitor in (bart, ana):
        visitor.page.reload()
        visitor.sees("Under way")
    expect(bart.control("Void")).to_be_hidden()
    expect(ana.page.locator(".badge").get_by_text("Rating \u2212")).to_be_visible()
    assert ana.fits_the_screen()
    ana.press("Void")
    ana.write("Reason", "Bart fell asleep")
    ana.press("Void")
    ana.sees("voided: Bart fell asleep")
    expect(ana.page.get_by_text("Under way")).to_be_hidden()


def test_a_game_that_nobody_played_is_not_offered_to_count_again(ana, server):
    (result,) = ana.api(f"seasons/{league_of(ana)['current_season']}/results/")["results"]
    server.manage("shell", "-c", NOBODY_PLAYED.format(id=result["game_id"]))
    ana.page.reload()
    ana.sees("voided: Nobody played the game.")
    expect(ana.control("More")).to_be_hidden()


def test_the_reader_comes_first_among_winners(ana):
    body = {"names": FAMILY[::-1], "totals": [1, 2, 9, 9]}
    game = ana.api("paper-games/", body | {"season": league_of(ana)["current_season"]})
    ana.open(f"/games/{game['id']}/").sees("You and Bart win")


def test_the_toast_leaves_a_new_groups_title_and_buttons_free(visit):
    ana = visit(PHONE).open("/league/new/")
    ana.write("Name of the group", "Toasted")
    ana.page.locator("[name=my_name]").fill("Ana")
    ana.write("Username", "toasted")
    ana.write("Password", PASSWORD)
    ana.write("Email (optional)", "toasted@example.org")
    ana.press("Start the group")
    ana.control("Invite").wait_for()
    invite, toast = ana.control("Invite").bounding_box(), ana.page.locator("#toast").bounding_box()
    assert toast["y"] > invite["y"] + invite["height"]


def test_a_former_member_rejoins_under_their_name(ana, visit):
    mama, link = visit(PHONE), invitation(ana)
    join_as(mama, link, "Mama", "mama-returns")
    mama.press("Members")
    mama.press("Leave the group")
    mama.press("Leave")
    mama.page.wait_for_url("**/league/")
    mama.open(link)
    mama.press("Rejoin as Mama")
    assert "Mama" in standings(mama)


def test_the_notices_of_a_reopened_sheet_are_true(ana, visit):
    bart = visit(PHONE)
    join_as(bart, invitation(ana), "Bart", "bart-reopens")
    body = {"names": ["Bart", "Oma"], "hand_sizes": [1], "season": league_of(ana)["current_season"]}
    game = bart.api("paper-games/", body)

    def change(visitor, route, **body):
        revision = visitor.api(f"games/{game['id']}/")["paper"]["revision"]
        method = "PATCH" if body else "POST"
        visitor.api(f"paper-games/{game['id']}/{route}/", {"revision": revision, **body}, method)

    change(bart, "rounds/1", bids=[0, 0], tricks=[1, 0])
    change(bart, "undo")
    ana.page.reload()
    ana.sees("It was reopened, and does not count until it ends again.")
    expect(ana.page.get_by_text("took you out")).to_be_hidden()

    change(bart, "rounds/1", bids=[0, 0], tricks=[1, 0])
    bart.api(f"results/{game['id']}/dispute/", {"reason": "Misdeal"})
    change(ana, "undo")
    bart.page.reload()
    bart.sees("It was reopened")
    bart.sees("“Misdeal” An organiser has yet to decide.")
