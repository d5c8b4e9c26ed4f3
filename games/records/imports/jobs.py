"""Running an upload. A small one is run in its request, a large one by a worker."""

import logging
import time
from datetime import timedelta
from functools import partial
from uuid import UUID

from django.db import InterfaceError, OperationalError, transaction

from games.codes import Code
from games.models import Import, ImportPart
from games.records.import_options import ReadOptions
from games.records.imports import files, importer, plans
from games.records.imports.answers import read_for
from games.records.imports.destinations import Destination, open_destination
from games.records.imports.outcome import Outcome
from games.records.imports.reports import report_to_store
from games.records.reading import Progress
from games.refusals import Refusal
from games.sentences import Sentence
from players.leases import JobQueue, Lease

logger = logging.getLogger(__name__)

SMALL_BYTES = 32 * 1024
MAX_ATTEMPTS = 3
# Reading extends its lease as it goes. Storing is one transaction and cannot, so it gets longer.
READING_LEASE = timedelta(minutes=1)
STORING_LEASE = timedelta(minutes=5)
SLOWEST_BYTES_A_SECOND = 100_000
RETRY_AFTER = timedelta(seconds=10)
FILE_GONE = Sentence("The file is no longer kept. Upload it again.")
_FAILED = Sentence("The server could not finish this import.")
_TRANSIENT = (OperationalError, InterfaceError, MemoryError, OSError)
_QUEUE = JobQueue(Import, "wake_at", lambda attempt: READING_LEASE)


class _LeaseLost(Exception):
    """The job was queued again or taken over, so its reading is of no more use."""


def is_small(job: Import) -> bool:
    return job.size <= SMALL_BYTES


def run_if_small(import_id: UUID) -> None:
    for run in Import.objects.filter(id=import_id, size__lte=SMALL_BYTES).values_list("run"):
        _run_import(import_id, *run)


def run_due_imports() -> None:
    for import_id, run in _QUEUE.due().order_by("created_at").values_list("id", "run"):
        try:
            _run_import(import_id, run)
        except Exception:
            logger.exception("import=%s could not be closed", import_id)


def _run_import(import_id: UUID, run: int) -> None:
    """Do the import, unless it is done or another worker has it."""
    lease = _QUEUE.lease(id=import_id, run=run)
    if lease is None or (job := lease.row.first()) is None:
        return
    try:
        if lease.attempt > MAX_ATTEMPTS:
            raise Refusal(Code.IMPORT_FAILED, _FAILED)
        _run(lease, job)
    except _LeaseLost:
        return
    except Refusal as refusal:
        _close(lease, job, Outcome.failed(refusal.code, refusal.sentence))
    except Exception as error:
        logger.exception("import=%s failed", import_id)
        # The sender of a small file is waiting for the answer, and can try again at once.
        if isinstance(error, _TRANSIENT) and not is_small(job):
            lease.extend(RETRY_AFTER)
        else:
            _close(lease, job, Outcome.failed(Code.IMPORT_FAILED, _FAILED))


def _run(lease: Lease[Import], job: Import) -> None:
    next_report = 0.0

    def note_progress(share: float) -> None:
        nonlocal next_report
        if time.monotonic() >= next_report:
            next_report = time.monotonic() + 0.5
            percent = int(share * (95 if job.dry_run else 50))
            if not lease.extend(READING_LEASE, status=Import.Status.READING, progress=percent):
                raise _LeaseLost

    if not job.has_file or job.owner is None:
        raise Refusal(Code.NOT_A_PREVIEW, FILE_GONE)
    destination = open_destination(job.owner, job.league_id, from_admin=job.from_admin)
    content = files.content_of(files.kept_chunks(job), job.size)
    outcome = read_for(destination, content, ReadOptions.from_json(job.options), note_progress)
    if job.dry_run:
        lease.extend(STORING_LEASE)
        importer.check(outcome, destination)
        return _close(lease, job, outcome)
    # A worker that found the lease expired would wait for the row until this is stored.
    storing = STORING_LEASE + timedelta(seconds=job.size / SLOWEST_BYTES_A_SECOND)
    lease.extend(storing, status=Import.Status.STORING, progress=50)
    with transaction.atomic():
        # A worker that has been taken over must store nothing.
        if lease.row.select_for_update().exists():
            approve = None if job.plan is None else partial(plans.hold_to, job.plan)
            importer.store(outcome, destination, lambda share: None, job, approve)
            _close(lease, job, outcome)
    return None


def _close(lease: Lease[Import], job: Import, outcome: Outcome) -> None:
    """A confirmation that is refused is a preview again, so that it can be mended."""
    is_preview = job.dry_run or (job.plan is not None and outcome.reading.refused)
    plan = plans.plan_of(outcome, job.options) if is_preview else None
    values = _closing_values(outcome, is_preview=is_preview)
    values |= {"dry_run": is_preview, "plan": plan}
    values["revision"] = job.revision + (plan is None or plan != job.plan)
    with transaction.atomic():
        if is_preview:
            lease.finish(**values)
        elif lease.finish(**values, has_file=False):
            ImportPart.objects.filter(job=job).delete()


def store_at_once(
    outcome: Outcome, destination: Destination, progress: Progress, file_name: str
) -> UUID | None:
    """Store a file that the command has read, as an import that can be undone. None if refused."""
    with transaction.atomic():
        job = Import.objects.create(
            owner=destination.sender,
            league_id=destination.league_id,
            file_name=files.name_to_store(file_name),
            options={},
            dry_run=False,
            revision=1,
        )
        importer.store(outcome, destination, progress, job)
        if outcome.reading.refused:
            job.delete()
            return None
        Import.objects.filter(id=job.id).update(**_closing_values(outcome, is_preview=False))
        return job.id


def _closing_values(outcome: Outcome, *, is_preview: bool) -> dict[str, object]:
    return {
        "status": Import.Status.REFUSED if outcome.reading.refused else Import.Status.DONE,
        "progress": 100,
        "report": report_to_store(outcome, preview=is_preview),
        "new_players": [str(each) for each in outcome.new_players],
    }
