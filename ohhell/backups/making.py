"""Making a backup while people play."""

import errno
import math
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from threading import Lock
from zipfile import ZIP_DEFLATED, ZipFile

import psycopg
from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from games.local_forms import in_english
from games.sentences import Sentence, gettext_noop
from ohhell import __version__
from ohhell.backups import postgresql, sqlite
from ohhell.backups.archive import (
    SECRET_KEY,
    BackupError,
    Manifest,
    draft_folder,
    private_file,
    write_manifest,
)
from ohhell.database_copy import first_line
from players.outcomes import Activity, record_failure, record_success

DATABASE_ERRORS = (DatabaseError, psycopg.Error, sqlite3.Error)
# A backup must not take the last of the disk, which moves need too.
SPARE_BYTES = 50_000_000

_one_at_a_time = Lock()


class _NoData(BackupError):
    pass


def make_backup(destination: Path | None = None, label: str = "backup") -> Path:
    """Write a backup and record the outcome for the status page. See `write_backup`."""
    # Checked first, since recording the failure would create the file.
    if connection.vendor == "sqlite" and not sqlite.database_file().is_file():
        raise BackupError(
            Sentence(
                "There is no %(path)s. Set OHHELL_DATA_DIR to the folder that holds it.",
                path=sqlite.database_file(),
            )
        )
    if not _one_at_a_time.acquire(blocking=False):
        raise BackupError(Sentence("Another backup is being made. Wait for it to finish."))
    try:
        path = write_backup(destination, label)
    except _NoData:
        # There is no table to record it in.
        raise
    except BackupError as error:
        # Another admin may read it.
        with in_english():
            record_failure(Activity.BACKUP, str(error))
        raise
    finally:
        _one_at_a_time.release()
    record_success(Activity.BACKUP)
    return path


def write_backup(destination: Path | None, label: str) -> Path:
    """Write a whole backup or none, and return its path.

    `destination` is a new file, or a folder in which the file is named by `label` and the time.
    """
    with _explaining_errors(destination or settings.BACKUP_DIR):
        if not (installation := installation_id()):
            raise _NoData(Sentence("The database holds no data of ohhell."))
        if destination is None:
            destination = settings.BACKUP_DIR
            destination.mkdir(mode=0o700, parents=True, exist_ok=True)
        path = _unused_name(destination, label) if destination.is_dir() else destination
        _refuse_to_overwrite(path)
        with draft_folder(path.parent) as draft:
            check_room(draft.parent)
            _write(draft / "backup.zip", installation)
            _refuse_to_overwrite(path)
            (draft / "backup.zip").rename(path)
    return path


def installation_id() -> str:
    """The time at which the database was created, or "" if it never was."""
    recorder = MigrationRecorder(connection)
    first = recorder.has_table() and recorder.migration_qs.filter(app="players").first()
    return first.applied.isoformat() if first else ""


def check_room(folder: Path) -> None:
    # SQLite's snapshot and its compressed copy exist side by side for a moment.
    needed = SPARE_BYTES + (2 * sqlite.database_bytes() if connection.vendor == "sqlite" else 0)
    if (free := shutil.disk_usage(folder).free) < needed:
        raise BackupError(
            Sentence(
                "The disk of %(folder)s is too full: a backup needs %(needed)s MB, and %(free)s MB "
                "are free. Make room on it.",
                folder=folder,
                needed=str(math.ceil(needed / 1e6)),
                free=str(int(free / 1e6)),
            )
        )


def _write(path: Path, installation: str) -> None:
    made_at = timezone.now()
    with private_file(path) as file, ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        if connection.vendor == "sqlite":
            migrations = sqlite.dump(archive, path.parent)
        else:
            migrations = postgresql.dump(archive)
        archive.writestr(SECRET_KEY, settings.SECRET_KEY)
        manifest = Manifest(
            __version__, made_at, connection.vendor, installation, sorted(migrations)
        )
        write_manifest(archive, manifest)


def _unused_name(folder: Path, label: str) -> Path:
    stem = f"ohhell-{label}-{timezone.now():%Y-%m-%d-%H%M%S}"
    names = (f"{stem}-{number}.zip" if number > 1 else f"{stem}.zip" for number in count(1))
    return next(folder / name for name in names if not (folder / name).exists())


def _refuse_to_overwrite(path: Path) -> None:
    if path.exists():
        raise BackupError(Sentence("%(path)s exists already. Choose another name.", path=path))


@contextmanager
def _explaining_errors(destination: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, *DATABASE_ERRORS) as error:
        if (
            getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT)
            or getattr(error, "sqlite_errorname", None) == "SQLITE_FULL"
        ):
            message = gettext_noop("The disk of %(path)s is full. Make room on it.")
        elif isinstance(error, OSError):
            message = gettext_noop("Cannot write to %(path)s: %(reason)s.")
        else:
            message = gettext_noop("Cannot copy the database: %(reason)s.")
        reason = getattr(error, "strerror", None) or first_line(error)
        raise BackupError(Sentence(message, path=destination, reason=reason)) from error
