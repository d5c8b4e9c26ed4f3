"""A season from its first day to its standings, in Chromium, on the real server and worker."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.support.browser import chromium_page, log_in_to_admin
from tests.support.processes import eventually
from tests.support.servers import Server

pytestmark = pytest.mark.standalone

NAMES = [
    "Ana",
    "Bart",
    "Chloé",
    "Dirk",
    "Els",
    "Fien",
    "Gust",
    "Hana",
    "Ivo",
    "Jef",
    "Kim",
    "Lies",
    "Mo",
    "<script>Nel",
]
# For five seats: the bid and the tricks of each, which come to 33, 8, 20, 30 and 7.
SHEET = ["1 1 0 0 1 0 0 0 1 0", "0 0 2 1 1 1 0 0 2 0", "2 2 0 1 0 0 0 0 0 0"]


def click(where, name):
    where.get_by_role("link", name=name).or_(where.get_by_role("button", name=name)).first.click()


def type_keys(page, texts):
    for text in texts:
        page.keyboard.type(str(text))
        page.keyboard.press("Enter")


def standings(page):
    rows = page.locator("#standings tbody tr").all()
    return {
        row.locator("a").inner_text(): float(row.locator(".league-main").inner_text())
        for row in rows
    }


def become_organiser(page, server):
    log_in_to_admin(page, server.url, "admin", re.search(r"Password  (\S+)", server.output)[1])
    click(page, "Add a club")
    page.get_by_label("Name").fill("De Troef")
    click(page, "Save")
    link = page.get_by_label("Link").input_value()
    click(page, "Log out")
    page.goto(link)
    form = page.locator("form", has_text="New here?")
    form.get_by_label("Username").fill("olga")
    form.get_by_label("Password").first.fill("hearts-are-trumps")
    click(form, "Create account and join")


def set_up_a_season(page, home):
    page.goto(home)
    click(page, "Add the members")
    page.get_by_label("Names").fill("\n".join(NAMES))
    click(page, "Save")
    page.goto(home)
    click(page, "Add a league")
    page.get_by_label("Name").fill("Fridays")
    page.locator("summary", has_text="Rounds").click()
    page.get_by_label("Hand sizes").select_option("up")
    page.get_by_label("Largest hand:").fill("3")
    click(page, "Save")
    page.goto(home)
    click(page, "Add a season")
    page.get_by_label("Name").fill("Spring")
    page.get_by_label("First day").fill("2026-01-01")
    page.get_by_label("Last day").fill("2026-06-30")
    click(page, "Save")


def draw_tables(page):
    click(page, "New club night")
    page.get_by_label("Date").fill("2026-03-13")
    page.get_by_label("Find a name").focus()
    # "Ana" is also part of "Hana", and an accent need not be typed.
    type_keys(page, [name.replace("é", "e") for name in NAMES])
    expect(page.get_by_text("14 ticked")).to_be_visible()
    click(page, "Draw the tables")
    page.locator("#table-3").wait_for()
    return [page.locator(f"#table-{number} li span").all_inner_texts() for number in (1, 2, 3)]


def type_the_sheet(page):
    click(page.locator("#table-1"), "Type the sheet")
    expect(page.locator("[name=bid-1-0]")).to_be_focused()
    type_keys(page, [*SHEET[0].split(), *SHEET[1].split()])
    page.reload()
    expect(page.locator("[name=bid-2-4]")).to_have_value("2")
    expect(page.locator("[name=bid-3-0]")).to_be_focused()
    type_keys(page, [*SHEET[2].split()[:-1], 1])
    expect(page.locator("#notes-3")).to_have_text("The tricks add up to 4, but 3 were played.")
    click(page, "Save")
    expect(page.get_by_text("Nothing was saved")).to_be_visible()
    expect(page.locator("[name=won-3-0]")).to_be_focused()
    for _ in range(8):
        page.keyboard.press("ArrowRight")
    expect(page.locator("[name=won-3-4]")).to_be_focused()
    page.keyboard.type("0")
    expect(page.locator("tfoot .total")).to_have_text(["33", "8", "20", "30", "7"])
    click(page, "Save")


def upload(page, names, folder):
    # The first name is misspelt.
    heading = ["Date", names[0] + "xx"[: 1 + (len(names[0]) < 3)], *names[1:]]
    (folder / "table.csv").write_text(";".join(heading) + "\n13/03/2026;40;30;30;10\n", "utf-8")
    click(page, "Upload a file")
    page.get_by_label("File").set_input_files(folder / "table.csv")
    click(page, "Preview")
    page.get_by_label(heading[1]).select_option(f"={names[0]}")
    click(page, "Import 1 game")


def test_an_organiser_runs_a_season(tmp_path):
    with Server(tmp_path).migrated() as server, chromium_page() as page:
        become_organiser(page, server)
        expect(page.get_by_role("link", name="Users")).to_have_count(0)
        set_up_a_season(page, f"{server.url}/admin/")
        first, second, third = tables = draw_tables(page)
        assert Counter(name for table in tables for name in table) == Counter(NAMES)
        night = page.url

        type_the_sheet(page)
        click(page.locator("#table-2"), "Totals only")
        expect(page.locator("[name=total-0]")).to_be_focused()
        type_keys(page, [50, 40, 30, 20, -10])
        page.keyboard.press("Enter")
        upload(page, third, tmp_path)
        page.goto(night)
        expect(page.get_by_text("Result is in")).to_have_count(3)

        click(page.locator("#table-1"), "Result is in")
        click(page, "Correct")
        page.locator("[name=bid-3-0]").fill("1")
        page.get_by_label("Reason for the correction").fill("A 1 that looked like a 2")
        click(page, "Save")
        click(page, "Standings")
        page.locator("#standings").wait_for()
        assert standings(page) == {
            **dict(zip(first, [62.5, 25, 62.5, 100, 0], strict=True)),
            **dict(zip(second, [100, 75, 50, 25, 0], strict=True)),
            **dict(zip(third, [100, 50, 50, 0], strict=True)),
        }

        def all_are_rated():
            page.reload()
            return page.locator("#ratings tbody tr").count() == len(NAMES)

        eventually(all_are_rated, "the worker's ratings")
