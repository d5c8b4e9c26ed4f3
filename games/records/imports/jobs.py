"""Running an upload. A small one is run in its request, a large one by a worker."""

import logging
import time
from contextlib import suppress
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.db import DatabaseError, InterfaceError, OperationalError
from django.utils import timezone

from games.broker import send_task
from games.codes import Code
from games.models import Import
from games.records.import_options import ReadOptions
from games.records.imports import batches, files, finishing, importer, plans
from games.records.imports.answers import read_for
from games.records.imports.destinations import Destination, destination_of, open_destination
from games.records.imports.garbage import no_full_collections
from games.records.imports.outcome import Outcome
from games.records.imports.reports import report_to_store
from games.records.imports.showing import Storing
from games.records.reading import Progress
from games.records.sheets import budget
from games.refusals import Refusal
from games.sentences import Sentence
from players.leases import JobQueue, Lease
from players.models import Batch, Player
from players.steps import short_step

logger = logging.getLogger(__name__)

SMALL_BYTES = 32 * 1024
MAX_ATTEMPTS = 3
READING_LEASE = timedelta(minutes=1)
"""Reading and storing extend it as they go."""
RETRY_AFTER = timedelta(seconds=10)
COMMAND_TIME = timedelta(days=1)
"""What is left of a command that was killed is deleted after this. Its games go much sooner."""
FILE_GONE = Sentence("The file is no longer kept. Upload it again.")
_FAILED = Sentence("The server could not finish this import.")
_OWNER_GONE = Sentence("The owner's account was deleted meanwhile.")
_TRANSIENT = (OperationalError, InterfaceError, MemoryError, OSError)
_QUEUE = JobQueue(Import, "wake_at", lambda attempt: READING_LEASE)


class _LeaseLost(Exception):
    """The job was queued again, taken over or deleted, so this work is of no more use."""


def is_small(job: Import) -> bool:
    return job.size <= SMALL_BYTES and not job.needs_worker


def run_if_small(import_id: UUID) -> None:
    """One that turns out to be much work is left to a worker, from then on."""
    small = Import.objects.filter(id=import_id, size__lte=SMALL_BYTES, needs_worker=False)
    for run in small.values_list("run", flat=True):
        # The games that it is compared with may be many.
        with no_full_collections():
            _run_import(import_id, run, in_request=True)


def run_due_imports() -> None:
    """People take turns, and nobody's imports occupy more than one worker."""
    tried: set[UUID] = set()
    while turn := _next_turn(tried):
        import_id, run, owner_id = turn
        tried.add(import_id)
        try:
            with no_full_collections():
                _run_import(import_id, run)
        except Exception:
            logger.exception("import=%s could not be closed", import_id)
        for waiting in _QUEUE.due().filter(owner=owner_id).values_list("id", flat=True):
            _QUEUE.due().filter(id=waiting).update(wake_at=timezone.now())
        # After each, or a queue that is never empty would keep this waiting.
        _tidy()
    if not tried:
        _tidy()


def _tidy() -> None:
    finishing.finish_due_batches()
    files.clear_away()


def _next_turn(tried: set[UUID]) -> tuple[UUID, int, UUID | None] | None:
    leased = Import.objects.filter(attempts__gt=0, wake_at__gt=timezone.now(), owner__isnull=False)
    due = _QUEUE.due().exclude(id__in=tried).exclude(owner__in=leased.values("owner"))
    return due.order_by("wake_at", "created_at").values_list("id", "run", "owner").first()


def _run_import(import_id: UUID, run: int, *, in_request: bool = False) -> None:
    """Do the import, unless it is done or another worker has it."""
    lease = _QUEUE.lease(id=import_id, run=run)
    if lease is None or (job := lease.row.first()) is None:
        return
    try:
        # What an earlier attempt has written.
        batches.abandon(Batch.objects.filter(id=job.batch_id or 0))
        if lease.attempt > MAX_ATTEMPTS:
            raise Refusal(Code.IMPORT_FAILED, _FAILED)
        if (batch := _Run(lease, job, in_request).run()) is not None:
            _finish(job, batch)
    except _LeaseLost:
        return
    except budget.TooMuchWork:
        again = {"status": Import.Status.QUEUED, "progress": 0, "attempts": 0, "run": run + 1}
        lease.extend(timedelta(), needs_worker=True, **again)
        send_task("games.run_imports")
    except Refusal as refusal:
        _close(lease, job, Outcome.failed(refusal.code, refusal.sentence))
    except Exception as error:
        logger.exception("import=%s failed", import_id)
        # The sender of a small file is waiting for the answer, and can try again at once.
        if isinstance(error, _TRANSIENT) and not is_small(job):
            lease.extend(RETRY_AFTER)
        else:
            _close(lease, job, Outcome.failed(Code.IMPORT_FAILED, _FAILED))


