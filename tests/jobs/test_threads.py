"""A real worker in this process, with one slot for both queues."""

import os
import sys
from threading import Event, get_native_id

import pytest
from celery import Celery, signals
from celery.contrib.testing.worker import start_worker

from ohhell.celery import app as real_app
from ohhell.job_threads import finish_jobs
from tests.support.processes import eventually

pytestmark = [pytest.mark.standalone, pytest.mark.django_db(transaction=True)]


@pytest.fixture
def app():
    own = Celery(broker="memory://", task_cls=real_app.task_cls, set_as_current=False, fixups=[])
    own.conf.task_queues = real_app.conf.task_queues
    own.conf.task_default_queue = "jobs"
    own.conf.task_routes = {"turn": {"queue": "turns"}}
    own.conf.worker_prefetch_multiplier = 0
    own.conf.broker_transport_options = {"polling_interval": 0.01}
    # Other tests have left their wake-ups in the in-memory broker.
    own.control.purge()
    yield own
    finish_jobs()
    real_app.set_current()
    real_app.set_default()


def test_a_job_that_hangs_holds_up_no_turn_and_no_other_job(app):
    ran, release, failures = [], Event(), []

    def task(name, work=lambda: None):
        def run():
            ran.append(name)
            work()

        return app.task(name=name, shared=False)(run)

    def note_failure(sender, **_):
        failures.append(sender.name)

    mail, turn = task("mail", lambda: release.wait(60)), task("turn")
    broken = task("broken", lambda: 1 / 0)
    signals.task_failure.connect(note_failure)
    with start_worker(app, pool="solo", perform_ping_check=False):
        try:
            mail.delay()
            eventually(lambda: ran, "the first mail")
            for each in [mail] * 20 + [broken]:
                each.delay()
            eventually(lambda: failures == ["broken"], "the other job")
            turn.delay()
            eventually(lambda: "turn" in ran, "the turn")
            assert ran == ["mail", "broken", "turn"]
        finally:
            release.set()
        eventually(lambda: len(ran) > 3, "the wake-ups that came meanwhile")
    assert ran[3:] == ["mail"]


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has a priority for each thread.")
def test_only_reviews_run_at_a_lower_priority(app):
    found, usual = {}, os.getpriority(os.PRIO_PROCESS, 0)

    def task(name):
        def run():
            found[name] = os.getpriority(os.PRIO_PROCESS, get_native_id())

        app.tasks.pop(name, None)
        return app.task(name=name, shared=False)(run)

    tasks = [task(name) for name in ("games.review", "mail")]
    with start_worker(app, pool="solo", perform_ping_check=False):
        for each in tasks:
            each.delay()
        eventually(lambda: len(found) == 2, "both jobs")
    assert found == {"games.review": min(usual + 10, 19), "mail": usual}
