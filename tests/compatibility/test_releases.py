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
from tests.compatibility.record_release import RELEASES, ok
from tests.support.contract import openapi
from tests.support.servers import Server
from tests.support.services import services
from tests.support.streams import finish

pytestmark = pytest.mark.standalone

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


@pytest.fixture(params=sorted(RELEASES.iterdir()), ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def expected(release):
    return json.loads((release / "expected.json").read_text("utf-8"))


def as_then(now, then):
    """`now` without the fields that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: as_then(now[name], then[name]) for name in then if name in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_then, now, then))
    return now


@pytest.fixture(params=["sqlite", "postgresql"])
def server(request, release, tmp_path):
    """Today's server on the release's database, which it migrates as it starts."""
    dump = gzip.decompress((release / f"{request.param}.sql.gz").read_bytes()).decode()
    with ExitStack() as running:
        settings = {}
        if request.param == "sqlite":
            (tmp_path / "data").mkdir()
            with closing(sqlite3.connect(tmp_path / "data" / "ohhell.sqlite3")) as database:
                database.executescript(dump)
        else:
            settings["DATABASE_URL"] = running.enter_context(services())[0].url
            with psycopg.connect(settings["DATABASE_URL"]) as database:
                database.execute(dump)
        yield running.enter_context(Server(tmp_path, **settings))


def test_a_released_database_answers_as_it_did_and_plays_on(server, expected):
    ana, *_ = people = [server.log_in(name, expected["password"]) for name in expected["people"]]

    def assert_answers(answers):
        for path, then in answers.items():
            assert as_then(ok(ana.get(path)), then) == then, path

    assert_answers(expected["answers"])
    server.manage("shell", "-c", COMPACT_NOW)
    assert_answers(expected["answers"])

    finish(expected["unfinished"], people)
    assert_answers({f"{expected['unfinished']}scorecard/": expected["finished_with_first_choices"]})
    undone = ok(ana.post(f"paper-{expected['paper']}undo/", json={"revision": 4}))
    assert as_then(undone["seats"], expected["seats_after_undo"]) == expected["seats_after_undo"]


@pytest.mark.parametrize("compacted", [False, True], ids=["rows", "compacted"])
def test_released_exports_import_as_they_did(release, expected, compacted, ana, time_machine):
    for name, games in expected["imports"].items():
        report = ana.upload((release / name).read_bytes()).ok()["report"]
        assert as_then(report["games"], games) == games, name
    if compacted:
        time_machine.move_to(timezone.now() + timedelta(minutes=1))
        compact()
        assert (Pack.objects.exists(), PlayedCard.objects.exists()) == (True, False)
    for name in ("online.json", "paper.json"):
        rounds = json.loads((release / name).read_bytes())["rounds"]
        stored = [as_then(game["rounds"], rounds) for game in ana.get("me/export/").ok()["games"]]
        assert rounds in stored


def test_every_released_route_is_still_there(expected):
    today = {
        f"{method} {path}" for path, methods in openapi()["paths"].items() for method in methods
    }
    assert today >= set(expected["operations"])
