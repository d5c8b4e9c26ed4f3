"""A group's spreadsheet, imported in the browser week after week."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.sheets.files import as_text
from tests.sheets.test_proposals import GAME, pad
from tests.support.servers import PASSWORD
from tests.web.test_groups import standings
from tests.web.visitors import PHONE

pytestmark = pytest.mark.standalone


def upload(visitor, text):
    file = {"name": "<scores>.csv", "mimeType": "text/csv", "buffer": text.encode()}
    visitor.page.get_by_label(visitor.translate("File"), exact=True).set_input_files(file)
    visitor.sees("How it was read")


def counts(visitor):
    return visitor.page.locator(".tile")


def set_role(visitor, title, role):
    visitor.page.get_by_title(title, exact=True).last.click()
    visitor.page.get_by_label("It holds").select_option(label=role)
    visitor.press("Apply")


def test_a_mended_layout_and_a_name_are_remembered_and_next_week_nothing_doubles(visit, server):
    with server.register("importer") as client:
        body = {"name": "Fridays", "members": ["Ana", "Bart", "Robert"], "my_name": "Ana"}
        club = client.post("clubs/", json=body).raise_for_status().json()
        start = datetime.now(UTC).date() - timedelta(days=30)
        client.patch(
            f"seasons/{club['season']}/", json={"starts_on": str(start)}
        ).raise_for_status()
    ana = visit(PHONE)
    ana.log_in("importer", PASSWORD)
    ana.press("Fridays")
    ana.press("Import a spreadsheet")
    first, second = start + timedelta(days=7), start + timedelta(days=14)
    upload(ana, f"Date,Ana,Bart,Bob,Kitty\n{first},41,62,10,75\n")
    ana.sees("Kitty won")
    set_role(ana, "Column E", "Left out")
    ana.sees("Bart won")
    ana.choose("Bob", "Robert")
    ana.sees("Bart 62, Ana 41, Robert 10")
    ana.press("Import 1 game")
    ana.sees("1 game was added.")

    ana.press("Another file")
    upload(ana, f"Date,Ana,Bart,Bob,Kitty\n{first},44,62,10,75\n{second},15,20,49,80\n")
    expect(counts(ana)).to_have_text(["1new", "0unchanged", "1changed"])
    ana.sees("It was read like your earlier file.")
    expect(ana.page.locator(".findings")).to_have_count(0)
    ana.press("Import 1 and correct 1")
    ana.sees("1 game was added. 1 was corrected.")
    results = ana.api(f"seasons/{club['season']}/results/")["results"]
    totals = [{each["name"]: each["total"] for each in game["players"]} for game in results]
    assert sorted(totals, key=str) == [
        {"Bart": 62, "Ana": 44, "Robert": 10},
        {"Robert": 49, "Bart": 20, "Ana": 15},
    ]

    ana.press("Undo this import")
    ana.sees("Its new games go")
    ana.press("Undo")
    ana.sees("This import was undone.")
    ana.press("To the standings")
    ana.sees("Bart 62, Ana 41, Robert 10")
    assert standings(ana) == ["Bart", "Ana", "Robert"]


def test_anyone_can_paste_cells_and_choose_between_two_readings(visit):
    guest = visit(PHONE).open()
    guest.press("Import a spreadsheet")
    guest.write("Or paste cells from a spreadsheet", "Ana\tBo\tCy\n41\t62\t10\n15\t20\t49\n")
    guest.press("Preview")
    guest.sees("This table can be read in two ways.")
    guest.press("Read it the first way")
    guest.press("Import 2 games")
    guest.sees("2 games were added.")
    guest.press("To my games")
    guest.sees("Finished")


def test_a_slip_is_marked_in_a_pad_that_runs_across_and_a_row_can_be_left_out(visit):
    rows = pad(GAME)
    rows[3][6] = 9
    guest = visit().open("/import/")
    upload(guest, as_text(rows))
    expect(guest.page.locator(".fault")).to_have_text(["9"])
    guest.sees("This cannot be imported yet.")
    guest.press("Another file")
    upload(guest, "Date,Ana,Bo\n2026-03-14,41,62\n2026-03-21,15,20")
    guest.press("Row 2")
    guest.choose("It holds", "skip")
    guest.press("Apply")
    expect(counts(guest).first).to_have_text("1new")
    guest.page.reload()
    guest.sees("Bo 20, Ana 15")


def test_a_large_file_says_in_words_what_is_being_done(visit):
    ana = visit(PHONE)
    ana.become_a_guest()
    ana.open("/import/")
    rows = (f"{game},{name},{game}" for game in range(2000) for name in ("Ana", "Bart"))
    file = {
        "name": "a.csv",
        "mimeType": "text/csv",
        "buffer": "\n".join(["Game,Player,Total", *rows]).encode(),
    }
    stages = ana.page.locator(".import-progress").get_by_role("status")

    def still_storing(route):
        route.fulfill(json={**route.fetch().json(), "status": "storing", "progress": 60})

    ana.page.route("**/api/v1/imports/*/", still_storing)
    ana.page.get_by_label("File", exact=True).set_input_files(file)
    expect(stages).to_contain_text("Storing the games. You can leave")
    ana.page.unroute_all(behavior="wait")
    ana.sees("How it was read")
    expect(stages).to_be_hidden()


def test_the_first_error_stands_beside_the_cells(visit):
    guest = visit(PHONE)
    guest.become_a_guest()
    upload(guest.open("/import/"), "Date,Ana,Bart\n31/02/2026,41,62\n")
    expect(guest.page.locator("p.problem", has_text="31/02/2026")).to_be_visible()
    assert "Something went wrong" not in guest.page.locator("main").inner_text()
