"""The commands in docs/deployment.md, so that tests run what readers will."""

import re
import subprocess

from tests.support.processes import ROOT


def commands_under(heading):
    page = (ROOT / "docs" / "deployment.md").read_text()
    return re.search(rf"# {heading}\n.*?```sh\n(.*?)```", page, re.DOTALL)[1]


def run_script(script, **options):
    done = subprocess.run(["sh", "-ec", script], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
