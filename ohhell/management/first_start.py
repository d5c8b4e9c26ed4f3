"""Database set-up for the commands that may be the first to run: migrations and the first admin."""

from django.core.management import CommandError, call_command
from django.core.management.base import OutputWrapper
from django.db import OperationalError, connection

from ohhell.backups.archive import BackupError
from ohhell.backups.automatic import back_up_before_migrating
from players.accounts import create_first_admin


def set_up(stdout: OutputWrapper) -> None:
    """Back up and migrate, and create an admin account if there is no account yet."""
    try:
        connection.ensure_connection()
    except OperationalError as error:
        raise CommandError(f"Cannot open the database: {error}") from None
    try:
        if backup := back_up_before_migrating():
            stdout.write(f"Made a backup before upgrading the database: {backup}")
    except BackupError as error:
        raise CommandError(
            f"The database was not upgraded, because it could not be backed up first. {error} "
            "To upgrade without a backup, run `ohhell migrate`."
        ) from None
    call_command("migrate", interactive=False, verbosity=0)
    if admin := create_first_admin():
        show_login(stdout, "Created an admin.", *admin)


def show_login(stdout: OutputWrapper, news: str, username: str, password: str) -> None:
    stdout.write(
        f"{news} Keep the password: it is not shown again.\n"
        f"  Username  {username}\n"
        f"  Password  {password}\n\n"
    )
    stdout.flush()
