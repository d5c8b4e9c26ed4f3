"""Real processes that a test starts, watches and ends."""

import os
import signal
import socket
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from random import SystemRandom

ROOT = Path(__file__).parents[2]
# Below the range from which systems pick a port for an outgoing connection, or for port 0.
_PORTS = range(20_000, 32_000)
_LOG_LINES = 25

_reservations = []
# Those that were started and that no test has ended, as an ordered set.
_expected_to_run = {}


def free_port():
    """A TCP port that stays free until it is used, and again while its server restarts."""
    for port in SystemRandom().sample(_PORTS, 100):
        # Holding the UDP port of that number keeps the tests in other processes off it.
        reservation = socket.socket(type=socket.SOCK_DGRAM)
        try:
            reservation.bind(("127.0.0.1", port))
            socket.create_server(("127.0.0.1", port)).close()
        except OSError:
            reservation.close()
        else:
            _reservations.append(reservation)
            return port
    raise RuntimeError(f"Found no free port in {_PORTS}.")


def explain(failure):
    """Note on an exception, once, how each process is doing. Their logs may be gone later."""
    if _expected_to_run and not hasattr(failure, "is_explained"):
        failure.is_explained = True
        for process in list(_expected_to_run):
            failure.add_note(process.describe())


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

    kill_signal = signal.SIGKILL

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
        _expected_to_run[self] = None
        return self

    @property
    def output(self):
        """What it has printed since it was last started."""
        return self.log.read_bytes()[self._log_start :].decode(errors="replace")

    def describe(self):
        state = "is running" if self.popen.poll() is None else f"ENDED with {self.popen.returncode}"
        lines = self.output.splitlines()[-_LOG_LINES:] if self.log.exists() else []
        return "\n".join([f"\n--- {self.log.stem} {state}", *(line[:200] for line in lines)])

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
        code = self.popen.wait(timeout=60)
        _expected_to_run.pop(self, None)
        return code

    def kill(self):
        if self.popen and self.popen.poll() is None:
            self.stop(self.kill_signal)
        _expected_to_run.pop(self, None)

    def __enter__(self):
        try:
            return self.start()
        except BaseException as failure:
            explain(failure)
            self.kill()
            raise

    def __exit__(self, kind, failure, traceback):
        if failure:
            explain(failure)
        self.kill()
