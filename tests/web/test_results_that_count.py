"""What the table shows of forfeits, of voids, and of a game for a group."""

import time

import pytest

from tests.support.servers import PASSWORD
from tests.web.visitors import PHONE

pytestmark = pytest.mark.standalone

VOID = (
    "from games.leagues import models, voiding; "
    "voiding.void(models.Result.objects.get(game='{id}'), 'Wrong table')"
)


def test_a_seat_that_a_bot_played_is_last_whatever_its_total(visit, invite):
    ana = visit(PHONE)
    friends = invite(ana, rules={"hand_sizes": [1], "blind": False})
    ana.api(f"{friends.path}leave/", {})
    give_up = time.monotonic() + 30
    while ana.game()["status"] == "playing" and time.monotonic() < give_up:
        friends.move()
    for _ in ("from events", "from the view"):
        ana.sees("mostly played by a bot")
        assert ana.places()[-1][0] == "Ana (mostly played by a bot)"
        assert "You" not in ana.page.locator("h1").inner_text()
        ana.page.reload()


def test_a_groups_game_says_that_it_counts_and_when_it_was_voided(visit, server):
    ana = visit(PHONE).open()
    with server.register("voided-host") as host:
        club = host.post("clubs/", json={"name": "Family", "members": []}).json()
        body = {"seats": 2, "season": club["season"]}
        game = host.post("games/", json=body).raise_for_status().json()
    ana.log_in("voided-host", PASSWORD)
    ana.open(f"/games/{game['id']}/").sees("This game counts for your group.")
    server.manage("shell", "-c", VOID.format(id=game["id"]))
    ana.sees("An organiser has voided it.")


def test_a_voided_game_has_no_winner(visit, server):
    ana = visit(PHONE).open()
    with server.register("voided-winner") as host:
        club = host.post("clubs/", json={"name": "Family", "members": ["Bart"]}).json()
        body = {"names": ["voided-winner", "Bart"], "totals": [9, 1], "season": club["season"]}
        game = host.post("paper-games/", json=body).raise_for_status().json()
    ana.log_in("voided-winner", PASSWORD)
    ana.open(f"/games/{game['id']}/").sees("You win")
    server.manage("shell", "-c", VOID.format(id=game["id"]))
    ana.sees("This game was voided")
    ana.sees("Does not count for Family")
    assert ana.page.get_by_text("You win").count() == 0
    assert ana.page.locator(".places .winner").count() == 0
