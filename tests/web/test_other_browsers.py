"""A whole game on a phone's screen, in the two engines that the other tests do not use."""

import time
from contextlib import suppress

import pytest
from selenium.common.exceptions import StaleElementReferenceException

from tests.support.firefox import firefox_phone
from tests.support.processes import eventually
from tests.support.webdriver import SeleniumPage
from tests.support.webkit import webkit_phone
from tests.web.visitors import ranking

pytestmark = [pytest.mark.slow, pytest.mark.standalone]

# WebKit's driver has no access to the console. The client never loads another page.
NOTE_ERRORS = """
window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
console.error = (...parts) => errors.push(parts.join(" "));
"""
PLACES = """[...document.querySelectorAll(".places li")].map((row) =>
  [row.querySelector(".name").innerText, row.querySelector("b").innerText])"""


def field(label):
    return f"//*[@id=//label[normalize-space()='{label}']/@for]"


def create_a_game(phone):
    phone.tap(f"{field('Seats')}/option[@value='3']")
    phone.tap(f"{field('Bots')}/option[@value='2']")
    phone.tap("//summary[.//b[normalize-space()='Rounds']]")
    phone.type(field("Largest hand"), "2")
    phone.type(field("Your name"), "Ana")
    phone.tap("//button[normalize-space()='Create the game']")


@pytest.mark.parametrize("engine", [webkit_phone, firefox_phone])
def test_a_game_is_played_from_the_form_to_the_final_scores(engine, server, tmp_path):
    with engine(tmp_path) as driver:
        phone = SeleniumPage(driver)
        phone.open(f"{server.url}/static/web/icon.svg")
        phone.value("localStorage['ohhell.pace'] = 0.02")
        phone.open(f"{server.url}/new/")
        driver.execute_script(NOTE_ERRORS)
        create_a_game(phone)

        def is_over():
            assert phone.value("errors") == []
            assert phone.value("innerWidth") == 360
            assert phone.value("document.documentElement.scrollWidth") <= 360
            if choices := driver.find_elements("css selector", "[data-move]"):
                # The client ignores the second half of a double tap.
                time.sleep(0.4)
                with suppress(StaleElementReferenceException):
                    choices[-1].click()
            return phone.value(PLACES)

        places = eventually(is_over, "the final scores", timeout=180)
        time.sleep(1.5)
        view = phone.value("fetch(`/api/v1${location.pathname}`).then((answer) => answer.json())")
        assert (view["status"], view["hand_sizes"]) == ("finished", [1, 2, 1])
        shown = [(name, int(total.replace("\u2212", "-"))) for name, total in places]
        assert shown == ranking(view)

        # No script has failed, and a failure would have been noticed.
        phone.value("void setTimeout(() => console.error('The end'))")
        assert eventually(lambda: phone.value("errors"), "the last line") == ["The end"]
