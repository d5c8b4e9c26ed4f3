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
from datetime import UTC, datetime
from pathlib import Path

import django

from ohhell import __version__
from tests.compatibility.answers import ok
from tests.compatibility.interface import record_interface
from tests.compatibility.scenes import first_games, groups, sheets, tables
from tests.compatibility.scenes.phone import keep_score_offline
from tests.compatibility.script import Script
from tests.support.push_service import PushService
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
SCENES = [
    tables.house_rules_and_accuracy,
    tables.open_ended_games,
    tables.a_slow_game,
    tables.messages_blocks_and_reports,
    tables.a_bot_account_and_invitations,
    tables.settings_and_a_device,
    sheets.an_offline_sheet_and_a_claimed_name,
    sheets.imports_week_after_week,
    groups.a_group_with_merges_and_disputes,
    groups.tournaments,
]
SETTINGS = {
    # The backups hold it, and links are signed with it.
    "OHHELL_SECRET_KEY": "this-key-is-only-for-the-fixtures-of-a-release-and-is-no-secret",
    "OHHELL_DAILY_BACKUPS": "off",
}
# Beat would compact them too, but at a time that depends on this machine's clock.
COMPACT_NOW = """
from datetime import timedelta
from games.models import Pack, PlayedCard
from games.online import compaction

compaction.COMPACT_AFTER = timedelta(days=-10_000)
compaction.compact_due_games()
assert Pack.objects.exists()
assert not PlayedCard.objects.exclude(round__game__status="playing").exists()
"""


def run_a_league(server, organiser):
    server.manage("shell", "-c", A_CLUB)
    (league,) = ok(organiser.get("leagues/"))["results"]
    (server.data / "games.csv").write_text(first_games.LEAGUE_GAMES)
    server.manage("import_games", server.data / "games.csv", "--league", league["id"])
    path = f"leagues/{league['id']}/"
    first_games.wait_for_ratings(organiser, path)
    return path, f"seasons/{league['seasons'][0]['id']}/"


def dump(server, folder):
    server.manage("backup", folder / "sqlite.zip")
    with closing(sqlite3.connect(server.data / "ohhell.sqlite3")) as database:
        dumps = {"sqlite": "\n".join(database.iterdump())}
    with services() as (postgres, _):
        env = {**server.env, "DATABASE_URL": postgres.url}
        subprocess.run([*MANAGE, "copy_to_postgresql"], env=env, check=True)
        subprocess.run([*MANAGE, "backup", folder / "postgresql.zip"], env=env, check=True)
        command = [postgres_program("pg_dump"), "--no-owner", "--inserts", postgres.url]
        # Without psql's own commands, it is plain SQL.
        dumps["postgresql"] = re.sub(r"(?m)^\\.*$", "", subprocess.check_output(command, text=True))
    for name, text in dumps.items():
        (folder / f"{name}.sql.gz").write_bytes(gzip.compress(text.encode(), mtime=0))


def record(server, folder):
    script = Script(server)
    scenes = [scene(script) for scene in SCENES]
    exports = [(each[0].client, each[1]) for each in map(next, scenes) if each]
    server.manage("shell", "-c", COMPACT_NOW)

    ana, *_ = people = [server.register(name) for name in PEOPLE]
    online, paper = first_games.play_online(people), first_games.keep_score(ana)
    review = first_games.review(ana, online)
    league, season = run_a_league(server, ana)
    unfinished = new_game(*people, seats=3, rules={"min_cards": 4, "max_cards": 4})
    for _ in range(7):
        move(unfinished, people)
    imports = {}
    for owner, files in [(ana, first_games.exports_of(online, paper, season)), *exports]:
        for name, path in files.items():
            (folder / name).write_bytes(owner.get(path).raise_for_status().content)
            report = server.manage("import_games", folder / name, "--dry-run", "--json")
            imports[name] = json.loads(report)["games"]
    paths = [
        *first_games.routes_of(online, paper, unfinished),
        *(review, f"paper-{paper}history/", league, f"{league}ratings/"),
        *(f"{season}standings/", f"{season}results/", "me/", "clubs/"),
    ]
    answers = {path: ok(ana.get(path)) for path in paths}
    schema = ok(ana.get("schema/", params={"format": "json"}))
    for person in people:
        person.post("auth/logout/").raise_for_status()
    readings = script.read()
    server.stop()
    recorded_at = datetime.now(UTC).isoformat()
    dump(server, folder)
    people = [server.start().log_in(PEOPLE[0]), *map(server.log_in, PEOPLE[1:])]
    finish(unfinished, people)
    for scene in scenes:
        next(scene, None)
    return {
        "recorded_at": recorded_at,
        "settings": SETTINGS,
        "tokens": script.tokens,
        "readings": readings,
        "steps": script.steps,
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
    with (
        tempfile.TemporaryDirectory() as scratch,
        PushService() as push,
        Server(Path(scratch), OHHELL_PUSH_ORIGINS=push.origin, **SETTINGS) as running,
    ):
        running.manage(
            "shell", "-c", "from players.models import User; User.objects.all().delete()"
        )
        expected = record(running, release)
        phone = keep_score_offline(running.url)
    for name, content in {"expected.json": expected, "phone.json": phone}.items():
        (release / name).write_text(json.dumps(content, ensure_ascii=False) + "\n", "utf-8")
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    record_interface(__version__)
