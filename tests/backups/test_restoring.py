"""Restoring on SQLite. tests/production/ does so with real servers, and on PostgreSQL."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from django.core.management import CommandError

from ohhell.backups.archive import MANIFEST
from tests.backups.editing import rewrite

pytestmark = pytest.mark.standalone


@pytest.fixture
def empty(new_install):
    return new_install("empty")


@pytest.fixture
def other(new_install):
    return new_install("other").with_data()


def flip_a_byte(backup):
    content = bytearray(backup.read_bytes())
    content[len(content) // 2] ^= 1
    backup.write_bytes(content)


def test_the_key_that_an_empty_folder_was_given_makes_way(backup, empty):
    output = empty.run("restore", backup)
    assert (empty.groups(), empty.key.read_text()) == (["club"], "the key of club")
    assert {path.name: path.stat().st_mode & 0o777 for path in empty.folder.iterdir()} == {
        "ohhell.sqlite3": 0o600,
        "secret_key": 0o600,
    }
    assert len(output.splitlines()) == 1


def test_a_database_that_was_only_migrated_counts_as_empty(backup, other):
    other.sql("DELETE FROM auth_group")
    other.run("restore", backup)
    assert other.groups() == ["club"]


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda file: file.write_bytes(b""), "damaged"),
        (lambda file: file.write_bytes(file.read_bytes()[:-100]), "damaged"),
        (flip_a_byte, "damaged"),
        (lambda file: file.unlink(), "Cannot read"),
        (lambda file: rewrite(file, {MANIFEST: None}), "not a backup that"),
        (lambda file: rewrite(file, {MANIFEST: "[]"}), "damaged"),
        (lambda file: rewrite(file, {"secret_key": None}), "damaged"),
        (lambda file: rewrite(file, {"ohhell.sqlite3": None}), "lacks ohhell.sqlite3"),
        (lambda file: rewrite(file, {"ohhell.sqlite3": "text " * 99}), "not a database"),
        (lambda file: rewrite(file, format=2), "newer version"),
        (lambda file: rewrite(file, version="10.0.0"), "newer version of ohhell, 10.0.0"),
        (lambda file: rewrite(file, migrations=["games.9999_later"]), "games.9999_later"),
        (lambda file: rewrite(file, database="postgresql"), "Set DATABASE_URL"),
    ],
)
def test_a_file_that_cannot_be_used_changes_nothing(backup, other, spoil, message):
    spoil(backup)
    before = other.files()
    with pytest.raises(CommandError, match=message):
        other.run("restore", backup, "--replace")
    assert other.files() == before


def test_data_is_replaced_only_when_asked_and_is_then_kept(backup, other):
    before = other.files()
    with pytest.raises(CommandError, match="Add --replace"):
        other.run("restore", backup)
    assert other.files() == before

    output = other.run("restore", backup, "--replace")
    (aside,) = other.folder.glob("before-restore-*")
    assert str(aside) in output
    assert {path.name: path.read_bytes() for path in aside.iterdir()} == before
    assert (other.groups(), other.key.read_text()) == (["club"], "the key of club")


def test_a_damaged_database_can_be_replaced(backup, other):
    other.database.write_text("no longer a database " * 99)
    other.run("restore", backup, "--replace")
    assert other.groups() == ["club"]


def test_a_log_whose_database_was_deleted_is_not_applied(backup, other):
    log = Path(f"{other.database}-wal")
    with closing(sqlite3.connect(other.database, isolation_level=None)) as server:
        server.execute("UPDATE auth_group SET name = 'stale'")
        left_by_a_crash = log.read_bytes()
    log.write_bytes(left_by_a_crash)
    other.database.unlink()
    other.run("restore", backup)
    assert not log.exists()
    assert other.groups() == ["club"]


def test_a_server_that_is_running_is_noticed_even_while_idle(backup, other):
    with closing(sqlite3.connect(other.database)) as server:
        server.execute("SELECT * FROM auth_group").fetchall()
        with pytest.raises(CommandError, match="A server is using"):
            other.run("restore", backup, "--replace")
    assert other.groups() == ["other"]


def test_a_failure_at_the_last_step_puts_everything_back(backup, other, monkeypatch):
    before, rename = other.files(), Path.rename

    def fail_for_the_new_database(source, target):
        if target == other.database and source.parent.name.startswith(".ohhell-draft"):
            raise OSError("The disk broke")
        return rename(source, target)

    monkeypatch.setattr(Path, "rename", fail_for_the_new_database)
    with pytest.raises(CommandError, match="The disk broke"):
        other.run("restore", backup, "--replace")
    assert other.files() == before


@pytest.mark.parametrize(("key", "differs"), [("the key of club", False), ("another", True)])
def test_another_key_in_the_environment_is_pointed_out(backup, empty, monkeypatch, key, differs):
    monkeypatch.setenv("OHHELL_SECRET_KEY", key)
    empty.key.write_text(key)
    output = empty.run("restore", backup)
    assert ("OHHELL_SECRET_KEY differs" in output) == differs
    assert "the key of club" not in output
