"""Drives the client in a browser. Any error in the browser's console fails the test."""

import re
import time
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True}
SIDEWAYS = {"viewport": {"width": 740, "height": 360}, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 760}}
ENDED = ".places, .tournament-ending"


class Visitor:
    def __init__(self, browser, url, pace=0.02, translate=str, **options):
        """`translate` turns an English label into the one that this visitor's pages show."""
        self.url, self.errors, self.tapped_at = url, [], 0
        self.translate = translate
        # A service worker fetches the whole client again, so only the tests that need one get it.
        self.context = browser.new_context(**{"service_workers": "block", **options})
        self.context.add_init_script(f"if (location.host) localStorage['ohhell.pace'] ??= {pace}")
        self.page = self.new_tab()

    def new_tab(self):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note_console_error)
        page.on("request", lambda sent: self.url in sent.url or self.errors.append(sent.url))
        return page

    def _note_console_error(self, line):
        if line.type == "error":
            self.errors.append(f"{line.text} at {line.location['url']}")

    def open(self, path="/"):
        self.page.goto(path if "://" in path else self.url + path)
        return self

    def load(self, module):
        script = "async name => void await (await import('/static/web/loading.js')).load(name)"
        self.page.evaluate(script, module)

    def control(self, name):
        # One selector, so that each retry sees whether a dialog has closed or opened meanwhile.
        where = self.page.locator("dialog, body:not(:has(dialog))").last
        named = {"name": self.translate(name), "exact": True}
        return where.get_by_role("button", **named).or_(where.get_by_role("link", **named)).first

    def press(self, name):
        self.control(name).click()

    def write(self, label, text):
        self.page.get_by_label(self.translate(label), exact=True).fill(str(text))

    def choose(self, label, value):
        self.page.get_by_label(self.translate(label), exact=True).select_option(str(value))

    def tick(self, label, checked=True):
        self.page.get_by_label(self.translate(label), exact=True).set_checked(checked)

    def sees(self, text):
        expect(self.page.locator("main, dialog, #toast").get_by_text(text).first).to_be_visible()

    def forgive(self, pattern):
        """Ignore the errors that Chromium logs for failed requests that the test expects."""
        expected = re.compile(f"Failed to load resource: .*({pattern}).* at http")
        self.errors[:] = [error for error in self.errors if not expected.match(error)]

    def api(self, path, body=None, method="POST"):
        answer = self.context.request.fetch(
            f"{self.url}/api/v1/{path}",
            method="GET" if body is None else method,
            data=body,
            headers={"X-CSRFToken": self.csrf_token()},
        )
        assert answer.ok, answer.text()
        return None if answer.status == 204 else answer.json()

    def csrf_token(self):
        cookies = {cookie["name"]: cookie["value"] for cookie in self.context.cookies()}
        return cookies.get("csrftoken", "")

    def become_a_guest(self, name=None):
        """Log in as a new guest, and reload the page if one is open."""
        address = self.page.url
        # An open page would notice the login at a moment of its own, and could reset the cookies.
        self.page.goto("about:blank")
        self.context.clear_cookies()
        self.api("auth/session/")
        self.api("auth/guest/", {"cookie": True, **({"name": name} if name else {})})
        self.page.goto(address)

    def game(self, route=""):
        self.page.wait_for_url("**/games/**")
        # Only a page that has been drawn tells whether it is a sheet with changes to save.
        self.page.locator("#page > :not(.loading), #offline:visible").first.wait_for()
        if self.page.locator(".keypad:visible").count():
            self.is_saved()
        return self.api(f"games/{self.page.url.split('/')[4]}/{route}")

    def unfold(self, topic):
        section = self.topic(topic)
        if section.get_attribute("open") is None:
            section.locator("summary").click()

    def topic(self, label):
        name = self.page.locator("summary b").get_by_text(self.translate(label), exact=True)
        return self.page.locator(".topic").filter(has=name)

    def new_game(self, name="Ana", seats=3, bots=2, **rules):
        """Create a game through the form. `rules` are named by label, with _ for a space."""
        self.open("/new/")
        self.unfold("Rounds")
        self.unfold("Bidding and play")
        for label, value in rules.items():
            (self.tick if isinstance(value, bool) else self.write)(label.replace("_", " "), value)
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
        return self.page.locator(ENDED).count() > 0

    def await_turn(self):
        """True when it is this visitor's turn, False when the game is over."""
        self.choices.or_(self.page.locator(ENDED)).first.wait_for()
        return not self.is_done

    @contextmanager
    def single_tap(self):
        """Wait long enough that the client does not ignore the tap as part of a double tap."""
        self.page.wait_for_timeout(max(0, 360 - 1000 * (time.monotonic() - self.tapped_at)))
        yield
        self.tapped_at = time.monotonic()

    def move(self):
        with self.single_tap():
            self.choices.last.click(position={"x": 10, "y": 20})

    def move_and_wait(self):
        with self.page.expect_response("**/moves/"):
            self.move()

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
            self.page.locator(".keypad .number").nth(number).click()

    def is_saved(self):
        """Wait until the server has all that was entered on the sheet."""
        expect(self.page.locator(".keypad .save-state.saved")).to_be_visible()
        return True

    def more(self, item):
        self.press("More")
        self.press(item)

    def start_sheet(self, *names, largest_hand=2):
        """Start keeping score. The last player deals, so the first one bids first."""
        self.open("/score/")
        for number, name in enumerate(names, 1):
            self.write(f"Player {number}", name)
        self.unfold("Rounds")
        self.write("Largest hand", largest_hand)
        self.choose("First dealer", len(names) - 1)
        self.press("Start")
        self.sees(self.translate(f"{names[0]} bids…"))

    def log_in(self, username, password):
        self.open("/login/")
        self.write("Username", username)
        self.write("Password", password)
        self.page.keyboard.press("Enter")
        self.sees(self.translate("My games"))

    def watch_the_layout(self, faults):
        """Add to this set whatever text does not fit, on any page from now on."""
        self.context.expose_function("reportLayout", lambda fault: faults.add(fault))
        self.context.add_init_script(path=Path(__file__).with_name("layout.js"))

    def fits_the_screen(self):
        return self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


