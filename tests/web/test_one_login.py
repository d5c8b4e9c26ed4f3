"""One login for the client, the admin and the league pages, in every tab."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.servers import PASSWORD
from tests.web.visitors import PHONE, demo_password

pytestmark = pytest.mark.standalone


def test_the_admin_and_the_client_share_a_login_across_tabs(visit, server):
    organiser = visit().open("/league/")
    organiser.sees("Log in to see your groups")
    admin = organiser.context.new_page()
    admin.goto(f"{server.url}/admin/")
    admin.get_by_label("Username").fill("demo")
    admin.get_by_label("Password").fill(demo_password(server))
    admin.get_by_role("button", name="Log in").click()
    organiser.sees("Standings")
    expect(organiser.control("Admin")).to_be_visible()
    expect(organiser.control("Members")).to_be_visible()
    admin.get_by_role("button", name="Log out").click()
    # The sample league is public, so its page stays, as an outsider sees it.
    expect(organiser.control("Log in")).to_be_visible()
    expect(organiser.control("Admin")).to_have_count(0)
    expect(organiser.control("Members")).to_have_count(0)

    organiser.open("/login/?next=/admin/")
    organiser.write("Username", "demo")
    organiser.write("Password", demo_password(server))
    organiser.page.keyboard.press("Enter")
    organiser.press("Play")
    organiser.open("/account/").press("Log out")
    organiser.sees("No account needed")
    admin.goto(f"{server.url}/admin/")
    expect(admin.get_by_role("link", name="Forgot your password?")).to_be_visible()
    organiser.forgive("401")


def test_a_guest_of_release_1_outlives_local_storage_and_logs_in_with_their_seat(visit, server):
    server.register("hanne").close()
    with server.client() as anyone:
        login = anyone.post("auth/guest/", json={"name": "Visitor"}).json()
    with server.client(login["token"]) as app:
        game = app.post("games/", json={"seats": 3, "bots": ["easy"] * 2}).json()
    guest = visit(PHONE).open("/clubs/login/")
    guest.page.evaluate("login => localStorage['ohhell.login'] = login", json.dumps(login))
    guest.open().sees("You are playing as a guest")
    assert guest.page.evaluate("localStorage['ohhell.login']") is None
    guest.page.evaluate("localStorage.clear()")
    guest.open("/join/?code=ABCDEF").sees("You join as Visitor")
    guest.open().press("Log in")
    guest.write("Username", "hanne")
    guest.write("Password", PASSWORD)
    guest.page.keyboard.press("Enter")
    guest.page.locator(f"a[href*='{game['id']}']").click()
    assert guest.await_turn()
    guest.move_and_wait()
    assert guest.game()["seats"][0]["name"] == "hanne"

    # Logging out everywhere closes the table's stream, and so the page notices.
    with server.log_in("hanne") as elsewhere:
        elsewhere.post("auth/logout/", json={"everywhere": True}).raise_for_status()
    guest.sees("You have been logged out")
    guest.forgive("401")


def test_a_name_typed_after_a_refused_create_is_kept(visit):
    guest = visit(PHONE).open("/new/")
    problem = {"code": "too_many_games", "detail": "Not now.", "attr": None, "params": {"most": 1}}
    refusal = {"type": "client_error", "errors": [problem]}
    guest.page.route("**/v1/games/", lambda route: route.fulfill(status=409, json=refusal), times=1)
    guest.press("Create the game")
    guest.sees("Not now.")
    assert guest.api("me/")["generated_name"]
    guest.write("Your name", "Ines")
    guest.press("Create the game")
    assert guest.game()["seats"][0]["name"] == "Ines"
    guest.forgive("409")


def test_every_sign_up_asks_for_an_address_and_says_to_confirm_it(visit, server):
    with server.register("inviter") as founder:
        club = founder.post("clubs/", json={"name": "Pub"}).raise_for_status().json()
        link = founder.post(f"clubs/{club['id']}/invitations/", json={}).json()["link"]
    visitor = visit(PHONE)
    for address in (link, "/league/new/", "/login/new/"):
        visitor.open(address).sees("Confirm it with the link that you are mailed")
        expect(visitor.page.get_by_label("Email (optional)")).to_be_editable()
    visitor.write("Username", "joke")
    visitor.write("Password", PASSWORD)
    visitor.write("Email (optional)", "joke@example.org")
    visitor.press("Create the account")
    visitor.sees("Confirm your address with the link that was mailed to joke@example.org")


@pytest.mark.parametrize("reloads", [False, True])
def test_a_name_typed_after_a_refused_join_is_kept(visit, server, reloads):
    with server.register(f"host-{reloads}") as host:
        code = host.post("games/", json={"seats": 3}).json()["join_code"]
    guest = visit(PHONE).open("/join/?code=WRONG")
    guest.page.locator("form button").click()
    guest.sees("No game has that code")
    if reloads:
        guest.page.reload()
    guest.write("Your name", "Ines")
    guest.write("Code", code)
    guest.page.locator("form button").click()
    assert guest.game()["seats"][1]["name"] == "Ines"
    guest.forgive("404")


def test_the_waiting_room_follows_a_guest_who_logs_in(visit, server):
    server.register("liesbeth").close()
    host, guest = visit(PHONE).open(), visit(PHONE).open()
    host.become_a_guest("Host"), guest.become_a_guest("Visitor")
    game = host.api("games/", {"seats": 3})
    guest.api("games/join/", {"code": game["join_code"]})
    host.open(f"/games/{game['id']}/").sees("Visitor")
    guest.log_in("liesbeth", PASSWORD)
    host.sees("liesbeth")
    expect(host.page.locator("main").get_by_text("Visitor")).to_be_hidden()
