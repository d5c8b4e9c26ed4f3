import shutil
import sqlite3
from contextlib import ExitStack, closing
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import call_command
from django.db import connection

from tests.support.databases import using_database
from tests.support.servers import _migrated_folder


class Install:
    """An embedded install's folder, on which commands run in this process."""

    def __init__(self, folder, settings, opened):
        self.folder, self._settings, self._opened = folder, settings, opened
        self.database, self.key = folder / "ohhell.sqlite3", folder / "secret_key"
        self.backups = folder / "backups"
        # What reading the settings does to an empty folder.
        folder.mkdir()
        self.key.write_text(f"the key of {folder.name}")

    def with_data(self):
        shutil.copy(Path(_migrated_folder().name) / "ohhell.sqlite3", self.database)
        self.sql("INSERT INTO auth_group (name) VALUES (?)", self.folder.name)
        return self

    def use(self):
        self._opened.close()
        self._settings.DATA_DIR, self._settings.BACKUP_DIR = self.folder, self.backups
        self._settings.SECRET_KEY = self.key.read_text()
        self._opened.enter_context(using_database(f"sqlite:///{self.database}"))
        return self

    def run(self, *arguments):
        self.use()
        output = StringIO()
        try:
            call_command(*map(str, arguments), stdout=output, stderr=output)
        finally:
            connection.close()
        return output.getvalue()

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.database, isolation_level=None)) as database:
            return database.execute(statement, values).fetchall()

    def groups(self):
        return [name for (name,) in self.sql("SELECT name FROM auth_group ORDER BY id")]

    def files(self):
        return {path.name: path.is_file() and path.read_bytes() for path in self.folder.iterdir()}

    def backup_names(self):
        return sorted(path.name for path in self.backups.glob("*"))


@pytest.fixture
def new_install(tmp_path, settings, django_db_blocker, monkeypatch):
    monkeypatch.delenv("OHHELL_SECRET_KEY", raising=False)
    with django_db_blocker.unblock(), ExitStack() as opened:
        yield lambda name: Install(tmp_path / name, settings, opened)


@pytest.fixture
def club(new_install):
    return new_install("club").with_data().use()


@pytest.fixture
def backup(club, tmp_path):
    club.run("backup", tmp_path / "club.zip")
    return tmp_path / "club.zip"


@pytest.fixture
def free_bytes(monkeypatch):
    def leave(amount):
        usage = shutil.disk_usage(".")._replace(free=amount)
        monkeypatch.setattr(shutil, "disk_usage", lambda folder: usage)

    return leave
