import os
import re
from pathlib import Path

import pytest

from tests.foreign.generated import check_every_route, check_unions, copy_of_example, models_in, run
from tests.foreign.later_version import NEW_ERROR, NEW_EVENT, later_version_of
from tests.support.needs import need
from tests.support.processes import ROOT
from tests.support.servers import Server

pytestmark = [pytest.mark.slow, pytest.mark.standalone]
GSON = Path(os.environ.get("GSON", "/usr/share/java/gson.jar"))
KOTLIN = ("kotlin", "-classpath", f"play.jar:{GSON}")


@pytest.fixture(scope="session")
def example(tmp_path_factory):
    need(GSON.exists(), f"{GSON} is missing; install libgoogle-gson-java or set GSON")
    folder = copy_of_example("kotlin", tmp_path_factory.mktemp("docs"), "kotlinc", "kotlin")
    run(folder, "./build", Path(__file__).with_name("Echo.kt"))
    return folder


@pytest.fixture(scope="module")
def server(example, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")).migrated() as server:
        yield server
        assert not re.search("Traceback|ERROR", server.output), server.output


@pytest.fixture(scope="module")
def models(example):
    with models_in(example, *KOTLIN, "EchoKt") as models:
        yield models


def assert_whole_game(output):
    assert re.findall(r"Round (\d+):", output) == ["1", "2", "3", "4", "5"]
    assert len(re.findall(r" takes \[\w\w, \w\w, \w\w\]", output)) == 1 + 2 + 3 + 2 + 1
    assert len(re.findall(r"place [123] with -?\d+", output)) == 3


def test_the_example_plays_a_whole_game(example, server):
    output = run(example, *KOTLIN, "PlayKt", server.url)
    assert_whole_game(output)
    assert "Skipping" not in output


def test_unknown_events_fields_and_error_codes_do_not_break_it(example, server):
    with later_version_of(server.url) as url:
        output = run(example, *KOTLIN, "PlayKt", url)
    assert_whole_game(output)
    assert output.count(f"Skipping an event of type {NEW_EVENT['type']}") == 5
    assert output.count(f"Waiting after {NEW_ERROR['code']}: {NEW_ERROR['detail']}") == 1


def test_the_models_write_every_request_and_read_every_answer(models, db):
    check_every_route(models)


def test_each_event_and_notice_is_read_as_its_own_class(models):
    check_unions(models)


def test_the_example_needs_no_casts():
    code = re.sub(r"//.*|/\*\*.*", "", (ROOT / "docs/examples/kotlin/Play.kt").read_text())
    assert not re.search(r"\bas\b|!!", code)
