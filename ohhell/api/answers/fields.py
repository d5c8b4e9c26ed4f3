"""Pieces that several answers share."""

from collections.abc import Iterable
from typing import Any

from rest_framework import serializers


class Answer(serializers.Serializer[Any]):
    pass


def card(**kwargs: Any) -> serializers.RegexField:
    return serializers.RegexField("^[2-9TJQKA][CDHS]$", **kwargs)


def cards(**kwargs: Any) -> serializers.ListField:
    return serializers.ListField(child=card(), **kwargs)


def numbers(help_text: str = "By seat.", *, nulls: bool = False) -> serializers.ListField:
    return serializers.ListField(
        child=serializers.IntegerField(allow_null=nulls), help_text=help_text
    )


class _OpenChoice(serializers.CharField):
    def __init__(self, known: list[str], **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.known_values = known


def one_of(known: Iterable[str], **kwargs: Any) -> serializers.CharField:
    """A name from a set that later versions add to, and so not an enum."""
    values = [str(value) for value in known]
    names = ", ".join(f"`{value}`" for value in values)
    return _OpenChoice(values, help_text=f"One of {names}, or a newer value.", **kwargs)
