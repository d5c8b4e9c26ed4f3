"""axe-core finds nothing serious on any page, light or dark, on a phone."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from ohhell.web.release import CLIENT
from tests.support.processes import eventually
from tests.support.servers import PASSWORD
from tests.web.axe import Audit, fetch_axe
from tests.web.test_importing import upload
from tests.web.visitors import DESKTOP, PHONE

pytestmark = pytest.mark.standalone

NAMES = ["Ana", "Bart", "Cis"]
SHEET = "Date,Ana,Bart,Ciss\n2026-03-14,41,62,10\n"
ID = re.compile(r"[0-9a-f-]{36}|\b\d+\b")


@pytest.fixture(scope="module")
def axe(tmp_path_factory):
    return fetch_axe(tmp_path_factory.mktemp("axe"))


@pytest.fixture
def audit(axe):
    running = Audit(axe)
    yield running
    assert running.paths
    assert running.grave_findings() == []


@pytest.fixture(scope="module")
def club(server):
    """A group with a disputed game, a club night and a tournament. Ana organises it."""
    with server.register("axe-ana") as ana, server.register("axe-bart") as bart:

        def post(client, path, **body):
            return client.post(path, json=body).raise_for_status().json()

        club = post(ana, "clubs/", name="Pub", members=NAMES, my_name="Ana", rules={"max_cards": 2})
        members = ana.get(f"clubs/{club['id']}/members/").json()["results"]
        ids = {member["name"]: member["member_id"] for member in members}
        club["invitation"] = post(ana, f"clubs/{club['id']}/invitations/", lets_pick=True)
        post(bart, "clubs/join/", token=club["invitation"]["token"], member_id=ids["Bart"])
        season, today = club["season"], str(datetime.now(UTC).date())
        games = [
            post(client, "paper-games/", names=NAMES, totals=[30, 20, 10], season=season)["id"]
            for client in (ana, bart)
        ]
        post(bart, f"results/{games[0]}/dispute/", reason="I had 40.")
        post(ana, f"seasons/{season}/nights/", held_on=today, members=[*ids.values()])
        post(ana, "tournaments/", seats=3, bot="easy", name="Cup", season=season)
    return club


@pytest.fixture
def phone(visit):
    return visit(PHONE, reduced_motion="reduce")


def look(audit, visitor, text):
    visitor.sees(text)
    audit(visitor)


def look_into(audit, visitor, *presses):
    """Open a dialog with these presses, audit it and close it."""
    for name in presses:
        visitor.press(name)
    visitor.page.locator("dialog[open]").wait_for()
    audit(visitor)
    visitor.press("Close")
    expect(visitor.page.locator("dialog")).to_have_count(0)


def unfold_all(visitor):
    visitor.page.evaluate("document.querySelectorAll('details').forEach((it) => (it.open = true))")


def test_planted_faults_are_noticed(axe, phone):
    audit = Audit(axe)
    phone.open("/join/").sees("Join a game")
    phone.page.evaluate("""() => {
        document.querySelector("main").append(document.createElement("button"));
        document.querySelector("h1").style.color = "black";
    }""")
    audit(phone)
    found = {(rule, scheme) for rule, *_, scheme, _ in audit.grave_findings()}
    assert found == {("button-name", "light"), ("color-contrast", "dark")}


def tour_as_a_stranger(audit, visitor):
    look(audit, visitor.open(), "Closes in")
    for path, text in {
        "/join/": "Join a game",
        "/league/": "Log in to see",
        "/league/new/": "Your account",
        "/login/": "Forgot your password?",
        "/login/new/": "I have an account",
        "/login/forgot/": "Back to logging in",
        "/tournaments/daily/": "Enter and play",
        "/games/mistyped/": "There is no such page.",
    }.items():
        look(audit, visitor.open(path), text)


def tour_a_game(audit, ana):
    ana.open("/new/").sees("Making")
    unfold_all(ana)
    audit(ana)
    ana.become_a_guest("Ana")
    body = {"seats": 3, "bots": ["easy"], "turn_seconds": 86400, "rules": {"hand_sizes": [2]}}
    game = ana.api("games/", body)
    look(audit, ana.open(f"/games/{game['id']}/"), "Invite with this link")
    ana.press("Add a bot")
    ana.page.get_by_role("button", name="Easy").click()
    ana.await_turn()
    audit(ana)
    for name in ("Options", "Scores", "How to play"):
        look_into(audit, ana, name)
    ana.move_and_wait()
    ana.page.locator(".card[data-move]").first.wait_for()
    audit(ana)
    ana.play_to_the_end()
    look(audit, ana, "How to read this")
    ana.press("Review")
    ana.page.locator(".replay").wait_for()
    expect(ana.page.locator("progress")).to_have_count(0)
    audit(ana)
    look(audit, ana.open("/statistics/"), "Average place")


def tour_a_crowded_table(audit, ana, server):
    body = {"seats": 7, "bots": ["easy"] * 5, "rules": {"hand_sizes": [1]}}
    game = ana.api("games/", body)
    with server.guest() as friend:
        friend.post("games/join/", json={"code": game["join_code"]}).raise_for_status()
        friend.post(f"games/{game['id']}/messages/", json={"text": "Hi"}).raise_for_status()
    ana.open(f"/games/{game['id']}/").control("Messages, 1 unread").wait_for()
    audit(ana)
    look_into(audit, ana, "Messages, 1 unread")
    look_into(audit, ana, "Scores")


def tour_a_tournament(audit, ana):
    look(audit, ana.open("/tournaments/new/"), "Making")
    body = {"name": "Friday", "seats": 3, "bot": "easy", "rules": {"hand_sizes": [1]}}
    look(audit, ana.open(f"/tournaments/{ana.api('tournaments/', body)['id']}/"), "Invite others")
    look_into(audit, ana, "Manage")
    ana.press("Enter and play")
    ana.play_to_the_end()
    look(audit, ana, "against par")
    ana.press("Standings")
    ana.control("Compare").wait_for()
    audit(ana)
    ana.press("Compare")
    look(audit, ana, "Par's replay")
    look(audit, ana.open("/tournaments/"), "Friday")


def tour_the_score_keeper(audit, scorer):
    look(audit, scorer.open("/score/"), "Making")
    scorer.start_sheet(*NAMES)
    scorer.tap_numbers(1, 0, 1, 1, 0, 0, 1, 1)
    look(audit, scorer, "All saved")
    for name in ("Correct round 1", "Share", "More"):
        look_into(audit, scorer, name)
    for name in ("Penalty or bonus", "Change seats", "Rounds and decks", "History"):
        look_into(audit, scorer, "More", name)
    scorer.more("Stop here")
    scorer.press("Stop")
    look(audit, scorer, "Start a group with these players")


def tour_a_group(audit, ana, club):
    ana.log_in("axe-ana", PASSWORD)
    look(audit, ana, "My next table")
    look(audit, ana.open("/account/"), "On this device")
    path = f"/league/{club['league']}/"
    look(audit, ana.open(path), "Latest games")
    look_into(audit, ana, "Invite")
    ana.page.locator(".ranked button").first.click()
    ana.page.locator("dialog .tile").first.wait_for()
    look_into(audit, ana)
    for page, text in {
        "add/": "Add an earlier game",
        "members/": "New members",
        "rules/": "Making",
        "settings/": "Seasons",
    }.items():
        look(audit, ana.open(path + page), text)
    look_into(audit, ana, "New season")
    look(audit, ana.open(f"/import/?league={club['league']}"), "Preview")
    upload(ana, SHEET)
    unfold_all(ana)
    audit(ana)
    look_into(audit, ana, "Row 2")


def test_every_page_of_the_client(audit, phone, server, club):
    tour_as_a_stranger(audit, phone)
    tour_a_game(audit, phone)
    tour_a_crowded_table(audit, phone, server)
    tour_a_tournament(audit, phone)
    tour_the_score_keeper(audit, phone)
    phone.page.goto("about:blank")
    phone.context.clear_cookies()
    tour_a_group(audit, phone, club)
    routes = re.findall(r"\^(\S+)\$[/`]", (CLIENT / "main.js").read_text("utf-8"))
    paths = {route.replace("\\", "").replace("${ID}", "*") for route in routes}
    assert "/games/*/replay/" in paths
    assert paths - {ID.sub("*", path) for path in audit.paths} == set()


MAIL_LINKS = """
from players import links
from players.models import User
user = User.objects.get(username="axe-ana")
user.email = "ana@example.com"
user.save()
for make in links.confirmation_link, links.reset_link, links.opt_out_link:
    print(make(user))
