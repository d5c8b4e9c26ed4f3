"""Uploads: queueing a file, reading a preview again, confirming it, and tidying up."""

from collections.abc import Mapping
from datetime import timedelta
from typing import IO, Any
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from games.broker import send_task
from games.codes import Code
from games.models import Import
from games.records.imports import files, jobs
from games.records.imports.destinations import Destination
from games.refusals import Conflict
from games.sentences import Plural, Sentence
from players.folding import fold

KEPT_FOR = timedelta(days=30)
FILE_KEPT_FOR = timedelta(days=1)
FILES_KEPT = 10
"""For each sender. The files of their older previews are dropped early."""
PREVIEW_CHANGED = Sentence("The preview has changed since you saw it. Look at it again.")


def queue_import(
    destination: Destination,
    file: IO[bytes],
    size: int,
    options: Mapping[str, Any],
    *,
    dry_run: bool,
    file_name: str = "",
) -> UUID:
    """Follow this and the next two with `jobs.run_if_small`, outside any transaction."""
    files.require_within_limit(file, size)
    job = Import(owner=destination.sender, league_id=destination.league_id, options=options)
    job.file_name, job.size, job.has_file = files.name_to_store(file_name), size, True
    job.dry_run = dry_run
    with transaction.atomic():
        _queue(job, destination)
        files.keep_file(job, files.chunks_of(file))
        previews = Import.objects.filter(owner=job.owner, has_file=True, wake_at=None)
        older = previews.order_by("-created_at").values_list("id", flat=True)[FILES_KEPT - 1 :]
        files.drop_files(previews.filter(id__in=list(older)))
    return job.id


def read_again(
    import_id: UUID,
    destination: Destination,
    options: Mapping[str, Any],
) -> None:
    """Preview the file with these options instead. A reading that is under way is given up."""
    _require_preview(Import.objects.only("dry_run", "has_file").get(id=import_id))
    with transaction.atomic():
        job = _lock(import_id)
        _require_preview(job)
        job.options = options
        _queue(job, destination)


def confirm(
    import_id: UUID,
    destination: Destination,
    revision: int,
    decisions: Mapping[str, Any],
) -> None:
    """Store what the preview showed at this revision. Confirming it again does nothing.

    `decisions` are the options that leave the reading as it is: `same`, `changed` and `choices`.
    """
    confirmed = Import.objects.filter(id=import_id, dry_run=False)
    confirmed = confirmed.exclude(status=Import.Status.UNDONE)
    # This is asked before the lock too, which a worker holds for as long as it stores.
    if confirmed.exists():
        return
    with transaction.atomic():
        job = _lock(import_id)
        if confirmed.exists():
            return
        _require_preview(job)
        if job.is_under_way or job.revision != revision or job.plan is None:
            raise Conflict(Code.STALE_PREVIEW, PREVIEW_CHANGED)
        pairs = [*job.options.get("same", {}).items(), *decisions.get("same", {}).items()]
        same = dict({fold(written): (written, meant) for written, meant in pairs}.values())
        choices = {**job.options.get("choices", {}), **decisions.get("choices", {})}
        job.options = {**job.options, **decisions, "same": same, "choices": choices}
        job.dry_run = False
        _queue(job, destination)


def _lock(import_id: UUID) -> Import:
    return Import.objects.select_for_update().defer("report").get(id=import_id)


def _require_preview(job: Import) -> None:
    if not job.dry_run:
        message = Sentence("This file was imported already. Upload it again for a new preview.")
        raise Conflict(Code.NOT_A_PREVIEW, message)
    if not job.has_file:
        raise Conflict(Code.NOT_A_PREVIEW, jobs.FILE_GONE)


def _queue(job: Import, destination: Destination) -> None:
    """The worker acts in the name of whoever queued the job last, and checks their role again."""
    under_way = Import.objects.filter(owner=destination.sender, wake_at__isnull=False)
    waiting = under_way.exclude(id=job.id).count()
    if settings.THROTTLE and waiting >= settings.WAITING_IMPORTS_PER_ACCOUNT:
        message = Plural(
            "Wait for the %(count)s import that you have under way.",
            "Wait for the %(count)s imports that you have under way.",
            waiting,
        )
        raise Conflict(Code.TOO_MANY_IMPORTS, message)
    job.owner, job.from_admin = destination.sender, destination.from_admin
    job.status, job.progress = Import.Status.QUEUED, 0
    job.report, job.run, job.attempts, job.wake_at = None, job.run + 1, 0, timezone.now()
    job.save()
    if not jobs.is_small(job):
        transaction.on_commit(lambda: send_task("games.run_imports"))


def forget_old_imports() -> None:
    now, at_rest = timezone.now(), Import.objects.filter(wake_at=None)
    with transaction.atomic():
        files.drop_files(at_rest.filter(created_at__lt=now - FILE_KEPT_FOR))
    at_rest.filter(created_at__lt=now - KEPT_FOR).only("id").delete()
