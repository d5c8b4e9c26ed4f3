"""WebKit, the engine of every browser on an iPhone, as WebKitGTK under a virtual screen."""

import shutil
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver

from tests.support.needs import need
from tests.support.processes import free_port
from tests.support.webdriver import driven


def webkit(folder):
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    found = browser and shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")
    need(found, "WebKitGTK's driver or Xvfb is not installed")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(browser)
    options.add_argument("--automation")
    port = free_port()
    command = ["xvfb-run", "-a", "WebKitWebDriver", f"--port={port}"]
    return driven(command, port, options, folder / "webkit.log")


@contextmanager
def webkit_phone(folder):
    """360 px wide."""
    # The toolbar's usual buttons would keep the window at 447.
    for toolkit in ("gtk-3.0", "gtk-4.0"):
        (folder / "config" / toolkit).mkdir(parents=True)
        (folder / "config" / toolkit / "gtk.css").write_text(
            "* { min-width: 0; padding: 0; margin: 0; }"
        )
    with webkit(folder) as driver:
        driver.set_window_size(360, 730)
        yield driver
