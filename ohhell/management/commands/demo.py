from typing import Any

from django.conf import settings
from django.core.management import BaseCommand
from django.urls import reverse

from games.leagues.demo import CLUB_ID, CLUB_NAME, create_demo
from games.leagues.models import League
from ohhell.management.first_start import set_up, show_login


class Command(BaseCommand):
    help = "Create a sample club with a played season, and a login for its organiser."

    def handle(self, *args: Any, **options: Any) -> None:
        set_up(self.stdout)
        if demo := create_demo():
            show_login(
                self.stdout, f"Created {CLUB_NAME} and its organiser.", demo.username, demo.password
            )
        else:
            self.stdout.write("The sample club exists already. Nothing was changed.")
        self._show_addresses()

    def _show_addresses(self) -> None:
        root = settings.PUBLIC_URL
        port = "" if settings.PUBLIC_URL_IS_SET else " on its default port"
        self.stdout.write(f"With the server running{port}:")
        self.stdout.write(f"  Admin     {root}{reverse('admin:index')}")
        for league in League.objects.filter(club=CLUB_ID):
            self.stdout.write(f"  League    {root}{reverse('league_page', args=[league.id])}")
