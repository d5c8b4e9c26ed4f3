"""Choosing house rules and typing a sheet by them, in Chromium at a phone's width."""

import pytest
from playwright.sync_api import expect

from tests.leagues.admin.test_in_a_browser import become_organiser, click, type_keys
from tests.support.browser import chromium_page
from tests.support.servers import Server

pytestmark = pytest.mark.standalone


def choose_rules(page):
    preview = page.locator("#rules-preview")
    page.locator("[name=name]").fill("Fridays")
    page.get_by_label("Kachuful").check()
    expect(preview.locator(".plan").first).to_contain_text("1 ♠2 ♦3 ♣")
    for topic in ("Rounds", "Trump", "Scoring"):
        page.locator("summary", has_text=topic).click()
    page.get_by_label("Our own list of hands").fill("1 1 2")
    click(page, "Turn up a card")
    click(page, "Hearts")
    page.get_by_role("checkbox", name="Spades").check()
    page.get_by_label("Points for a made bid").fill("5")
    page.locator("[name=missed_factor]").fill("2")
    expect(preview.locator("tbody tr").first.locator("td")).to_have_text(["5", "-2", "-4"])
    page.locator("[name=scoring]").select_option("blackout")
    expect(preview.locator("tbody tr").first.locator("td")).to_have_text(["10", "0", "0"])
    page.locator("[name=scoring]").select_option("house")
    expect(page.locator("[name=missed_factor]")).to_have_value("2")
    expect(page.locator("summary", has_text="Trump")).to_contain_text("2 settings of your own")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    click(page, "Save")


def hold_a_night(page, home):
    page.goto(home)
    click(page, "Add a season")
    page.get_by_label("Name").fill("Always")
    page.get_by_label("First day").fill("2020-01-01")
    page.get_by_label("Last day").fill("2099-12-31")
    click(page, "Save")
    page.goto(home)
    click(page, "New club night")
    page.get_by_label("Ana").check()
    page.get_by_label("Bart").check()
    click(page, "Draw the tables")


def type_a_sheet_that_went_on(page):
    click(page, "Type the sheet")
    expect(page.locator("[name=trump-1]")).to_be_focused()
    type_keys(page, ["s", "0", "0", "0", "1", "0", "0", "0", "1", "d", "0", "0", "0", "2"])
    expect(page.locator("tfoot .total")).to_have_text(["20", "-10"])
    expect(page.locator("abbr.doubled")).to_have_count(1)
    click(page, "The table played more rounds")
    expect(page.locator("[name=trump-6]")).to_have_attribute("placeholder", "♥")
    type_keys(page, ["0", "0", "0", "1", "s", "0", "0", "0", "1", "0", "0", "0", "2"])
    page.reload()
    expect(page.locator("[name=won-6-1]")).to_have_value("2")
    click(page, "Save")
    expect(page.locator(".messagelist")).to_contain_text(" 40, ")


def test_house_rules_from_the_form_to_a_result(tmp_path):
    with (
        Server(tmp_path).migrated() as server,
        chromium_page(viewport={"width": 390, "height": 800}) as page,
    ):
        become_organiser(page, server)
        home = f"{server.url}/admin/"
        page.goto(home)
        click(page, "Add the members")
        page.get_by_label("Names").fill("Ana\nBart")
        click(page, "Save")
        page.goto(home)
        click(page, "Add a league")
        choose_rules(page)
        hold_a_night(page, home)
        type_a_sheet_that_went_on(page)
