"""A form that was opened before another device's change notices it, and loses nothing."""

from datetime import UTC, date, datetime
from random import Random
from unittest.mock import patch

import pytest

from games.leagues import nights
from games.leagues.models import Night, Result
from games.leagues.night_state import NightState
from players.club_admin import admin_url
from tests.leagues.admin.pages import press, said, submit, words
from tests.support.forms import fields_of

DAY, NEXT_DAY = date(2026, 3, 14), date(2026, 3, 15)
TOTALS = {"total-0": "30", "total-1": "20", "total-2": "10"}


@pytest.fixture
def night(club):
    """A, B and C at table 1, and D, E and F at table 2."""
    members = [club.member(name) for name in "ABCDEF"]
    night = nights.create_night(club.season, DAY, members, Random(1))
    move(club, night, **dict.fromkeys("ABC", 3), **dict.fromkeys("DEF", 2))
    move(club, night, A=1, B=1, C=1)
    return night


def move(club, night, **tables):
    nights.move(night, {club.member(name).id: table for name, table in tables.items()})


def seating(night):
    tables = nights.tables_of(night).values()
    return ["".join(sorted(member.name for member in table.members)) for table in tables]


def stored():
    return dict(Result.objects.get().game.seats.values_list("player__name", "total"))


def ids(club, names):
    return [club.member(name).id for name in names]


def test_who_came_keeps_both_devices_changes(organiser, club, night):
    url, everyone = admin_url(night, "who_came"), ids(club, "ABCDEFGH")
    page = organiser.get(url)
    submit(organiser, url, members=ids(club, "BCDEFG"))
    page = submit(organiser, url, page=page, members=[*everyone[:5], everyone[7]])
    assert "No longer there: A." in page.text
    assert sorted("".join(seating(night))) == list("BCDEFG")
    submit(organiser, url, page=page)
    assert sorted("".join(seating(night))) == list("BCDEGH")


def test_moving_keeps_both_devices_changes(organiser, club, night):
    url, page = admin_url(night, "move"), organiser.get(admin_url(night))
    move(club, night, A=2, D=1)
    page = submit(organiser, url, {str(club.member("B").id): 2}, page=page)
    assert "Table 1 is now B, C, D." in said(page)
    assert seating(night) == ["BCD", "AEF"]
    for _ in range(2):
        assert said(submit(organiser, url, page=page)) == "Changed the tables."
    assert seating(night) == ["CD", "ABEF"]


@pytest.mark.parametrize("button", ["redraw", "start"])
def test_a_button_on_an_outdated_page_does_nothing(organiser, club, night, button):
    seen = fields_of(organiser.get(admin_url(night))).values["seen"]
    submit(organiser, admin_url(night, "sheet", 2, totals=1), TOTALS)
    move(club, night, A=3, B=3, C=3)
    before = NightState.of(night)
    page = press(organiser, night, button, seen=seen, table=3, turn_seconds=60)
    assert "Table 2 has a game now." in said(page)
    assert NightState.of(night) == before


def test_an_outdated_date_is_shown_before_it_replaces_another(organiser, night):
    url = admin_url(night, "date")
    page = organiser.get(url)
    nights.change_date(night, NEXT_DAY)
    assert fields_of(submit(organiser, url, page=page)).values["held_on"] == str(NEXT_DAY)
    page = submit(organiser, url, page=page, held_on="2026-03-20")
    assert ("now 2026-03-15" in page.text, Night.objects.get().held_on) == (True, NEXT_DAY)
    submit(organiser, url, page=page)
    assert Night.objects.get().held_on == date(2026, 3, 20)


def test_a_night_is_deleted_only_as_it_was_seen(organiser, club, night):
    url = admin_url(night, "delete")
    page = organiser.get(url)
    move(club, night, A=2)
    page = submit(organiser, url, page=page)
    assert Night.objects.exists()
    submit(organiser, url, page=page)
    assert not Night.objects.exists()


def test_a_new_night_is_on_the_clubs_today(organiser, club):
    club.club.time_zone = "Europe/Brussels"
    club.club.save()
    with patch("django.utils.timezone.now", return_value=datetime(2026, 3, 14, 23, 30, tzinfo=UTC)):
        page = organiser.get(admin_url(Night, "add"))
    assert fields_of(page).values["held_on"] == str(NEXT_DAY)


@pytest.fixture
def save(organiser, night):
    """Sends table 1's sheet, from a page that is opened now unless another is given."""
    url = admin_url(night, "sheet", 1, totals=1)
    opened = organiser.get(url)
    return lambda typed=(), page=opened, **more: submit(organiser, url, typed, page, **more)


def test_a_sheet_ignores_changes_at_other_tables(club, night, save):
    move(club, night, D=3, E=3, F=3)
    save(TOTALS)
    assert stored() == {"A": 30, "B": 20, "C": 10}


def test_a_sheet_takes_on_a_new_date_and_a_latecomer(club, night, save):
    nights.change_date(night, NEXT_DAY)
    move(club, night, D=1)
    page = save(TOTALS)
    assert "Nothing was saved" in page.text
    save({"total-3": 5}, page)
    assert stored() == {"A": 30, "B": 20, "C": 10, "D": 5}
    assert Result.objects.get().game.played_on == NEXT_DAY


def test_a_sheet_whose_players_have_moved_can_follow_the_table(club, night, save):
    move(club, night, A=2, D=1)
    page = save(page=save(TOTALS))
    assert (TOTALS.items() <= fields_of(page).values.items(), Result.objects.count()) == (True, 0)
    page = save(page=page, rebase=1)
    assert "A is no longer on this sheet. For them you had typed: 30." in words(page)
    save({"total-2": 5}, page)
    assert stored() == {"B": 20, "C": 10, "D": 5}


def test_a_sheet_whose_players_have_moved_can_be_confirmed(club, night, save):
    move(club, night, A=2, D=1)
    page = save(TOTALS)
    for _ in range(2):
        save(page=page, confirmed=page.context["confirm"])
    assert stored() == {"A": 30, "B": 20, "C": 10}
    assert seating(night) == ["ABC", "DEF"]


def test_a_sheet_whose_table_is_gone_can_count_outside_the_night(club, night, save):
    move(club, night, A=2, B=2, C=2)
    page = save(TOTALS)
    assert "This table is gone" in page.text
    save(page=page, confirmed=page.context["confirm"])
    assert (stored()["A"], Result.objects.get().night) == (30, None)


def test_a_correction_follows_its_players_when_another_removed_one(organiser, club):
    url = admin_url(club.play(A=30, B=20, C=10), "correct")
    page = organiser.get(url)
    penalty = {"who-0": 1, "points-0": -1, "why-0": "Late"}
    submit(organiser, url, {"removed-0": "on", **penalty}, reason="A guest")
    mine = {"total-0": 31, "total-2": 15, "who-0": 2, "points-0": -5, "why-0": "Revoke"}
    page = submit(organiser, url, mine, page=page, reason="Misread")
    assert "For them you had typed: 31." in page.text
    for _ in range(2):
        submit(organiser, url, page=page)
    assert (stored(), Result.objects.get().game.revision) == ({"B": 19, "C": 10}, 2)
    assert submit(organiser, url, page=page, resume=1).status_code == 204
