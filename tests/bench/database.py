"""Django with an empty database, for a benchmark that runs in its own process."""

import os
from contextlib import contextmanager

import django
from django.test.utils import setup_databases, teardown_databases


@contextmanager
def fresh_database():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    created = setup_databases(verbosity=0, interactive=False)
    try:
        yield
    finally:
        teardown_databases(created, verbosity=0)
