"""The backup file: a zip of a manifest, the secret key and the database."""

import json
import os
import shutil
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO
from zipfile import BadZipFile, ZipFile

FORMAT = 1
MANIFEST = "ohhell-backup.json"
SECRET_KEY = "secret_key"
CHUNK_BYTES = 1024 * 1024

_DRAFT_PREFIX = ".ohhell-draft-"
_ABANDONED_AFTER_SECONDS = 6 * 60 * 60
# What zipfile raises depends on which byte is wrong.
_DAMAGE = (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError, KeyError, TypeError)


class BackupError(Exception):
    """A backup or a restore failed, and changed nothing. The message tells the operator why."""


@dataclass(frozen=True)
class Manifest:
    version: str
    made_at: datetime
    database: str
    """Django's name for its vendor."""
    installation: str
    """Tells this database's backups from those of an earlier or another one."""
    migrations: list[str]
    """Those that were applied, each as `app.name`."""


def write_manifest(archive: ZipFile, manifest: Manifest) -> None:
    fields = {"format": FORMAT, **asdict(manifest)}
    archive.writestr(MANIFEST, json.dumps(fields, default=datetime.isoformat, indent=1))


def read_manifest(archive: ZipFile) -> Manifest:
    if MANIFEST not in archive.namelist():
        raise BackupError("The file is not a backup that `ohhell backup` made.")
    fields = json.loads(archive.read(MANIFEST))
    if fields["format"] > FORMAT:
        raise BackupError("The backup is from a newer version of ohhell. Upgrade first.")
    return Manifest(
        version=str(fields["version"]),
        made_at=datetime.fromisoformat(fields["made_at"]),
        database=str(fields["database"]),
        installation=str(fields["installation"]),
        migrations=[str(name) for name in fields["migrations"]],
    )


def manifest_of(path: Path) -> Manifest | None:
    """None for a file that cannot be read as a backup."""
    with suppress(BackupError, *_DAMAGE), ZipFile(path) as archive:
        return read_manifest(archive)
    return None


def checksums(path: Path) -> dict[str, tuple[int, int]]:
    """Equal for two backups of the same data, whenever they were made."""
    with ZipFile(path) as archive:
        members = [each for each in archive.infolist() if each.filename != MANIFEST]
    return {each.filename: (each.file_size, each.CRC) for each in members}


def open_checked(file: IO[bytes]) -> tuple[ZipFile, Manifest, str]:
    """Verify every checksum, and return the archive with its manifest and its secret key."""
    with suppress(*_DAMAGE):
        archive = ZipFile(file)
        manifest = read_manifest(archive)
        if archive.testzip() is None:
            return archive, manifest, archive.read(SECRET_KEY).decode()
    raise BackupError("The file is damaged or incomplete, or is not a backup of ohhell.")


def open_member(archive: ZipFile, name: str) -> IO[bytes]:
    if name not in archive.namelist():
        raise BackupError(f"The backup is damaged: it lacks {name}.")
    return archive.open(name)


@contextmanager
def draft_folder(parent: Path) -> Iterator[Path]:
    """A private folder from which a finished file can be renamed into `parent`."""
    for left_by_a_crash in parent.glob(f"{_DRAFT_PREFIX}*"):
        with suppress(OSError):
            if time.time() - left_by_a_crash.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                shutil.rmtree(left_by_a_crash)
    with TemporaryDirectory(prefix=_DRAFT_PREFIX, dir=parent) as folder:
        yield Path(folder)


@contextmanager
def private_file(path: Path) -> Iterator[IO[bytes]]:
    """A new file that only its owner can read. It is on the disk when the block ends."""
    path.touch(mode=0o600, exist_ok=False)
    with path.open("wb") as file:
        yield file
        file.flush()
        os.fsync(file.fileno())
