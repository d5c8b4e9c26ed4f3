"""Groups and tournaments."""

from tests.compatibility.scenes.first_games import play_against_bots, routes_of, wait_for_ratings
from tests.support.processes import eventually

TOURNAMENT = {"seats": 3, "bot": "normal", "rules": {"hand_sizes": [2, 3]}}


class Group:
    def __init__(self, organiser, *names, **settings):
        self.organiser = organiser
        club = organiser.post(
            "clubs/", members=[organiser.name, *names], my_name=organiser.name, **settings
        )
        self.club, self.league = f"clubs/{club['id']}/", f"leagues/{club['league']}/"
        self.season_id, self.season = club["season"], f"seasons/{club['season']}/"
        members = organiser.get(f"{self.club}members/")["results"]
        self.members = {member["name"]: member["member_id"] for member in members}

    def invite(self, name):
        return self.organiser.post(f"{self.club}invitations/", member_id=self.members[name])[
            "token"
        ]

    def add_game(self, **totals):
        body = {"names": list(totals), "totals": list(totals.values()), "season": self.season_id}
        return self.organiser.post("paper-games/", **body)["id"]

    @property
    def routes(self):
        season = (f"{self.season}{route}" for route in ("", "standings/", "results/", "nights/"))
        return [self.club, f"{self.club}members/", self.league, f"{self.league}ratings/", *season]


def a_group_with_merges_and_disputes(script):
    vera, wim, yves = map(script.register, ("Vera", "Wim", "Yves"))
    names = ("Wim", "Yves", "Oma", "Omaatje")
    group = Group(
        vera, *names, name="De Vries", time_zone="Europe/Brussels", rules={"preset": "plump"}
    )
    club, members = group.club, group.members
    group.add_game(Vera=41, Wim=62, Oma=27)
    wim.post("clubs/join/", token=group.invite("Wim"))
    answered, disputed = (
        group.add_game(Vera=5, Wim=3, Omaatje=9),
        group.add_game(Vera=8, Wim=1, Yves=4),
    )
    merge = vera.post(f"{club}members/{members['Oma']}/merge/", other=members["Omaatje"])
    first = wim.post(f"results/{answered}/dispute/", reason="I had 13")
    vera.post(f"disputes/{first['id']}/answer/", answer="The sheet says 3")
    second = wim.post(f"results/{disputed}/dispute/", reason="I had 11")
    vera.post(f"{group.season}nights/", members=[members[name] for name in ("Vera", "Wim", "Oma")])
    link = group.invite("Yves")
    wait_for_ratings(vera.client, group.league)
    vera.keeps(
        *group.routes, *(f"{club}{route}/" for route in ("merges", "disputes", "invitations"))
    )
    wim.keeps("clubs/", "me/results/", f"results/{answered}/dispute/", "me/export/everything/")
    yield vera, {"group.xlsx": f"{group.season}results/export/xlsx/"}
    vera.does("POST", f"disputes/{second['id']}/answer/", ["outcome"], answer="It stands")
    vera.does("DELETE", f"{club}merges/{merge['id']}/")
    yves.does("POST", "clubs/join/", ["member_id"], token=link)
    yves.finds(f"{group.season}standings/")


def _enter_and_finish(person, path, **code):
    game = f"games/{person.post(f'{path}enter/', **code)['id']}/"
    play_against_bots(person.client, game, lambda view: view["status"] == "finished")

    def is_settled():
        standings = person.get(f"{path}standings/")
        return (
            standings["par"]
            and standings["par"]["total"] is not None
            and standings["me"]["accuracy"]
        )

    eventually(is_settled, "par and the review")
    return game


def tournaments(script):
    zoe, axel = people = [script.register("Zoë"), script.register("Axel")]
    group = Group(zoe, "Axel", name="Duplicate")
    axel.post("clubs/join/", token=group.invite("Axel"))
    closed, running = (
        zoe.post("tournaments/", name="Cup", season=group.season_id, **TOURNAMENT),
        zoe.post("tournaments/", name="Friends", **TOURNAMENT),
    )
    code = running["join_code"]
    closed, running = (f"tournaments/{each['id']}/" for each in (closed, running))
    tables = [_enter_and_finish(person, closed) for person in people]
    assert zoe.post(f"{closed}close/")["status"] == "closed"
    tables.append(_enter_and_finish(zoe, running, code=code))
    wait_for_ratings(zoe.client, group.league)
    daily = f"tournaments/{zoe.get('tournaments/daily/')['id']}/"
    zoe.keeps(daily, "tournaments/", *routes_of(*tables), *group.routes, "me/export/everything/")
    zoe.keeps(
        *(path + route for path in (closed, running) for route in ("", "standings/", "comparison/"))
    )
    yield
    # The bots' moves may change with a release, so only the stored deal is compared.
    axel.does("POST", f"{running}enter/", ["me.hand"], code=code)
    zoe.finds(f"{running}standings/", "standings", "playing")
