import shutil
import sys
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

from django.core.management import BaseCommand, CommandError, CommandParser

from ohhell.backups.archive import BackupError
from ohhell.backups.restoring import restore_backup


def _open(name: str) -> IO[bytes]:
    if name != "-":
        return Path(name).open("rb")
    # A zip is read from its end, which a pipe does not allow.
    copy = TemporaryFile()  # noqa: SIM115
    shutil.copyfileobj(sys.stdin.buffer, copy)
    return copy


class Command(BaseCommand):
    help = "Restore a backup into an empty data folder or database. Stop the server first."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="made by `ohhell backup`; - reads standard input")
        parser.add_argument(
            "--replace", action="store_true", help="if there is data already, set it aside"
        )

    def handle(self, *args: Any, file: str, replace: bool, **options: Any) -> None:
        try:
            with _open(file) as opened:
                restored = restore_backup(opened, replace)
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from error
        except BackupError as error:
            raise CommandError(f"{error} Nothing was restored.") from error
        self.stdout.write(f"Restored the backup of {restored.manifest.made_at:%Y-%m-%d %H:%M} UTC.")
        if restored.old_data:
            self.stdout.write(f"The data that it replaced is kept in {restored.old_data}")
        if restored.needs_migrating:
            self.stdout.write(
                "It is from an older version, which can run it as it is. This version upgrades it "
                "with `ohhell serve` or `ohhell migrate`."
            )
        if restored.key_differs:
            self.stderr.write(
                "OHHELL_SECRET_KEY differs from the backup's key. With it, logins in browsers, "
                "guests' too, and mailed links will end. To keep them, set it before you start the "
                "server to the contents of the file secret_key in the backup, which is a zip file."
            )
