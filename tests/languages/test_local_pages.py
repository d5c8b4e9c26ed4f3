"""The server's pages in Dutch and French: local forms for people, and none for programs."""

import json
import re
from random import Random

import pytest
from django.utils import translation

from games.admin.labels import trump_label
from games.leagues import nights
from games.leagues.models import League
from games.rules.catalogue import OPTION_NAMED
from players.club_admin import admin_url
from tests.languages.crawling import Page, crawl, route_of, send_forms
from tests.languages.full_club import FullClub
from tests.languages.readers import each_language, said_in
from tests.leagues.admin.pages import submit, words
from tests.sheets.files import totals
from tests.support.clubs import TestClub

pytestmark = pytest.mark.standalone

# What differs between two visits.
VARYING = re.compile(r"[A-Za-z0-9]{64}|[0-9a-f-]{36}")


def for_programs(page):
    """Addresses, ids, coordinates and the values of hidden, number and date fields."""
    # Trumps are typed as words, and Django remembers an open filter by its title.
    with translation.override(page.response["Content-Language"]):
        trumps = set(map(trump_label, OPTION_NAMED["trumps"].choices))
    return {
        (tag, name, VARYING.sub("", value))
        for tag, name, value in page.attributes
        if name not in ("lang", "data-filter-title") and not trumps.issuperset(value.split(", "))
    }


def outcome(page):
    """Where a form led, and which of its fields were marked as wrong."""
    wrong = [each for each in page.attributes if each[1] == "aria-invalid"]
    return page.response.status_code, route_of(page.url), len(wrong)


def test_only_the_words_of_a_page_change_and_its_forms_take_what_they_show(db):
    club = FullClub()
    english, dutch, french = (club.browser(club.organiser, each) for each in ("en", "nl", "fr"))
    pages = {route_of(page.url): page for page in crawl(english, "/admin/", *club.uploads)}
    assert {"member_page", "admin:leagues_night_print"} <= pages.keys()
    for page in pages.values():
        page = Page(english.get(page.url))
        expected = list(map(outcome, send_forms(english, page)))
        for client in (dutch, french):
            local = Page(client.get(page.url))
            assert for_programs(local) == for_programs(page), page.url
            assert list(map(outcome, send_forms(client, local))) == expected, page.url


@pytest.mark.parametrize(("language", "day"), [("nl", "14 maart 2026"), ("fr", "14 mars 2026")])
def test_a_league_page_has_local_dates_and_decimal_commas(db, language, day):
    club = TestClub()
    club.play(Ana=4, Bart=3, Chloé=2, Dirk=1)
    page = words(FullClub.browser(club.organiser, language).get(f"/leagues/{club.league.id}/"))
    assert day in page
    assert "66,7" in page
    assert not re.search(r"\d\.\d", page)


@each_language
def test_every_trump_that_the_rules_form_shows_can_be_saved(db, language):
    club, trumps = TestClub(), list(OPTION_NAMED["trumps"].choices)
    League.objects.update(rules={"trumps": trumps})
    submit(FullClub.browser(club.organiser, language), admin_url(club.league), name="Saved")
    assert League.objects.values_list("name", "rules__trumps").get() == ("Saved", trumps)


@each_language
def test_a_printed_scorecards_headings_can_be_imported(db, language):
    round, cards, bid, won, total = printed_headings(language)
    rows = [
        ["", "", "Ana", "", "", "Bart", "", ""],
        [round, cards, *[bid, won, total] * 2],
        [1, 1, 1, 1, 11, 1, 0, -1],
        [2, 2, 0, 0, 21, 1, 2, -2],
    ]
    assert totals("\n".join(",".join(map(str, row)) for row in rows)) == [{"Ana": 21, "Bart": -2}]


def printed_headings(language):
    club = TestClub()
    night = club.season.nights.create(held_on="2026-03-14")
    nights.set_attendance(night, [club.member(name) for name in "ABC"], Random(1))
    page = FullClub.browser(club.organiser, language).get(admin_url(night, "print")).text
    headings = re.findall(r"<th[^>]*>([^<]+)</th>", page)
    return headings[:2] + headings[5:8]


@each_language
def test_the_admins_scripts_get_their_words(db, language):
    client = FullClub.browser(TestClub().organiser, language)
    script = client.get("/admin/jsi18n/").text
    catalogue = json.loads(re.search(r"newcatalog = (\{.*?\n *\});", script, re.S)[1])
    assert catalogue["Find a name"] == said_in(language, "Find a name")
    one, *_, many = catalogue["%(count)s setting of your own"]
    assert one != many
    assert "setting" not in one + many
    assert catalogue["Today"] != "Today"
