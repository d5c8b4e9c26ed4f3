"""An embedded install's data: backed up and restored, and copied to PostgreSQL."""

import json
import os
import shutil
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, date, datetime, timedelta
from io import StringIO
from ipaddress import ip_address
from pathlib import Path
from types import SimpleNamespace
from uuid import UUID
from zipfile import ZipFile

import psycopg
import pytest
from django.core.management import CommandError, call_command
from django.db.models.signals import post_migrate

from tests.backups.editing import rewrite
from tests.production.games import ShortGame
from tests.production.manual import commands_under, run_script
from tests.support.databases import using_database
from tests.support.processes import clean_environment
from tests.support.servers import PASSWORD, Server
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
EMPTY = "DROP SCHEMA public CASCADE; CREATE SCHEMA public"


def run_from_the_manual(heading, folder):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    run_script(commands_under(heading), cwd=folder, env=clean_environment(PATH=path))


@pytest.fixture(scope="module")
def install(tmp_path_factory):
    """Backed up while one game held still and others were played, and killed one move later."""
    folder = tmp_path_factory.mktemp("install")
    with Server(folder).migrated() as server, ThreadPoolExecutor() as background:
        ana = server.register("ana")
        game, busy = ShortGame(ana).play_to_mid_round(), [ShortGame(ana)]
        browser = server.client()
        login = {"username": "ana", "password": PASSWORD, "cookie": True}
        browser.get("auth/session/")
        csrf = {"X-CSRFToken": browser.cookies["csrftoken"]}
        browser.post("auth/login/", json=login, headers=csrf).raise_for_status()
        kept = {"backed_up": game.state(), "push_key": ana.get("me/push/").json()["public_key"]}

        backup = background.submit(run_from_the_manual, "Make a backup", folder)
        while not backup.done():
            if busy[-1].wait_for_bots()["status"] != "playing":
                busy.append(ShortGame(ana))
            busy[-1].move()
        backup.result()
        game.move()
        for each in (game, busy[-1]):
            each.wait_for_bots()
        edit(server.data, ODDITIES)
        return SimpleNamespace(
            folder=folder, game=game, busy=busy, browser=browser, last=game.state(), **kept
        )


@pytest.fixture
def data(install, tmp_path):
    shutil.copytree(install.folder / "data", tmp_path / "data")
    return tmp_path / "data"


@pytest.fixture(scope="module")
def postgres():
    with services("-c", "fsync=off") as (postgres, _):
        yield postgres


@pytest.fixture(scope="module")
def migrated(postgres, django_db_blocker):
    """Migrating takes seconds, so the copies that must fail share one database."""
    url = postgres.create_database("migrated")
    with django_db_blocker.unblock(), using_database(url):
        call_command("migrate", verbosity=0)
    return url


@pytest.fixture
def target(postgres):
    execute(postgres.url, EMPTY)
    return postgres.url


def edit(data, script):
    with closing(sqlite3.connect(data / "ohhell.sqlite3")) as database:
        database.executescript(script)


@pytest.fixture
def run(target, tmp_path, settings, django_db_blocker, monkeypatch):
    """Runs a command on the target, in this process, and returns its output."""
    monkeypatch.setenv("OHHELL_SECRET_KEY", settings.SECRET_KEY)
    settings.DATA_DIR, settings.BACKUP_DIR = tmp_path / "data", tmp_path / "backups"

    def run(*arguments, url=target):
        with django_db_blocker.unblock(), using_database(url):
            call_command(*map(str, arguments), stdout=(output := StringIO()), stderr=output)
        return output.getvalue()

    return run


def execute(url, statements):
    with psycopg.connect(url) as database:
        cursor = database.execute(statements)
        return cursor.description and cursor.fetchall()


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


def assert_only_migrated(url):
    # The source's permissions have ids above 1000, and a copy first deletes the target's.
    assert execute(url, "SELECT min(id) FROM auth_permission") == [(1,)]
    assert execute(url, "SELECT * FROM players_user") == []


def serve_game(install, server):
    install.game.client.base_url = f"{server.url}/api/v1/"
    return install.game


def test_a_backup_from_mid_play_plays_on_in_an_empty_folder(install, tmp_path):
    shutil.copy(next(install.folder.glob("data/backups/*.zip")), tmp_path / "ohhell.zip")
    run_from_the_manual("Restore a backup", tmp_path)
    with Server(tmp_path) as server:
        game = serve_game(install, server)
        assert game.state() == install.backed_up != install.last
        assert game.client.get("me/push/").json()["public_key"] == install.push_key
        # A cookie, unlike a token, works only under the same secret key.
        assert install.browser.get(f"{server.url}/api/v1/me/").json()["username"] == "ana"
        restored = [each for each in install.busy if game.client.get(each.path).is_success]
        for each in (game, restored[-1]):
            each.finish()


