"""OpenAPI schemas from the `TypedDict`s of the answers. `games.shapes` has their annotations."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime, time
from inspect import cleandoc
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    TypeAlias,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)
from uuid import UUID

from drf_spectacular.plumbing import ComponentIdentity, ComponentRegistry, ResolvedComponent

from games.shapes import Component, Keywords, Reference, Tagged
from ohhell.api.rules_schema import RULES_TYPES

Schema: TypeAlias = dict[str, Any]

# JSON Schema's format `time` would demand a zone.
TIME_OF_DAY: Schema = {
    "type": "string",
    "pattern": r"^([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9](\.[0-9]{1,6})?)?$",
    "example": "19:30:00",
}
_SIMPLE: dict[Any, Schema] = {
    Any: {},
    bool: {"type": "boolean"},
    int: {"type": "integer"},
    float: {"type": "number", "format": "double"},
    str: {"type": "string"},
    UUID: {"type": "string", "format": "uuid"},
    date: {"type": "string", "format": "date"},
    datetime: {"type": "string", "format": "date-time"},
    time: TIME_OF_DAY,
}


def is_answer_type(hint: Any) -> bool:
    return is_typeddict(get_origin(hint) or hint) or get_origin(hint) is Annotated


class TypeSchemas:
    """Describes types, and registers the components that they refer to."""

    def __init__(self, registry: ComponentRegistry) -> None:
        self._registry = registry

    def of(self, hint: Any) -> Schema:
        origin, arguments = get_origin(hint), get_args(hint)
        if origin is Annotated:
            return self._annotated(arguments[0], arguments[1:])
        if origin is NotRequired:
            return self.of(arguments[0])
        if origin in (Union, UnionType):
            (inner,) = (each for each in arguments if each is not NoneType)
            return self._extended(self.of(inner), nullable=True)
        if origin is Literal:
            return {"type": "string", "enum": [str(value) for value in arguments]}
        if origin in (list, tuple, Sequence):
            return {"type": "array", "items": self.of(arguments[0])}
        if origin in (dict, Mapping):
            return {"type": "object", "additionalProperties": self.of(arguments[1])}
        if is_typeddict(origin or hint):
            return self._object(hint)
        return dict(_SIMPLE[hint])

    def _annotated(self, hint: Any, notes: Sequence[Any]) -> Schema:
        match notes[0]:
            case Tagged() as tagged:
                schema = self._tagged_union(get_args(hint), tagged)
            case Reference(name):
                schema = self.of(RULES_TYPES[name])
            case _:
                schema = self.of(hint)
        for note in notes:
            match note:
                case str():
                    schema = self._extended(schema, description=note)
                case Keywords():
                    schema = self._extended(schema, **note.keywords)
                case Component(name):
                    schema = self._register(name, note, schema)
        return schema

    def _extended(self, schema: Schema, **keywords: Any) -> Schema:
        if "$ref" in schema:
            # OpenAPI 3.0 ignores whatever stands beside a reference.
            schema = {"allOf": [schema]}
        if "allOf" in schema and keywords.get("nullable"):
            # `nullable` has no effect without a type.
            name = schema["allOf"][0]["$ref"].rpartition("/")[2]
            keywords["type"] = self._registry[name, ResolvedComponent.SCHEMA].schema["type"]
        return schema | keywords

    def _object(self, hint: Any, common: type | None = None) -> Schema:
        """A component for a `TypedDict`. `Page[SeatJSON]` is called `SeatPage`."""
        cls, arguments = get_origin(hint) or hint, get_args(hint)
        name = "".join(self.of(each)["$ref"].rpartition("/")[2] for each in arguments)
        name += cls.__name__.removesuffix("JSON")
        schema: Schema = {"type": "object"}
        is_new = self._component(name, hint, schema) not in self._registry
        # Registered before its fields are read, because one of them may refer back to it.
        reference = self._register(name, hint, schema)
        if is_new:
            if cls.__doc__:
                schema["description"] = cleandoc(cls.__doc__)
            fields = (
                {**_fields(common), **_fields(cls, arguments)}
                if common
                else _fields(cls, arguments)
            )
            schema["properties"] = {field: self.of(each) for field, each in fields.items()}
            if required := [field for field in fields if field not in cls.__optional_keys__]:
                schema["required"] = required
            schema |= getattr(cls, "schema_keywords", {})
        return reference

    def _tagged_union(self, members: Sequence[type], tagged: Tagged) -> Schema:
        """A plain discriminated `oneOf`, from which generators make a sealed type or an enum."""
        mapping = {
            str(get_args(_fields(member)["type"])[0]): self._object(member, tagged.common)["$ref"]
            for member in members
        }
        newer = self._object(tagged.newer, tagged.common)
        component = self._registry[newer["$ref"].rpartition("/")[2], ResolvedComponent.SCHEMA]
        # Or a known type would match two members, which `oneOf` forbids.
        component.schema["properties"]["type"]["not"] = {"enum": list(mapping)}
        schema = {
            "oneOf": [*({"$ref": reference} for reference in mapping.values()), newer],
            "discriminator": {"propertyName": "type", "mapping": mapping},
        }
        return self._register(tagged.name, tagged, schema)

    def _component(self, name: str, source: object, schema: Schema) -> ResolvedComponent:
        # drf-spectacular warns if two different sources claim one name.
        return ResolvedComponent(name, ResolvedComponent.SCHEMA, schema, ComponentIdentity(source))

    def _register(self, name: str, source: object, schema: Schema) -> Schema:
        component = self._component(name, source, schema)
        self._registry.register_on_missing(component)
        return component.ref


def _fields(cls: Any, arguments: Sequence[Any] = ()) -> dict[str, Any]:
    """A `TypedDict`'s fields, with a generic one's type variables filled in."""
    return {
        name: hint[tuple(arguments)] if getattr(hint, "__parameters__", ()) else hint
        for name, hint in get_type_hints(cls, include_extras=True).items()
    }
