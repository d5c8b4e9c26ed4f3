"""The translations for the admin's scripts."""

from functools import cache
from pathlib import Path
from typing import Any

from django.apps import apps
from django.utils.translation import get_language, ngettext
from django.views.i18n import JavaScriptCatalog

from ohhell.web.catalogues import messages_in, translations_of


@cache
def _own_messages() -> set[str]:
    scripts = Path(apps.get_app_config("leagues").path).glob("static/leagues/*.js")
    return {key for script in scripts for key in messages_in(script.read_text("utf-8"))}


class AdminCatalogue(JavaScriptCatalog):
    """Django's, with the messages of our own scripts, which are in the domain `django`."""

    packages = ["django.contrib.admin"]

    def get_catalog(self) -> dict[str, Any]:
        plural_form = self.translation.plural
        # A count for each of the forms that the script chooses between.
        counts = {plural_form(count): count for count in range(200)}
        own = {
            key: [ngettext(key, key, counts.get(form, 2)) for form in range(max(counts) + 1)]
            if isinstance(entry, list)
            else entry
            for key, entry in translations_of(get_language(), _own_messages()).items()
        }
        return {**super().get_catalog(), **own}
