"""The reasons that the server writes where a person otherwise would.

They are stored in English, and translated for each reader.
"""

from django.utils.translation import gettext, gettext_noop

CANCELLED = gettext_noop("The game was cancelled.")
EVERYONE_LEFT = gettext_noop("Everyone left the game.")
NOBODY_PLAYED = gettext_noop("Nobody played the game.")
EARLIER_ENTRY = gettext_noop("An earlier entry as a guest counts instead.")
CORRECTED_IN_FILE = gettext_noop("Corrected in an imported file.")
IMPORT_UNDONE = gettext_noop("The import was undone.")
_ALL = {CANCELLED, EVERYONE_LEFT, NOBODY_PLAYED, EARLIER_ENTRY, CORRECTED_IN_FILE, IMPORT_UNDONE}


def shown_reason(reason: str) -> str:
    """A person's own words stay as they are."""
    return gettext(reason) if reason in _ALL else reason
