import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.needs import need
from tests.support.processes import ROOT
from tests.support.servers import production_stack

pytestmark = pytest.mark.standalone


def test_the_readme_gets_a_newcomer_to_a_first_move(server):
    need(shutil.which("curl"), "curl is not installed")
    script = re.search(r"```bash\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)[1]
    script = script.replace("http://127.0.0.1:8000", server.url)
    command = ["bash", "-eo", "pipefail", "-c", script]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    view = json.loads(done.stdout)
    assert view["seats"][0]["name"] == "ana"
    assert view["round"]["bids"][0] is not None or view["round"]["number"] == 2


def play_the_example(url):
    # Isolated, and without site-packages: the example may use nothing but HTTP.
    command = [sys.executable, "-I", "-S", ROOT / "docs/examples/play.py", url]
    done = subprocess.run(command, capture_output=True, text=True, timeout=240)
    assert done.returncode == 0, done.stderr
    _, *rounds, places = done.stdout.splitlines()
    assert [int(line.split()[1]) for line in rounds] == [*range(1, 13), *range(11, 0, -1)]
    assert "1" in places.split()


@pytest.mark.slow
def test_the_example_client_plays_a_whole_game_on_the_embedded_server(server):
    play_the_example(server.url)
    assert not re.search("Traceback|ERROR", server.output), server.output


@pytest.mark.slow
def test_the_example_client_plays_a_whole_game_on_postgresql_and_redis(tmp_path):
    with production_stack(tmp_path) as stack:
        play_the_example(stack.web.url)
        assert "Traceback" not in stack.web.output + stack.worker.output + stack.beat.output
        if sys.platform == "linux":
            loaded = (Path(f"/proc/{each.popen.pid}/maps") for each in (stack.web, stack.worker))
            assert ["llvmlite" in maps.read_text() for maps in loaded] == [False, True]
        assert not (stack.web.data / "ohhell.sqlite3").exists()
