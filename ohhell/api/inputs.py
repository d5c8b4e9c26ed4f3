"""Reading requests strictly: nothing is guessed, and nothing unknown is dropped."""

import json
from collections.abc import Collection, Iterable, Mapping
from datetime import UTC, datetime
from difflib import get_close_matches
from functools import cache
from typing import IO, Any

from django.utils.translation import get_language
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.exceptions import ParseError, UnsupportedMediaType
from rest_framework.fields import empty
from rest_framework.parsers import JSONParser
from rest_framework.request import Request

from games.codes import Code
from games.refusals import Refusal, Refusals
from games.sentences import Sentence
from ohhell.api.errors import drf_problems
from players.folding import NAME_LENGTH
from players.models.clubs import time_zones
from players.names import validate_name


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
            raise ParseError(_("The JSON is nested too deeply.")) from None
        except UnicodeEncodeError:
            raise ParseError(_("The JSON holds text that is not valid Unicode.")) from None
        if not isinstance(data, dict):
            raise ParseError(_("The body must be a JSON object."))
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


def name_field(**options: Any) -> Text:
    return Text(max_length=NAME_LENGTH, validators=[validate_name], **options)


class TimeZone(Text):
    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=64, **options)

    def run_validation(self, data: Any = empty) -> Any:
        if (name := super().run_validation(data)) not in time_zones():
            message = Sentence("There is no time zone %(name)s. One is Europe/Brussels.", name=name)
            raise Refusal(Code.INVALID, message, self.field_name)
        return name


class Input(serializers.Serializer[Any]):
    # Base request serializer. It rejects unknown fields, so by itself it takes an empty body.
    # This is a comment, because the schema would publish a docstring for every subclass.

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping):
            refuse_unknown(data, self.fields)
        return super().to_internal_value(data)

    @classmethod
    def from_body(cls, request: Request) -> dict[str, Any]:
        return cls.read(body_of(request))

    @classmethod
    def from_query(cls, request: Request) -> dict[str, Any]:
        return cls.read(request.query_params.dict())

    @classmethod
    def among(cls, request: Request) -> dict[str, Any]:
        """From a query string that has other parameters too, such as a page's."""
        query, known = request.query_params, _shared(cls, get_language()).fields
        return cls.read({name: query[name] for name in query if name in known})

    @classmethod
    def read(cls, data: Mapping[str, Any]) -> dict[str, Any]:
        reader = _shared(cls, get_language())
        try:
            return dict(reader.run_validation(data))
        except serializers.ValidationError as error:
            problems = drf_problems(error.detail)
            raise Refusals([with_limits(problem, reader.fields) for problem in problems]) from None


@cache
def _shared(kind: type[Input], language: str | None) -> Input:
    """Making a serializer copies its fields, which takes longer than checking a request.

    Each language has its own, because a field keeps its message about a limit once it has used it.
    """
    return kind()


def with_limits(problem: Refusal, fields: Mapping[str, Any]) -> Refusal:
    """DRF puts a field's bounds or choices in its sentence at most, so add them to `params`."""
    if not problem.code.params or problem.field is None:
        return problem
    name, *steps = problem.field.split(".")
    field = fields[name]
    for step in steps:
        field = field.fields[step] if isinstance(field, Input) else field.child
    if problem.code == Code.INVALID_CHOICE:
        limits: dict[str, Any] = {"choices": [each for each in dict(field.choices) if each != ""]}
    else:
        bounds = ("min_value", "max_value", "min_length", "max_length")
        limits = {
            each: getattr(field, each) for each in bounds if getattr(field, each, None) is not None
        }
    return Refusal(problem.code, Sentence.finished(problem.message, **limits), problem.field)


def body_of(request: Request) -> Mapping[str, Any]:
    try:
        return request.data or {}
    except UnsupportedMediaType:
        message = _("Send JSON, with the header Content-Type: application/json.")
        raise UnsupportedMediaType(request.content_type, message) from None


def in_utc(moment: datetime, field: str) -> datetime:
    try:
        return moment.astimezone(UTC)
    except OverflowError:
        raise Refusal(Code.INVALID, Sentence("That time is out of range."), field) from None


def refuse_unknown(given: Iterable[str], known: Collection[str]) -> None:
    problems = []
    for name in given:
        if name not in known:
            message = Sentence("There is no field %(name)s.", name=name)
            for close in get_close_matches(name[:50], list(known), n=1):
                message = message.then(Sentence("Did you mean %(suggestion)s?", suggestion=close))
            problems.append(Refusal(Code.UNKNOWN_FIELD, message, name))
    if problems:
        raise Refusals(problems)
