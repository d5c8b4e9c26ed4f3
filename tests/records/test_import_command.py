import json
import os
import pty
import subprocess
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from games.models import Game
from tests.records.files import EXPECTED, SAMPLES
from tests.support.processes import clean_environment
from tests.support.servers import MANAGE


def run(tmp_path, *arguments, **options):
    options = {"stderr": subprocess.PIPE, **options}
    env = clean_environment(OHHELL_DATA_DIR=tmp_path, TERM="xterm")
    command = [*MANAGE, "import_games", *arguments]
    return subprocess.run(command, env=env, stdout=subprocess.PIPE, text=True, **options)


@pytest.mark.standalone
def test_a_dry_run_prints_one_json_object_and_needs_no_database(tmp_path):
    screen, terminal = pty.openpty()
    done = run(tmp_path, SAMPLES / "scorecards.xlsx", "--dry-run", "--json", stderr=terminal)
    assert (done.returncode, json.loads(done.stdout)["games"]) == (0, EXPECTED["scorecards.xlsx"])
    assert b"Reading" in os.read(screen, 10_000)
    assert not (tmp_path / "ohhell.sqlite3").exists()


@pytest.mark.standalone
def test_an_error_exits_with_1_and_names_its_line(tmp_path):
    done = run(tmp_path, SAMPLES / "impossible-tricks.csv", "--dry-run", "--json")
    problem = json.loads(done.stdout)["problems"][0]
    assert (done.returncode, problem["level"], done.stderr) == (1, "error", "")
    assert "line 3" in problem["where"]


@pytest.mark.standalone
def test_a_database_that_is_not_set_up_is_explained(tmp_path):
    done = run(tmp_path, SAMPLES / "long.csv")
    assert (done.returncode, "ohhell migrate" in done.stderr, "Traceback" in done.stderr) == (
        1,
        True,
        False,
    )


def call(*arguments):
    out = StringIO()
    call_command("import_games", *map(str, arguments), stdout=out)
    return out.getvalue()


@pytest.mark.parametrize("owner", [[], ["--owner", "ANA"]], ids=["server", "account"])
def test_the_command_imports_once(ana, owner):
    first, second = (call(SAMPLES / "long.csv", *owner) for _ in range(2))
    assert "Bart 62, Ana 41" in first
    assert ("Imported: 2." in first, "Imported: 0." in second) == (True, True)
    assert (Game.objects.count(), Game.objects.of(ana.player).count()) == (2, 2 if owner else 0)


def test_an_unknown_owner_or_file_is_named(db, tmp_path):
    with pytest.raises(CommandError, match="no user nobody"):
        call(SAMPLES / "long.csv", "--owner", "nobody")
    out = StringIO()
    with pytest.raises(SystemExit):
        call_command("import_games", str(tmp_path / "absent.csv"), stdout=out)
    assert "No such file" in out.getvalue()
