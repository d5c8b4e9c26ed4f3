import re
import shutil
import subprocess

import pytest

from tests.support.needs import need
from tests.support.processes import ROOT
from tests.support.servers import Server

pytestmark = [pytest.mark.slow, pytest.mark.standalone]
EXAMPLE = ROOT / "docs/examples/typescript"


def test_the_generated_client_type_checks_and_plays_a_whole_game(tmp_path):
    need(shutil.which("node") and shutil.which("npm"), "node and npm are not installed")
    built = shutil.ignore_patterns("node_modules", "dist", "api.d.ts")
    folder = shutil.copytree(EXAMPLE, tmp_path / "examples/typescript", ignore=built)
    shutil.copy(ROOT / "docs/openapi.yaml", tmp_path)

    def npm(*arguments):
        command = ["npm", "--loglevel=error", *arguments]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=240)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    npm("ci", "--no-audit", "--no-fund", "--ignore-scripts", "--prefer-offline")
    npm("run", "build")
    with Server(tmp_path).migrated() as server:
        output = npm("run", "play", "--", server.url)
        assert not re.search("Traceback|ERROR", server.output), server.output
    assert re.findall(r"Round (\d+):", output) == ["1", "2", "3", "4", "5"]
    assert len(re.findall(r"place [123] with -?\d+", output)) == 3


def test_the_example_needs_no_casts():
    for name in ("play.ts", "events.ts"):
        code = re.sub(r"//.*|/\*\*.*", "", (EXAMPLE / name).read_text())
        assert not re.search(r"\b(as|any)\b|\w!\.", code)


def test_the_lock_file_works_with_any_registry():
    assert '"resolved"' not in (EXAMPLE / "package-lock.json").read_text()
