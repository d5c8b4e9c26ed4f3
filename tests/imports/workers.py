"""Running imports as a worker does, and killing it."""

from contextlib import suppress
from itertools import count

from django.db import connection
from django.utils import timezone

from games.models import Game, Import, ImportedGame, RememberedName
from games.records.imports import jobs
from players.models import Batch, Player
from tests.support.weekly import FIRST, SECOND, THIRD, sheet

THREE = sheet(FIRST, SECOND, THIRD)


def worked(uploader, job):
    jobs.run_due_imports()
    return uploader.person.get(f"imports/{job['id']}/").ok()


def imported(uploader, content, **options):
    return worked(uploader, uploader.send(content, **options))


def hidden_rows():
    models = (Game, Player, ImportedGame, RememberedName, Import)
    return sum(model.with_hidden.count() - model.objects.count() for model in models)


class _Killed(BaseException):
    pass


def killed(work, *, at):
    """Nothing is written from its transaction of that number on. False if it has fewer."""
    begun, is_dead, depth = count(1), False, len(connection.savepoint_ids)

    def execute_unless_dead(execute, sql, *arguments):
        nonlocal is_dead
        if sql.startswith("SAVEPOINT") and len(connection.savepoint_ids) == depth:
            is_dead |= next(begun) == at
        if is_dead:
            raise _Killed
        return execute(sql, *arguments)

    with suppress(_Killed), connection.execute_wrapper(execute_unless_dead):
        work()
    # The test's own transaction stands for a connection that a new process opens afresh.
    connection.needs_rollback = False
    return is_dead


def let_leases_run_out():
    for model in (Import, Batch):
        model.objects.exclude(wake_at=None).update(wake_at=timezone.now())
