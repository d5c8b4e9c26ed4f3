from django.apps import AppConfig
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from games import sentences
from games.local_forms import LocalForms


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = _("Games")

    def ready(self) -> None:
        sentences.translations, sentences.forms = translation, LocalForms()
