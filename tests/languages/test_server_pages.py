"""The pages that the server makes: the organiser's admin, leagues, mail links and errors."""

import re
from uuid import uuid4

import pytest
from django.contrib import admin
from django.test import Client
from django.utils.translation.trans_real import DjangoTranslation, translation

from players import links
from players.club_admin import ClubScopedAdmin, admin_url
from players.models import User
from players.models.clubs import time_zones
from tests.languages.crawling import Page, crawl, route_of, send_forms
from tests.languages.full_club import FullClub
from tests.support.pseudo_language import (
    outside_brackets,
    source_messages,
)

pytestmark = pytest.mark.standalone

SAME_IN_ANY_LANGUAGE = re.compile(
    r"ohhell|Oh Hell|Excel|CSV|CES?T|\w+ \(bot\)|organiser1|\S+@example.org|https?://\S+"
    r"|\b[0-9a-f]{8}\b"
)
# Django writes these for screen readers without marking them.
DJANGOS_OWN = {"Search", "True", "False"}
# Nobody but the server's admin may do these, or nothing links to them.
OUT_OF_REACH = {
    *("games_tournament_delete", "leagues_dispute_add", "leagues_dispute_delete"),
    *("leagues_dispute_history", "leagues_result_delete", "players_club_add"),
    "players_club_delete",
}


@pytest.fixture
def club(db):
    return FullClub()


@pytest.fixture
def looked_up(monkeypatch):
    """Each message that is asked for, as a catalogue's key."""
    keys = set()

    def noting(look_up, key_of):
        def noted(catalogue, message, *rest):
            keys.add(key_of(message))
            return look_up(catalogue, message, *rest)

        return noted

    monkeypatch.setattr(DjangoTranslation, "gettext", noting(DjangoTranslation.gettext, str))
    plural = noting(DjangoTranslation.ngettext, lambda message: (message, 0))
    monkeypatch.setattr(DjangoTranslation, "ngettext", plural)
    return keys


def left_untranslated_by_libraries(keys, pages):
    """The messages on these pages that belong in `ohhell.library_messages`."""
    ours = {(e.msgid, 0) if e.msgid_plural else e.msgid_with_context for e in source_messages()}
    shown = " ".join({text for page in pages for text in page.texts})
    return {
        (language, key)
        for language in ("nl", "fr")
        for key in keys - ours
        if translation(language)._catalog.get(key) is None
        and (isinstance(key, tuple) or (not key.isdigit() and f"⟦{key[:10]}" in shown))
    }


def unmarked(pages):
    """Words that no message covers, and dates that are not in the language's form."""
    found, exempt = {}, DJANGOS_OWN | {*time_zones().values()}
    for page in pages:
        for text in set(page.texts) - exempt:
            for words in outside_brackets(SAME_IN_ANY_LANGUAGE.sub("", text)):
                if re.search("[A-Za-z]{2}", words):
                    found.setdefault(words, f"{page.url}: {text}")
            for day in re.findall(r"\d{4}-\d\d-\d\d", text):
                found.setdefault(day, f"{page.url}: {text}")
    return found


def with_forms(client, pages):
    """Also the answers to each kind of form: as it stands, left empty, and filled in wrongly."""
    sent = set()
    for page in pages:
        yield page
        if (forms := frozenset(map(route_of, [page.url, *page.forms]))) not in sent:
            sent.add(forms)
            for change in (None, lambda value: "", lambda value: "99999"):
                yield from send_forms(client, page, change)


def test_the_organisers_pages_have_no_unmarked_text(club, pseudo_language, looked_up):
    client = club.browser(club.organiser, pseudo_language)
    pages = list(with_forms(client, crawl(client, "/admin/", *club.uploads)))
    pages.append(Page(client.post(admin_url(type(club.league), "rules"), {"max_cards": 99})))
    assert unmarked(pages) == {}
    assert left_untranslated_by_libraries(looked_up, pages) == set()
    routes = {
        route.name
        for model_admin in admin.site._registry.values()
        if isinstance(model_admin, ClubScopedAdmin)
        for route in model_admin.get_urls()
        if route.name
    }
    asked = {route_of(url) for page in pages for url in (page.url, *page.forms)}
    assert {route for route in routes if f"admin:{route}" not in asked} == OUT_OF_REACH


def test_the_pages_of_members_and_visitors_have_no_unmarked_text(club, pseudo_language, looked_up):
    User.objects.filter(id=club.ana.user.id).update(
        email="ana@example.org", confirmed_email="ana@example.org"
    )
    club.ana.user.refresh_from_db()
    make = (links.confirmation_link, links.reset_link, links.opt_out_link)
    mailed = [link(club.ana.user) for link in (*make, links.result_opt_out_link)]
    starts = [
        *("/admin/login/", "/clubs/", "/clubs/login/", f"/leagues/{club.league.id}/"),
        *(f"/clubs/join/?token={token}" for token in (*club.invitations, "1")),
        *(link[link.index("/mail/") :] for link in mailed),
        *("/mail/reset-password/?token=1", f"/leagues/{uuid4()}/", "/no/such/page/"),
    ]
    pages = []
    for person in (None, club.bart):
        client = club.browser(person, pseudo_language)
        pages += with_forms(client, crawl(client, *starts))
    strict = Client(enforce_csrf_checks=True, headers={"Accept-Language": pseudo_language})
    organiser = club.browser(club.organiser, pseudo_language)
    refused = [strict.post("/clubs/login/"), organiser.get(admin_url(User, "changelist"))]
    pages += map(Page, refused)
    assert {page.response.status_code for page in pages} >= {200, 400, 403, 404}
    assert {"member_page", "season_page"} <= {route_of(page.url) for page in pages}
    assert unmarked(pages) == {}
    assert left_untranslated_by_libraries(looked_up, pages) == set()
    assert all(("html", "lang", pseudo_language) in page.attributes for page in pages)
