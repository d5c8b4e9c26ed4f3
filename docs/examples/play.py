"""Plays a whole game against three bots, over HTTP, knowing none of the rules.

Usage: python docs/examples/play.py [http://127.0.0.1:8000]
"""

import json
import random
import secrets
import sys
import time
import uuid
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen


class Client:
    def __init__(self, server: str) -> None:
        self.root = f"{server.rstrip('/')}/api/v1/"
        self.headers = {"Content-Type": "application/json"}

    def call(self, path: str, body: Any = None, headers: dict[str, str] | None = None) -> Any:
        """GET, or POST `body`. Moves and new games are safe to send again, so this retries."""
        data = None if body is None else json.dumps(body).encode()
        request = Request(self.root + path, data, {**self.headers, **(headers or {})})
        for attempt in range(5):
            try:
                with urlopen(request, timeout=10) as answer:
                    return json.load(answer)
            except HTTPError as refusal:
                if refusal.code < 500 and refusal.code != 429:
                    sys.exit(json.load(refusal)["errors"][0]["detail"])
                time.sleep(int(refusal.headers.get("Retry-After", 2**attempt)))
            except OSError:
                time.sleep(2**attempt)
        sys.exit(f"{self.root} does not answer.")

    def register(self) -> None:
        account = {"username": f"example-{secrets.token_hex(4)}", "password": secrets.token_hex()}
        self.headers["Authorization"] = f"Bearer {self.call('auth/register/', account)['token']}"


def choose_move(view: Any) -> dict[str, Any] | None:
    me = view["me"]
    if me["legal_bids"]:
        fair_share = view["round"]["cards"] / len(view["seats"])
        return {"bid": min(me["legal_bids"], key=lambda bid: abs(bid - fair_share))}
    if me["legal_cards"]:
        return {"card": random.choice(me["legal_cards"])}
    return None


def play(client: Client) -> Any:
    table = {"seats": 4, "bots": ["normal"] * 3}
    view = client.call("games/", table, {"Idempotency-Key": str(uuid.uuid4())})
    game = f"games/{view['id']}/"
    while view["status"] == "playing":
        if move := choose_move(view):
            view = client.call(f"{game}moves/", {"move_number": view["move_number"], **move})
        else:
            time.sleep(0.1)
            view = client.call(game)
    return view


def print_scorecard(view: Any, scorecard: Any) -> None:
    print("Round Cards" + "".join(f"{seat['name']:>18}" for seat in view["seats"]))
    for row in scorecard["rounds"]:
        cells = (f"{cell['tricks']} of {cell['bid']} {cell['total']:>5}" for cell in row["cells"])
        print(f"{row['number']:>5} {row['cards']:>5}" + "".join(f"{cell:>18}" for cell in cells))
    print("Place      " + "".join(f"{place:>18}" for place in scorecard["places"]))


def main() -> None:
    client = Client(sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000")
    client.register()
    view = play(client)
    print_scorecard(view, client.call(f"games/{view['id']}/scorecard/"))


if __name__ == "__main__":
    main()
