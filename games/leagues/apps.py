from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class LeaguesConfig(AppConfig):
    name = "games.leagues"
    verbose_name = _("Leagues")

    def ready(self) -> None:
        from games.leagues.voiding import follow_game
        from games.signals import result_changed

        result_changed.connect(follow_game)
