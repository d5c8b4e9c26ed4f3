"""Restoring a backup: all of it, or nothing."""

import os
import re
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import IO
from zipfile import ZipFile

from django.conf import settings
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from ohhell import __version__
from ohhell.backups import postgresql, sqlite
from ohhell.backups.archive import (
    SECRET_KEY,
    BackupError,
    Manifest,
    draft_folder,
    open_checked,
    private_file,
)
from ohhell.backups.making import DATABASE_ERRORS, write_backup
from ohhell.database_copy import CopyError, first_line


@dataclass(frozen=True)
class Restored:
    manifest: Manifest
    old_data: Path | None
    """Where what was replaced is kept."""
    needs_migrating: bool
    key_differs: bool
    """Whether OHHELL_SECRET_KEY overrides the backup's key with another."""


def restore_backup(file: IO[bytes], replace: bool = False) -> Restored:
    archive, manifest, key = open_checked(file)
    is_older = _check_version(manifest)
    key_is_set = bool(os.environ.get("OHHELL_SECRET_KEY"))
    try:
        if connection.vendor == "postgresql":
            if manifest.database == "sqlite" and is_older:
                raise BackupError(
                    "Only an SQLite backup of this version can go into PostgreSQL. Restore it "
                    "without DATABASE_URL, run `ohhell migrate`, and back that up."
                )
            old_data = _into_postgresql(archive, manifest, None if key_is_set else key, replace)
        elif manifest.database == "sqlite":
            old_data = sqlite.restore(archive, key, replace)
        else:
            raise BackupError(
                "The backup is of PostgreSQL. Set DATABASE_URL to the database to restore into."
            )
    except CopyError as error:
        raise BackupError(str(error)) from error
    except OSError as error:
        raise BackupError(f"Cannot write the restored files: {error}.") from error
    except DATABASE_ERRORS as error:
        raise BackupError(f"Cannot restore the database: {first_line(error)}.") from error
    return Restored(manifest, old_data, is_older, key_is_set and key != settings.SECRET_KEY)


def _check_version(manifest: Manifest) -> bool:
    """Refuse a backup that is newer than this code. Returns whether it is older."""
    if _numbers(manifest.version) > _numbers(__version__):
        raise BackupError(
            f"The backup is from a newer version of ohhell, {manifest.version}, and this is "
            f"{__version__}. Upgrade first."
        )
    loader = MigrationLoader(None)
    squashed = {key for each in loader.disk_migrations.values() for key in each.replaces}
    known = {".".join(key) for key in (*loader.disk_migrations, *squashed)}
    if unknown := set(manifest.migrations) - known:
        raise BackupError(
            f"The backup is from a newer version of ohhell: it has the migration {min(unknown)}. "
            "Upgrade first."
        )
    return any(".".join(key) not in manifest.migrations for key in loader.graph.nodes)


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)[:3]]


def _into_postgresql(
    archive: ZipFile, manifest: Manifest, key_to_store: str | None, replace: bool
) -> Path | None:
    if key_to_store == settings.SECRET_KEY:
        key_to_store = None
    elif key_to_store and (settings.DATA_DIR / sqlite.MEMBER).exists():
        raise BackupError(
            f"{settings.DATA_DIR} holds an SQLite database that has another secret key. Set "
            "OHHELL_DATA_DIR to another folder."
        )
    old_data = None
    if postgresql.holds_data():
        if not replace:
            raise BackupError(
                "The database already holds data. Add --replace to back that up and restore."
            )
        try:
            old_data = write_backup(None, "before-restore")
        except BackupError as error:
            raise BackupError(f"What the database holds could not be kept. {error}") from error
    with ExitStack() as stack:
        if key_to_store:
            # Written first, so that only a rename is left once the database has committed.
            draft = stack.enter_context(draft_folder(settings.DATA_DIR)) / SECRET_KEY
            with private_file(draft) as file:
                file.write(key_to_store.encode())
        postgresql.restore(archive, manifest)
        if key_to_store:
            draft.replace(settings.DATA_DIR / SECRET_KEY)
    return old_data
