"""A club that is set up and run in the admin of release 1.0.0."""

import re
from urllib.parse import unquote

import httpx

from tests.compatibility.answers import ok
from tests.support.forms import fields_of

# The bid and the tricks of four people in three rounds.
SHEET = ["1 1,0 0,1 0,0 0", "0 0,2 1,1 1,0 0", "2 2,0 1,0 0,0 0"]


class Pages(httpx.Client):
    """Keeps cookies and sends forms, as a browser does."""

    def __init__(self, site):
        super().__init__(base_url=site.url, follow_redirects=True, timeout=60)

    def read(self, path):
        page = self.get(path).raise_for_status()
        assert "login" not in page.url.path, f"{path} asks for a login."
        return page.text

    def press(self, path, data=None, **options):
        headers = {"X-CSRFToken": self.cookies["csrftoken"]}
        page = self.post(path, data=data, headers=headers, **options).raise_for_status()
        assert not re.findall('class="error(?:list)?[ "].*', page.text), path
        return page

    def submit(self, path, **typed):
        return self.press(path, fields_of(self.get(path).raise_for_status()).values | typed)


def token_in(text):
    return unquote(re.search(r"\?token=([^\s\"]+)", text)[1])


def claim_link(pages, member):
    return token_in(pages.press(f"/admin/players/membership/{member}/claim-link/").text)


def set_up_a_league(pages, ana, club):
    """Returns the members' ids by name."""
    pages.submit("/admin/players/membership/add/", names="Bart\nChloé\nDirk\nEls\nFien\nFientje")
    league = {"name": "Fridays", "sequence": "up", "max_cards": 3, "public": "on"}
    pages.submit("/admin/leagues/league/add/", **league)
    season = {"name": "Always", "starts_on": "2026-01-01", "ends_on": "2099-12-31"}
    pages.submit("/admin/leagues/season/add/", **season)
    return {each["name"]: each["member_id"] for each in ok(ana.get(f"{club}members/"))["results"]}


def hold_a_night(pages, members, **fields):
    page = pages.submit("/admin/leagues/night/add/", members=members, **fields)
    return page.url.path.removesuffix("change/")


def type_the_sheet(pages, night):
    cells = {
        f"{part}-{row}-{seat}": text
        for row, line in enumerate(SHEET, 1)
        for seat, entry in enumerate(line.split(","))
        for part, text in zip(("bid", "won"), entry.split(), strict=True)
    }
    pages.submit(f"{night}tables/1/sheet/", **cells)


def upload(pages, league, text):
    """Returns the address of the preview."""
    files = {"file": ("games.csv", text.encode())}
    return pages.press(f"/admin/leagues/league/{league}/upload/", files=files).url.path


def result_pages(pages):
    """Latest first."""
    listed = pages.read("/admin/leagues/result/")
    return list(dict.fromkeys(re.findall(r'href="(/admin/leagues/result/[^/"]+/)change/', listed)))
