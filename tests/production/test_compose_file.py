import re

import pytest
from django.conf import settings

from tests.production.compose import DOCKER, REQUIRED, read_config, read_services
from tests.support.processes import ROOT

pytestmark = pytest.mark.standalone


@pytest.mark.parametrize("name", REQUIRED)
def test_compose_names_a_required_value_that_is_left_as_in_the_example(name):
    done = read_config({key: value for key, value in REQUIRED.items() if key != name})
    assert done.returncode != 0
    assert re.search(rf"{name}.*set it in docker/\.env", done.stderr)


def test_only_the_web_port_is_published_and_only_on_loopback():
    published = [
        (name, port["host_ip"])
        for name, service in read_services().items()
        for port in service.get("ports", [])
    ]
    assert published == [("web", "127.0.0.1")]


def test_each_queue_has_a_worker_of_its_own():
    commands = [service.get("command") or [] for service in read_services().values()]
    queues = [command[command.index("-Q") + 1] for command in commands if "worker" in command]
    assert sorted(queues) == sorted(settings.CELERY_TASK_QUEUES)


def test_what_the_dockerfile_copies_exists_and_is_in_the_build_context():
    lines = re.findall(r"^COPY (?!--from)(.+) \S+$", (DOCKER / "Dockerfile").read_text(), re.M)
    copied = set(" ".join(lines).split())
    assert copied == set(re.findall(r"^!(.+)$", (ROOT / ".dockerignore").read_text(), re.M))
    assert [name for name in copied if not (ROOT / name).exists()] == []


def test_compose_passes_on_every_setting_that_applies_to_it():
    read = set(re.findall(r'"(OHHELL_\w+)"', (ROOT / "ohhell" / "settings.py").read_text()))
    passed = set(re.findall(r"^ +(OHHELL_\w+):", (DOCKER / "compose.yaml").read_text(), re.M))
    # The data is in PostgreSQL, and the debug pages can show hidden cards.
    assert read - passed == {"OHHELL_DATA_DIR", "OHHELL_DEBUG"}
