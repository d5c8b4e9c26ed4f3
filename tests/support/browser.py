"""Chromium, for tests of pages."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.support.needs import need

# Only keeps a broken test from hanging, so it is generous to a busy machine.
expect.set_options(timeout=30_000)
# A page fetches a hundred files, and each would otherwise pass through one more process.
_FLAGS = ["--enable-features=NetworkServiceInProcess2"]


@contextmanager
def chromium(*flags):
    # The shell is Chromium without its windows, and needs a third of the CPU time.
    names = ("chromium-headless-shell", "chromium", "chromium-browser")
    program = next(filter(None, map(shutil.which, names)), None)
    need(program, "Chromium is not installed")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=[*_FLAGS, *flags])
        try:
            yield browser
        finally:
            browser.close()


@contextmanager
def chromium_page(**options):
    """A page on which no script may fail."""
    with chromium() as browser:
        page, errors = browser.new_page(**options), []
        page.on("pageerror", lambda error: errors.append(error))
        yield page
        assert errors == []


def log_in_to_admin(page, url, username, password):
    page.goto(f"{url}/admin/")
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password").fill(password)
    page.get_by_role("button", name="Log in").click()
    page.get_by_role("button", name="Log out").wait_for()
