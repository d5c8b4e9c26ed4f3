import gzip
import json
import sqlite3
from contextlib import ExitStack, closing
from datetime import timedelta

import psycopg
import pytest
from django.utils import timezone

from games.models import Pack, PlayedCard
from games.online.tasks import compact
from tests.compatibility.answers import as_then, assert_answers, ok
from tests.compatibility.past import program_at
from tests.compatibility.record_release import COMPACT_NOW, RELEASES
from tests.compatibility.scenes.phone import send_kept_sheet
from tests.compatibility.script import Replay
from tests.support.contract import openapi
from tests.support.servers import Server
from tests.support.services import services
from tests.support.streams import finish

pytestmark = pytest.mark.standalone


def releases_with(file):
    folders = sorted(path.parent for path in RELEASES.glob(f"*/{file}"))
    return pytest.mark.parametrize("release", folders, ids=lambda folder: folder.name)


@pytest.fixture(params=sorted(RELEASES.iterdir()), ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def expected(release):
    return json.loads((release / "expected.json").read_text("utf-8"))


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request):
    return request.param


@pytest.fixture
def server(database, expected, tmp_path):
    """Today's server on an empty database, not yet started."""
    with ExitStack() as running:
        settings = dict(expected.get("settings", {}))
        if "recorded_at" in expected:
            settings["program"] = program_at(expected["recorded_at"])
        if database == "postgresql":
            settings["DATABASE_URL"] = running.enter_context(services())[0].url
        yield Server(tmp_path, **settings)


def load_dump(server, file):
    dump = gzip.decompress(file.read_bytes()).decode()
    if url := server.env.get("DATABASE_URL"):
        with psycopg.connect(url) as database:
            database.execute(dump)
    else:
        server.data.mkdir()
        with closing(sqlite3.connect(server.data / "ohhell.sqlite3")) as database:
            database.executescript(dump)


def test_a_released_database_answers_as_it_did_and_plays_on(release, database, server, expected):
    load_dump(server, release / f"{database}.sql.gz")
    with server:
        ana, *_ = people = [
            server.log_in(name, expected["password"]) for name in expected["people"]
        ]
        replay = Replay(server, expected.get("tokens", {}))
        replay.read(expected.get("readings", []))
        assert_answers(ana, expected["answers"])
        server.manage("shell", "-c", COMPACT_NOW)
        assert_answers(ana, expected["answers"])

        replay.go_on(expected.get("steps", []))
        game = expected["unfinished"]
        finish(game, people)
        assert_answers(ana, {f"{game}scorecard/": expected["finished_with_first_choices"]})
        undone = ok(ana.post(f"paper-{expected['paper']}undo/", json={"revision": 4}))
        assert (
            as_then(undone["seats"], expected["seats_after_undo"]) == expected["seats_after_undo"]
        )


@pytest.mark.slow
@releases_with("sqlite.zip")
def test_a_released_backup_is_restored(release, database, server, expected):
    server.manage("restore", release / f"{database}.zip")
    with server:
        Replay(server, expected["tokens"]).read(expected["readings"])


@pytest.mark.slow
@releases_with("phone.json")
def test_a_sheet_that_a_released_client_kept_on_the_phone_is_sent(release, tmp_path):
    kept = json.loads((release / "phone.json").read_text("utf-8"))
    with Server(tmp_path).migrated() as server:
        assert as_then(send_kept_sheet(server.url, kept), kept["scorecard"]) == kept["scorecard"]


@pytest.mark.parametrize("compacted", [False, True], ids=["rows", "compacted"])
def test_released_exports_import_as_they_did(release, expected, compacted, ana, time_machine):
    for name, games in expected["imports"].items():
        report = ana.upload((release / name).read_bytes()).ok()["report"]
        assert as_then(report["games"], games) == games, name
    if compacted:
        time_machine.move_to(timezone.now() + timedelta(minutes=1))
        compact()
        assert (Pack.objects.exists(), PlayedCard.objects.exists()) == (True, False)
    stored = ana.get("me/export/").ok()["games"]
    files = [json.loads(file.read_bytes()) for file in release.glob("*.json")]
    records = [
        {"rules": each["rules"], "rounds": each["rounds"]} for each in files if "rounds" in each
    ]
    assert len(records) >= 2
    for record in records:
        assert record in [as_then(game, record) for game in stored]


def test_every_released_route_is_still_there(expected):
    today = {
        f"{method} {path}" for path, methods in openapi()["paths"].items() for method in methods
    }
    assert today >= set(expected["operations"])
