"""Firefox without a window, and without its own traffic to the internet."""

import shutil
from contextlib import contextmanager

from selenium import webdriver

from tests.support.needs import need
from tests.support.processes import free_port
from tests.support.webdriver import driven

PREFERENCES = {
    # The tests' servers have numeric addresses, so this stops whatever the rest leaves on.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}


@contextmanager
def firefox_phone(folder):
    """360 px wide."""
    browser = shutil.which("firefox-esr") or shutil.which("firefox")
    need(browser and shutil.which("geckodriver"), "Firefox or geckodriver is not installed")
    options = webdriver.FirefoxOptions()
    options.binary_location = browser
    options.add_argument("-headless")
    options.enable_bidi = True
    for name, value in PREFERENCES.items():
        options.set_preference(name, value)
    port = free_port()
    command = ["geckodriver", "--port", port, "--websocket-port", free_port()]
    command += ["--profile-root", folder]
    # Without this variable, Firefox ignores `services.settings.server`.
    with driven(
        command, port, options, folder / "firefox.log", MOZ_REMOTE_SETTINGS_DEVTOOLS=1
    ) as driver:
        # A window cannot be that narrow.
        screen = {"width": 360, "height": 700}
        driver.browsing_context.set_viewport(driver.current_window_handle, screen)
        yield driver
