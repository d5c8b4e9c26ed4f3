"""People in browsers. Whatever reaches a console as an error fails the test."""

import json
import re

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 760}}


class Visitor:
    def __init__(self, browser, url, pace=0.02, **options):
        self.url, self.errors = url, []
        self.context = browser.new_context(**options)
        self.context.add_init_script(f"localStorage['ohhell.pace'] ??= {pace}")
        self.page = page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        page.on("request", lambda sent: url in sent.url or self.errors.append(sent.url))

    def open(self, path="/"):
        self.page.goto(path if "://" in path else self.url + path)
        return self

    def control(self, name):
        where = self.page.locator("dialog") if self.page.locator("dialog").count() else self.page
        named = {"name": name, "exact": True}
        return where.get_by_role("button", **named).or_(where.get_by_role("link", **named)).first

    def press(self, name):
        self.control(name).click()

    def write(self, label, text):
        self.page.get_by_label(label, exact=True).fill(str(text))

    def choose(self, label, value):
        self.page.get_by_label(label, exact=True).select_option(str(value))

    def sees(self, text):
        expect(self.page.locator("main, dialog, #toast").get_by_text(text).first).to_be_visible()

    def forgive(self, pattern):
        """Chromium itself logs a request that fails, whatever the page makes of it."""
        expected = re.compile(f"Failed to load resource: .*({pattern})")
        self.errors[:] = [error for error in self.errors if not expected.match(error)]

    def api(self, path, body=None):
        token = json.loads(self.page.evaluate("localStorage['ohhell.login']"))["token"]
        answer = self.context.request.fetch(
            f"{self.url}/api/v1/{path}",
            method="GET" if body is None else "POST",
            data=body,
            headers={"Authorization": f"Bearer {token}"},
        )
        assert answer.ok, answer.text()
        return answer.json()

    def game(self, route=""):
        self.page.wait_for_url("**/games/**")
        return self.api(f"games/{self.page.url.split('/')[4]}/{route}")

    def new_game(self, name="Ana", seats=3, bots=2, **rules):
        """Rules by their labels, with _ for a space."""
        self.open("/new/")
        self.page.get_by_text("Change the rules").click()
        for label, value in rules.items():
            (self.write if isinstance(value, int) else self.choose)(label.replace("_", " "), value)
        self.choose("Seats", seats)
        self.choose("Bots", bots)
        self.write("Your name", name)
        self.press("Create the game")
        self.page.wait_for_url("**/games/**")

    @property
    def choices(self):
        return self.page.locator("[data-move]")

    @property
    def is_done(self):
        return self.page.locator(".places").count() > 0

    def await_turn(self):
        """True when it is this visitor's turn, False when the game is over."""
        self.choices.or_(self.page.locator(".places")).first.wait_for()
        return not self.is_done

    def move(self):
        # The client takes a tap this soon after another for half of a double tap.
        self.page.wait_for_timeout(360)
        self.choices.last.click(position={"x": 10, "y": 20})

    def play_to_the_end(self):
        while self.await_turn():
            self.move()

    def places(self):
        return [
            (
                row.locator(".name").inner_text(),
                int(row.locator("b").inner_text().replace("\u2212", "-")),
            )
            for row in self.page.locator(".places li").all()
        ]

    def tap_numbers(self, *numbers):
        for number in numbers:
            self.page.wait_for_timeout(360)
            asked = self.page.locator(".desk").inner_text()
            self.page.locator(".keypad .number").nth(number).click()
            expect(self.page.locator(".desk")).not_to_have_text(asked, use_inner_text=True)

    def fits_the_screen(self):
        return self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def ranking(view):
    return [
        (seat["name"], seat["total"]) for seat in sorted(view["seats"], key=lambda s: s["place"])
    ]
