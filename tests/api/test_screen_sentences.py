"""No stock sentence of Django or DRF reaches a player, on a page or through the client."""

import asyncio
from uuid import UUID, uuid4

import pytest
from django.db import OperationalError

from games.codes import Code
from games.refusals import Unavailable
from games.sentences import Sentence
from ohhell.league_pages import clubs
from ohhell.server.refusals import refuse_request
from players.models import User
from tests.support.clubs import TestClub
from tests.support.people import PASSWORD

ACCOUNT = {"username": "els", "password": PASSWORD}
SHEET = {"names": ["Ana", "Bart"]}
STOCK_REFUSALS = [
    ("POST auth/login/", {**ACCOUNT, "username": " "}, "This cannot be left empty."),
    ("POST games/", {}, "This cannot be left empty."),
    ("POST games/", {"seats": None}, "This cannot be left empty."),
    ("POST auth/register/", {**ACCOUNT, "password": "x" * 257}, "Use at most 256 characters."),
    ("POST auth/register/", {**ACCOUNT, "username": "a b"}, "A username has no spaces"),
    ("POST auth/register/", {**ACCOUNT, "email": "els@home"}, "not an email address"),
    ("POST games/join/", {"code": "a\0"}, "a character that cannot be kept"),
    ("POST games/", {"seats": 2.5}, "Give a whole number."),
    ("GET me/export/?limit=0", None, "Give a number of at least 1."),
    (
        f"PUT games/{UUID(int=1)}/vote/",
        {"vote": "maybe", "rounds": 1},
        "Pick one of the choices",
    ),
    ("POST games/", {"seats": 4, "season": "abc"}, "damaged or incomplete"),
    ("POST games/", {"seats": 4, "public": "yes"}, "Reload it"),
    ("POST paper-games/", {**SHEET, "played_on": "12345-01-01"}, "That is not a date."),
    ("POST paper-games/", {"names": list(map(str, range(99)))}, "has room for at most"),
    ("GET games/abc/", None, "damaged or incomplete"),
    ("DELETE games/", None, "Reload it"),
]


@pytest.mark.parametrize(("route", "body", "sentence"), STOCK_REFUSALS)
def test_a_screen_gets_its_own_sentence_and_the_rest_of_the_error_stays(ana, route, body, sentence):
    method, path = route.split()
    usual = ana.send(method, path, body)
    shown = ana.send(method, path, body, headers={"Prefer": "labels"})
    assert sentence in shown.error["detail"]
    assert sentence not in usual.error["detail"]
    assert (shown.status, shown.error | {"detail": ""}) == (
        usual.status,
        usual.error | {"detail": ""},
    )


def test_a_logged_out_screen_is_not_told_of_credentials(anonymous):
    answer = anonymous.get("me/", headers={"Prefer": "labels"})
    assert answer.error["detail"] == "You need to log in first."


def test_the_projects_own_sentence_is_kept(ana):
    answer = ana.send("PATCH", "me/", {"name": "a\nb"}, headers={"Prefer": "labels"})
    assert answer.error["detail"] == "A name is one line, without control characters."


def is_our_page(response, status, sentence):
    return response.status_code == status and all(
        text in response.text for text in (sentence, '<a href="/">', 'name="viewport"')
    )


@pytest.mark.parametrize("path", ["/nothing", "/leagues/abc/", "/mail/", "/static/no.js", "/%00"])
def test_an_unknown_address_gets_a_page_with_a_way_home(db, client, path):
    assert is_our_page(client.get(path), 404, "There is no such page.")


def test_an_address_in_capitals_leads_to_its_page(db, client):
    league = f"/leagues/{uuid4()}/"
    assert client.get(league.upper()).url == league
    assert client.get("/Join?code=K7M2QX9WHD").url == "/join/?code=K7M2QX9WHD"


@pytest.mark.parametrize(
    ("error", "status", "text"),
    [
        (OperationalError, 503, "The database does not answer."),
        (KeyError, 500, "Something went wrong on the server."),
    ],
)
def test_a_failure_gets_a_page_without_the_database(client, monkeypatch, error, status, text):
    def fail(request):
        raise error("the ace of spades")

    monkeypatch.setattr(clubs, "visitor_of", fail)
    client.raise_request_exception = False
    assert is_our_page(client.get("/clubs/"), status, text)


def test_an_unknown_host_and_a_closed_admin_page_get_a_page(db, client):
    assert is_our_page(client.get("/", headers={"Host": "cards.example"}), 400, "host name")
    client.force_login(TestClub("Club").organiser.user)
    assert is_our_page(client.get("/admin/players/user/"), 403, "not open to your account")


def test_a_busy_server_answers_a_page_with_a_page():
    sent = []

    async def send(message):
        sent.append(message)

    refusal = Unavailable(Code.UNAVAILABLE, Sentence("Too busy.", wait=2))
    asyncio.run(refuse_request({"path": "/new/", "headers": []}, send, refusal))
    assert {(b"content-type", b"text/html; charset=utf-8"), (b"retry-after", b"2")} < {
        *sent[0]["headers"]
    }
    assert b"<p>Too busy.</p>" in sent[1]["body"]


def test_the_servers_own_forms_use_the_same_sentences(db, client):
    assert "cannot be left empty" in client.post("/clubs/login/", {"username": " "}).text
    form = {"action": "register", "username": "a b", "password": PASSWORD}
    page = client.post(f"/clubs/join/?token={TestClub('Club').invite()}", form)
    assert "A username has no spaces" in page.text
    assert not User.objects.filter(username="a b").exists()


def test_opening_the_logout_address_logs_nobody_out(ana, client):
    client.force_login(ana.user)
    assert "Log out" in client.get("/clubs/logout/", follow=True).text


def test_a_player_at_the_admins_door_is_told_whom_it_is_for(ana, client):
    client.force_login(ana.user)
    page = client.get("/admin/", follow=True).text
    assert "These pages are for organisers." in page
    assert "You are authenticated as" not in page
