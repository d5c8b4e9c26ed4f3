from django.apps import AppConfig
from django.utils import translation

from games import sentences


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        sentences.translations = translation
