"""Keeping a whole game while the server cannot be reached, in two engines and across a release."""

import re
import shutil
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.support.processes import ROOT, eventually
from tests.support.servers import Server
from tests.support.webdriver import SeleniumPage
from tests.support.webkit import webkit
from tests.web.visitors import PHONE, Visitor

pytestmark = pytest.mark.standalone

IS_PACKED = """navigator.serviceWorker.controller !== null &&
  Object.keys(localStorage).some((key) => key.includes("kept.plans") && key.includes("plump"))"""


class InChromium:
    def __init__(self, page):
        self.open, self.reload, self.value = page.goto, page.reload, page.evaluate
        self.page = page

    def tap(self, path):
        self.page.locator(f"xpath={path}").first.click()

    def type(self, path, text):
        self.page.locator(f"xpath={path}").fill(text)


@contextmanager
def in_chromium(browser, folder):
    with browser.new_context(**PHONE) as context:
        yield InChromium(context.new_page())


@contextmanager
def in_webkit(browser, folder):
    with webkit(folder) as driver:
        yield SeleniumPage(driver)


def press(phone, text):
    phone.tap(f"//*[self::button or self::a][normalize-space()='{text}' or @aria-label='{text}']")


def sees(phone, text):
    eventually(lambda: text in phone.value("document.body.innerText"), repr(text))


def tap_numbers(phone, *numbers):
    for number in numbers:
        phone.tap(f"//*[@class='keypad']//button[normalize-space()='{number}']")


def totals(phone):
    cells = "[...document.querySelectorAll('.scorecard tfoot td')].map((td) => td.textContent)"
    return [int(text.replace("\u2212", "-")) for text in phone.value(cells)]


@pytest.mark.parametrize("engine", [in_chromium, in_webkit])
def test_a_whole_game_is_started_kept_and_corrected_without_the_server(engine, browser, tmp_path):
    with Server(tmp_path).migrated() as server, engine(browser, tmp_path) as phone:
        phone.open(f"{server.url}/score/")
        eventually(lambda: phone.value(IS_PACKED), "the client to be kept")
        server.kill()

        phone.open(f"{server.url}/")
        press(phone, "Keep score")
        for number, name in enumerate(["Ana", "Bart", "Cis"], 1):
            phone.type(f"//input[@aria-label='Player {number}']", name)
        phone.tap("//label[contains(., 'Kachuful')]")
        sees(phone, "15 rounds")
        phone.value("document.querySelector('[name=dealer]').value = '2'")
        press(phone, "Start")
        sees(phone, "Only on this phone so far")
        # Ana wins every trick, and everybody bids none: blackout scores 10 for the other two.
        for number, cards in enumerate([*range(1, 9), *range(7, 0, -1)]):
            order = [(number + step) % 3 for step in range(3)]
            tap_numbers(phone, 0, 0)
            if number in (1, 9):
                phone.reload()
            tap_numbers(phone, 0, *(cards if seat == 0 else 0 for seat in order))
        sees(phone, "Bart and Cis win")
        press(phone, "Correct round 2")
        phone.type("//input[@aria-label='Ana: won']", "0")
        phone.type("//input[@aria-label='Cis: won']", "2")
        press(phone, "Save")
        phone.reload()
        sees(phone, "Bart wins")
        assert totals(phone) == [10, 150, 140]

        server.start()
        sees(phone, "All saved")
        phone.open(phone.value("location.href").replace("/games/", "/api/v1/games/") + "scorecard/")
        assert '"totals":[10,150,140]' in re.sub(r"\s", "", phone.value("document.body.innerText"))


# One of these comes just as the browser stops the earlier worker.
REQUESTS_DURING_THE_HANDOVER = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  const send = () => registration.waiting && fetch("/api/v1/auth/session/");
  const timer = setInterval(send, 1);
  registration.active.addEventListener("statechange", () => clearInterval(timer));
}"""


def test_a_new_release_replaces_the_kept_client_and_the_queue_stays(browser, tmp_path):
    release = tmp_path / "release"
    # Only the package with the client, since a copy of the bots would be compiled anew.
    shutil.copytree(ROOT / "ohhell", release / "ohhell")
    program = (sys.executable, shutil.copy(ROOT / "manage.py", release))
    with Server(tmp_path, program=program, cwd=release).migrated() as server:
        scorer = Visitor(browser, server.url, service_workers="allow", **PHONE)
        scorer.start_sheet("Ana", "Bart", "Cis")
        scorer.page.wait_for_function("() => navigator.serviceWorker.controller")
        # As over plain HTTP, this tab has no worker to keep its release.
        other = Visitor(browser, server.url).open("/join/")
        other.control("Join").wait_for()
        scorer.page.route("**/changes/", lambda route: route.abort())
        server.kill()
        scorer.tap_numbers(1, 0)
        home = release / "ohhell/web/static/web/pages/home.js"
        home.write_text(home.read_text("utf-8").replace("Play now", "Play anew"), "utf-8")
        server.start()
        with other.page.expect_event("load"):
            other.press("Oh Hell")
        expect(other.control("Play anew")).to_be_visible()
        other.context.close()
        [earlier] = scorer.page.evaluate("caches.keys()")

        scorer.open("/").sees("2 changes only on this phone")
        scorer.page.evaluate(REQUESTS_DURING_THE_HANDOVER)
        eventually(lambda: earlier not in scorer.page.evaluate("caches.keys()"), "the new release")
        scorer.open("/").sees("2 changes only on this phone")
        expect(scorer.control("Play anew")).to_be_visible()
        assert len(scorer.page.evaluate("caches.keys()")) == 1
        scorer.page.unroute("**/changes/")
        expect(scorer.page.get_by_text("On this phone", exact=True)).to_be_hidden()
        scorer.page.get_by_text("Ana, Bart and Cis").click()
        assert scorer.game()["round"]["bids"] == [1, 0, None]
        scorer.context.close()


def test_the_client_can_be_installed(visit):
    page = visit(service_workers="allow").open().page
    described = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (described["errors"], described["manifest"]["display"]) == ([], "kStandalone")
    sizes = {icon["sizes"] for icon in described["manifest"]["icons"]}
    assert sizes == {"192x192", "512x512"}
    assert all(page.request.get(icon["url"]).ok for icon in described["manifest"]["icons"])
