from django.apps import AppConfig


class LeaguesConfig(AppConfig):
    name = "games.leagues"

    def ready(self) -> None:
        from games.leagues.results import follow_game
        from games.signals import result_changed

        result_changed.connect(follow_game)
