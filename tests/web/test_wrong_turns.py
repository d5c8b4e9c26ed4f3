"""Pasted links, mistyped addresses and answers that are not the server's."""

import pytest
from playwright.sync_api import expect

from tests.web.visitors import PHONE

pytestmark = pytest.mark.standalone


def test_whatever_link_is_pasted_as_the_code_leads_somewhere(visit, server):
    host, friend = server.register("paster"), visit(PHONE)
    private, public = (
        host.post("games/", json={"seats": 3, "public": each}).json() for each in (False, True)
    )
    sheet = host.post("paper-games/", json={"names": ["Ana", "Bart"]}).json()
    club = host.post("clubs/", json={"name": "Pasters", "members": ["Ana"]}).json()
    group = host.post(f"clubs/{club['id']}/invitations/", json={}).json()["link"]

    def paste(link):
        friend.open("/join/").write("Code", f"Are you in? {link}. See you!")
        friend.press("Join")

    paste(f"{server.url}/games/{private['id']}/")
    friend.sees("Ask for the invitation link.")
    assert friend.api("auth/session/")["player"] is None
    for link, page in {
        group: "/clubs/join/?token=*",
        f"{server.url}/games/{public['id']}/": f"/games/{public['id']}/",
        f"{server.url}/join/?code={private['join_code']}": f"/games/{private['id']}/",
        f"{server.url}/join/?score&code={sheet['join_code']}": f"/games/{sheet['id']}/",
    }.items():
        paste(link)
        friend.page.wait_for_url(server.url + page)
    assert friend.api(f"games/{private['id']}/")["me"]["seat"] == 1
    host.post(f"games/{public['id']}/cancel/")
    host.close()
    friend.forgive("401")


def test_an_address_in_capitals_or_without_its_slash_opens(visit):
    ana = visit(PHONE)
    ana.become_a_guest("Ana")
    game = ana.api("games/", {"seats": 3})["id"]
    for typed in (game.upper(), f"{game}/."):
        ana.open(f"/games/{typed}").sees("Invite with this link")
        assert ana.page.url.endswith(f"/games/{game}/")


def test_a_proxys_error_page_and_a_browsers_error_are_put_in_words(visit):
    ana = visit(PHONE)
    ana.become_a_guest("Ana")
    ana.open("/account/")
    for answer, sentence in (
        (lambda route: route.fulfill(status=502, body="<h1>Bad Gateway"), "does not answer"),
        (lambda route: route.fulfill(status=413, body="<h1>Too Large"), "more than this server"),
        (lambda route: route.abort(), "does not answer"),
    ):
        ana.page.route("**/me/export/**", answer)
        ana.page.get_by_role("button", name="Download").first.click()
        expect(ana.page.locator("#toast")).to_contain_text(sentence)
    ana.forgive("502|413|ERR_FAILED")

    ana.page.route("**/statistics/*", lambda route: route.fulfill(json=None, body="null"))
    ana.press("Stats")
    ana.sees("Something went wrong. Try again, or reload the page.")
    assert "TypeError" in ana.errors.pop()


def test_the_browser_asks_again_for_a_game_and_gets_no_body(visit):
    ana = visit()
    ana.become_a_guest("Ana")
    path = f"games/{ana.api('games/', {'seats': 3})['id']}/"
    ana.open(f"/{path}").sees("Invite with this link")
    sizes = ana.page.evaluate(
        """async (path) => {
            await (await import("/static/web/api.js")).get(path);
            const asked = () => performance.getEntriesByName(`${origin}/api/v1/${path}`);
            while (asked().length < 2) await new Promise(requestAnimationFrame);
            return asked().map((each) => each.transferSize);
        }""",
        path,
    )
    # Resource Timing gives 0 for a copy that was used unasked, and 300 for one that was confirmed.
    assert sizes[0] > sizes[-1] == 300
