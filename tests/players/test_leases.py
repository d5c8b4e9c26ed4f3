from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Import
from players.leases import JobQueue

MINUTE = timedelta(minutes=1)
QUEUE = JobQueue(Import, "wake_at", lambda attempt: attempt * MINUTE)


@pytest.fixture
def job(ana, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    return ana.player.imports.create(options={}, dry_run=True, wake_at=timezone.now())


def test_a_job_has_one_worker_until_its_lease_runs_out(job, time_machine):
    first = QUEUE.lease(id=job.id)
    assert (first.attempt, QUEUE.lease(id=job.id)) == (1, None)
    first.extend(2 * MINUTE)
    time_machine.shift(MINUTE)
    assert QUEUE.lease(id=job.id) is None
    time_machine.shift(MINUTE)
    assert QUEUE.lease(id=job.id).attempt == 2
    assert Import.objects.get().wake_at == timezone.now() + 2 * MINUTE


def test_a_worker_that_was_taken_over_changes_nothing(job, time_machine):
    first = QUEUE.lease(id=job.id)
    time_machine.shift(MINUTE)
    second = QUEUE.lease(id=job.id)
    before = Import.objects.values("progress", "wake_at").get()
    first.extend(9 * MINUTE, progress=10)
    first.finish(progress=20)
    assert Import.objects.values("progress", "wake_at").get() == before
    second.finish(progress=100)
    assert Import.objects.values_list("progress", "wake_at").get() == (100, None)
    assert QUEUE.lease(id=job.id) is None