class _Run:
    def __init__(self, lease: Lease[Import], job: Import, in_request: bool) -> None:
        self._lease, self._job, self._in_request = lease, job, in_request
        self._row, self._next_report = lease.row, 0.0
        self._cpu_limit = time.thread_time() + budget.CPU_SECONDS

    def run(self) -> Batch | None:
        """Returns the batch, if one was shown."""
        job = self._job
        if not job.has_file or job.owner is None:
            raise Refusal(Code.NOT_A_PREVIEW, FILE_GONE)
        destination = open_destination(job.owner, job.league_id, from_admin=job.from_admin)
        content = files.content_of(files.kept_chunks(job), job.size)
        options = ReadOptions.from_json(job.options)
        outcome = read_for(destination, content, options, self._reading, quick=self._in_request)
        if job.dry_run:
            importer.check(outcome, self._before_comparing())
        elif batch := Storing(
            outcome, job, self._before_comparing, self._storing, self._update
        ).store():
            return batch
        _close(self._lease, job, outcome)
        return None

    def _before_comparing(self) -> Destination:
        """A guest's import goes on as the account's that they were handed over to."""
        row = self._lease.row
        status = Import.Status.READING if self._job.dry_run else Import.Status.STORING
        self._lease.extend(batches.COMPARING_LEASE, status=status)
        job = row.select_related("owner").defer("report", "plan").first()
        if job is None or job.owner is None:
            raise _LeaseLost
        self._row = row.filter(owner=job.owner)
        return open_destination(job.owner, job.league_id, from_admin=job.from_admin)

    def _update(self, **values: Any) -> None:
        if not self._row.update(**values):
            raise batches.Overtaken

    def _reading(self, share: float) -> None:
        if self._in_request and time.thread_time() > self._cpu_limit:
            raise budget.TooMuchWork
        self._report(Import.Status.READING, share * (95 if self._job.dry_run else 50))

    def _storing(self, share: float) -> None:
        self._report(Import.Status.STORING, 50 + 49 * share)

    def _report(self, status: Import.Status, percent: float) -> None:
        if time.monotonic() >= self._next_report:
            self._next_report = time.monotonic() + 0.5
            if not self._lease.extend(READING_LEASE, status=status, progress=int(percent)):
                raise _LeaseLost


def _finish(job: Import, batch: Batch) -> None:
    """The games are shown, so a failure here must not be reported as the import's."""
    try:
        files.delete_parts_if_few(job)
        finishing.finish(batch, destination_of(batch))
    except Exception:
        logger.exception("import=%s is stored, and a worker will finish it", job.id)


def _close(lease: Lease[Import], job: Import, outcome: Outcome) -> None:
    """End a preview or a refusal. A refused confirmation is a preview again, to be mended."""
    is_preview = job.dry_run or job.plan is not None
    plan = plans.plan_of(outcome, job.options) if is_preview else None
    values = {
        "status": Import.Status.REFUSED if outcome.reading.refused else Import.Status.DONE,
        "progress": 100,
        "report": report_to_store(outcome, preview=is_preview),
        "dry_run": is_preview,
        "plan": plan,
        "revision": job.revision + (plan is None or plan != job.plan),
    }
    with short_step():
        if is_preview:
            lease.finish(**values)
        elif lease.finish(**values, has_file=False):
            files.delete_parts_if_few(job)


def store_at_once(
    outcome: Outcome, destination: Destination, progress: Progress, file_name: str
) -> UUID | None:
    """Store a file that the command has read, as an import that can be undone. None if refused."""
    job = Import.objects.create(
        owner=destination.sender,
        league_id=destination.league_id,
        file_name=files.name_to_store(file_name),
        options={},
        dry_run=False,
        discard_at=timezone.now() + COMMAND_TIME,
    )
    row = Import.with_hidden.filter(id=job.id)

    def update(**values: Any) -> None:
        row.update(**values)

    def still_there() -> Destination:
        sender = destination.sender
        if sender and not Player.objects.filter(id=sender.id, deleted=False).exists():
            raise Refusal(Code.IMPORT_FAILED, _OWNER_GONE)
        return destination

    try:
        batch = Storing(outcome, job, still_there, progress, update).store()
    finally:
        with suppress(DatabaseError):
            files.discard_imports(row.filter(discard_at__isnull=False))
    if batch is None:
        return None
    _finish(job, batch)
    progress(1.0)
    return job.id
