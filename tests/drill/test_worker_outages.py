"""Redis fails at the moments at which a worker is most exposed, which the drill seldom hits."""

import signal
import sys
import time
from contextlib import contextmanager

import pytest
import redis
from celery import Celery

from tests.support.processes import ROOT, Process, clean_environment
from tests.support.services import Redis

pytestmark = [pytest.mark.slow, pytest.mark.standalone]


class Worker(Process):
    """With one slot, and room to prefetch that many tasks."""

    def __init__(self, folder, broker, prefetch, *flags, **settings):
        self.folder, self.broker = folder, broker
        url = f"{broker.url}?socket_timeout=0.3"
        env = clean_environment(REDIS_URL=url, OHHELL_DATA_DIR=folder, PYTHONPATH=ROOT, **settings)
        command = [sys.executable, "-m", "celery", "--skip-checks", "-A", "tests.drill.errands"]
        command += ["worker", "-c", 1, "--prefetch-multiplier", prefetch, *flags]
        super().__init__(command, folder / "worker.log", env=env, cwd=folder)

    def give(self, name):
        with Celery(broker=self.broker.url, set_as_current=False, fixups=[]) as app:
            app.send_task("errand", [name], queue="turns")

    def wait_for(self, name, stage):
        self.wait_until((self.folder / f"{name}.{stage}").exists, f"{name} to be {stage}")

    @contextmanager
    def holding(self, name):
        (held := self.folder / f"{name}.held").touch()
        yield
        held.unlink()

    @contextmanager
    def with_a_task_prefetched(self):
        with self.holding("first"):
            self.give("first")
            self.wait_for("first", "begun")
            self.give("prefetched")
            self.wait_for("prefetched", "received")
            yield

    def check_that_it_works(self):
        self.give("last")
        self.wait_for("last", "begun")


@pytest.fixture
def broker(tmp_path):
    with Redis(tmp_path) as running:
        yield running


def test_a_worker_that_holds_a_task_outlives_a_restart(tmp_path, broker):
    with Worker(tmp_path, broker, 4, "--without-mingle") as worker:
        with worker.with_a_task_prefetched():
            # It learns of the loss from a subscription, while it is waiting for a further task.
            worker.send(signal.SIGSTOP)
            redis.Redis.from_url(broker.url).client_kill_filter(_type="pubsub")
            broker.kill()
            worker.send(signal.SIGCONT)
            worker.wait_for_output("Connection to broker lost")
            broker.start()
        worker.check_that_it_works()


def test_tasks_that_begin_while_redis_is_frozen_leave_room_for_others(tmp_path, broker):
    with Worker(tmp_path, broker, 1, "--without-mingle") as worker:
        with worker.with_a_task_prefetched():
            broker.send(signal.SIGSTOP)
        worker.wait_for("prefetched", "begun")
        # Long enough for an acknowledgement to time out.
        time.sleep(0.6)
        broker.send(signal.SIGCONT)
        worker.check_that_it_works()


def test_a_worker_that_is_starting_outlives_a_restart(tmp_path, broker):
    worker = Worker(tmp_path, broker, 4, HOLD_THE_GREETING=1)
    (held := tmp_path / "greeting.held").touch()
    with worker:
        worker.wait_for("greeting", "begun")
        broker.kill()
        held.unlink()
        worker.wait_for_output("Connection refused")
        broker.start()
        worker.check_that_it_works()
