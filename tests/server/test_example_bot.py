import select
import socket
import socketserver
import subprocess
import sys
from contextlib import contextmanager, suppress
from threading import Thread

import pytest

from tests.support.processes import ROOT, Process, clean_environment
from tests.support.servers import PASSWORD

pytestmark = [pytest.mark.standalone, pytest.mark.slow]

# Isolated, and without site-packages: the example may use nothing but HTTP.
EXAMPLE = [sys.executable, "-I", "-S", ROOT / "docs/examples/bot.py"]
BUSY = b"HTTP/1.1 503 Busy\r\nRetry-After: 0\r\nContent-Length: 0\r\n\r\n"


@contextmanager
def unreliable_link(server, faults):
    """A relay to the server. The first request for each path in `faults` goes wrong that way."""

    class Relay(socketserver.BaseRequestHandler):
        def handle(self):
            bot = self.request
            path = bot.recv(4096, socket.MSG_PEEK).split()[1].decode()
            fault = next((faults.pop(each) for each in list(faults) if path.endswith(each)), None)
            if fault == "busy":
                bot.sendall(BUSY)
                while bot.recv(4096):
                    pass
                return None
            with socket.create_connection(("127.0.0.1", server.port)) as web, suppress(OSError):
                while True:
                    source = select.select([bot, web], [], [])[0][0]
                    data = source.recv(65536)
                    if not data or (source is web and fault == "answer lost"):
                        return None
                    if fault == "cut at a turn" and b"your_turn" in data:
                        return bot.sendall(data[: data.index(b"your_turn")])
                    (web if source is bot else bot).sendall(data)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as relay:
        relay.daemon_threads = True
        Thread(target=relay.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{relay.server_address[1]}"
        finally:
            relay.shutdown()


def post(client, path, **body):
    return client.post(path, json=body).raise_for_status().json()


def environment_of(client):
    return clean_environment(OHHELL_TOKEN=client.headers["Authorization"].removeprefix("Bearer "))


def has_ended_after_a_move(client, game):
    view = client.get(game).json()
    bids, cards = view["me"]["legal_bids"], view["me"]["legal_cards"]
    if bids or cards:
        move = {"bid": bids[0]} if bids else {"card": cards[0]}
        post(client, f"{game}moves/", move_number=view["move_number"], **move)
    return view["status"] == "finished"


def test_the_example_bot_plays_all_of_its_games_over_an_unreliable_link(server, tmp_path):
    faults = {"/join/": "busy", "/moves/": "answer lost", "/me/stream/": "cut at a turn"}
    with (
        server.register("robo") as robo,
        server.guest() as ana,
        unreliable_link(server, faults) as url,
    ):
        bot_id = post(robo, "me/bot-account/", password=PASSWORD)["id"]

        def invite():
            table = {"seats": 3, "bots": ["easy"], "rules": {"max_cards": 1}, "invite": [bot_id]}
            return f"games/{post(ana, 'games/', **table)['id']}/"

        # A built-in bot has its seat in the first game. The last is set up while it listens.
        games = [invite(), invite()]
        post(robo, f"{games[0]}join/")
        robo.post(f"{games[0]}leave/").raise_for_status()
        cup = post(ana, "tournaments/", seats=3, rules={"max_cards": 1}, bot="easy")
        command = [*EXAMPLE, url, "--tournament", cup["id"], "--code", cup["join_code"]]
        with Process(command, tmp_path / "bot.log", env=environment_of(robo)) as bot:
            bot.wait_until(lambda: ana.get(games[1]).json()["status"] == "playing", "it to accept")
            games.append(invite())
            bot.wait_until(
                lambda: sum(has_ended_after_a_move(ana, game) for game in games) == len(games),
                "the games to end",
            )
            bot.wait_for_output("at its table")
            standings = f"tournaments/{cup['id']}/standings/"
            bot.wait_until(lambda: ana.get(standings).json()["bot_accounts"], "its entry to end")
            assert bot.stop() == 0
        assert faults == {}
        assert "Traceback" not in bot.output
        assert not ana.get(games[0]).json()["seats"][1]["absent"]
        for game in games[1:]:
            events = ana.get(f"{game}events/").json()["results"]
            bids = {each["seat"]: each["made_by"] for each in events if each["type"] == "bid_made"}
            assert bids[1] == "player"


def test_the_example_bot_enters_the_daily_tournament(server, tmp_path):
    with server.register("daily-robo") as robo:
        post(robo, "me/bot-account/", password=PASSWORD)
        command = [*EXAMPLE, server.url, "--tournament", "daily"]
        with Process(command, tmp_path / "bot.log", env=environment_of(robo)) as bot:
            bot.wait_until(lambda: robo.get("games/").json()["results"], "it to enter")


def test_the_example_bot_does_not_play_for_a_person(server):
    with server.guest() as ana:
        options = {"env": environment_of(ana), "capture_output": True, "text": True, "timeout": 60}
        done = subprocess.run([*EXAMPLE, server.url], **options)
    assert done.returncode == 1
    assert "not marked as a bot" in done.stderr
