"""What beat and a worker report, without their processes. tests/production/ has real ones."""

import time
from types import SimpleNamespace

from celery.app.task import Context

from ohhell import task_figures


def take_task(queue, waited=0):
    request = Context(delivery_info={"routing_key": queue}, sent_at=time.time() - waited)
    task_figures._on_task_start(SimpleNamespace(request=request))


def beat():
    task_figures._write({"seen beat": time.time()}, {})


def all_report():
    beat()
    take_task("turns")
    take_task("jobs")
