"""A game, an evening's score keeping and a club night in Dutch and in French, and the switch."""

import re
from datetime import date

import pytest
from playwright.sync_api import expect

from tests.support.processes import eventually
from tests.support.servers import PASSWORD, Server
from tests.support.translations import translator
from tests.web.first_table import BUDGET, WAYS_IN, sizes, take
from tests.web.line import Line
from tests.web.test_offline import IS_PACKED
from tests.web.visitors import PHONE, Visitor, ranking

pytestmark = pytest.mark.standalone

WORDS = {
    "nl": {"courts": "AHVB", "rules": ["troef", "slag", "deler", "bod"]},
    "fr": {"courts": "ARDV", "rules": ["atout", "pli", "donneur", "annonce"]},
}


@pytest.fixture(params=["nl-BE", "fr-BE"])
def local(request, visit):
    """Someone whose phone is in that language. All text must fit it."""
    language, faults = request.param[:2], set()
    visitor = visit(PHONE, locale=request.param, translate=translator(language))
    visitor.words = WORDS[language]
    visitor.watch_the_layout(faults)
    yield visitor
    assert faults == set(), "\n".join(faults)


def test_a_whole_game(local):
    local.new_game(seats=5, bots=3, Largest_hand=2)
    local.press("Add a bot")
    local.page.locator("dialog").get_by_text(local.translate("Easy")).click()
    local.await_turn()
    local.press("How to play")
    for word in local.words["rules"]:
        expect(local.page.locator("dialog .how-to")).to_contain_text(word, ignore_case=True)
    local.press("Close")
    local.play_to_the_end()
    assert [total for _, total in local.places()] == [total for _, total in ranking(local.game())]
    local.press("Review")
    local.page.locator(".replay").wait_for()
    letters = """async () => {
        const { face } = await import("/static/web/parts/cards.js");
        return ["AS", "KS", "QS", "JS"].map((card) => face(card).textContent[0]).join("");
    }"""
    assert local.page.evaluate(letters) == local.words["courts"]


def test_an_evenings_score_keeping(local):
    local.start_sheet("Ana", "Bart", "Cis")
    local.tap_numbers(1, 0, 1, 1, 0, 0)
    local.tap_numbers(1, 0, 0, 1, 0, 1)
    local.press("Correct round 1")
    local.write("Bart: bid", 1)
    local.press("Save")
    local.tap_numbers(0, 0, 0, 0, 0, 1)
    local.sees(local.translate("Ana wins"))
    eventually(lambda: local.game()["status"] == "finished", "the last round to be saved")
    assert local.places() == ranking(local.game())


def test_a_club_night(local, server):
    username, names = f"olga-{local.words['courts']}", ["Ana", "Bart", "Chloé", "Dirk"]
    with server.register(username) as olga:
        club = olga.post("clubs/", json={"name": "De Troef", "members": names}).raise_for_status()
    local.log_in(username, PASSWORD)
    page = local.open("/admin/").page
    local.press("New club night")
    local.write("Date", date.today())  # noqa: DTZ011
    for name in names:
        page.get_by_label(name).check()
    local.press("Draw the tables")
    seated = page.locator("#table-1 li span")
    expect(seated).to_have_count(4)
    seated = seated.all_inner_texts()
    local.press("Print scorecards")
    expect(page.locator("body")).to_contain_text(local.words["rules"][2], ignore_case=True)
    page.go_back()
    local.press("Totals only")
    for seat, total in enumerate([50, 40, 30, -10]):
        page.locator(f"[name=total-{seat}]").fill(str(total))
    local.press("Save")
    local.control("Result is in").wait_for()
    local.press("Standings")
    page.locator("#standings").wait_for()
    for address in (page.url, f"/leagues/{club.json()['league']}/"):
        local.open(address)
        standings = page.locator(".league-table tbody").first
        expect(standings.get_by_role("link")).to_have_text(seated)
        expect(standings.locator(".league-main").nth(1)).to_have_text("66,7")
        assert local.fits_the_screen()
    local.open("/clubs/").sees("De Troef")


