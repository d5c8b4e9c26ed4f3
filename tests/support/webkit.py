"""WebKit, the engine of every browser on an iPhone, as WebKitGTK under a virtual screen."""

import shutil
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
from selenium import webdriver

from tests.support.needs import need
from tests.support.processes import Process, clean_environment, free_port


def _answers(url):
    with suppress(httpx.TransportError):
        return httpx.get(f"{url}/status").is_success


@contextmanager
def webkit(folder):
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    found = browser and shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")
    need(found, "WebKitGTK's driver or Xvfb is not installed")
    port = free_port()
    url, command = (
        f"http://127.0.0.1:{port}",
        ["xvfb-run", "-a", "WebKitWebDriver", f"--port={port}"],
    )
    homes = {f"XDG_{name}_HOME": folder / name.lower() for name in ("DATA", "CACHE", "CONFIG")}
    with Process(command, folder / "webkit.log", env=clean_environment(**homes)) as process:
        process.wait_until(lambda: _answers(url), "WebKit's driver")
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(browser)
        options.add_argument("--automation")
        driver = webdriver.Remote(url, options=options)
        try:
            yield driver
        finally:
            driver.quit()
