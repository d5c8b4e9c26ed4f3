from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone

from games.bots import LEVELS
from tests.support.choices import choose
from tests.support.processes import eventually
from tests.support.servers import Server

pytestmark = [pytest.mark.slow, pytest.mark.standalone]


def play(client, tournament):
    """The rounds of the client's game, which is played the same way each time."""
    code, random = {"code": tournament["join_code"]}, Random(1)
    entered = client.post(f"tournaments/{tournament['id']}/enter/", json=code).json()
    path = f"games/{entered['id']}/"

    def is_over():
        view = client.get(path).json()
        if view["round"] and view["round"]["turn"] == 0:
            client.post(f"{path}moves/", json=choose(view, random)).raise_for_status()
        return view["status"] == "finished"

    eventually(is_over, "the end of the game")
    return client.get(f"{path}record/").json()["rounds"]


def test_the_replies_outlast_a_restart_and_it_closes_by_itself(tmp_path):
    with Server(tmp_path, PYTHONHASHSEED=1).migrated() as server:
        ana, body = server.guest(), {"seats": 4, "rules": {"hand_sizes": [6, 1, 4]}}
        levels = list(LEVELS)[-2:]
        tournaments = [ana.post("tournaments/", json={**body, "bot": bot}).json() for bot in levels]
        before = [play(ana, each) for each in tournaments]
        server.stop()
        server.env["PYTHONHASHSEED"] = "2"
        bart = server.start().guest()
        assert [play(bart, each) for each in tournaments] == before
        path, soon = f"tournaments/{tournaments[0]['id']}/", timezone.now() + timedelta(seconds=3)
        ana.patch(path, json={"closes_at": soon.isoformat()}).raise_for_status()
        eventually(lambda: ana.get(path).json()["status"] == "closed", "the close")
        standings = ana.get(f"{path}standings/").json()
        assert [row["rank"] for row in standings["standings"]] == [1, 1]
        assert standings["par"]["game_id"]
