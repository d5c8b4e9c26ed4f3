"""How the active language writes the dates, numbers and cards in a `Sentence`."""

from contextlib import AbstractContextManager
from datetime import date

from django.conf import settings
from django.utils import formats, translation
from django.utils.translation import pgettext

from games.sentences import SUIT_SIGNS, Forms


def in_english() -> AbstractContextManager[None]:
    """For text that a program reads, or that is stored for any reader."""
    return translation.override(settings.LANGUAGE_CODE)


def _is_english() -> bool:
    return translation.get_language() in (None, settings.LANGUAGE_CODE)


class LocalForms(Forms):
    def day(self, day: date) -> str:
        return super().day(day) if _is_english() else formats.date_format(day)

    def large_number(self, number: int) -> str:
        return formats.number_format(number, force_grouping=True)

    def card(self, code: str) -> str:
        if _is_english():
            return code
        rank, suit = code[:-1], code[-1:]
        letters = {
            "T": "10",
            "J": pgettext("letter on a jack", "J"),
            "Q": pgettext("letter on a queen", "Q"),
            "K": pgettext("letter on a king", "K"),
            "A": pgettext("letter on an ace", "A"),
        }
        return letters.get(rank, rank) + SUIT_SIGNS.get(suit, suit)

    def english(self) -> AbstractContextManager[None]:
        return in_english()
