"""Release 1.0.0 and today's version, as programs that can be started."""

import shutil
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

from tests.support.processes import ROOT, clean_environment

RELEASE_COMMIT = "caf51eb369cae03cdeb689997691a9a2628a0156"


def run(*command, **options):
    done = subprocess.run([*map(str, command)], capture_output=True, text=True, **options)
    assert done.returncode == 0, f"{command}\n{done.stdout}{done.stderr}"
    return done.stdout


def history_has_the_release():
    command = ["git", "cat-file", "-e", RELEASE_COMMIT]
    return (
        shutil.which("git")
        and not subprocess.run(command, cwd=ROOT, capture_output=True).returncode
    )


def unpack_release(folder):
    folder.mkdir()
    run("git", "archive", "--output", folder / "source.tar", RELEASE_COMMIT, cwd=ROOT)
    run("tar", "-xf", "source.tar", cwd=folder)
    return folder


@dataclass
class Source:
    """A version's files, run on this environment's libraries."""

    folder: Path
    settings: dict = field(default_factory=dict)

    @property
    def ohhell(self):
        return [sys.executable, "manage.py"]

    @property
    def celery(self):
        return [sys.executable, "-m", "celery", "-A", "ohhell"]

    def embedded_server(self, port):
        return [*self.ohhell, "serve", "--port", port]


class Checkout:
    """An operator's clone of the release, with the environment that its Makefile installs."""

    def __init__(self, folder):
        self.folder = folder
        self.settings = {"PYTHONPATH": ""}
        self.ohhell = [folder / ".venv/bin/ohhell"]
        self.celery = [folder / ".venv/bin/celery", "-A", "ohhell"]
        run("git", "clone", ROOT, folder)
        self._run("git", "checkout", "-B", "installed", RELEASE_COMMIT)

    def _run(self, *command):
        return run(*command, cwd=self.folder, env=clean_environment(**self.settings))

    def install(self):
        self._run("make", "install")
        return self

    def pull(self):
        self._run("git", "pull", "--ff-only", "origin", "HEAD")
        # What `make run` does first. It takes longer than a server may take to start.
        self._run("make", ".venv/runnable")
        return self

    def go_back(self):
        self._run("git", "checkout", RELEASE_COMMIT)
        self.install()

    def embedded_server(self, port):
        return ["make", "run", f"PORT={port}"]
