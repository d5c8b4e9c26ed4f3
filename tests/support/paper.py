"""Paper games for tests, kept through the API."""

NAMES = ["Bart", "Chloé", "Dirk"]


class PaperGame:
    """By default three rounds of 2, 3 and 1 cards. The last seat deals first, so seat 0 bids."""

    def __init__(self, scorer, **body):
        self.scorer = scorer
        body = {"names": NAMES, **body}
        if "totals" not in body:
            body = {"hand_sizes": [2, 3, 1], "first_dealer": len(body["names"]) - 1, **body}
        self.id = scorer.post("paper-games/", body).ok()["id"]
        self.path = f"games/{self.id}/"

    def read(self, route=""):
        return self.scorer.get(self.path + route).ok()

    def change(self, method, route, by=None, **body):
        body = {"revision": self.read()["paper"]["revision"], **body}
        return (by or self.scorer).send(method, f"paper-{self.path}{route}", body)

    def write(self, number, **body):
        return self.change("PATCH", f"rounds/{number}/", **body)

    def post(self, route, **body):
        return self.change("POST", f"{route}/", **body)

    def play(self, count=3):
        """Totals after each round: 11, 10, -1; 23, 9, 9; 22, 19, 20."""
        rounds = [([1, 0, 0], [1, 0, 1]), ([2, 0, 0], [2, 1, 0]), ([1, 0, 1], [0, 0, 1])]
        for number, (bids, tricks) in enumerate(rounds[:count], 1):
            self.write(number, bids=bids, tricks=tricks).ok()
        return self

    def totals(self):
        totals = self.read("scorecard/")["totals"]
        assert totals == [seat["total"] for seat in self.read()["seats"]]
        return totals

    def state(self):
        """All that a client can see of the game, less the counters that only go up."""
        view, record = self.read(), self.read("record/")
        del view["last_event"], view["paper"]["revision"], view["ended_at"], record["ended_at"]
        return view, self.read("scorecard/"), record

    def history(self):
        return self.scorer.get(f"paper-{self.path}history/").ok()["results"]
