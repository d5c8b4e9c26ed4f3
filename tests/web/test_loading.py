"""Each page loads what it needs when it is opened, also on a line that loses some of it."""

import pytest
from playwright.sync_api import expect

from ohhell.web.release import STYLESHEETS
from tests.support.processes import eventually
from tests.web.first_table import BUDGET, invitation, play_now, sizes, take
from tests.web.line import Line
from tests.web.visitors import ranking

pytestmark = pytest.mark.standalone

ELSEWHERE = (
    *("imports/", "replay/", "paper/model/", "paper/kit.js", "league/notices.js", "rules/form.js"),
    *("css/imports", "css/keeper", "css/replay", "css/set_up", "service-worker.js"),
)


@pytest.fixture
def line(server):
    with Line(server) as running:
        yield running


@pytest.fixture
def ana(line, visit):
    visitor = visit()
    visitor.url = line.url
    return visitor


@pytest.mark.parametrize(("way_in", "first_page"), [(play_now, "home"), (invitation, "join")])
def test_the_way_to_a_table_is_within_budget_and_loads_no_other_page(
    way_in, first_page, browser, line
):
    sent, *_ = take(way_in, browser, line)
    paths = [each.path.removeprefix("/").removeprefix("static/web/") for each in sent]
    assert sizes(sent)["gzip"] <= BUDGET
    assert len(set(paths)) == len(paths)
    pages = {path for path in paths if path.startswith("pages/")}
    assert pages == {f"pages/{first_page}.js", "pages/game.js"}
    assert [path for path in paths if path.startswith(ELSEWHERE)] == []


@pytest.mark.parametrize("lost", ["rules/fields.js", "css/set_up.css"])
def test_a_page_waits_for_a_lost_file_without_a_reload(ana, line, lost):
    ana.open("/").control("New game").wait_for()
    line.lost = lost
    ana.press("New game")
    expect(ana.page.locator("#offline")).to_be_visible()
    assert ana.page.locator(".set-up").count() == 0
    line.lost = None
    expect(ana.page.locator(".set-up")).to_have_css("display", "grid")
    expect(ana.page.locator("#offline")).to_be_hidden()
    assert [each.path for each in line.exchanges].count("/new/") == 0
    # The home page's stylesheet came first, but belongs after these.
    sheets = ana.page.evaluate("[...document.styleSheets].map((sheet) => sheet.href)")
    names = [href.split("/static/web/")[1].split("?")[0] for href in sheets]
    assert names == [name for name in STYLESHEETS if name in names]
    assert names[-2:] == ["css/set_up.css", "css/tournament.css"]
    ana.forgive("net::ERR_")


def test_a_page_that_was_left_while_it_loaded_does_not_show_later(ana, line):
    line.held = "pages/login.js"
    ana.open("/join/").press("Log in")
    eventually(lambda: line.asked_for("pages/login.js"), "the request")
    ana.page.go_back()
    ana.write("Code", "typed")
    line.held = None
    ana.load("pages/login.js")
    expect(ana.page.get_by_label("Code")).to_have_value("typed")


def test_a_table_plays_on_without_its_later_parts_and_gets_them_when_it_can(ana, line):
    ana.become_a_guest()
    game = ana.api("games/", {"seats": 3, "bots": ["normal"] * 2, "rules": {"hand_sizes": [1]}})
    line.lost = "rules/outcome.js"
    line.held = "table/ending.js"
    ana.open(f"/games/{game['id']}/").press("How to play")
    ana.sees("The server does not answer. Try again.")
    line.lost, line.held = "table/ending.js", None
    ana.press("How to play")
    ana.page.locator("dialog .how-to").wait_for()
    ana.press("Close")
    ana.await_turn()
    # The only card is played by the server.
    ana.move_and_wait()
    expect(ana.page.locator("#offline")).to_be_visible()
    line.lost = None
    ana.page.locator(".places").wait_for()
    assert ana.places() == ranking(ana.game())
    ana.forgive("net::ERR_")


def test_an_import_that_the_browser_remembers_as_failed_offers_a_reload(visit):
    ana = visit()

    def fail_the_import(route):
        (route.abort if route.request.resource_type == "script" else route.continue_)()

    ana.page.route("**/pages/join.js*", fail_the_import)
    ana.open("/join/").sees("A part of this page could not be loaded.")
    ana.page.unroute("**/pages/join.js*")
    ana.press("Reload")
    ana.sees("Join a game")
    ana.errors[:] = [error for error in ana.errors if "pages/join.js" not in error]
