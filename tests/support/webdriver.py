"""Browsers that Playwright cannot drive as they are installed."""

from contextlib import contextmanager, suppress

import httpx
from selenium import webdriver
from selenium.common.exceptions import WebDriverException

from tests.support.processes import Process, clean_environment, eventually


def _answers(url):
    with suppress(httpx.TransportError):
        return httpx.get(f"{url}/status").is_success


@contextmanager
def driven(command, port, options, log, **env):
    """The driver is started here, so Selenium never looks for one to download."""
    url = f"http://127.0.0.1:{port}"
    homes = {f"XDG_{name}_HOME": log.parent / name.lower() for name in ("DATA", "CACHE", "CONFIG")}
    with Process(command, log, env=clean_environment(**homes, **env)) as process:
        process.wait_until(lambda: _answers(url), "the browser's driver")
        driver = webdriver.Remote(url, options=options)
        try:
            yield driver
        finally:
            driver.quit()


class SeleniumPage:
    def __init__(self, driver):
        self.open, self.reload, self.driver = driver.get, driver.refresh, driver

    def value(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def _with(self, path, act):
        def attempt():
            # Selenium neither waits for an element nor finds one again that was redrawn.
            with suppress(WebDriverException):
                element = self.driver.find_element("xpath", path)
                # It would scroll only to the screen's edge, where a sticky bar may cover it.
                self.driver.execute_script(
                    "arguments[0].scrollIntoView({block: 'center'})", element
                )
                act(element)
                return True

        eventually(attempt, path)

    def tap(self, path):
        self._with(path, lambda element: element.click())

    def type(self, path, text):
        self._with(path, lambda element: (element.clear(), element.send_keys(text)))