def test_the_copy_is_exact_and_its_game_finishes_on_postgresql(
    install, data, postgres, migrated, run, tmp_path
):
    with psycopg.connect(postgres.url, autocommit=True) as database:
        database.execute("CREATE DATABASE copy TEMPLATE migrated")
    target = postgres.url_of("copy")
    # Killed, the server left its last moves in the write-ahead log.
    files = [data / "ohhell.sqlite3", data / "ohhell.sqlite3-wal"]
    before = [file.read_bytes() for file in files]
    run("copy_to_postgresql", url=target)
    assert [file.read_bytes() for file in files] == before
    with pytest.raises(CommandError, match="already holds data"):
        run("copy_to_postgresql", url=target)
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
def test_a_source_that_cannot_be_copied_changes_nothing(data, migrated, run, script, message):
    edit(data, script)
    with pytest.raises(CommandError, match=message):
        run("copy_to_postgresql", url=migrated)
    assert_only_migrated(migrated)


def test_a_source_that_is_still_written_to_is_refused(data, migrated, run):
    def move(**_):
        edit(data, "UPDATE games_seat SET total = total + 1")

    post_migrate.connect(move)
    try:
        with pytest.raises(CommandError, match="Stop the server"):
            run("copy_to_postgresql", url=migrated)
    finally:
        post_migrate.disconnect(move)
    assert_only_migrated(migrated)


def test_a_missing_source_is_explained_and_not_created(tmp_path, run):
    with pytest.raises(CommandError, match="Set OHHELL_DATA_DIR"):
        run("copy_to_postgresql")
    assert not (tmp_path / "data").exists()


def test_a_missing_target_is_explained(data, run):
    with pytest.raises(CommandError, match="Set DATABASE_URL"):
        run("copy_to_postgresql", url=f"sqlite:///{data}/ohhell.sqlite3")


def test_backups_carry_every_row_into_postgresql_and_through_it(
    data, target, run, tmp_path, monkeypatch, settings
):
    of_sqlite, of_postgresql = tmp_path / "sqlite.zip", tmp_path / "postgresql.zip"
    run("backup", of_sqlite, url=f"sqlite:///{data}/ohhell.sqlite3")
    # That the backup was made is recorded after it.
    edit(data, "DELETE FROM ohhell_lastoutcome")
    run("restore", of_sqlite)
    execute(target, "DELETE FROM ohhell_lastoutcome; CREATE TABLE notes AS SELECT 'not ours'")

    zip_open = ZipFile.open

    def write_once_the_backup_is_under_way(archive, name, *arguments, **options):
        if name == "tables/auth_permission":
            execute(target, "SET lock_timeout = 1000; UPDATE games_seat SET total = total + 1")
        return zip_open(archive, name, *arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(ZipFile, "open", write_once_the_backup_is_under_way)
        run("backup", of_postgresql)
    monkeypatch.setattr("ohhell.backups.postgresql.LONGEST_GAP", timedelta())
    totals = "SELECT sum(total) FROM games_seat"
    changed = execute(target, totals)
    with pytest.raises(CommandError, match="Add --replace"):
        run("restore", of_postgresql)

    assert f"kept in {settings.BACKUP_DIR}" in run("restore", of_postgresql, "--replace")
    assert execute(target, totals) != changed
    execute(target, "DROP TABLE notes")
    assert_same_rows(data, target)
    assert execute(target, "SELECT nextval('players_user_id_seq')") == [(1003,)]


def test_an_older_backup_of_postgresql_is_restored_as_it_was_or_not_at_all(
    target, run, tmp_path, monkeypatch, settings
):
    run("migrate", "players", "0001")
    run("backup", tmp_path / "old.zip")
    old_tables = tables(target)
    execute(target, EMPTY)
    monkeypatch.delenv("OHHELL_SECRET_KEY")
    key, settings.SECRET_KEY = settings.SECRET_KEY, "generated a moment ago"
    settings.DATA_DIR.mkdir()
    assert "older version" in run("restore", tmp_path / "old.zip")
    assert tables(target) == old_tables
    assert (settings.DATA_DIR / "secret_key").read_text() == key
    run("migrate", "players", "0002")

    execute(target, "INSERT INTO auth_group (name) VALUES ('since')")
    rewrite(tmp_path / "old.zip", {"tables/players_user": "nonsense"})
    with pytest.raises(CommandError, match="Cannot restore the database"):
        run("restore", tmp_path / "old.zip", "--replace")
    assert execute(target, "SELECT name FROM auth_group") == [("since",)]
