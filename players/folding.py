"""Comparing names. Free of Django, for the spreadsheet readers."""

import unicodedata


def fold(name: str) -> str:
    """The form in which two spellings of one name are equal."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())
