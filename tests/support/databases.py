"""Pointing this process at another database, which saves starting a process for a command."""

from contextlib import contextmanager

import environ
from django.db import connections
from django.db.utils import ConnectionHandler


@contextmanager
def using_database(url):
    """The caller must have lifted pytest-django's block on databases."""
    usual = connections["default"]
    other = ConnectionHandler({"default": environ.Env.db_url_config(url)})["default"]
    connections["default"] = other
    try:
        yield other
    finally:
        other.close()
        connections["default"] = usual
