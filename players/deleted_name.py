"""The name that takes the place of a deleted account's."""

import re

from django.utils.translation import gettext, gettext_noop

# Translators: what an account is called after it was deleted. A number may follow.
DELETED_NAME = gettext_noop("Deleted player")
"""Rows, answers and records have it in English, because programs and imports read those."""
_NUMBERED = re.compile(rf"{DELETED_NAME}( [0-9]+)?")


def shown_name(name: str) -> str:
    found = _NUMBERED.fullmatch(name)
    return gettext(DELETED_NAME) + (found[1] or "") if found else name
