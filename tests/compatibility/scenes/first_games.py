"""Games that every release can store, through routes that 1.0.0 had."""

from tests.compatibility.answers import ok
from tests.support.choices import choose
from tests.support.processes import eventually
from tests.support.streams import finish, new_game

LEAGUE_GAMES = (
    "Date,Ana,Dirk,Els,Fien\n2026-03-06,41,62,27,\n2026-03-13,50,50,-3,12\n2026-03-20,70,,18,33\n"
)


def play_online(people):
    path = new_game(*people, seats=3, rules={"max_cards": 2})
    finish(path, people)
    return path


def play_against_bots(person, path, until):
    def step():
        view = ok(person.get(path))
        if until(view):
            return True
        if view["me"]["legal_bids"] or view["me"]["legal_cards"]:
            ok(person.post(f"{path}moves/", json=choose(view)))
        return False

    eventually(step, "the bots")


def review(person, game):
    path = f"{game}review/"
    ok(person.post(path))
    eventually(lambda: ok(person.get(path))["status"] == "done", "the review")
    return path


def keep_score(scorer):
    """A finished sheet at revision 4, which is a correction."""
    body = {"names": ["ana", "Oma", "=Opa"], "hand_sizes": [2, 1], "first_dealer": 2}
    path = f"games/{ok(scorer.post('paper-games/', json=body))['id']}/"
    changes = [
        ("PATCH", "rounds/1/", {"bids": [1, 0, 0], "tricks": [1, 0, 1]}),
        ("PATCH", "rounds/2/", {"bids": [1, 0, 0], "tricks": [0, 1, 0], "hook_broken": True}),
        ("POST", "adjustments/", {"seat": 1, "points": -5, "reason": "Revoke"}),
        ("PATCH", "rounds/1/", {"tricks": [1, 1, 0], "reason": "Misread"}),
    ]
    for revision, (method, route, change) in enumerate(changes):
        ok(scorer.request(method, f"paper-{path}{route}", json={"revision": revision, **change}))
    return path


def routes_of(*games):
    return [game + route for game in games for route in ("", "scorecard/", "record/", "events/")]


def exports_of(online, paper, season):
    """File names, and the routes that give them."""
    return {
        "online.json": f"{online}export/json/",
        "paper.json": f"{paper}export/json/",
        "paper.csv": f"{paper}export/csv/",
        "all-games.json": "me/export/",
        "league.csv": f"{season}results/export/csv/",
    }


def wait_for_ratings(member, league):
    eventually(lambda: not ok(member.get(f"{league}ratings/"))["updating"], "the ratings")
