"""Several tabs of one browser, and what they ask of the server."""

from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.support.choices import choose

# Headless Chromium shows every tab, so a test says which are hidden.
VISIBILITY = """
  window.isHidden = false;
  Object.defineProperty(document, "hidden", { get: () => isHidden });
  window.hide = (value) => {
    isHidden = value;
    document.dispatchEvent(new Event("visibilitychange"));
  };
"""


class Tabs:
    def __init__(self, visitor):
        self.visitor, self.context = visitor, visitor.context
        self.requests = []
        self.context.add_init_script(VISIBILITY)
        self.context.on("request", self._note)

    def _note(self, request):
        if "/stream/" in request.url:
            self.requests.append(request)

    def open(self, path, ready=".seats"):
        page = self.visitor.new_tab()
        page.goto(f"{self.visitor.url}/{path}")
        page.locator(ready).wait_for()
        return page

    def connection(self, **wanted):
        """Wait until the last stream asked for has these games, and return its tab."""

        def matches():
            query = parse_qs(urlsplit(self.requests[-1].url).query)
            return all(
                {each.partition(":")[0] for each in query.get(name, [""])[0].split(",") if each}
                == {table.id for table in tables}
                for name, tables in wanted.items()
            )

        for _ in range(600):
            if self.requests and matches():
                return self.requests[-1].frame.page
            self.visitor.page.wait_for_timeout(50)
        raise AssertionError(f"The last stream is {self.requests[-1].url}")


class Table:
    """A game of three people who move through the API, and only when told to."""

    def __init__(self, people, **settings):
        self.people = people
        body = {"seats": 3, "rules": {"min_cards": 3, "max_cards": 3}, **settings}
        view = people[0].post("games/", json=body).raise_for_status().json()
        for person in people[1:]:
            person.post("games/join/", json={"code": view["join_code"]}).raise_for_status()
        self.id, self.path = view["id"], f"games/{view['id']}/"

    def view(self):
        return self.people[0].get(self.path).json()

    def move(self):
        mover = self.people[self.view()["round"]["turn"]]
        body = choose(mover.get(self.path).json())
        mover.post(f"{self.path}moves/", json=body).raise_for_status()

    def move_until_the_first_seats_turn(self):
        while self.view()["round"]["turn"] != 0:
            self.move()

    def pass_the_turn(self):
        """Move until another seat has the turn, and return that seat."""
        before = self.view()["round"]["turn"]
        while (turn := self.view()["round"]["turn"]) == before:
            self.move()
        return turn

    def reaches(self, page):
        """Check that a move shows on the page of the first seat, or of a watcher."""
        expect(page.locator(turn_at(self.view()["round"]["turn"]))).to_be_attached()
        expect(page.locator(turn_at(self.pass_the_turn()))).to_be_attached()


def turn_at(seat):
    return f".seats .turn:nth-child({seat + 1} of .seat)"
