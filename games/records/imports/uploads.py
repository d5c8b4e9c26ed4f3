"""Uploads: queueing a file, reading a preview again, confirming it, and tidying up."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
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
from games.refusals import Conflict, Missing
from games.sentences import Plural, Sentence
from players.folding import fold
from players.models import Player
from players.steps import short_step

KEPT_FOR = timedelta(days=30)
FILE_KEPT_FOR = timedelta(days=1)
TIME_TO_ARRIVE = timedelta(hours=1)
"""What a crash leaves of an upload is deleted after this."""
FILES_KEPT = 10
"""For each sender. The files of their older previews are dropped early."""
NO_SUCH_IMPORT = Sentence("You have no such import.")
PREVIEW_CHANGED = Sentence("The preview has changed since you saw it. Look at it again.")


@contextmanager
def receiving(file: IO[bytes], size: int, file_name: str = "") -> Iterator[Import]:
    """Keep a file in short steps, so outside any transaction. It is dropped unless it is queued."""
    files.require_within_limit(file, size)
    job = Import(file_name=files.name_to_store(file_name), size=size, options={}, dry_run=True)
    job.discard_at = timezone.now() + TIME_TO_ARRIVE
    job.save()
    try:
        files.keep_file(job, files.chunks_of(file))
        yield job
    finally:
        files.discard_imports(Import.with_hidden.filter(id=job.id, discard_at__isnull=False))
    if job.owner is not None:
        previews = Import.objects.filter(owner=job.owner, has_file=True, wake_at=None)
        previews = previews.exclude(id=job.id)
        older = previews.order_by("-created_at").values_list("id", flat=True)[FILES_KEPT - 1 :]
        files.drop_files(previews.filter(id__in=list(older)))


def queue_import(
    job: Import, destination: Destination, options: Mapping[str, Any], *, dry_run: bool
) -> UUID:
    """Queue a file that was received.

    Follow this and the next two with `jobs.run_if_small`, outside any transaction.
    """
    job.league_id, job.options, job.dry_run = destination.league_id, options, dry_run
    job.has_file, job.discard_at = True, None
    with transaction.atomic():
        _lock_sender(destination)
        _queue(job, destination)
    return job.id


def read_again(
    import_id: UUID,
    destination: Destination,
    options: Mapping[str, Any],
) -> None:
    """Preview the file with these options instead. A reading that is under way is given up."""
    _require_preview(Import.objects.only("dry_run", "has_file").get(id=import_id))
    with transaction.atomic():
        job = _lock(import_id, destination)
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
    with transaction.atomic():
        job = _lock(import_id, destination)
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


def _lock_sender(destination: Destination) -> None:
    """So that their account's deletion either finds the import, or has come first."""
    if (sender := destination.sender) is not None:
        with_login = Player.objects.filter(id=sender.id, user__isnull=False)
        if not with_login.select_for_update(no_key=True).exists():
            raise Missing(NO_SUCH_IMPORT)


def _lock(import_id: UUID, destination: Destination) -> Import:
    _lock_sender(destination)
    job = Import.objects.select_for_update().defer("report").filter(id=import_id).first()
    if job is None:
        raise Missing(NO_SUCH_IMPORT)
    return job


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
    files.drop_files(at_rest.filter(created_at__lt=now - FILE_KEPT_FOR))
    for import_id in at_rest.filter(created_at__lt=now - KEPT_FOR).values_list("id", flat=True):
        with short_step():
            files.discard_imports(at_rest.filter(id=import_id))
    files.clear_away()
