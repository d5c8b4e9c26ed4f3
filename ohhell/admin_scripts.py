"""The translations for the admin's scripts."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from django.apps import apps
from django.utils.translation import gettext, ngettext
from django.views.i18n import JavaScriptCatalog

_CALL = re.compile(r'gettext\(\s*"([^"]+)"(?:,\s*"([^"]+)")?')


@cache
def _own_messages() -> list[tuple[str, str]]:
    """Each with its plural, if it has one."""
    scripts = Path(apps.get_app_config("leagues").path).glob("static/leagues/*.js")
    return [found for script in scripts for found in _CALL.findall(script.read_text("utf-8"))]


class AdminCatalogue(JavaScriptCatalog):
    """Django's, with the messages of our own scripts, which are in the domain `django`."""

    packages = ["django.contrib.admin"]

    def get_catalog(self) -> dict[str, Any]:
        plural_form = self.translation.plural
        # A count for each of the forms that the script chooses between.
        counts = {plural_form(count): count for count in range(200)}
        own = {
            one: [ngettext(one, many, counts.get(form, 2)) for form in range(max(counts) + 1)]
            if many
            else gettext(one)
            for one, many in _own_messages()
        }
        return {**super().get_catalog(), **own}
