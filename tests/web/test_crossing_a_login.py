"""On a slow connection, a tab's other requests cross the one that replaces or ends its cookie."""

from itertools import count

import httpx
import pytest
from playwright.sync_api import expect

from tests.support.servers import PASSWORD
from tests.web.visitors import PHONE

pytestmark = pytest.mark.standalone

NUMBERS = count(1)
# Milliseconds in which a request that is not held back reaches the server.
DELAY = 500


def upgrade(visitor, username):
    visitor.press("Create an account")
    visitor.write("Username", f"{username}-new")
    visitor.write("Password", PASSWORD)
    visitor.press("Create the account")


def log_in(visitor, username):
    visitor.press("Log in")
    visitor.write("Username", username)
    visitor.write("Password", PASSWORD)
    visitor.page.keyboard.press("Enter")


def change_password(visitor, username):
    visitor.write("Current password", PASSWORD)
    visitor.write("New password", "spades-are-trumps")
    visitor.press("Change it")


def log_out(visitor, username):
    visitor.press("Log out")


def delete(visitor, username):
    visitor.press("Delete")
    visitor.press("Delete for good")
    visitor.page.keyboard.press("Escape")


# What is done, its route, whether a guest does it, and the header's last link afterwards.
each_change = pytest.mark.parametrize(
    ("change", "path", "is_guest", "header"),
    [
        (upgrade, "auth/upgrade/", True, "Visitor"),
        (log_in, "auth/login/", True, "crosser"),
        (change_password, "auth/password/", False, "crosser"),
        (log_out, "auth/logout/", False, "Log in"),
        (delete, "me/delete/", True, "Log in"),
    ],
)


@pytest.fixture
def username(server):
    name = f"crosser{next(NUMBERS)}"
    server.register(name).close()
    return name


@pytest.fixture
def visitor(visit, username, is_guest):
    visitor = visit(PHONE)
    if is_guest:
        visitor.become_a_guest("Visitor")
    else:
        visitor.log_in(username, PASSWORD)
    visitor.open("/account/").sees("Your data")
    # So that "Stats" sends its requests at once.
    visitor.load("pages/statistics.js")
    return visitor


def hold(visitor, path, action):
    """The route of the request that `action` causes, which has not reached the server."""
    held = []
    visitor.page.route(f"**/v1/{path}", lambda route: held.append(route), times=1)
    with visitor.page.expect_request(f"**/v1/{path}"):
        action()
    while not held:
        visitor.page.wait_for_timeout(10)
    return held[0]


def deliver(route):
    """The server's answer, kept from the browser. `route.fetch` would set its cookies at once."""
    sent = route.request
    answer = httpx.request(
        sent.method, sent.url, headers=sent.all_headers(), content=sent.post_data_buffer, timeout=30
    )
    headers = {**answer.headers, "set-cookie": "\n".join(answer.headers.get_list("set-cookie"))}
    return {"status": answer.status_code, "headers": headers, "body": answer.content}


@each_change
def test_a_request_waits_for_the_new_cookie(visitor, username, change, path, header):
    route = hold(visitor, path, lambda: change(visitor, username))
    answer = deliver(route)
    visitor.press("Stats")
    visitor.page.wait_for_timeout(DELAY)
    expect(visitor.page.locator("main")).to_have_text("Loading…")
    route.fulfill(**answer)
    expect(visitor.page.locator("main .loading")).to_have_count(0)
    expect(visitor.page.locator("#top a").last).to_contain_text(header)
    assert visitor.errors == []


@each_change
def test_the_cookie_stays_until_earlier_requests_are_answered(
    visitor, username, change, path, header
):
    route = hold(visitor, "players/*/statistics/**", lambda: visitor.press("Stats"))
    visitor.page.go_back()
    with visitor.page.expect_response(f"**/v1/{path}") as changed:
        change(visitor, username)
        visitor.page.wait_for_timeout(DELAY)
        answer = deliver(route)
        route.fulfill(**answer)
    assert answer["status"] == 200
    assert changed.value.ok
    expect(visitor.page.locator("#top a").last).to_contain_text(header)
