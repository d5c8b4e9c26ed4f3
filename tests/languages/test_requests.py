"""Which language an answer is in."""

import pytest
from django.conf import settings
from django.http import StreamingHttpResponse
from django.test import Client, RequestFactory
from django.utils import translation

from ohhell.languages import LanguageMiddleware
from tests.support.people import PASSWORD, Caller


def asking(language):
    return {"headers": {"Accept-Language": language}}


@pytest.mark.parametrize(
    ("header", "language", "trump"),
    [
        ("nl", "nl", "troef"),
        ("nl-BE,nl;q=0.9,en;q=0.8", "nl", "troef"),
        ("de, en;q=0.3, FR-be;q=0.5", "fr", "atout"),
        ("en-US,nl;q=0.9", "en-gb", "trump"),
        *((other, "en-gb", "trump") for other in ("", "de", "*", "../nl", "nl;q=x", "n" * 900)),
    ],
    ids=lambda value: value[:30],
)
def test_the_api_follows_accept_language_or_else_is_english(anonymous, header, language, trump):
    answer = anonymous.get("rules/", **asking(header))
    assert answer.headers["Content-Language"] == language
    assert "Accept-Language" in answer.headers["Vary"]
    assert any(trump in preset["description"] for preset in answer.ok()["presets"])


def test_only_a_refusals_sentence_changes(table):
    move = {"move_number": table.game.move_number, "bid": 7}
    errors = [
        table.people[0].post(f"{table.path}moves/", move, **asking(language)).error
        for language in ("en", "nl", "fr")
    ]
    assert len({error.pop("detail") for error in errors}) == 3
    assert errors[0] == errors[1] == errors[2]


def test_an_answer_that_was_kept_in_one_language_does_not_pass_for_another(client, db):
    kept = {"If-None-Match": client.get("/api/v1/rules/", **asking("nl"))["ETag"]}
    for language, status in (("nl", 304), ("fr", 200)):
        answer = client.get("/api/v1/rules/", headers={"Accept-Language": language, **kept})
        assert answer.status_code == status


def test_a_streamed_answer_keeps_its_language_and_leaves_none_in_the_thread():
    def view(request):
        return StreamingHttpResponse(translation.get_language() for _ in range(2))

    response = LanguageMiddleware(view)(RequestFactory().get("/", **asking("fr")))
    seen = [(part, translation.get_language()) for part in response]
    assert seen == [(b"fr", "en-gb")] * 2


def test_the_switch_rules_the_pages_but_not_the_api(db):
    client = Client(enforce_csrf_checks=True, **asking("fr"))
    answer = client.post("/language/", {"language": "nl", "next": "/clubs/login/?a=1"})
    assert answer["Location"] == "/clubs/login/?a=1"
    assert answer.cookies[settings.LANGUAGE_COOKIE_NAME]["max-age"] == 365 * 86400
    for path in ("/", "/clubs/login/", "/admin/login/", "/nothing/"):
        assert '<html lang="nl"' in client.get(path).text
    assert client.get("/api/v1/rules/")["Content-Language"] == "fr"
    client.post("/language/", {"language": "en"})
    assert '<html lang="en-gb"' in client.get("/").text


def test_the_switch_leads_to_no_other_site_and_takes_only_languages_on_offer(ana):
    client = Client()
    body = {"username": "ana", "password": PASSWORD, "cookie": True}
    client.post("/api/v1/auth/login/", body, "application/json")
    answer = client.post("/language/", {"language": "fr", "next": "https://other.example/"})
    assert (answer["Location"], ana.get("me/").ok()["language"]) == ("/", "fr")
    client.post("/language/", {"language": "de"})
    assert ana.get("me/").ok()["language"] == "fr"
    assert '<html lang="fr"' in client.get("/").text
    assert client.get("/language/?language=nl").status_code == 405


@pytest.mark.parametrize(("header", "language"), [("", "en"), ("de", "en"), ("nl-BE", "nl")])
def test_a_new_account_or_guest_starts_in_the_language_of_its_request(db, header, language):
    account = {"username": "ana", "password": PASSWORD}
    for route, body in (("register", account), ("guest", {})):
        login = Caller().post(f"auth/{route}/", body, **asking(header)).ok()
        assert login["player"]["language"] == language


def test_the_accounts_language_is_chosen_and_does_not_change_answers(ana):
    for code, stored in (("fr", "fr"), ("en-US", "en"), ("nl_BE", "nl"), ("NL", "nl")):
        assert ana.patch("me/", {"language": code}).ok()["language"] == stored
    refused = ana.patch("me/", {"language": "de"})
    assert (*refused.refusal, refused.error["attr"]) == (400, "invalid_choice", "language")
    assert {"en", "fr", "nl"} <= set(refused.error["params"]["choices"])
    assert ana.get("me/", **asking("fr")).ok()["language"] == "nl"
