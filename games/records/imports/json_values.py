"""Typed access to JSON from outside. A value of the wrong shape is refused by its path."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any, TypeVar

T = TypeVar("T")


class Malformed(Exception):
    pass


@dataclass(frozen=True)
class Value:
    raw: Any
    path: str

    def refuse(self, why: str) -> Malformed:
        return Malformed(f"{self.path or 'The record'} {why}")

    def __getitem__(self, key: str) -> "Value":
        """A missing field reads as null."""
        return Value(self.mapping().get(key), f"{self.path}.{key}".lstrip("."))

    def mapping(self) -> dict[str, Any]:
        if not isinstance(self.raw, dict):
            raise self.refuse("must be an object.")
        return self.raw

    def items(self, least: int, most: int) -> list["Value"]:
        if not isinstance(self.raw, list) or not least <= len(self.raw) <= most:
            count = least if least == most else f"{least} to {most}"
            raise self.refuse(f"must be a list of {count} items.")
        return [Value(item, f"{self.path}[{index}]") for index, item in enumerate(self.raw)]

    def integer(self, least: int, most: int) -> int:
        if type(self.raw) is not int or not least <= self.raw <= most:
            raise self.refuse(f"must be a whole number from {least} to {most}.")
        return self.raw

    def optional_integer(self, least: int, most: int) -> int | None:
        return None if self.raw is None else self.integer(least, most)

    def optional_boolean(self) -> bool | None:
        if self.raw is not None and not isinstance(self.raw, bool):
            raise self.refuse("must be true, false or null.")
        return self.raw

    def text(self, longest: int) -> str:
        text = self.raw.strip() if isinstance(self.raw, str) else ""
        if not 0 < len(text) <= longest or any(
            c == "\0" or "\ud800" <= c <= "\udfff" for c in text
        ):
            raise self.refuse(f"must be a text of 1 to {longest} characters.")
        return text

    def choice(self, choices: Collection[str], what: str) -> str:
        if not isinstance(self.raw, str) or self.raw not in choices:
            raise self.refuse(f"must be {what}.")
        return self.raw

    def parsed(self, parse: Callable[[str], T], what: str) -> T | None:
        try:
            return None if self.raw is None else parse(self.raw)
        except (AttributeError, TypeError, ValueError):
            raise self.refuse(f"must be {what}, or null.") from None
