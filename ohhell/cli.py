"""The entry point of the `ohhell` command and of `manage.py`."""

import gc
import io
import os
import sys

from django.core.management import execute_from_command_line
from django.db import OperationalError


def main() -> None:
    # At Python 3.11's default of 700, collecting garbage is a sixth of the time to start.
    gc.set_threshold(10_000)
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ohhell.settings")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Escape what the terminal cannot encode, or a player's name could raise UnicodeEncodeError.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        execute_from_command_line()
    except OperationalError as error:
        if "--traceback" in sys.argv:
            raise
        # Usually a wrong host or password, or a database that is not running.
        variable = "DATABASE_URL" if os.environ.get("DATABASE_URL") else "OHHELL_DATA_DIR"
        reason = " ".join(str(error).split())
        sys.exit(f"Cannot use the database ({reason}). Check {variable}.")
