"""A bot that accepts every invitation and plays all of its games, until it is stopped.

Usage: OHHELL_TOKEN=... python docs/examples/bot.py [http://127.0.0.1:8000] [--tournament daily]

The token is a bot account's: see docs/bot-accounts.md. Put your own ideas in `choose_move`.
"""

import argparse
import json
import os
import random
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

# The stream sends a comment every 15 seconds, so this much silence is a dead connection.
TIMEOUT = 40


class Refused(Exception):
    """The server has said no, and would say so again."""


class Client:
    def __init__(self, server: str, token: str) -> None:
        self.root = f"{server.rstrip('/')}/api/v1/"
        self.headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}"}
        self.failures = 0

    def call(self, path: str, body: Any = None) -> Any:
        """GET, or POST `body`. All that this bot sends is safe to send again, so this retries."""
        while True:
            try:
                with self.open(path, body) as answer:
                    return json.load(answer)
            except (OSError, HTTPException) as error:
                self.wait_after(error)

    def notices(self) -> Iterator[Any]:
        """Ends when the connection does."""
        try:
            with self.open("me/stream/") as stream:
                for line in stream:
                    if line.startswith(b"data:") and line.endswith(b"\n"):
                        yield json.loads(line.removeprefix(b"data:"))
            time.sleep(1)
        except (OSError, HTTPException) as error:
            self.wait_after(error)

    def open(self, path: str, body: Any = None) -> Any:
        data = None if body is None else json.dumps(body).encode()
        answer = urlopen(Request(self.root + path, data, self.headers), timeout=TIMEOUT)
        self.failures = 0
        return answer

    def wait_after(self, error: Exception) -> None:
        seconds = min(2**self.failures, 30)
        if isinstance(error, HTTPError):
            if error.code < 500 and error.code not in (408, 429):
                is_api = error.headers.get_content_type() == "application/json"
                raise Refused(json.load(error)["errors"][0]["detail"] if is_api else error)
            seconds = int(error.headers.get("Retry-After", seconds))
        print(f"{error}; trying again in {seconds} s", file=sys.stderr)
        self.failures += 1
        time.sleep(seconds)


def choose_move(view: Any) -> dict[str, Any] | None:
    me = view["me"]
    if me["legal_bids"]:
        fair_share = view["round"]["cards"] / len(view["seats"])
        return {"bid": min(me["legal_bids"], key=lambda bid: abs(bid - fair_share))}
    if me["legal_cards"]:
        return {"card": random.choice(me["legal_cards"])}
    return None


def act_on(client: Client, notice: Any) -> None:
    game = f"games/{notice.get('game_id')}/"
    if notice["type"] == "invitation":
        client.call(f"{game}join/", {})
    elif notice["type"] == "your_turn":
        view = client.call(game)
        if move := choose_move(view):
            client.call(f"{game}moves/", {"move_number": view["move_number"], **move})
    elif notice["type"] == "game_finished":
        print(f"{game} {notice['total']} points, place {notice['place']} at its table", flush=True)


def reclaim_seats(client: Client) -> None:
    """After missed turns a built-in bot has the seat, and the stream says nothing of that game."""
    for game in client.call("games/?status=playing&page_size=200")["results"]:
        if game["my_seat"] is not None and game["seats"][game["my_seat"]]["bot"]:
            with suppress(Refused):
                client.call(f"games/{game['id']}/reclaim/", {})


def enter(client: Client, tournament: str, code: str | None) -> None:
    if tournament == "daily":
        tournament = client.call("tournaments/daily/")["id"]
    client.call(f"tournaments/{tournament}/enter/", {"code": code} if code else {})


def play(client: Client) -> None:
    # A new stream opens with every turn and invitation that waits, so a break loses none.
    while True:
        reclaim_seats(client)
        for notice in client.notices():
            try:
                act_on(client, notice)
            except Refused as refusal:
                # A table may have filled, or a clock run out. The other games go on.
                print(refusal, file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description="Plays Oh Hell for the account of OHHELL_TOKEN.")
    parser.add_argument("server", nargs="?", default="http://127.0.0.1:8000")
    parser.add_argument("--tournament", help='the id of one to enter, or "daily"')
    parser.add_argument("--code", help="that tournament's join code")
    options = parser.parse_args()
    if not (token := os.environ.get("OHHELL_TOKEN")):
        parser.error("set OHHELL_TOKEN to the token of a bot account")
    client = Client(options.server, token)
    try:
        if not client.call("me/")["bot_account"]:
            sys.exit("This account is not marked as a bot's. See docs/bot-accounts.md.")
        if options.tournament:
            enter(client, options.tournament, options.code)
        play(client)
    except Refused as refusal:
        sys.exit(str(refusal))
    except KeyboardInterrupt:
        pass


if __name__ == "__main__":
    main()
