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


def one_of(known: Iterable[str], **kwargs: Any) -> serializers.CharField:
    """A name from a set that later versions add to, and so not an enum."""
    names = ", ".join(f"`{name}`" for name in known)
    return serializers.CharField(help_text=f"One of {names}, or a newer value.", **kwargs)
