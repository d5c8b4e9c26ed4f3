"""Adds this version's fixtures to `releases/`, and its schema and names to `interfaces/`.

Run it with `python -m tests.compatibility.record_release`.
"""

import gzip
import json
import os
import re
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

import django

from ohhell import __version__
from tests.compatibility.interface import record_interface
from tests.support.processes import eventually
from tests.support.servers import MANAGE, PASSWORD, Server
from tests.support.services import postgres_program, services
from tests.support.streams import finish, move, new_game

RELEASES = Path(__file__).parent / "releases"
PEOPLE = ["ana", "bart", "chloé"]
A_CLUB = """
from games.leagues.models import League, Season
from players.models import Club, Player
club = Club.objects.create(name="De Troef")
club.memberships.create(player=Player.objects.get(name="ana"), name="Ana", role="organiser")
league = League.objects.create(club=club, name="Fridays", rules={"scoring": "positive"})
Season.objects.create(league=league, name="2026", starts_on="2026-01-01", ends_on="2026-12-31")
"""
LEAGUE_GAMES = (
    "Date,Ana,Dirk,Els,Fien\n2026-03-06,41,62,27,\n2026-03-13,50,50,-3,12\n2026-03-20,70,,18,33\n"
)


def ok(response):
    return response.raise_for_status().json()


def play_online(people):
    path = new_game(*people, seats=3, rules={"max_cards": 2})
    finish(path, people)
    ok(people[0].post(f"{path}review/"))
    eventually(lambda: ok(people[0].get(f"{path}review/"))["status"] == "done", "the review")
    return path


def keep_score(scorer):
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


def run_a_league(server, organiser):
    server.manage("shell", "-c", A_CLUB)
    (league,) = ok(organiser.get("leagues/"))["results"]
    (server.data / "games.csv").write_text(LEAGUE_GAMES)
    server.manage("import_games", server.data / "games.csv", "--league", league["id"])
    path = f"leagues/{league['id']}/"
    eventually(lambda: not ok(organiser.get(f"{path}ratings/"))["updating"], "the ratings")
    return path, f"seasons/{league['seasons'][0]['id']}/"


def dump(server, folder):
    with closing(sqlite3.connect(server.data / "ohhell.sqlite3")) as database:
        dumps = {"sqlite": "\n".join(database.iterdump())}
    with services() as (postgres, _):
        env = {**server.env, "DATABASE_URL": postgres.url}
        subprocess.run([*MANAGE, "copy_to_postgresql"], env=env, check=True)
        command = [postgres_program("pg_dump"), "--no-owner", "--inserts", postgres.url]
        # Without psql's own commands, it is plain SQL.
        dumps["postgresql"] = re.sub(r"(?m)^\\.*$", "", subprocess.check_output(command, text=True))
    for name, text in dumps.items():
        (folder / f"{name}.sql.gz").write_bytes(gzip.compress(text.encode(), mtime=0))


def record(server, folder):
    ana, *_ = people = [server.register(name) for name in PEOPLE]
    online, paper = play_online(people), keep_score(ana)
    league, season = run_a_league(server, ana)
    unfinished = new_game(*people, seats=3, rules={"min_cards": 4, "max_cards": 4})
    for _ in range(7):
        move(unfinished, people)
    files = {
        "online.json": f"{online}export/json/",
        "paper.json": f"{paper}export/json/",
        "paper.csv": f"{paper}export/csv/",
        "all-games.json": "me/export/",
        "league.csv": f"{season}results/export/csv/",
    }
    imports = {}
    for name, path in files.items():
        (folder / name).write_bytes(ana.get(path).raise_for_status().content)
        imports[name] = json.loads(
            server.manage("import_games", folder / name, "--dry-run", "--json")
        )["games"]
    paths = [
        *(
            game + route
            for game in (online, paper, unfinished)
            for route in ("", "scorecard/", "record/", "events/")
        ),
        *(f"{online}review/", f"paper-{paper}history/", league, f"{league}ratings/"),
        *(f"{season}standings/", f"{season}results/", "me/", "clubs/"),
    ]
    answers = {path: ok(ana.get(path)) for path in paths}
    schema = ok(ana.get("schema/", params={"format": "json"}))
    for person in people:
        person.post("auth/logout/").raise_for_status()
    server.stop()
    dump(server, folder)
    people = [server.start().log_in(PEOPLE[0]), *map(server.log_in, PEOPLE[1:])]
    finish(unfinished, people)
    return {
        "people": PEOPLE,
        "password": PASSWORD,
        "operations": [
            f"{method} {path}" for path, methods in schema["paths"].items() for method in methods
        ],
        "answers": answers,
        "imports": imports,
        "paper": paper,
        "seats_after_undo": ok(people[0].post(f"paper-{paper}undo/", json={"revision": 4}))[
            "seats"
        ],
        "unfinished": unfinished,
        "finished_with_first_choices": ok(people[0].get(f"{unfinished}scorecard/")),
    }


if __name__ == "__main__":
    release = RELEASES / __version__
    release.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as scratch, Server(Path(scratch)) as running:
        running.manage(
            "shell", "-c", "from players.models import User; User.objects.all().delete()"
        )
        expected = record(running, release)
    (release / "expected.json").write_text(json.dumps(expected, ensure_ascii=False) + "\n", "utf-8")
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    record_interface(__version__)
