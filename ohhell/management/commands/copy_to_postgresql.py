from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from ohhell.database_copy import CopyError, copy_database


class Command(BaseCommand):
    help = (
        "Copy the embedded SQLite database in OHHELL_DATA_DIR into the empty PostgreSQL database "
        "at DATABASE_URL. Stop the server first."
    )
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            counts = copy_database(settings.DATA_DIR / "ohhell.sqlite3")
        except CopyError as error:
            raise CommandError(f"{error} Nothing was copied.") from error
        for table, count in sorted(counts.items()):
            self.stdout.write(f"{count:>10}  {table}")
        self.stdout.write(f"Copied {sum(counts.values())} rows.")
        key = settings.DATA_DIR / "secret_key"
        if key.is_file() and key.read_text().strip() != settings.SECRET_KEY:
            self.stdout.write(
                f"OHHELL_SECRET_KEY differs from {key}: admin sessions and mailed links will end."
            )
