"""A club's tournament, from its start to the club's standings."""

import time

import pytest

from tests.support.servers import PASSWORD
from tests.web.visitors import PHONE

pytestmark = pytest.mark.standalone


def play(client, tournament_id):
    """Enter and make the lowest moves. Returns the total."""
    path = f"tournaments/{tournament_id}/"
    view = client.post(f"{path}enter/").raise_for_status().json()
    game, give_up = f"games/{view['id']}/", time.monotonic() + 60
    while view["status"] == "playing" and time.monotonic() < give_up:
        moves = [{"bid": bid} for bid in view["me"]["legal_bids"]]
        moves += [{"card": card} for card in view["me"]["legal_cards"]]
        if moves:
            client.post(f"{game}moves/", json={"move_number": view["move_number"], **moves[0]})
        time.sleep(0.05)
        view = client.get(game).json()
    assert view["status"] == "finished"
    return client.get(path).json()["entry"]["total"]


def test_a_clubs_tournament_shows_in_its_standings_once_it_closes(visit, server):
    with server.register("cup-ana") as ana, server.register("cup-bart") as bart:
        club = ana.post("clubs/", json={"name": "Family", "members": []}).json()
        token = ana.post(f"clubs/{club['id']}/invitations/", json={}).json()["token"]
        bart.post("clubs/join/", json={"token": token}).raise_for_status()
        body = {"name": "Winter cup", "seats": 2, "bot": "normal", "season": club["season"]}
        cup = ana.post("tournaments/", json={**body, "rules": {"hand_sizes": [1]}}).json()
        total = play(ana, cup["id"])
        assert play(bart, cup["id"]) == total

        organiser = visit(PHONE).open()
        organiser.log_in("cup-ana", PASSWORD)
        organiser.open(f"/league/{club['league']}/").sees("It counts when it closes.")
        start = organiser.control("Start a tournament").get_attribute("href")
        assert start == f"/tournaments/new/?season={club['season']}"
        assert organiser.page.get_by_text("cup-bart").count() == 0
        ana.post(f"tournaments/{cup['id']}/close/").raise_for_status()

    organiser.page.reload()
    organiser.sees("Tournament of")
    standings = organiser.page.get_by_role("table", name="Standings")
    assert standings.get_by_role("row").filter(has_text="cup-").filter(has_text="50").count() == 2
    link = organiser.page.get_by_role("link", name="Winter cup: cup-")
    assert link.get_attribute("href") == f"/tournaments/{cup['id']}/"
    assert organiser.fits_the_screen()

    for label in ("More", "Take it out of the season", "Take it out"):
        organiser.press(label)
    link.wait_for(state="detached")
    organiser.press("Count a tournament")
    organiser.write("Its link", f"{server.url}/tournaments/{cup['id']}/?code={cup['join_code']}")
    organiser.press("Count it")
    link.wait_for()
    sheet = organiser.api(f"tournaments/{cup['id']}/")["season"]["game_id"]
    organiser.open(f"/games/{sheet}/").sees("totals in a tournament: Winter cup.")