"""


def test_the_pages_that_the_server_draws(audit, phone, server, club):
    league = f"/leagues/{club['league']}/"
    mailed = server.manage("shell", "-v0", "-c", MAIL_LINKS).split()
    for link in (*mailed, club["invitation"]["link"]):
        audit(phone.open(link[link.index("/", len("https://")) :]))
    phone.press("Cis")
    look(audit, phone, "You join as Cis")
    for path in ("/mail/confirm-email/", "/clubs/join/", "/clubs/login/", "/admin/nowhere"):
        audit(phone.open(path))
    phone.log_in("axe-ana", PASSWORD)
    for path in ("/clubs/", "/admin/auth/group/", "/admin/nowhere/", league):
        audit(phone.open(path))
    phone.press("Bart")
    phone.page.wait_for_url("**/members/*/")
    audit(phone)
    phone.forgive("400|403|404")


LINKS = "[...document.querySelectorAll('#content a[href]')].map((link) => link.href)"


def kind_of(address):
    """Django draws every model's history, and its question before deleting, in the same way."""
    path = ID.sub("*", address.partition("/admin/")[2].partition("?")[0].partition("#")[0])
    return re.sub(r".*/(history|delete)/$", r"\1", path)


def test_an_organisers_admin(audit, phone, server, club):
    phone.log_in("axe-ana", PASSWORD)
    to_visit, kinds = [f"{server.url}/admin/"], {""}
    for address in to_visit:
        phone.open(address)
        unfold_all(phone)
        audit(phone)
        for link in phone.page.evaluate(LINKS):
            if "/admin/" in link and "." not in kind_of(link) and kind_of(link) not in kinds:
                kinds.add(kind_of(link))
                to_visit.append(link)
    night = "leagues/night/*/"
    assert {f"{night}print/", f"{night}tables/*/sheet/", "leagues/dispute/*/change/"} <= kinds

    phone.open(f"/admin/leagues/league/{club['league']}/upload/")
    file = {"name": "scores.csv", "mimeType": "text/csv", "buffer": SHEET.encode()}
    phone.page.locator("[type=file]").set_input_files(file)
    phone.page.locator("#content [type=submit]").first.click()
    phone.page.locator(".layout").wait_for(state="attached")
    unfold_all(phone)
    audit(phone)

    # A wide screen adds the side bar, and more columns.
    phone.page.set_viewport_size(DESKTOP["viewport"])
    audit(phone.open(f"/admin/leagues/season/{club['season']}/standings/"))


def test_the_apis_reference(audit, phone):
    for operation in ("Start as guest", "Get me"):
        phone.open("/api/v1/docs/").page.get_by_text("Start as guest").wait_for()
        summary = phone.page.get_by_text(operation, exact=True)
        # Swagger UI draws only the part of a long list that is in view.
        eventually(lambda it=summary: it.count() or phone.page.mouse.wheel(0, 200), operation)
        summary.click()
        phone.press("Try it out")
        phone.press("Execute")
        phone.page.locator(".live-responses-table").wait_for()
        audit(phone)
    phone.forgive("40")
