from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import OperationalError, connection
from django.urls import reverse

from games.leagues.demo import CLUB_ID, CLUB_NAME, create_demo
from games.leagues.models import League
from players.accounts import create_first_admin


class Command(BaseCommand):
    help = "Create a sample club with a played season, and a login for its organiser."

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            connection.ensure_connection()
        except OperationalError as error:
            raise CommandError(f"Cannot open the database: {error}") from None
        call_command("migrate", interactive=False, verbosity=0)
        # Once the organiser exists, `serve` would take the installation for one that has its admin.
        if admin := create_first_admin():
            self._show_login("Created an admin.", *admin)
        if demo := create_demo():
            self._show_login(
                f"Created {CLUB_NAME} and its organiser.", demo.username, demo.password
            )
        else:
            self.stdout.write("The sample club exists already. Nothing was changed.")
        self._show_addresses()

    def _show_login(self, news: str, username: str, password: str) -> None:
        self.stdout.write(
            f"{news} Keep the password: it is not shown again.\n"
            f"  Username  {username}\n"
            f"  Password  {password}\n\n"
        )

    def _show_addresses(self) -> None:
        root = settings.PUBLIC_URL
        port = "" if settings.PUBLIC_URL_IS_SET else " on its default port"
        self.stdout.write(f"With the server running{port}:")
        self.stdout.write(f"  Admin     {root}{reverse('admin:index')}")
        for league in League.objects.filter(club=CLUB_ID):
            self.stdout.write(f"  League    {root}{reverse('league_page', args=[league.id])}")
