"""An SQLite database in a backup. It is stored as a database file."""

import shutil
import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path
from zipfile import ZipFile

from django.conf import settings
from django.db import connection
from django.utils import timezone

from ohhell.backups.archive import (
    CHUNK_BYTES,
    SECRET_KEY,
    BackupError,
    draft_folder,
    open_member,
    private_file,
)
from ohhell.database_copy import FILLED_BY_MIGRATE

MEMBER = "ohhell.sqlite3"


def database_file() -> Path:
    return Path(connection.settings_dict["NAME"]).resolve()


def database_bytes() -> int:
    return database_file().stat().st_size


def dump(archive: ZipFile, scratch: Path) -> list[str]:
    """Add the database as it is at one moment, and return its migrations."""
    snapshot = scratch / MEMBER
    with closing(sqlite3.connect(f"{database_file().as_uri()}?mode=ro", uri=True)) as live:
        # The snapshot is temporary, and flushing it would compete with the commits of moves.
        live.execute("PRAGMA synchronous = OFF")
        # This is one read transaction, which blocks no writer in WAL mode. Unlike a copy of the
        # pages, it leaves out what was deleted.
        live.execute("VACUUM INTO ?", [str(snapshot)])
    snapshot.chmod(0o600)
    with closing(sqlite3.connect(snapshot)) as copy:
        _check_integrity(copy)
        applied = copy.execute("SELECT app || '.' || name FROM django_migrations").fetchall()
    archive.write(snapshot, MEMBER)
    return [name for (name,) in applied]


def restore(archive: ZipFile, secret_key: str, replace: bool) -> Path | None:
    """Put the database and the key in place. Returns the folder that keeps the old data, if any."""
    database, key = database_file(), settings.DATA_DIR / SECRET_KEY
    with draft_folder(database.parent) as draft:
        with open_member(archive, MEMBER) as stored, private_file(draft / MEMBER) as file:
            shutil.copyfileobj(stored, file, CHUNK_BYTES)
        with closing(sqlite3.connect(draft / MEMBER)) as copy:
            _check_integrity(copy)
        with private_file(draft / SECRET_KEY) as file:
            file.write(secret_key.encode())

        holds_data = _holds_data(database)
        if holds_data and not replace:
            raise BackupError(
                f"{database} already holds data. Add --replace to set that aside and restore."
            )
        # The files of an empty installation, such as the key that was generated when this command
        # started, are deleted with the draft.
        stamp = f"{timezone.now():%Y-%m-%d-%H%M%S-%f}"
        aside = (database.parent if holds_data else draft) / f"before-restore-{stamp}"
        # SQLite would apply an old log or journal to the restored file, and so corrupt it.
        old = [Path(f"{database}{suffix}") for suffix in ("", "-wal", "-shm", "-journal")]
        moves = [(path, aside / path.name) for path in (*old, key) if path.exists()]
        moves += [(draft / SECRET_KEY, key), (draft / MEMBER, database)]
        with ExitStack() as undo:
            aside.mkdir(mode=0o700)
            undo.callback(aside.rmdir)
            for source, target in moves:
                source.rename(target)
                undo.callback(target.rename, source)
            undo.pop_all()
    return aside if holds_data else None


def _check_integrity(database: sqlite3.Connection) -> None:
    if database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("database disk image is malformed")


def _holds_data(path: Path) -> bool:
    """Raises if another process has the database open."""
    if not path.exists():
        return False
    with closing(sqlite3.connect(path, timeout=0)) as database:
        try:
            # In WAL mode every open connection holds a shared lock, even an idle one.
            database.execute("PRAGMA locking_mode = EXCLUSIVE")
            database.execute("BEGIN EXCLUSIVE")
            listed = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
            tables = {name for (name,) in listed} - FILLED_BY_MIGRATE - {"sqlite_sequence"}
            quote = connection.ops.quote_name
            return any(database.execute(f"SELECT 1 FROM {quote(t)}").fetchone() for t in tables)
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorname.startswith("SQLITE_BUSY"):
                raise BackupError(f"A server is using {path}. Stop it first.") from None
            # A damaged database is a usual reason to restore, and may still be worth keeping.
            return True
