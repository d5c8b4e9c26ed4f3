"""A sheet's draft in Chromium, while another device changes the night or the game."""

import pytest
from playwright.sync_api import expect

from tests.leagues.admin.test_in_a_browser import (
    become_organiser,
    click,
    draw_tables,
    set_up_a_season,
    type_keys,
)
from tests.support.browser import chromium_page
from tests.support.servers import Server

pytestmark = pytest.mark.standalone


def columns(page):
    return page.locator("thead select option:checked")


def resume_a_sheet_whose_table_changed(page, other, first, second):
    night = page.url
    click(page.locator("#table-1"), "Totals only")
    expect(page.locator("[name=total-0]")).to_be_focused()
    type_keys(page, [99, 40])
    page.reload()
    expect(page.locator("[name=total-2]")).to_be_focused()
    page.goto(night)

    other.goto(night)
    other.get_by_label(f"Table of {first[0]}").select_option("2")
    other.get_by_label(f"Table of {second[0]}").select_option("1")
    click(other, "Move players")
    click(other, "Change the date")
    other.get_by_label("Date").fill("2026-03-20")
    click(other, "Save")
    other.locator("#table-1").wait_for()

    click(page.locator("#table-1"), "Totals only")
    expect(page.get_by_text("For them you had typed: 99.")).to_be_visible()
    expect(columns(page)).to_have_text([*first[1:], second[0]])
    expect(page.get_by_label("Date")).to_have_value("2026-03-20")
    click(page, "Show the sheet as I typed it")
    expect(columns(page)).to_have_text(first)
    click(page, "Use the players of the table")
    expect(page.locator("[name=total-1]")).to_be_focused()
    type_keys(page, [30, 20, 10, 0])
    click(page, "Save")
    expect(page.get_by_text(f"Saved: {first[1]} 40, {first[2]} 30")).to_be_visible()


def resume_a_correction_of_a_game_that_changed(page, other):
    click(page.locator("#table-1"), "Result is in")
    click(page, "Correct")
    page.wait_for_load_state()
    url = page.url
    page.locator("[name=total-1]").fill("35")

    other.goto(url)
    other.get_by_label("Remove").first.check()
    other.get_by_label("Reason for the correction").fill("A guest")
    click(other, "Save")
    expect(other.locator(".messagelist")).to_contain_text("Corrected: A guest")

    page.reload()
    expect(page.locator("#changed-meanwhile")).to_contain_text("A guest")
    expect(page.locator("[name=total-0]")).to_have_value("35")
    page.get_by_label("Reason for the correction").fill("Misread")
    click(page, "Save")
    expect(page.locator(".messagelist")).to_contain_text("Corrected: Misread")

    with page.expect_response(lambda response: response.status == 204):
        page.goto(url)
    expect(columns(page)).to_have_count(4)
    expect(page.locator("[name=total-0]")).to_have_value("35")
    expect(page.locator("[name=reason]")).to_have_value("")


def test_drafts_follow_another_devices_changes(tmp_path):
    with (
        Server(tmp_path).migrated() as server,
        chromium_page(viewport={"width": 360, "height": 740}) as page,
    ):
        become_organiser(page, server)
        set_up_a_season(page, f"{server.url}/admin/")
        first, second, _ = draw_tables(page)
        other = page.context.browser.new_page(storage_state=page.context.storage_state())
        resume_a_sheet_whose_table_changed(page, other, first, second)
        resume_a_correction_of_a_game_that_changed(page, other)
