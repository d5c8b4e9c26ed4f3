"""Sentences for people, as a translatable template with named values.

A `Sentence` becomes text only where it is shown, so the code that makes one needs to know neither
the reader's language nor what their screen calls a field. This module is plain Python, because the
rule book uses it. `makemessages` finds the templates of `Sentence` and `Plural`.
"""

from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from gettext import NullTranslations
from typing import Any
from uuid import UUID

translations: Any = NullTranslations()
"""Has `gettext` and `ngettext`. The `games` app replaces it with Django's."""

SUIT_SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}


class Forms:
    """How a language writes a sentence's values. These are the English ones."""

    def day(self, day: date) -> str:
        return str(day)

    def large_number(self, number: int) -> str:
        return f"{number:,}"

    def card(self, code: str) -> str:
        return code

    def english(self) -> AbstractContextManager[None]:
        """Makes English the active language for a while."""
        return nullcontext()


forms = Forms()
"""The `games` app replaces it with those of the active language."""


def gettext_noop(text: str) -> str:
    """Mark a constant for translation. Whatever shows it translates it."""
    return text


class Audience(Enum):
    """Decides how a sentence names a field."""

    API = auto()
    COMMAND = auto()
    SCREEN = auto()


@dataclass(frozen=True)
class Term:
    """A field or a choice that a sentence mentions: `date_order`, `--date-order` or its label."""

    name: str
    label: str
    """Marked with `gettext_noop`."""
    is_flag: bool = False

    def text(self, audience: Audience) -> str:
        return str(self.wording(audience))

    def wording(self, audience: Audience) -> "Sentence | str":
        if audience is Audience.SCREEN:
            return Sentence("“%(label)s”", label=Sentence(self.label))
        if audience is Audience.COMMAND and self.is_flag:
            return "--" + self.name.replace("_", "-")
        return self.name


class CardCode(str):
    """A card that a sentence mentions. A screen has the language's own letters for it."""


class Sentence:
    """A value is a number, a text, a date, a `Term`, another sentence or a list of those.

    Values that the template does not use are still part of `params`.
    """

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values: Mapping[str, object] = values

    @staticmethod
    def finished(text: str, /, **values: object) -> "Sentence":
        """A sentence that a library has already translated and filled in."""
        return Finished(text, **values)

    def text(self, audience: Audience = Audience.API) -> str:
        shown = {name: _as_text(value, audience) for name, value in self.values.items()}
        return self._translated() % shown if shown else self._translated()

    @property
    def params(self) -> dict[str, Any]:
        """The values as JSON, the same in any language, for a client's sentence of its own."""
        return {name: _as_json(value) for name, value in self.values.items()}

    def then(self, following: "Sentence") -> "Sentence":
        """This sentence followed by another whole one, such as a fault and its remedy."""
        return Pair(self, following)

    def on_screen(self, instead: "Sentence") -> "Sentence":
        """For advice that differs on a screen by more than the names of fields."""
        return WithScreenVersion(self, instead)

    def _translated(self) -> str:
        return str(translations.gettext(self.template))

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"<Sentence {self.text()!r}>"


class Plural(Sentence):
    """A sentence whose form depends on a number, which is its value `count`."""

    def __init__(self, singular: str, plural: str, count: int, /, **values: object) -> None:
        super().__init__(singular, count=count, **values)
        self.plural, self._count = plural, count

    def _translated(self) -> str:
        return str(translations.ngettext(self.template, self.plural, self._count))


class Finished(Sentence):
    def text(self, audience: Audience = Audience.API) -> str:
        return self.template


class Pair(Sentence):
    def __init__(self, first: Sentence, second: Sentence) -> None:
        super().__init__("", **{**second.values, **first.values})
        self.first, self.second = first, second

    def text(self, audience: Audience = Audience.API) -> str:
        return f"{self.first.text(audience)} {self.second.text(audience)}"


class WithScreenVersion(Sentence):
    def __init__(self, usual: Sentence, screen: Sentence) -> None:
        super().__init__("", **usual.values)
        self._usual, self._screen = usual, screen

    def version_for(self, audience: Audience) -> Sentence:
        return self._screen if audience is Audience.SCREEN else self._usual

    def text(self, audience: Audience = Audience.API) -> str:
        return self.version_for(audience).text(audience)


def _as_text(value: object, audience: Audience) -> str:
    match value:
        case Sentence() | Term():
            return value.text(audience)
        case list() | tuple():
            return ", ".join(_as_text(item, audience) for item in value)
        case int() if abs(value) >= 10_000:
            return forms.large_number(value)
        case date():
            return forms.day(value)
        case CardCode() if audience is Audience.SCREEN:
            return forms.card(value)
    return str(value)


def _as_json(value: object) -> Any:
    match value:
        case Term():
            return value.text(Audience.API)
        case list() | tuple():
            return [_as_json(item) for item in value]
        case date() | UUID() | CardCode():
            return str(value)
        case Sentence():
            with forms.english():
                return str(value)
    return value
