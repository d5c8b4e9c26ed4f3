"""Changing an upload's layout in the admin."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from players.club_admin import admin_url
from tests.leagues.admin.pages import said, submit

SEASON = "Date,Ana,Bart,<Kitty>\n2026-03-14,41,62,75\n2026-03-21,15,20,80\n"


@pytest.fixture
def preview(organiser, club):
    def send(text):
        file = SimpleUploadedFile("games.csv", text.encode())
        return organiser.post(admin_url(club.league, "upload"), {"file": file}, follow=True)

    return send


def change(organiser, page, pressed="changed", **changes):
    """Send the page's form as a browser would, with the grid's fields named by their labels."""
    values = {"reading": pressed} if pressed else {}
    for field in (*page.context["shown"], *page.context[0]["form"]):
        label = field.field.widget.attrs.get("aria-label", field.label).replace(" ", "_")
        if label in changes:
            values[field.html_name] = changes.pop(label)
    assert not changes
    return submit(organiser, page.request["PATH_INFO"], values, page)


def totals(page):
    games = page.context["report"]["games"]
    return [{seat["name"]: seat["total"] for seat in game["seats"]} for game in games]


def test_a_role_is_changed_and_next_week_it_is_remembered(organiser, club, preview):
    page = preview(SEASON)
    assert '<td data-role="name">&lt;Kitty&gt;</td>' in page.text
    page = change(organiser, page, Column_D="ignore", Row_3="skip")
    assert totals(page) == [{"Ana": 41, "Bart": 62}]
    submit(organiser, page.request["PATH_INFO"])
    page = preview(f"{SEASON}2026-03-28,1,2,3\n")
    assert totals(page) == [{"Ana": 41, "Bart": 62}, {"Ana": 1, "Bart": 2}]
    assert "It was read like your earlier file." in page.text
    page = change(organiser, page, "afresh")
    assert totals(page)[1] == {"Ana": 15, "Bart": 20, "<Kitty>": 80}


def test_a_column_that_was_left_out_takes_its_heading_as_its_name(organiser, preview):
    page = preview(SEASON.replace("<Kitty>", "Pot"))
    assert totals(change(organiser, page, Column_D="final_total"))[0]["Pot"] == 75


def test_either_of_two_readings_can_be_chosen(organiser, preview):
    page = preview("Ana,Bo,Cy\n11,-1,10\n21,9,9\n31,8,21\n")
    assert "Read it the first way" in page.text
    page = change(organiser, page, "0")
    assert len(totals(page)) == 3
    assert "two ways" not in page.text


def test_other_lines_or_another_direction_are_proposed_for_anew(organiser, preview):
    page = change(organiser, preview(SEASON), They_follow_each_other="across")
    assert page.context["report"]["layout"]["tables"][0]["direction"] == "across"
    page = change(organiser, page, They_follow_each_other="down")
    assert len(totals(page)) == 2
    assert totals(change(organiser, page, Headings_in_row=2)) == []


def test_a_faulty_or_outdated_form_changes_nothing(organiser, preview):
    page = preview(SEASON)
    refused = change(organiser, page, Rows_for_each_round=9)
    assert "Rows for each round" in said(refused)
    change(organiser, refused, Column_D="ignore")
    assert totals(change(organiser, page, Column_B="ignore"))[0] == {"Ana": 41, "Bart": 62}


def test_names_outlive_a_change_of_roles_and_import_does_not_pass_over_one(
    organiser, club, preview
):
    club.member("Bartholomew")
    page = change(organiser, preview(SEASON), None, Column_D="ignore", Bart="=Bartholomew")
    assert "Nothing was imported yet" in said(page)
    assert (totals(page)[0], club.standings()) == ({"Ana": 41, "Bartholomew": 62}, [])


def test_games_that_the_sender_has_imported_for_themselves_are_pointed_out(club, preview):
    assert "in your own list" not in preview(SEASON).text
    club.organiser.upload(SEASON).ok()
    assert "2 of these games are in your own list too" in preview(SEASON).text
