"""Sentences for people, as a translatable template with named values.

A `Sentence` becomes text only where it is shown, so the code that makes one needs to know neither
the reader's language nor what their screen calls a field. This module is plain Python, because the
rule book uses it. `makemessages` finds the templates of `Sentence` and `Plural`.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from gettext import NullTranslations
from typing import Any
from uuid import UUID

translations: Any = NullTranslations()
"""Has `gettext` and `ngettext`. The `games` app replaces it with Django's."""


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
        if audience is Audience.SCREEN:
            return Sentence("“%(label)s”", label=Sentence(self.label)).text()
        if audience is Audience.COMMAND and self.is_flag:
            return "--" + self.name.replace("_", "-")
        return self.name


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
        return _Finished(text, **values)

    def text(self, audience: Audience = Audience.API) -> str:
        shown = {name: _as_text(value, audience) for name, value in self.values.items()}
        return self._translated() % shown if shown else self._translated()

    @property
    def params(self) -> dict[str, Any]:
        """The values as JSON, from which a client can write a sentence of its own."""
        return {name: _as_json(value) for name, value in self.values.items()}

    def then(self, following: "Sentence") -> "Sentence":
        """This sentence followed by another whole one, such as a fault and its remedy."""
        return _Pair(self, following)

    def on_screen(self, instead: "Sentence") -> "Sentence":
        """For advice that differs on a screen by more than the names of fields."""
        return _WithScreenVersion(self, instead)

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
        self._plural, self._count = plural, count

    def _translated(self) -> str:
        return str(translations.ngettext(self.template, self._plural, self._count))


class _Finished(Sentence):
    def text(self, audience: Audience = Audience.API) -> str:
        return self.template


class _Pair(Sentence):
    def __init__(self, first: Sentence, second: Sentence) -> None:
        super().__init__("", **{**second.values, **first.values})
        self._first, self._second = first, second

    def text(self, audience: Audience = Audience.API) -> str:
        return f"{self._first.text(audience)} {self._second.text(audience)}"


class _WithScreenVersion(Sentence):
    def __init__(self, usual: Sentence, screen: Sentence) -> None:
        super().__init__("", **usual.values)
        self._usual, self._screen = usual, screen

    def text(self, audience: Audience = Audience.API) -> str:
        return (self._screen if audience is Audience.SCREEN else self._usual).text(audience)


def _as_text(value: object, audience: Audience) -> str:
    match value:
        case Sentence() | Term():
            return value.text(audience)
        case list() | tuple():
            return ", ".join(_as_text(item, audience) for item in value)
        case int() if abs(value) >= 10_000:
            return f"{value:,}"
    return str(value)


def _as_json(value: object) -> Any:
    match value:
        case Term():
            return value.text(Audience.API)
        case list() | tuple():
            return [_as_json(item) for item in value]
        case date() | UUID() | Sentence():
            return str(value)
    return value
