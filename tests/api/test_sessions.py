"""One cookie logs a browser in to the API, the admin and the league pages."""

from datetime import timedelta

import pytest
from django.contrib.sessions.backends.db import SessionStore
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from knox.models import AuthToken

from ohhell.tasks import tidy
from players.models import User
from tests.support.clubs import TestClub
from tests.support.cookies import Browser
from tests.support.people import PASSWORD, Caller

NEW_PASSWORD = "spades-are-trumps"
LOG_IN = {
    "client": lambda browser, name: browser.log_in(name),
    "admin": lambda browser, name: browser.submit(
        "/admin/login/", username=name, password=PASSWORD
    ),
    "clubs": lambda browser, name: browser.submit(
        "/clubs/login/", username=name, password=PASSWORD
    ),
}
LOG_OUT = {
    "client": lambda browser: browser.post("auth/logout/").ok(),
    "admin": lambda browser: browser.submit("/admin/logout/"),
    "clubs": lambda browser: browser.submit("/clubs/logout/"),
}


@pytest.fixture
def organiser(db):
    return TestClub().organiser


def statuses(browser):
    return [browser.client.get(path).status_code for path in ("/api/v1/me/", "/admin/", "/clubs/")]


def session_of_release_1(user):
    session = SessionStore()
    session.update(
        {
            "_auth_user_id": str(user.pk),
            "_auth_user_backend": "django.contrib.auth.backends.ModelBackend",
            "_auth_user_hash": user.get_session_auth_hash(),
        }
    )
    session.set_expiry(timezone.now() + timedelta(days=13))
    session.save()
    browser = Browser()
    browser.client.cookies["sessionid"] = session.session_key
    return browser


@pytest.mark.parametrize("way_out", LOG_OUT)
@pytest.mark.parametrize("way_in", LOG_IN)
def test_logging_in_or_out_anywhere_holds_everywhere(organiser, way_in, way_out):
    browser = Browser()
    csrf_tokens = {browser.csrf_token}
    LOG_IN[way_in](browser, organiser.user.username)
    csrf_tokens.add(browser.csrf_token)
    assert statuses(browser) == [200, 200, 200]
    assert browser.get("auth/session/").ok()["admin"] is True
    LOG_OUT[way_out](browser)
    csrf_tokens.add(browser.csrf_token)
    assert statuses(browser) == [401, 302, 302]
    assert len(csrf_tokens) == 3, "Other tabs notice a change by this cookie."
    assert (organiser.get("me/").status, AuthToken.objects.count()) == (200, 1)


def test_the_cookie_is_hidden_from_scripts_and_works_on_plain_http(ana):
    browser = Browser()
    login = browser.post("auth/login/", {"username": "ana", "password": PASSWORD, "cookie": True})
    cookie = browser.client.cookies["sessionid"]
    assert login.ok()["token"] == ""
    assert (cookie["httponly"], cookie["samesite"], cookie["secure"]) == (True, "Lax", "")
    assert "private" in browser.get("me/").headers["Cache-Control"]
    assert browser.get("auth/session/").ok()["admin"] is False


def test_a_login_by_token_sets_no_cookie_and_leaves_the_browsers_alone(ana, bart, anonymous):
    credentials = {"username": "bart", "password": PASSWORD}
    anonymous.post("auth/login/", credentials).ok()
    assert not anonymous.client.cookies
    browser = Browser().log_in("ana")
    browser.token = browser.post("auth/login/", credentials).ok()["token"]
    assert browser.get("me/").ok()["username"] == "bart"
    browser.post("auth/logout/", headers={"X-CSRFToken": ""}).ok()
    assert browser.get("me/").refusal == (401, "authentication_failed")
    assert browser.username == "ana"


@pytest.mark.parametrize(
    "headers", [{"X-CSRFToken": ""}, {"X-CSRFToken": "x" * 32}, {"Origin": "http://other.invalid"}]
)
def test_a_change_by_cookie_needs_the_csrf_token_and_this_origin(ana, headers):
    browser = Browser().log_in("ana")
    credentials = {"username": "ana", "password": PASSWORD, "cookie": True}
    for path, body in (
        ("games/", {"seats": 3}),
        ("auth/logout/", None),
        ("auth/login/", credentials),
        ("auth/register/", credentials | {"username": "new"}),
        ("auth/guest/", {"cookie": True}),
    ):
        assert browser.post(path, body, headers=headers).refusal == (403, "csrf_failed")
    assert (browser.username, User.objects.count()) == ("ana", 1)


def test_a_cookie_works_behind_a_tls_proxy(ana, settings):
    settings.SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    headers = {"X-Forwarded-Proto": "https", "Host": "localhost", "Origin": "https://localhost"}
    assert Browser().log_in("ana").post("games/", {"seats": 3}, headers=headers).status == 201


def test_another_origin_cannot_use_the_cookie(ana, settings):
    settings.CORS_ALLOW_ALL_ORIGINS = True
    browser, origin = Browser().log_in("ana"), {"Origin": "http://other.invalid"}
    assert "Access-Control-Allow-Credentials" not in browser.get("me/", headers=origin).headers
    assert ana.post("games/", {"seats": 3}, headers=origin).status == 201


def test_a_file_can_be_uploaded_by_cookie(ana):
    sheet = "date,Ana,Bart,Cis\n2024-01-05,30,20,10\n"
    assert Browser().log_in("ana").upload(sheet).ok()["report"]["games"]


