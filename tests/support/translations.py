"""Finding on a translated page what a test names in English."""

import re
from functools import cache

import polib
from django.conf import settings
from django.utils import translation

VALUE = re.compile(r"%\((\w+)\)s")


@cache
def _messages(language):
    """A pattern for each English form, with its translations."""
    path = settings.LOCALE_PATHS[0] / language / "LC_MESSAGES" / "django.po"
    found = []
    for entry in polib.pofile(path):
        forms = list(entry.msgstr_plural.values()) or [entry.msgstr]
        found += [(english, forms) for english in (entry.msgid, entry.msgid_plural) if english]
    return found


def _translations(language, text):
    exact = [form for english, forms in _messages(language) if english == text for form in forms]
    if exact:
        return exact
    with translation.override(language):
        # The admin's own labels are Django's.
        if (stock := translation.gettext(text)) != text:
            return [stock]
    found = []
    for english, forms in _messages(language):
        parts = VALUE.split(english)
        if text.startswith(parts[0]) and (
            match := re.fullmatch("(.+)".join(map(re.escape, parts[::2])), text)
        ):
            found += [form % dict(zip(parts[1::2], match.groups(), strict=True)) for form in forms]
    return found


def translator(language):
    """Gives a pattern for the whole translation of an English text, such as "Player 1"."""

    def translate(text):
        found = _translations(language, text)
        assert found, f"No message says: {text}"
        # JavaScript reads the pattern, and Playwright makes all white space plain.
        plain = (re.sub(r"\s", " ", each) for each in found)
        escaped = (re.sub(r"[][\\^$.*+?(){}|/]", r"\\\g<0>", each) for each in plain)
        return re.compile(rf"^\s*({'|'.join(escaped)})\s*:?\s*$".replace(" ", r"\s"))

    return translate
