"""The Celery app: `celery -A ohhell worker` and `celery -A ohhell beat`."""

import os
import time
from typing import Any

from celery import Celery, signals
from django.db import close_old_connections

from ohhell.job_threads import Task, finish_jobs

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ohhell.settings")

app: "Celery[Any]" = Celery("ohhell", task_cls=Task, worker_consumer="ohhell.consumer:Consumer")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks(
    ["games.leagues", "games.online", "games.records", "games.tournaments", "ohhell"]
)
app.set_default()

# The first is sent in a forked pool's processes, and the second serves the other pools.
signals.worker_process_shutdown.connect(finish_jobs)
signals.worker_shutdown.connect(finish_jobs)


@signals.before_task_publish.connect
def note_the_time(headers: dict[str, Any], **_: Any) -> None:
    headers["sent_at"] = time.time()


@signals.task_prerun.connect
def drop_broken_connections(**_: Any) -> None:
    """Close a stale database connection before each task, as Django does before a request."""
    close_old_connections()


@signals.celeryd_after_setup.connect
def prepare_the_search(**_: Any) -> None:
    """Load the bots' compiled kernels before the worker forks, so that its children share them."""
    from games.online.thinking import warm_up

    warm_up()


@signals.setup_logging.connect
def keep_django_logging(**_: Any) -> None:
    """Having a receiver stops Celery from replacing the LOGGING setting."""
