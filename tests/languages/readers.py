"""Asking for something in one language, and knowing what that language's catalogue says."""

import pytest
from django.utils import translation

each_language = pytest.mark.parametrize("language", ["nl", "fr"])


def asking(language, *, labels=False):
    return {"Accept-Language": language, **({"Prefer": "labels"} if labels else {})}


def said_in(language, message, **values):
    with translation.override(language):
        translated = translation.gettext(message)
    assert translated != message, f"{message!r} has no translation"
    return translated % values if values else translated
