"""What a test with real processes says when it fails."""

import sys

import pytest

from tests.support.processes import Process

pytestmark = pytest.mark.standalone


def test_a_failure_shows_which_processes_run_and_how_their_logs_end(tmp_path):
    def python(name, code):
        return Process([sys.executable, "-uSc", code], tmp_path / f"{name}.log")

    def stall():
        with (
            python("well", "print('ready'); import time; time.sleep(600)") as well,
            python("broken", "print('early\\n' + '.\\n' * 100 + 'late'); 1 / 0") as broken,
        ):
            well.wait_for_output("ready")
            broken.popen.wait()
            raise TimeoutError

    with pytest.raises(TimeoutError) as failure:
        stall()
    well, broken = failure.value.__notes__[-2:]
    assert well == "\n--- well is running\nready"
    assert broken.startswith("\n--- broken ENDED with 1\n")
    assert broken.endswith("ZeroDivisionError: division by zero")
    assert "early" not in broken
