"""Uploaded files. A small one is imported in its request, a large one by a worker."""

import logging
import time
from collections.abc import Mapping
from dataclasses import replace
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from games.broker import send_task
from games.codes import Code
from games.models import Import
from games.records.import_options import ReadOptions
from games.records.imports import importer
from games.records.imports.destinations import Destination, destination_of
from games.records.imports.reports import describe_report
from games.refusals import Conflict, Refusal
from games.sentences import Audience, Plural, Sentence
from players.leases import JobQueue, Lease
from players.models import Player

logger = logging.getLogger(__name__)

SMALL_BYTES = 32 * 1024
REPORTED = 1000
MAX_ATTEMPTS = 3
# Reading extends its lease as it goes. Storing is one transaction and cannot, so it gets longer.
READING_LEASE = timedelta(minutes=1)
STORING_LEASE = timedelta(minutes=5)
KEPT_FOR = timedelta(days=30)
_QUEUE = JobQueue(Import, "wake_at", lambda attempt: READING_LEASE)


def queue_import(
    owner: Player,
    content: bytes,
    options: Mapping[str, Any],
    *,
    dry_run: bool,
    league_id: UUID | None = None,
) -> UUID:
    waiting = owner.imports.filter(wake_at__isnull=False).count()
    if settings.THROTTLE and waiting >= settings.WAITING_IMPORTS_PER_ACCOUNT:
        message = Plural(
            "Wait for the %(count)s import that you have under way.",
            "Wait for the %(count)s imports that you have under way.",
            waiting,
        )
        raise Conflict(Code.TOO_MANY_IMPORTS, message)
    job = Import(owner=owner, league_id=league_id, content=content, options=options)
    job.dry_run, job.wake_at = dry_run, timezone.now()
    # This refuses at once someone who may not import there. The worker asks again.
    destination_of(job)
    job.save()
    if len(content) > SMALL_BYTES:
        transaction.on_commit(lambda: send_task("games.run_imports"))
    return job.id


def run_due_imports() -> None:
    for import_id in _QUEUE.due().order_by("created_at").values_list("id", flat=True):
        try:
            run_import(import_id)
        except Exception:
            logger.exception("import=%s failed", import_id)


def run_import(import_id: UUID) -> None:
    """Do the import, unless it is done or another worker has it."""
    if (lease := _QUEUE.lease(id=import_id)) is None:
        return None
    job = Import.objects.select_related("owner").get(id=import_id)
    if lease.attempt > MAX_ATTEMPTS:
        message = Sentence("The server could not finish this import.")
        return _close(lease, importer.Outcome.failed(Code.IMPORT_FAILED, message))
    try:
        return _run(lease, job, destination_of(job))
    except Refusal as refusal:
        return _close(lease, importer.Outcome.failed(refusal.code, refusal.sentence))


def _run(lease: Lease[Import], job: Import, destination: Destination) -> None:
    next_report = 0.0

    def note_progress(share: float) -> None:
        nonlocal next_report
        if time.monotonic() >= next_report:
            next_report = time.monotonic() + 0.5
            percent = int(share * (95 if job.dry_run else 50))
            lease.extend(READING_LEASE, status=Import.Status.READING, progress=percent)

    options = ReadOptions.from_json(job.options)
    if not (options.rules or options.scoring):
        options = replace(options, rules=destination.rules)
    outcome = importer.read_file(bytes(job.content), options, note_progress)
    if job.dry_run:
        destination.check(outcome)
        return _close(lease, outcome)
    lease.extend(STORING_LEASE, status=Import.Status.STORING, progress=50)
    with transaction.atomic():
        # A worker that has been taken over must store nothing.
        if lease.row.select_for_update().exists():
            destination.store(outcome)
            _close(lease, outcome)
    return None


def forget_old_imports() -> None:
    Import.objects.filter(wake_at=None, created_at__lt=timezone.now() - KEPT_FOR).delete()


def _close(lease: Lease[Import], outcome: importer.Outcome) -> None:
    lease.finish(
        status=Import.Status.REFUSED if outcome.reading.refused else Import.Status.DONE,
        progress=100,
        report=describe_report(outcome, Audience.API, REPORTED),
        content=b"",
    )
