"""The entry point of the `ohhell` command and of `manage.py`."""

import io
import os
import sys

from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ohhell.settings")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Escape what the terminal cannot encode, or a player's name could raise UnicodeEncodeError.
        sys.stdout.reconfigure(errors="backslashreplace")
    execute_from_command_line()
