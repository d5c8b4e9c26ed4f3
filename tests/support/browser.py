"""Chromium, for tests of pages."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.support.needs import need


@contextmanager
def chromium_page():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    need(program, "Chromium is not installed")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        try:
            yield browser.new_page()
        finally:
            browser.close()
