import socket
from collections import defaultdict
from datetime import timedelta

import pytest
from django.utils import timezone

from games import broker
from ohhell import task_figures
from ohhell.status import parts
from tests.support.people import Person


@pytest.fixture(autouse=True)
def embedded_for_an_hour(settings, monkeypatch, tmp_path):
    """With figures of its own: a Redis would be shared with the tests that run meanwhile."""
    settings.REDIS_URL, settings.DAILY_BACKUPS = "", 0
    settings.BACKUP_DIR = tmp_path / "backups"
    monkeypatch.setattr(task_figures, "_in_process", defaultdict(float))
    monkeypatch.setattr(parts, "STARTED_AT", timezone.now() - timedelta(hours=1))
    monkeypatch.setattr(broker, "_circuit_open_until", 0.0)


@pytest.fixture
def boss(db):
    person = Person("boss")
    person.user.is_superuser = person.user.is_staff = True
    person.user.save()
    return person


@pytest.fixture
def status(boss):
    return lambda: {part["name"]: part for part in boss.get("server/status/").ok()["parts"]}


@pytest.fixture
def states(status):
    return lambda *names: [parts[name]["state"] for parts in [status()] for name in names]


@pytest.fixture
def hanging_port():
    """It accepts connections, and never answers."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener.getsockname()[1]
