"""A wrong setting stops the start with one sentence."""

import runpy
import socket
import subprocess

import pytest

from ohhell.environment.database_url import read_database_url
from tests.support.processes import ROOT, clean_environment
from tests.support.servers import CELERY, MANAGE

pytestmark = pytest.mark.standalone


@pytest.fixture
def load(monkeypatch):
    def load(variable, value):
        monkeypatch.setenv(variable, value)
        return runpy.run_path(str(ROOT / "ohhell" / "settings.py"))

    return load


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("DATABASE_URL", "mysql://club:hush@host/name"),
        ("DATABASE_URL", "club:hush@host/name"),
        ("DATABASE_URL", "postgres://club:hush/name"),
        ("DATABASE_URL", "postgres://club:a@hush/b@host/name"),
        ("DATABASE_URL", "postgres://club:hush@host"),
        ("DATABASE_URL", "postgres://club:hush@host/name?ssl_mode=require"),
        ("REDIS_URL", "redis://club:hush"),
        ("EMAIL_URL", "smtp://club:hush"),
        ("OHHELL_DATA_DIR", "~no-such-user/data"),
        ("OHHELL_FCM_CREDENTIALS", "~no-such-user/key.json"),
        ("OHHELL_LOG_LEVEL", "loud"),
        ("OHHELL_MAIL_FROM", "Our club <cards@"),
        ("OHHELL_PROXIES", "one"),
        ("OHHELL_PROXIES", "-1"),
        ("OHHELL_PUBLIC_URL", "cards.example.org"),
        ("OHHELL_PUBLIC_URL", "https://[cards"),
        ("OHHELL_PUBLIC_URL", "https://cards.example.org:port"),
        ("OHHELL_PUBLIC_URL", "https://example.org/cards"),
        ("OHHELL_PUSH_ORIGINS", "push"),
        ("OHHELL_TURN_MAIL_DELAY", "1.5"),
        ("OHHELL_TURN_MAIL_DELAY", "9" * 20),
    ],
)
def test_the_sentence_names_the_variable_and_no_password(load, variable, value):
    with pytest.raises(SystemExit, match=variable) as stop:
        load(variable, value)
    assert "hush" not in str(stop.value)


def test_an_empty_variable_means_the_default(load):
    assert load("OHHELL_LOG_LEVEL", "")["LOGGING"]["loggers"]["games"] == {"level": "INFO"}


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("postgres://club:a/b#c?d@host:6432/name", {"PASSWORD": "a/b#c?d", "PORT": 6432}),
        ("postgres://club:[a]+b@host/name", {"PASSWORD": "[a]+b", "HOST": "host"}),
        ("postgres://club:a%2Fb%25@[::1]/name", {"PASSWORD": "a/b%", "HOST": "::1"}),
        ("postgres://club@azure:a@b@host/name", {"USER": "club@azure", "PASSWORD": "a@b"}),
        ("postgresql://club@one:1,two:2/name", {"HOST": "one,two", "PORT": "1,2"}),
        ("postgres://club:a@//run/postgresql/name", {"HOST": "/run/postgresql", "NAME": "name"}),
        ("postgres:///name?host=/run/pg&user=a@b", {"OPTIONS": {"host": "/run/pg", "user": "a@b"}}),
        ("postgres://host/name?sslmode=require&conn_max_age=0", {"CONN_MAX_AGE": 0}),
        ("sqlite:////var/a@b.sqlite3", {"NAME": "/var/a@b.sqlite3"}),
    ],
)
def test_database_urls_are_read_as_they_were_meant(url, expected):
    assert read_database_url(url).items() >= expected.items()


def run(command, folder, **variables):
    env = clean_environment(OHHELL_DATA_DIR=folder, **variables)
    done = subprocess.run(command, env=env, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    return line


@pytest.mark.parametrize("command", [(*MANAGE, "migrate"), (*CELERY, "worker"), (*CELERY, "beat")])
def test_every_program_prints_only_that_sentence(tmp_path, command):
    assert run(command, tmp_path, OHHELL_PROXIES="one").startswith("OHHELL_PROXIES must be")


def test_a_database_that_cannot_be_reached_is_one_line_too(tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"postgres://club:hush@127.0.0.1:{closed.getsockname()[1]}/name"
        line = run((*MANAGE, "migrate", "--skip-checks"), tmp_path, DATABASE_URL=url)
    assert "Connection refused" in line
    assert "Check DATABASE_URL" in line
    assert "hush" not in line
