"""A short game against bots, over HTTP."""

from tests.support.choices import choose
from tests.support.processes import eventually


class ShortGame:
    def __init__(self, client):
        self.client = client
        table = {"seats": 3, "bots": ["normal"] * 2}
        table["rules"] = {"sequence": "down", "max_cards": 3, "blind": False}
        self.path = f"games/{client.post('games/', json=table).raise_for_status().json()['id']}/"

    def get(self, route=""):
        return self.client.get(self.path + route).raise_for_status().json()

    def wait_for_bots(self):
        def settled():
            view = self.get()
            mine = view["me"]["legal_bids"] or view["me"]["legal_cards"]
            return (mine or view["status"] != "playing") and view

        return eventually(settled, "the bots")

    def move(self):
        move = choose(self.wait_for_bots())
        self.client.post(f"{self.path}moves/", json=move).raise_for_status()

    def play_to_mid_round(self):
        """Bid and play a card. It is then the person's turn, so the game holds still."""
        self.move()
        self.move()
        assert self.wait_for_bots()["me"]["legal_cards"]
        return self

    def state(self):
        return self.get(), self.get("events/")["results"], self.get("scorecard/")

    def finish(self):
        while (view := self.wait_for_bots())["status"] == "playing":
            self.move()
        assert (view["status"], view["move_number"]) == ("finished", 3 * (3 + 3 + 2 + 1))
