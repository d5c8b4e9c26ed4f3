"""An embedded install's data: backed up and restored, and copied to PostgreSQL."""

import json
import shutil
import sqlite3
import subprocess
import time
from contextlib import closing
from datetime import UTC, date, datetime
from ipaddress import ip_address
from types import SimpleNamespace
from uuid import UUID

import psycopg
import pytest

from tests.production.games import ShortGame
from tests.production.manual import commands_under, run_script
from tests.support.processes import clean_environment
from tests.support.servers import MANAGE, Server
from tests.support.services import services

pytestmark = [pytest.mark.slow, pytest.mark.standalone]

# What a game leaves untouched: links, ids that migrate would not choose, and JSON's own null.
ODDITIES = """
UPDATE auth_permission SET id = id + 1000;
UPDATE sqlite_sequence SET seq = seq + 1000 WHERE name IN ('auth_permission', 'players_user');
INSERT INTO auth_group (id, name) VALUES (7, 'Zoë' || char(9, 92, 78, 10));
INSERT INTO auth_group_permissions (group_id, permission_id) VALUES (7, 1003);
INSERT INTO players_user_groups (user_id, group_id) VALUES (2, 7);
INSERT INTO players_user_user_permissions (user_id, permission_id) VALUES (2, 1005);
UPDATE games_event SET private = 'null' WHERE type = 'game_started';
"""


@pytest.fixture(scope="module")
def install(tmp_path_factory):
    """Backed up in mid-round while it ran, and killed one move later."""
    folder = tmp_path_factory.mktemp("install")
    with Server(folder).migrated() as server:
        game = ShortGame(server.register("ana")).play_to_mid_round()
        backed_up = game.state()
        run_script(commands_under("Back up an embedded install"), cwd=folder)
        game.move()
        game.wait_for_bots()
        edit(server.data, ODDITIES)
        return SimpleNamespace(folder=folder, game=game, backed_up=backed_up, last=game.state())


@pytest.fixture
def data(install, tmp_path):
    shutil.copytree(install.folder / "data", tmp_path / "data")
    return tmp_path / "data"


@pytest.fixture(scope="module")
def postgres():
    with services() as (postgres, _):
        yield postgres


@pytest.fixture
def target(postgres, tmp_path):
    return postgres.create_database(tmp_path.name)


def edit(data, script):
    with closing(sqlite3.connect(data / "ohhell.sqlite3")) as database:
        database.executescript(script)


def start_copy(data, target):
    env = clean_environment(OHHELL_DATA_DIR=data, DATABASE_URL=target)
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    return subprocess.Popen([*MANAGE, "copy_to_postgresql"], env=env, **output)


def outcome(process, code):
    output, _ = process.communicate(timeout=120)
    assert process.returncode == code, output
    assert "Traceback" not in output
    return output


def tables(url):
    with psycopg.connect(url) as database:
        query = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
        return {name for (name,) in database.execute(query)}


def boxed_json(text):
    """So that JSON's null differs from SQL's."""
    return [json.loads(text)]


def typed(value, column):
    """SQLite's value as psycopg would return it."""
    readers = {
        "uuid": UUID,
        "date": date.fromisoformat,
        "time": lambda text: datetime.fromisoformat(f"2026-01-01 {text}").time(),
        "inet": ip_address,
        "jsonb": boxed_json,
        "timestamptz": lambda text: datetime.fromisoformat(text).replace(tzinfo=UTC),
    }
    read = readers.get(column.type_display)
    return read(value) if read and value is not None else value


def assert_same_rows(data, url):
    """Compared without Django, which the copy itself relies on."""
    with closing(sqlite3.connect(data / "ohhell.sqlite3")) as old, psycopg.connect(url) as new:
        psycopg.types.json.set_json_loads(boxed_json, new)
        names = {name for (name,) in old.execute("SELECT tbl_name FROM sqlite_master")}
        assert tables(url) == names - {"sqlite_sequence"}
        for table in tables(url) - {"django_migrations"}:
            found = new.execute(f"SELECT * FROM {table}")
            columns, copied = found.description, found.fetchall()
            listed = ", ".join(f'"{column.name}"' for column in columns)
            for row in old.execute(f"SELECT {listed} FROM {table}"):
                copied.remove(tuple(map(typed, row, columns)))
            assert copied == [], table


def serve_game(install, server):
    install.game.client.base_url = f"{server.url}/api/v1/"
    return install.game


def test_a_restored_backup_plays_on_from_mid_round(install, data, tmp_path):
    shutil.copytree(install.folder / "backup", tmp_path / "backup")
    run_script(commands_under("Restore an embedded install"), cwd=tmp_path)
    with Server(tmp_path) as server:
        game = serve_game(install, server)
        assert game.state() == install.backed_up != install.last
        game.finish()
    assert (data / "secret_key").read_text() == (install.folder / "data/secret_key").read_text()


def test_the_copy_is_exact_and_its_game_finishes_on_postgresql(install, data, target, tmp_path):
    # Killed, the server left its last moves in the write-ahead log.
    files = [data / "ohhell.sqlite3", data / "ohhell.sqlite3-wal"]
    before = [file.read_bytes() for file in files]
    outcome(start_copy(data, target), 0)
    assert [file.read_bytes() for file in files] == before
    assert "already holds data" in outcome(start_copy(data, target), 1)
    assert_same_rows(data, target)

    key = (data / "secret_key").read_text()
    shutil.rmtree(data)
    with Server(tmp_path, "--no-setup", DATABASE_URL=target, OHHELL_SECRET_KEY=key) as server:
        game = serve_game(install, server)
        assert game.state() == install.last
        game.finish()
        server.register("bart")
    with psycopg.connect(target) as database:
        # SQLite had given out 1002.
        assert database.execute("SELECT max(id) FROM players_user").fetchone() == (1003,)


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("DELETE FROM django_migrations WHERE app = 'games'", "behind this version"),
        (
            "INSERT INTO django_migrations VALUES (999, 'games', '9999_later', '2030-01-01')",
            "ahead of this version: it has games.9999_later",
        ),
        ("UPDATE games_event SET type = hex(zeroblob(99))", "Cannot copy games_event: value too"),
    ],
    ids=["behind", "ahead", "unfit"],
)
def test_a_source_that_cannot_be_copied_leaves_the_target_empty(data, target, script, message):
    edit(data, script)
    assert message in outcome(start_copy(data, target), 1)
    assert tables(target) == set()


def test_a_source_that_is_still_written_to_is_refused(data, target):
    copy = start_copy(data, target)
    while copy.poll() is None:
        edit(data, "UPDATE games_seat SET total = total + 1")
        time.sleep(0.02)
    assert "Stop the server" in outcome(copy, 1)
    assert tables(target) == set()


def test_a_missing_source_is_explained_and_not_created(tmp_path, target):
    assert "Set OHHELL_DATA_DIR" in outcome(start_copy(tmp_path, target), 1)
    assert not (tmp_path / "ohhell.sqlite3").exists()


def test_a_missing_target_is_explained(data):
    assert "Set DATABASE_URL" in outcome(start_copy(data, ""), 1)
