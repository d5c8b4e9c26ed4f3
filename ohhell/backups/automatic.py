"""The backups that a server makes by itself: each day, and before it migrates."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path
from threading import Event, Thread

from django.conf import settings
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from ohhell.backups.archive import BackupError, Manifest, checksums, manifest_of
from ohhell.backups.making import installation_id, make_backup, write_backup

logger = logging.getLogger(__name__)

DAILY, BEFORE_UPGRADE = "daily", "before-upgrade"
# A server that is stopped again at once, or that keeps crashing, makes no backup.
FIRST_LOOK = timedelta(minutes=1)
LOOK_EVERY = timedelta(minutes=10)
# Without a backup at the stop, a server that runs one evening a week would have none of that
# evening until the next.
AT_STOP_AFTER = timedelta(hours=1)


def stored_backups(label: str) -> dict[Path, Manifest]:
    """This database's backups with that label, oldest first.

    A file that was renamed, or that is of another database, is not among them and so is never
    deleted. A server that lost its data and started empty thus keeps the backups of that data.
    """
    own, now = installation_id(), timezone.now()
    paths = settings.BACKUP_DIR.glob(f"ohhell-{label}-????-??-??-??????.zip")
    return {
        path: manifest
        for path in sorted(paths)
        # One from the future, made under a wrong clock, would always count as the latest.
        if (manifest := manifest_of(path))
        and manifest.installation == own
        and manifest.made_at <= now
    }


def back_up_daily(stopping: bool = False) -> None:
    """Make a backup if one is due, and only then delete those of the oldest days."""
    now = timezone.now()
    made = [manifest.made_at for manifest in stored_backups(DAILY).values()]
    if made and made[-1].date() == now.date() and not (stopping and now - made[-1] > AT_STOP_AFTER):
        return
    logger.info("Made the backup %s", make_backup(label=DAILY))
    days = {path: manifest.made_at.date() for path, manifest in stored_backups(DAILY).items()}
    kept = sorted(set(days.values()))[-settings.DAILY_BACKUPS :]
    for path, day in days.items():
        if day not in kept:
            path.unlink(missing_ok=True)


@contextmanager
def keeping_daily_backups() -> Iterator[None]:
    """A thread, and no Celery task: beat forgets its schedule at each restart."""
    stopping = Event()

    def run() -> None:
        if not settings.DAILY_BACKUPS or stopping.wait(FIRST_LOOK.total_seconds()):
            return
        _back_up_safely(stopping=False)
        while not stopping.wait(LOOK_EVERY.total_seconds()):
            _back_up_safely(stopping=False)
        _back_up_safely(stopping=True)

    thread = Thread(target=run, name="Daily backups", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()


def _back_up_safely(stopping: bool) -> None:
    try:
        back_up_daily(stopping)
    except BackupError as error:
        logger.error("The daily backup failed. %s", error)
    except Exception:
        logger.exception("The daily backup failed.")
    finally:
        connection.close()


def back_up_before_migrating() -> Path | None:
    """None if the database is new or up to date, or is a PostgreSQL that others back up."""
    if not (connection.vendor == "sqlite" or settings.DAILY_BACKUPS):
        return None
    executor = MigrationExecutor(connection)
    if not (installation_id() and executor.migration_plan(executor.loader.graph.leaf_nodes())):
        return None
    # The outcome is not recorded, since its table may be among what is yet to be migrated.
    path = write_backup(None, BEFORE_UPGRADE)
    # A migration that fails at every start must not fill the disk with copies of the same data.
    for earlier in stored_backups(BEFORE_UPGRADE).keys() - {path}:
        if checksums(earlier) == checksums(path):
            earlier.unlink(missing_ok=True)
    return path