def test_a_deleted_account_has_a_local_name_and_does_not_play_again(visit, server):
    ana = visit(locale="nl", translate=translator("nl"))
    with server.register("stays") as stays, server.register("goes") as goes:
        body = {"name": "Pub", "members": ["Ana", "Bart", "Cis"], "my_name": "Ana"}
        club = stays.post("clubs/", json=body).json()
        token = stays.post(f"clubs/{club['id']}/invitations/", json={}).json()["token"]
        goes.post("clubs/join/", json={"token": token}).raise_for_status()
        sheet = {"names": ["Ana", "goes", "Cis"], "totals": [3, 2, 1], "season": club["season"]}
        game = stays.post("paper-games/", json=sheet).raise_for_status().json()
        goes.post("me/delete/", json={"password": PASSWORD}).raise_for_status()
    ana.log_in("stays", PASSWORD)
    ana.open(f"/games/{game['id']}/").sees("Verwijderde speler")
    ana.press("Play again")
    expect(ana.page.get_by_label(ana.translate("Player 2"))).to_have_value("Cis")


def language_of(visitor):
    return visitor.page.locator("html")


def test_the_switch_lasts_and_reaches_the_servers_pages_and_mail(visit):
    ana = visit(PHONE, locale="de-DE").open()
    ana.become_a_guest("Ana")
    ana.control("Play now").wait_for()
    ana.press("Nederlands")
    ana.sees(translator("nl")("Play now"))
    assert ana.api("me/")["language"] == "nl"
    # A refusal comes in the page's language, not the browser's.
    ana.translate = translator("nl")
    ana.open("/login/")
    ana.write("Username", "nobody")
    ana.write("Password", "wrong")
    ana.page.keyboard.press("Enter")
    expect(ana.page.locator(".problem")).to_contain_text("wachtwoord")
    ana.forgive("40")

    ana.open("/clubs/login/")
    expect(language_of(ana)).to_have_attribute("lang", "nl")
    ana.page.get_by_role("button", name="Français").click()
    expect(language_of(ana)).to_have_attribute("lang", "fr")
    ana.translate = translator("fr")
    ana.open("/account/").choose("Language of mail and notifications", "en")
    ana.press("Save")
    ana.sees(ana.translate("Saved."))
    assert ana.api("me/")["language"] == "en"
    # Another tab's switch is not undone by saving this form again.
    ana.api("me/", {"language": "nl"}, "PATCH")
    with ana.page.expect_response("**/me/"):
        ana.press("Save")
    assert ana.api("me/")["language"] == "nl"


def test_the_kept_client_changes_its_language_without_the_server(browser, tmp_path):
    with Server(tmp_path).migrated() as server:
        ana = Visitor(browser, server.url, service_workers="allow", locale="nl", **PHONE)
        with ana.context:
            ana.open("/score/")
            eventually(lambda: ana.page.evaluate(IS_PACKED), "the client to be kept")
            server.kill()
            ana.open("/").press("Français")
            ana.translate = translator("fr")
            ana.press("Keep score")
            ana.write("Player 1", "Ana")
            expect(ana.page.locator("#offline")).to_have_text(re.compile("connexion"))


def test_a_catalogue_that_is_lost_on_the_way_is_waited_for(visit, server):
    with Line(server) as line:
        ana = visit(locale="nl", translate=translator("nl"))
        ana.url, line.lost = line.url, "nl/rest.js"
        ana.open("/").press("Keep score")
        expect(ana.page.locator("#offline")).to_be_visible()
        line.lost = None
        ana.write("Player 1", "Ana")
        ana.forgive("net::ERR_")


@pytest.mark.parametrize("way_in", WAYS_IN)
def test_the_way_to_a_table_needs_only_the_first_part_of_a_catalogue(way_in, browser, server):
    with Line(server) as line:
        sent, *_ = take(way_in, browser, line, locale="fr", translate=translator("fr"))
    assert [each.path for each in sent if "messages/" in each.path] == ["/messages/fr/first.js"]
    assert sizes(sent)["gzip"] <= BUDGET
