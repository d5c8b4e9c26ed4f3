"""The account page."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.servers import PASSWORD
from tests.web.visitors import PHONE, demo_password

pytestmark = pytest.mark.standalone


def downloaded(visitor, button):
    with visitor.page.expect_download() as download:
        visitor.press(button)
    return json.loads(download.value.path().read_text())


def test_an_account_is_changed_downloaded_and_deleted(visit, server):
    account = {"username": "wilhelmina", "password": PASSWORD}
    server.client().post("auth/register/", json=account).raise_for_status()
    owner = visit(PHONE)
    owner.log_in(**account)
    owner.open("/account/")
    owner.tick("Mail me about results in my name", False)
    owner.press("Save")
    owner.sees("Saved.")
    assert downloaded(owner, "Download my games")["games"] == []
    (stored,) = downloaded(owner, "Download all my data")["sections"]["account"]
    assert (stored["turn_mails"], stored["result_mails"]) == (True, False)

    owner.write("Current password", PASSWORD)
    owner.write("New password", "spades-are-trumps")
    owner.press("Change it")
    owner.sees("Your other devices are logged out")
    owner.press("Log out")
    owner.page.wait_for_url(f"{server.url}/")
    owner.log_in("wilhelmina", "spades-are-trumps")
    owner.open("/account/").press("Delete")
    owner.page.locator("dialog").get_by_label("Password").fill("spades-are-trumps")
    owner.press("Delete for good")
    owner.page.wait_for_url(f"{server.url}/")
    server.client().post("auth/register/", json=account).raise_for_status()


def test_the_last_organiser_is_shown_where_to_hand_over(visit, server):
    password = demo_password(server)
    organiser = visit(PHONE)
    organiser.log_in("demo", password)
    organiser.open("/account/").press("Delete")
    dialog = organiser.page.locator("dialog")
    dialog.get_by_label("Password").fill(password)
    organiser.press("Delete for good")
    organiser.sees("You are the only organiser of")
    (league,) = organiser.api("leagues/")["results"]
    expect(dialog.get_by_role("link")).to_have_attribute("href", f"/league/{league['id']}/members/")
    assert organiser.fits_the_screen()
    organiser.forgive("409")
