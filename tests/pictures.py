"""Takes the manual's pictures from the sample club: `python -m tests.pictures`."""

import re
import tempfile
from pathlib import Path

from tests.leagues.admin.test_in_a_browser import click, type_keys
from tests.support.browser import chromium_page, log_in_to_admin
from tests.support.processes import ROOT
from tests.support.servers import Server

FOLDER = ROOT / "docs" / "pictures"
TYPED = "2 2 1 1 3 2 0 0 3 3   1 1 2 3 0 0 2 2 1 1   2 2 1 0 0 0 1 1 3 2   1"


def admin_pictures(page, server):
    def take(name, height):
        page.wait_for_load_state("networkidle")
        box = page.locator("#content").bounding_box()
        page.screenshot(path=FOLDER / f"{name}.png", clip={**box, "height": height})

    password = re.search(r"Password  (\S+)", server.manage("demo"))[1]
    log_in_to_admin(page, server.url, "demo", password)
    click(page, "Standings")
    take("standings", 440)
    click(page, "Club nights")
    page.locator("#result_list tbody a").first.click()
    take("night", 440)
    click(page, "Type the sheet")
    page.locator("[name=bid-1-0]:focus").wait_for()
    type_keys(page, TYPED.split())
    page.get_by_text("The tricks add up").wait_for()
    take("sheet", 440)


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        chromium_page(viewport={"width": 1400, "height": 800}) as page,
    ):
        admin_pictures(page, server)


if __name__ == "__main__":
    main()
