"""A player, a family and an organiser each find their job on a phone, and again a week later."""

import pytest
from playwright.sync_api import expect

from tests.support.servers import PASSWORD
from tests.web.test_groups import standings
from tests.web.test_importing import upload
from tests.web.visitors import PHONE

pytestmark = pytest.mark.standalone

JOBS = ("Play now", "Keep score", "Import a spreadsheet")
IS_WHOLE = (
    "name => name.scrollWidth <= name.clientWidth && name.scrollHeight <= name.clientHeight + 1"
)


def sees_without_scrolling(visitor, *controls):
    for name in controls:
        expect(visitor.control(name)).to_be_in_viewport(ratio=1)


def test_a_player_finds_their_game_again_and_reads_their_whole_name(visit):
    player = visit(PHONE).open()
    sees_without_scrolling(player, *JOBS)
    player.become_a_guest("Oma Godelieve")
    player.press("Play now")
    player.await_turn()
    assert player.page.locator(".own .plate .name").evaluate(IS_WHOLE)
    player.press("Oh Hell")
    expect(player.page.locator(".badge", has_text="Your turn")).to_be_in_viewport(ratio=1)
    sees_without_scrolling(player, *JOBS)


def test_a_family_starts_next_weeks_game_without_typing(visit):
    family = visit(PHONE).open("/score/")
    first = family.page.get_by_label("Player 1")
    expect(first).to_be_in_viewport()
    assert first.bounding_box()["y"] < family.page.locator(".starts").first.bounding_box()["y"]
    expect(family.control("The same as last time")).to_have_count(0)
    family.start_sheet("Oma", "Bart", "Cis", largest_hand=1)
    family.tap_numbers(1, 0, 1, 1, 0, 0)
    family.sees("Oma wins")
    before = family.game()

    family.open().press("Keep score")
    family.press("The same as last time")
    family.sees("The same rules again")
    family.press("Start")
    after = family.game()
    assert after["id"] != before["id"]
    assert after["hand_sizes"] == [1]
    assert [seat["player_id"] for seat in after["seats"]] == [
        seat["player_id"] for seat in before["seats"]
    ]


def test_next_weeks_game_counts_for_the_group_that_was_started_meanwhile(visit):
    family = visit(PHONE)
    family.start_sheet("Oma", "Bart", "Cis", largest_hand=1)
    family.tap_numbers(1, 0, 1, 1, 0, 0)
    family.press("Start a group with these players")
    family.write("Name of the group", "Sundays")
    family.choose("Which one are you?", "Bart")
    family.write("Username", "every-sunday")
    family.write("Password", PASSWORD)
    family.press("Start the group")
    family.sees("Latest games")

    family.open().press("Keep score")
    family.press("The same as last time")
    family.sees("The same rules again")
    expect(family.page.get_by_label("Player 2")).to_have_value("Bart")
    family.press("Start")
    family.sees("Counts for Sundays")


def test_an_organiser_gets_from_a_spreadsheet_to_standings_without_listing_the_members(visit):
    ana = visit(PHONE).open()
    ana.press("Import a spreadsheet")
    ana.press("Start a group")
    ana.write("Name of the group", "Old hands")
    ana.write("Your name", "Ana")
    ana.write("Username", "years-of-sheets")
    ana.write("Password", PASSWORD)
    ana.press("Start the group")
    sheet = "Date,Ana,Bart,Cis\n2019-03-14,41,62,10\n"
    upload(ana, sheet)
    ana.sees("Who is who?")
    expect(ana.page.get_by_label("Bart", exact=True)).to_be_hidden()
    ana.press("Import 1 game")
    ana.press("To the standings")
    ana.sees("Latest games")
    assert standings(ana) == ["Bart", "Ana", "Cis"]
    sees_without_scrolling(ana, "Members", "Settings", "Import a spreadsheet")

    ana.open().sees("My groups")
    ana.press("Import a spreadsheet")
    upload(ana, f"{sheet}2019-03-21,15,20,49\n")
    ana.sees("For Old hands")
    ana.press("Import 1 game")
    ana.press("Another file")
    ana.choose("Group", "")
    ana.sees("These games go into your own list.")


def test_a_tournaments_code_can_be_read_out_and_typed(visit):
    ana, bart = visit(PHONE), visit(PHONE)
    ana.become_a_guest("Ana")
    body = {"name": "Friday", "seats": 3, "bot": "easy", "rules": {"max_cards": 1}}
    tournament = ana.api("tournaments/", body)
    ana.open(f"/tournaments/{tournament['id']}/").sees(f"the code {tournament['join_code']}")
    bart.open("/join/").write("Code", tournament["join_code"].lower())
    bart.press("Join")
    bart.press("Enter and play")
    assert bart.game()["tournament_id"] == tournament["id"]
    bart.forgive("404")
