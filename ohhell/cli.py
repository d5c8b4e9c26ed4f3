"""The `ohhell` command, which is `manage.py`."""

import io
import os
import sys

from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ohhell.settings")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name that the terminal cannot show must not end a command.
        sys.stdout.reconfigure(errors="backslashreplace")
    execute_from_command_line()
