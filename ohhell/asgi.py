"""The ASGI application. `ohhell serve` runs it."""

import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ohhell.settings")
django.setup(set_prefix=False)

from ohhell.server.application import Application  # noqa: E402

application = Application()
