"""Reading requests strictly: nothing is guessed, and nothing unknown is dropped."""

import json
from collections.abc import Collection, Iterable, Mapping
from datetime import UTC, datetime
from difflib import get_close_matches
from typing import IO, Any

from rest_framework import serializers
from rest_framework.exceptions import ErrorDetail, ParseError, UnsupportedMediaType
from rest_framework.parsers import JSONParser
from rest_framework.request import Request


class StrictJSONParser(JSONParser):
    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        try:
            data = super().parse(stream, media_type, parser_context)
            # JSON can spell half a surrogate pair, which can be neither stored nor quoted back.
            json.dumps(data, ensure_ascii=False).encode()
        except RecursionError:
            raise ParseError("The JSON is nested too deeply.") from None
        except UnicodeEncodeError:
            raise ParseError("The JSON holds text that is not valid Unicode.") from None
        if not isinstance(data, dict):
            raise ParseError("The body must be a JSON object.")
        return data


class Integer(serializers.IntegerField):
    """A JSON number, never a string that looks like one."""

    def to_internal_value(self, data: Any) -> int:
        if isinstance(data, str):
            self.fail("invalid")
        return super().to_internal_value(data)


class Boolean(serializers.BooleanField):
    def to_internal_value(self, data: Any) -> bool:
        if not isinstance(data, bool):
            self.fail("invalid", input=data)
        return data


class Text(serializers.CharField):
    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str):
            self.fail("invalid")
        return super().to_internal_value(data)


class Input(serializers.Serializer[Any]):
    # A request's fields, or as it is, none. The schema would publish a docstring.

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping):
            refuse_unknown(data, self.fields)
        return super().to_internal_value(data)

    @classmethod
    def from_body(cls, request: Request) -> dict[str, Any]:
        try:
            body = request.data
        except UnsupportedMediaType:
            raise UnsupportedMediaType(
                request.content_type, "Send JSON, with the header Content-Type: application/json."
            ) from None
        return cls.read(body or {})

    @classmethod
    def from_query(cls, request: Request) -> dict[str, Any]:
        return cls.read(request.query_params.dict())

    @classmethod
    def read(cls, data: Mapping[str, Any]) -> dict[str, Any]:
        serializer = cls(data=data)
        serializer.is_valid(raise_exception=True)
        return dict(serializer.validated_data)


def in_utc(moment: datetime, field: str) -> datetime:
    try:
        return moment.astimezone(UTC)
    except OverflowError:
        raise serializers.ValidationError({field: "That time is out of range."}) from None


def refuse_unknown(given: Iterable[str], known: Collection[str]) -> None:
    errors = {}
    for name in given:
        if name not in known:
            close = get_close_matches(name[:50], list(known), n=1)
            hint = f" Did you mean {close[0]}?" if close else ""
            errors[name] = [ErrorDetail(f"There is no field {name}.{hint}", "unknown_field")]
    if errors:
        raise serializers.ValidationError(errors)
