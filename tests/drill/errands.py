"""ohhell's Celery app, with a task that a test can hold up and watch through files."""

import os
import time
from pathlib import Path

from celery import signals
from kombu.pidbox import Mailbox

from ohhell.celery import app, prepare_the_search

signals.celeryd_after_setup.disconnect(prepare_the_search)


@app.task(name="errand")
def errand(name):
    """It lasts as long as the file `name.held` does."""
    Path(f"{name}.begun").touch()
    while Path(f"{name}.held").exists():
        time.sleep(0.02)


@signals.task_received.connect
def note_receipt(request, **_):
    Path(f"{request.args[0]}.received").touch()


if "HOLD_THE_GREETING" in os.environ:
    # A worker that starts greets the others, over a connection that it opens for the purpose.
    acquire = Mailbox.producer_or_acquire

    def acquire_when_let(*args, **kwargs):
        errand.run("greeting")
        return acquire(*args, **kwargs)

    Mailbox.producer_or_acquire = acquire_when_let
