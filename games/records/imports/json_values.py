"""Typed access to JSON from outside. A value of the wrong shape is refused by its path."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import reduce
from typing import Any, TypeVar

from games.codes import Code
from games.refusals import Refusal, Refusals
from games.sentences import Plural, Sentence, gettext_noop
from games.stored_sentences import restored, stored, with_texts

T = TypeVar("T")


class Malformed(Refusal):
    def __init__(self, message: Sentence) -> None:
        super().__init__(Code.MALFORMED_RECORD, message)


@dataclass(frozen=True)
class Value:
    raw: Any
    path: str

    def refuse(self, template: str, **values: object) -> Malformed:
        """`template` is marked with `gettext_noop`, and names this value as `%(path)s`."""
        return Malformed(Sentence(template, path=self.path or Sentence("The record"), **values))

    def refuse_rules(self, template: str, error: Refusals) -> Malformed:
        # The rule book quotes the record, whose text may be unfit to store or to encode.
        def printable(text: str) -> str:
            return "".join(sign if sign.isprintable() else "?" for sign in text)

        reasons = reduce(Sentence.then, (problem.sentence for problem in error.problems))
        return self.refuse(template, reasons=restored(with_texts(stored(reasons), printable)))

    def __getitem__(self, key: str) -> "Value":
        """A missing field reads as null."""
        return Value(self.mapping().get(key), f"{self.path}.{key}".lstrip("."))

    def mapping(self) -> dict[str, Any]:
        if not isinstance(self.raw, dict):
            raise self.refuse(gettext_noop("%(path)s must be an object."))
        return self.raw

    def items(self, least: int, most: int) -> list["Value"]:
        if not isinstance(self.raw, list) or not least <= len(self.raw) <= most:
            if least == most:
                raise Malformed(
                    Plural(
                        "%(path)s must be a list of %(count)s item.",
                        "%(path)s must be a list of %(count)s items.",
                        most,
                        path=self.path,
                    )
                )
            raise self.refuse(
                gettext_noop("%(path)s must be a list of %(least)s to %(most)s items."),
                least=least,
                most=most,
            )
        return [Value(item, f"{self.path}[{index}]") for index, item in enumerate(self.raw)]

    def integer(self, least: int, most: int) -> int:
        if type(self.raw) is not int or not least <= self.raw <= most:
            raise self.refuse(
                gettext_noop("%(path)s must be a whole number from %(least)s to %(most)s."),
                least=least,
                most=most,
            )
        return self.raw

    def optional_integer(self, least: int, most: int) -> int | None:
        return None if self.raw is None else self.integer(least, most)

    def optional_boolean(self) -> bool | None:
        if self.raw is not None and not isinstance(self.raw, bool):
            raise self.refuse(gettext_noop("%(path)s must be true, false or null."))
        return self.raw

    def text(self, longest: int) -> str:
        text = self.raw.strip() if isinstance(self.raw, str) else ""
        if not 0 < len(text) <= longest or any(
            c == "\0" or "\ud800" <= c <= "\udfff" for c in text
        ):
            raise self.refuse(
                gettext_noop("%(path)s must be a text of 1 to %(most)s characters."), most=longest
            )
        return text

    def choice(self, choices: Collection[str], refusal: str) -> str:
        if not isinstance(self.raw, str) or self.raw not in choices:
            raise self.refuse(refusal, choices=list(choices))
        return self.raw

    def parsed(self, parse: Callable[[str], T], refusal: str) -> T | None:
        try:
            return None if self.raw is None else parse(self.raw)
        except (AttributeError, TypeError, ValueError):
            raise self.refuse(refusal) from None
