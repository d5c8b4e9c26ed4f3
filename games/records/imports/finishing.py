"""What follows once a batch is shown or hidden for good. A worker does what a crash left undone."""

import logging

from django.utils import timezone

from games.codes import Code
from games.models import Import, PendingCorrection
from games.records.imports import batches, clearing, correcting
from games.records.imports.destinations import Destination, destination_of
from games.records.imports.reports import without_corrections
from games.records.reading import Problem
from games.sentences import Plural
from players.models import Batch
from players.steps import delete_in_steps, short_step

logger = logging.getLogger(__name__)


def finish(batch: Batch, destination: Destination) -> None:
    """Make a shown batch's other corrections, tell the members, and mark its import as done."""
    correcting.correct_the_rest(batch, destination)
    for tell in destination.announce(batch):
        with batches.step(batch, destination):
            tell()
    left = PendingCorrection.objects.filter(batch=batch)
    skipped = set(left.values_list("index", flat=True))
    row = Import.objects.filter(batch=batch, status=Import.Status.STORING)
    with short_step():
        for job in row.select_for_update().only("report") if skipped else ():
            row.update(report=without_corrections(job.report, skipped, _not_made(len(skipped))))
        row.update(status=Import.Status.DONE, progress=100)
    delete_in_steps(left)
    batches.close(batch)


def _not_made(count: int) -> Problem:
    message = Plural(
        "%(count)s game was not corrected, because it or its season changed during the import. "
        "Upload the file again to see it.",
        "%(count)s games were not corrected, because they or their seasons changed during the "
        "import. Upload the file again to see them.",
        count,
    )
    return Problem("warning", Code.CHANGED_SINCE, message)


def finish_due_batches() -> None:
    due = Batch.objects.filter(wake_at__lte=timezone.now())
    batches.abandon(due)
    due = Batch.objects.filter(wake_at__lte=timezone.now())
    for batch in due.order_by("wake_at"):
        # A compare-and-swap, as for a lease.
        if not due.filter(id=batch.id).update(wake_at=timezone.now() + batches.LEASE):
            continue
        try:
            resume(batch, destination_of(batch))
        except batches.Overtaken:
            continue
        except Exception:
            logger.exception("batch=%s could not be finished", batch.id)


def resume(batch: Batch, destination: Destination) -> None:
    if batch.state == Batch.State.SHOWN:
        finish(batch, destination)
    elif batch.state != Batch.State.OPEN:
        correcting.take_back_the_rest(batch, destination)
        clearing.clear(batch, destination)
