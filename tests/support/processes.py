"""Real processes that a test starts, watches and ends."""

import os
import signal
import socket
import subprocess
import time
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).parents[2]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def eventually(check, what, timeout=60):
    """The first truthy result of `check`. The limit only keeps a broken test from hanging."""
    deadline = time.monotonic() + timeout
    while not (result := check()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.05)
    return result


def clean_environment(**extra):
    """This process's environment without anything that configures ohhell."""
    prefixes = ("OHHELL_", "DJANGO_", "DATABASE_URL", "REDIS_URL", "EMAIL_URL", "CELERY_")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(prefixes)}
    return {**kept, **{name: str(value) for name, value in extra.items()}}


class Process:
    """A command in a process group of its own, with its output in a file."""

    def __init__(self, command, log, **options):
        self.command = [str(word) for word in command]
        self.log = log
        self.options = {"cwd": ROOT, **options}
        self.popen = None
        self._log_start = 0

    def start(self):
        with self.log.open("ab") as log:
            self._log_start = log.tell()
            self.popen = subprocess.Popen(
                self.command,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
                **self.options,
            )
        return self

    @property
    def output(self):
        """What it has printed since it was last started."""
        return self.log.read_bytes()[self._log_start :].decode(errors="replace")

    def wait_until(self, check, what):
        def check_while_alive():
            result = check()
            assert result or self.popen.poll() is None, f"{self.command} ended:\n{self.output}"
            return result

        return eventually(check_while_alive, what)

    def wait_for_output(self, text):
        self.wait_until(lambda: text in self.output, repr(text))

    def send(self, number):
        with suppress(ProcessLookupError):
            os.killpg(self.popen.pid, number)

    def stop(self, number=signal.SIGINT):
        """Signal the whole group, as a terminal's Ctrl-C does, and return the exit code."""
        self.send(number)
        return self.popen.wait(timeout=60)

    def kill(self):
        if self.popen and self.popen.poll() is None:
            self.stop(signal.SIGKILL)

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.kill()
            raise

    def __exit__(self, *exception):
        self.kill()
