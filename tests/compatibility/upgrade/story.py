"""What people store with release 1.0.0, and what they do with it after the upgrade."""

import json
import re

from tests.compatibility.answers import as_then, assert_answers, ok
from tests.compatibility.scenes import first_games
from tests.compatibility.upgrade import organiser
from tests.support.choices import choose
from tests.support.processes import eventually
from tests.support.servers import PASSWORD
from tests.support.streams import finish, move, new_game

OWN_GAMES = b"Date,ana,Oma,Opa\n2025-12-24,31,20,12\n2025-12-25,8,44,19\n"
LATE_GAME = b"Date,ana,Oma,Opa\n2025-12-31,1,2,3\n"
UPLOADED_GAME = "Date,Ana,Dirk,Fientje\n2026-03-27,12,30,21\n"
RETRIED = {"json": {"seats": 4}, "headers": {"Idempotency-Key": "sent-twice"}}


def start_import(person, content):
    started = ok(person.post("imports/", files={"file": ("games", content)}))
    return f"imports/{started['id']}/"


def report_of(person, path):
    eventually(lambda: ok(person.get(path))["status"] in ("done", "failed"), "the import")
    return ok(person.get(path))["report"]


class Story:
    def __init__(self, site, with_review=True):
        self.site, self.anonymous, self.with_review = site, site.client(), with_review

    def before(self):
        self.site.set_up()
        assert self.anonymous.get("auth/session/").status_code == 404, "This is not 1.0.0."
        self._open_accounts()
        self._play()
        self._run_a_league()
        self._note_answers()

    def after(self):
        ok(self.anonymous.get("auth/session/"))
        self.assert_answers()
        self._logins_and_links_work()
        self._undone_work_is_done()
        self._games_go_on()
        self._files_import()

    def assert_answers(self):
        first_games.wait_for_ratings(self.ana, self.league)
        for person, answers in self.answers.items():
            assert_answers(person, answers)

    def _account(self, route, **body):
        return self.site.client(ok(self.anonymous.post(route, json=body))["token"])

    def _open_accounts(self):
        site = self.site
        self.people = [
            self._account("auth/register/", username=name.lower(), name=name, password=PASSWORD)
            for name in ("Ana", "Bart", "Chloé")
        ]
        self.ana, self.guest = self.people[0], self._account("auth/guest/")
        ok(self.people[1].put("me/email/", json={"email": "bart@b.test", "password": PASSWORD}))
        eventually(lambda: "?token=" in site.output, "the mail")
        self.mailed_token = organiser.token_in(site.output)
        self.admin, self.pages = (site.enter_context(organiser.Pages(site)) for _ in range(2))
        self.admin.submit(
            "/admin/login/?next=/admin/", username="admin", password=site.admin_password
        )
        self.pages.submit("/clubs/login/", username="ana", password=PASSWORD)

    def _play(self):
        ana = self.ana
        self.online = first_games.play_online(self.people)
        self.paper = first_games.keep_score(ana)
        sheet = ok(
            ana.post("paper-games/", json={"names": ["Oma", "Opa", "Wim"], "hand_sizes": [2]})
        )
        self.open_sheet = f"games/{sheet['id']}/"
        ok(ana.patch(f"paper-{self.open_sheet}rounds/1/", json={"revision": 0, "bids": [2, 1, 0]}))
        self.own_import = start_import(ana, OWN_GAMES)
        assert report_of(ana, self.own_import)["created"] == 2
        self.waiting = ok(ana.post("games/", **RETRIED))
        rules = {"min_cards": 3, "max_cards": 3}
        self.with_bots = new_game(self.guest, seats=3, bots=["easy", "normal"], rules=rules)
        first_games.play_against_bots(
            self.guest, self.with_bots, lambda view: view["me"]["legal_cards"]
        )

    def _run_a_league(self):
        ana, bart, chloe = self.people
        pages = self.pages
        link = self.admin.submit("/admin/players/club/add/", name="De Troef").text
        ok(ana.post("clubs/join/", json={"token": organiser.token_in(link)}))
        self.club = f"clubs/{ok(ana.get('clubs/'))['results'][0]['id']}/"
        members = organiser.set_up_a_league(pages, ana, self.club)
        (league,) = ok(ana.get("leagues/"))["results"]
        self.league_id, self.member = league["id"], members["Ana"]
        self.league = f"leagues/{league['id']}/"
        self.season = f"seasons/{league['seasons'][0]['id']}/"

        self.league_file = self.site.folder / "games.csv"
        self.league_file.write_text(first_games.LEAGUE_GAMES)
        self.site.ohhell("import_games", self.league_file, "--league", league["id"])
        pages.submit(organiser.upload(pages, league["id"], UPLOADED_GAME))
        pages.submit(
            f"/admin/players/membership/{members['Fien']}/merge/", other=members["Fientje"]
        )

        came = [members[name] for name in ("Ana", "Bart", "Chloé", "Dirk")]
        self.night = organiser.hold_a_night(pages, came, held_on="2026-04-03")
        organiser.type_the_sheet(pages, self.night)
        typed, *_, oldest = self.results = organiser.result_pages(pages)
        pages.submit(f"{typed}correct/", **{"bid-3-0": 1, "reason": "A 1 that looked like a 2"})
        pages.submit(f"{oldest}void/", reason="Practice")

        for person, name in ((bart, "Bart"), (chloe, "Chloé")):
            token = organiser.claim_link(pages, members[name])
            ok(person.post("clubs/join/", json={"token": token}))
        self.unused_claim = organiser.claim_link(pages, members["Els"])

        tonight = organiser.hold_a_night(pages, came[:3])
        pages.press(f"{tonight}start/", {"table": 1, "turn_seconds": 86_400})
        (table,) = ok(ana.get("me/tables/"))["results"]
        self.unfinished = f"games/{table['game']['id']}/"
        self.seated = sorted(
            self.people, key=lambda each: ok(each.get(self.unfinished))["me"]["seat"]
        )
        # The first round, and the bids and four cards of the second.
        while move(self.unfinished, self.seated)["move_number"] < 13:
            pass

    def _note_answers(self):
        ana = self.ana
        first_games.wait_for_ratings(ana, self.league)
        results = ok(ana.get(f"{self.season}results/"))["results"]
        assert sorted(result["counts"] for result in results) == [False] * 2 + [True] * 4
        in_the_league = [f"games/{result['game_id']}/" for result in results]
        paths = [
            *first_games.routes_of(self.online, self.paper, self.open_sheet, *in_the_league),
            *(f"{self.online}positions/5/", f"paper-{self.paper}history/"),
            *(self.league, f"{self.league}ratings/", f"{self.league}members/{self.member}/"),
            *(f"{self.season}standings/", f"{self.season}results/", f"{self.club}members/"),
            *(f"games/{self.waiting['id']}/", self.own_import, "me/", "me/tables/", "clubs/"),
        ]
        if self.with_review:
            paths.append(first_games.review(ana, self.online))
        own = ["me/", "games/", self.unfinished, f"{self.unfinished}events/"]
        asked = {ana: paths, self.people[1]: own, self.people[2]: own, self.guest: ["me/"]}
        self.answers = {
            person: {path: ok(person.get(path)) for path in paths}
            for person, paths in asked.items()
        }
        routes = first_games.exports_of(self.online, self.paper, self.season)
        routes["paper.xlsx"] = f"{self.paper}export/xlsx/"
        self.exports = {
            name: ana.get(path).raise_for_status().content for name, path in routes.items()
        }
        self.read_then = self._import_the_exports()

    def _import_the_exports(self):
        """Each by a new guest, who has none of its games."""
        games = {}
        for name, content in self.exports.items():
            newcomer = self._account("auth/guest/")
            report = report_of(newcomer, start_import(newcomer, content))
            assert report["created"] == len(report["games"]) > 0, (name, report)
            games[name] = report["games"]
        return games

    def stop_with_work_undone(self):
        """Separate workers stop first, so 1.0.0's tasks wait in Redis for today's."""
        self.site.stop_workers()
        ok(
            self.guest.post(
                f"{self.with_bots}moves/", json=choose(ok(self.guest.get(self.with_bots)))
            )
        )
        self.late_import = start_import(self.guest, LATE_GAME)
        self.site.stop()

    def _logins_and_links_work(self):
        league = f"/{self.league}"
        assert "De Troef" in self.admin.read("/admin/players/club/")
        for path in ("/clubs/", league, f"{league}members/{self.member}/", f"{self.night}print/"):
            assert "Fridays" in self.pages.read(path), path
        for path in (self.night, *self.results):
            assert "Ana" in self.pages.read(f"{path}change/"), path
        assert ok(self.pages.get("/api/v1/me/"))["name"] == "Ana"

        ok(self.anonymous.post("auth/confirm-email/", json={"token": self.mailed_token}))
        self._account("auth/login/", username="bart", password=PASSWORD)
        els = self._account("auth/register/", username="els", password=PASSWORD)
        ok(els.post("clubs/join/", json={"token": self.unused_claim}))
        assert len(ok(els.get("games/"))["results"]) == 3

    def _undone_work_is_done(self):
        assert report_of(self.guest, self.late_import)["created"] == 1
        first_games.play_against_bots(
            self.guest, self.with_bots, lambda view: view["status"] == "finished"
        )

    def _games_go_on(self):
        ana = self.ana
        assert ok(ana.post("games/", **RETRIED))["id"] == self.waiting["id"]
        ok(self.guest.post("games/join/", json={"code": self.waiting["join_code"]}))

        seen = self.answers[ana][self.unfinished]["last_event"]
        finish(self.unfinished, self.seated)
        stream = ana.get(f"{self.unfinished}stream/", headers={"Last-Event-ID": str(seen)}).text
        last = ok(ana.get(self.unfinished))["last_event"]
        assert re.findall(r"(?m)^id: (\d+)", stream) == [str(n + 1) for n in range(seen, last)]

        def games_counted(standings):
            return {row["name"]: row["games"] for row in standings["standings"]}["Bart"]

        path = f"{self.season}standings/"
        assert games_counted(ok(ana.get(path))) == games_counted(self.answers[ana][path]) + 1

        undone = ok(ana.post(f"paper-{self.paper}undo/", json={"revision": 4}))
        assert [seat["total"] for seat in undone["seats"]] == [10, 4, 9]
        tricks = {"revision": 1, "tricks": [2, 0, 0]}
        assert (
            ok(ana.patch(f"paper-{self.open_sheet}rounds/1/", json=tricks))["status"] == "finished"
        )

    def _files_import(self):
        site = self.site
        assert report_of(self.ana, start_import(self.ana, OWN_GAMES))["created"] == 0
        again = site.ohhell("import_games", self.league_file, "--league", self.league_id, "--json")
        assert json.loads(again)["created"] == 0
        assert as_then(self._import_the_exports(), self.read_then) == self.read_then