class Friends:
    """The other two at a table of three, without browsers. They move only when told to."""

    def __init__(self, server, host, rules=None, **settings):
        host.become_a_guest("Ana")
        game = host.api("games/", {"seats": 3, "rules": rules or {}, **settings})
        self.path = f"games/{game['id']}/"
        self.clients = []
        for name in ("Bart", "Cis"):
            with server.client() as anyone:
                token = anyone.post("auth/guest/", json={"name": name}).json()["token"]
            self.clients.append(server.client(token))
            self.clients[-1].post(
                "games/join/", json={"code": game["join_code"]}
            ).raise_for_status()
        host.open(f"/{self.path}")
        host.page.locator(".seats").wait_for()

    def move(self):
        """Make their lowest moves until neither has the turn."""
        while any(self._move(client) for client in self.clients):
            pass

    def _move(self, client):
        view = client.get(self.path).json()
        moves = [{"bid": bid} for bid in view["me"]["legal_bids"]]
        moves += [{"card": card} for card in view["me"]["legal_cards"]]
        if moves:
            body = {"move_number": view["move_number"], **moves[0]}
            client.post(f"{self.path}moves/", json=body).raise_for_status()
        return bool(moves)

    def leave(self):
        for client in self.clients:
            client.post(f"{self.path}leave/").raise_for_status()


@cache
def demo_password(server):
    """Create the sample club. A server has only one, and tells its password only once."""
    return re.search(r"Password  (\S+)", server.manage("demo"))[1]


def ranking(view):
    return [
        (seat["name"], seat["total"]) for seat in sorted(view["seats"], key=lambda s: s["place"])
    ]