def test_a_cookie_costs_one_query_more_than_a_token(ana):
    browser = Browser().log_in("ana")
    ana.client.cookies = browser.client.cookies
    counts = []
    for caller in (ana, browser):
        with CaptureQueriesContext(connection) as queries:
            caller.get("me/").ok()
        counts.append(len(queries))
    assert counts == [1, 2]


def test_logging_out_everywhere_ends_sessions_for_good(ana):
    browser, old = Browser().log_in("ana"), session_of_release_1(ana.user)
    copy = Browser()
    copy.client.cookies["sessionid"] = browser.client.cookies["sessionid"].value
    ana.post("auth/logout/", {"everywhere": True}).ok()
    assert (browser.username, old.username) == (None, None)
    assert (browser.log_in("ana").username, copy.username) == ("ana", None)


def test_a_new_password_keeps_only_the_browser_that_set_it(ana):
    here, there = Browser().log_in("ana"), Browser().log_in("ana")
    here.post("auth/password/", {"current_password": PASSWORD, "new_password": NEW_PASSWORD}).ok()
    assert (here.username, there.username, ana.get("me/").status) == ("ana", None, 401)


def test_a_new_password_in_the_admin_does_the_same(organiser):
    name = organiser.user.username
    here, there = Browser().log_in(name), Browser().log_in(name)
    fields = {"new_password1": NEW_PASSWORD, "new_password2": NEW_PASSWORD}
    assert (
        here.submit("/admin/password_change/", old_password=PASSWORD, **fields).status_code == 302
    )
    assert (here.username, there.username) == (name, None)


def test_deleting_or_disabling_an_account_ends_its_sessions(ana, bart):
    anas, barts = Browser().log_in("ana"), Browser().log_in("bart")
    anas.post("me/delete/", {"password": PASSWORD}).ok()
    User.objects.filter(username="bart").update(is_active=False)
    assert (anas.username, barts.username) == (None, None)


def test_a_guest_lasts_as_long_as_they_keep_coming(db, time_machine):
    browser = Browser().become_a_guest()
    for _ in range(3):
        time_machine.move_to(timezone.now() + timedelta(days=80))
        tidy()
        cookie = browser.client.get("/api/v1/me/").cookies["sessionid"]
        assert cookie["max-age"] == 90 * 24 * 60 * 60
        assert "sessionid" not in browser.client.get("/api/v1/me/").cookies
    time_machine.move_to(timezone.now() + timedelta(days=91))
    tidy()
    assert (browser.username, User.objects.count()) == (None, 0)


def test_a_second_tab_does_not_replace_the_guest(db):
    browser = Browser().become_a_guest(name="Ana").become_a_guest()
    assert (browser.get("me/").ok()["name"], User.objects.count()) == ("Ana", 1)


def test_a_guest_who_makes_an_account_stays_logged_in_by_cookie(db):
    browser = Browser().become_a_guest()
    game = browser.post("games/", {"seats": 3}).ok()
    assert (
        browser.post("auth/upgrade/", {"username": "ana", "password": PASSWORD}).ok()["token"] == ""
    )
    assert (browser.username, browser.get(f"games/{game['id']}/").status) == ("ana", 200)


def test_a_request_that_crossed_a_login_does_not_delete_the_new_cookie(ana):
    late = Browser().become_a_guest()
    browser = Browser()
    browser.client.cookies["sessionid"] = late.client.cookies["sessionid"].value
    browser.log_in("ana")
    answer = late.client.get("/api/v1/me/")
    assert (answer.status_code, "sessionid" in answer.cookies) == (401, False)


def test_an_admin_session_from_release_1_still_counts(organiser):
    assert statuses(session_of_release_1(organiser.user)) == [200, 200, 200]


def test_a_login_made_on_the_command_line_can_use_the_api_by_cookie(db):
    User.objects.create_superuser("root", password=PASSWORD)
    browser = Browser()
    LOG_IN["admin"](browser, "root")
    assert browser.get("me/").ok()["name"] == "root"


def move_in(browser, token):
    return browser.post("auth/session/from-token/", headers={"Authorization": f"Bearer {token}"})


def test_a_token_moves_into_the_cookie_and_ends_with_it(ana):
    browser = Browser()
    for _ in range(2):
        assert move_in(browser, ana.token).ok()["player"]["username"] == "ana"
    browser.post("auth/logout/").ok()
    assert ana.get("me/").status == 401


def test_a_leftover_token_does_not_replace_a_login(ana, bart):
    browser = Browser().log_in("ana")
    assert move_in(browser, bart.token).ok()["player"]["username"] == "ana"
    assert bart.get("me/").status == 401


def test_a_leftover_guest_token_brings_its_games(ana, anonymous):
    guest = Caller(anonymous.post("auth/guest/").ok()["token"])
    game = guest.post("games/", {"seats": 3}).ok()
    assert move_in(Browser().log_in("ana"), guest.token).ok()["player"]["username"] == "ana"
    assert ana.get(f"games/{game['id']}/").ok()["me"]["seat"] == 0


@pytest.mark.parametrize("address", ["/admin/login/", "/clubs/login/"])
def test_every_login_page_has_forgot_password_and_leads_to_the_client(db, client, address):
    text = client.get(address).text
    assert 'href="/login/forgot/"' in text
    assert 'href="/"' in text


def test_the_admin_leads_to_the_client(organiser):
    assert 'href="/league/"' in Browser().log_in(organiser.user.username).client.get("/admin/").text


def test_a_form_from_before_a_login_explains_itself(ana):
    browser = Browser()
    old = browser.csrf_token
    answer = browser.log_in("ana").submit("/clubs/logout/", csrfmiddlewaretoken=old)
    assert (answer.status_code, "in another tab" in answer.text) == (403, True)
