import os
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.template.defaultfilters import filesizeformat

from ohhell.backups.archive import BackupError
from ohhell.backups.making import make_backup


class Command(BaseCommand):
    help = "Write the database and its keys to one file. People can play meanwhile."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "destination",
            nargs="?",
            help="a new file, or a folder; default: OHHELL_BACKUP_DIR, or backups/ in the data "
            "folder",
        )

    def handle(self, *args: Any, destination: str | None, **options: Any) -> None:
        if destination == "-":
            raise CommandError("A backup cannot go to standard output. Name a file or a folder.")
        # Path drops the slash, so a missing folder would become the file's name.
        if destination and destination.endswith(os.sep) and not Path(destination).is_dir():
            raise CommandError(f"There is no folder {destination}. No backup was made.")
        try:
            path = make_backup(Path(destination).absolute() if destination else None)
        except BackupError as error:
            raise CommandError(f"{error} No backup was made.") from error
        self.stdout.write(
            f"Wrote {path} ({filesizeformat(path.stat().st_size)}).\n"
            "It holds the server's keys. Keep it private, and keep a copy on another computer."
        )
