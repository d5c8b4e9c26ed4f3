"""The clients that came with release 1.0.0, unchanged, against today's server."""

import re
import sys

from playwright.sync_api import expect

from tests.compatibility.upgrade.versions import run


def python_example_plays(release, url):
    output = run(sys.executable, release / "docs/examples/play.py", url, timeout=600)
    assert re.findall(r"(?m)^ *(\d+) ", output) == [str(number) for number in range(1, 24)], output
    assert re.search(r"(?m)^Place( +[1-4]){4}$", output), output


def _npm(release, *arguments):
    return run("npm", *arguments, cwd=release / "docs/examples/typescript", timeout=600)


def build_typescript_example(release):
    """Its types come from the release's own schema."""
    _npm(release, "ci", "--no-audit", "--no-fund", "--ignore-scripts", "--prefer-offline")
    _npm(release, "run", "build")


def typescript_example_plays(release, url):
    output = _npm(release, "run", "play", "--", url)
    assert re.findall(r"Round (\d+):", output) == ["1", "2", "3", "4", "5"], output
    assert len(re.findall(r"place [123] with -?\d+", output)) == 3, output


class OpenTab:
    """A guest who pressed "Play now" in the release's web client, and leaves the tab open."""

    def __init__(self, browser, url):
        self.page, self.errors = browser.new_page(), []
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.goto(url)
        self.page.get_by_role("button", name="Play now").click()
        self.choice = self.page.locator("[data-move]").first
        self.choice.wait_for()

    def move(self):
        """The guest's turn comes again only if the tab hears of the bots' moves."""
        self.choice.wait_for(timeout=120_000)
        with self.page.expect_response("**/moves/") as answer:
            self.choice.focus()
            self.page.keyboard.press("Enter")
        assert answer.value.ok
        number = answer.value.json()["move_number"]
        expect(self.choice).to_be_visible()
        return number

    def plays_on(self):
        """With the old client, and after a reload with today's, which takes over the login."""
        before = self.move()
        self.page.reload()
        assert self.move() > before
        assert "sessionid" in {cookie["name"] for cookie in self.page.context.cookies()}
        assert self.errors == []
        self.page.close()
