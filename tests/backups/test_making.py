import errno
import os
import sqlite3
from contextlib import closing
from zipfile import ZipFile

import pytest
from django.core.management import CommandError

from ohhell.backups import sqlite
from ohhell.backups.making import make_backup, write_backup
from ohhell.status.backups import check_backups

pytestmark = pytest.mark.standalone


def test_without_arguments_each_backup_is_a_new_private_file(club, time_machine):
    time_machine.move_to("2030-05-06 07:08:09Z", tick=False)
    assert str(club.backups / "ohhell-backup-2030-05-06-070809.zip") in club.run("backup")
    club.run("backup")
    assert [path.stat().st_mode & 0o777 for path in club.backups.iterdir()] == [0o600, 0o600]


def test_a_key_from_the_environment_is_the_one_that_is_saved(club, tmp_path):
    club.key.write_text("only in the settings")
    club.use().key.unlink()
    assert ZipFile(make_backup(tmp_path)).read("secret_key") == b"only in the settings"


def test_a_backup_waits_for_no_writer_and_has_what_is_only_in_the_log(club, new_install, tmp_path):
    with closing(sqlite3.connect(club.database, isolation_level=None)) as server:
        server.execute("INSERT INTO auth_group (name) VALUES ('committed')")
        server.execute("BEGIN IMMEDIATE")
        server.execute("INSERT INTO auth_group (name) VALUES ('half done')")
        path = write_backup(tmp_path, "backup")
    copy = new_install("copy")
    copy.run("restore", path)
    assert copy.groups() == ["club", "committed"]


def test_what_was_deleted_is_not_in_a_later_backup(club, tmp_path):
    with closing(sqlite3.connect(club.database, isolation_level=None)) as server:
        server.execute("PRAGMA secure_delete = OFF")
        server.execute("INSERT INTO auth_group (name) VALUES (?)", ["Forget me. " * 2000])
        server.execute("DELETE FROM auth_group")
    assert b"Forget me" in club.database.read_bytes()
    assert b"Forget me" not in ZipFile(make_backup(tmp_path)).read("ohhell.sqlite3")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("secret_key", "exists already"),
        ("missing/backup.zip", "No such file or directory"),
        ("missing/", "There is no folder"),
    ],
)
def test_a_bad_destination_is_explained(club, name, message):
    with pytest.raises(CommandError, match=message):
        club.run("backup", f"{club.folder}/{name}")
    assert club.files().keys() == {"ohhell.sqlite3", "secret_key"}
    assert club.key.read_text() == "the key of club"


def test_a_backup_in_the_wrong_folder_creates_no_database(new_install):
    empty = new_install("empty")
    with pytest.raises(CommandError, match="Set OHHELL_DATA_DIR"):
        empty.run("backup")
    assert empty.files().keys() == {"secret_key"}


def test_a_disk_that_fills_up_leaves_no_file_and_a_clear_status(club, monkeypatch):
    def fail(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        with pytest.raises(CommandError, match="is full"):
            club.run("backup")
    assert list(club.backups.iterdir()) == []
    assert check_backups().state == "problem"
    assert "is full" in check_backups().summary
    club.run("backup")
    assert "is full" not in check_backups().summary


def test_a_backup_leaves_room_for_moves(club, free_bytes):
    free_bytes(3 * sqlite.database_bytes())
    with pytest.raises(CommandError, match=r"too full: a backup needs \d+ MB"):
        club.run("backup")


def test_what_a_crash_left_is_removed_by_a_later_backup(club):
    old, recent = (club.backups / f".ohhell-draft-{name}" for name in ("old", "recent"))
    for draft in (old, recent):
        draft.mkdir(parents=True)
        (draft / "backup.zip").touch()
    os.utime(old, (0, 0))
    club.run("backup")
    assert (old.exists(), recent.exists()) == (False, True)
