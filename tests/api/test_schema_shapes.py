"""Shapes that are valid OpenAPI, but from which generators make broken or clumsy clients."""

import json
from collections import defaultdict

import pytest

from tests.support.contract import openapi


def schemas_in(document):
    """Every schema, however deeply nested, with its place."""

    def within(place, schema):
        yield place, schema
        for name, field in schema.get("properties", {}).items():
            yield from within(f"{place}.{name}", field)
        for keyword in ("items", "additionalProperties"):
            if isinstance(schema.get(keyword), dict):
                yield from within(f"{place}[]", schema[keyword])
        for keyword in ("allOf", "anyOf", "oneOf"):
            for member in schema.get(keyword, []):
                yield from within(f"{place}({keyword})", member)

    for name, schema in document["components"]["schemas"].items():
        yield from within(name, schema)
    for operation in operations_in(document):
        for body in (operation.get("requestBody", {}), *operation["responses"].values()):
            for content in body.get("content", {}).values():
                yield from within(operation["operationId"], content["schema"])


def parameters_in(document):
    for operation in operations_in(document):
        for parameter in operation.get("parameters", []):
            yield f"{operation['operationId']}?{parameter['name']}", parameter["schema"]


def operations_in(document):
    return [operation for methods in document["paths"].values() for operation in methods.values()]


def places_where(document, is_troublesome):
    everywhere = (*schemas_in(document), *parameters_in(document))
    return [place for place, schema in everywhere if is_troublesome(schema)]


def any_of(document):
    """Becomes one class that requires the fields of every member."""
    return places_where(document, lambda schema: "anyOf" in schema)


def one_of_without_discriminator(document):
    """Is read by trying each member in turn, if at all."""
    return places_where(
        document, lambda schema: "oneOf" in schema and "discriminator" not in schema
    )


def nullable_without_type(document):
    """Means nothing in OpenAPI 3.0, so a strict reader refuses the null."""
    return places_where(document, lambda schema: schema.get("nullable") and "type" not in schema)


def repeated_inline(document):
    """Each copy of an enum or object in a model becomes a class of its own."""
    places = defaultdict(list)
    for place, schema in schemas_in(document):
        values = sorted(str(value) for value in schema.get("enum", []) if value is not None)
        # An enum of one value is a constant, such as an event's `type`.
        shape = values if len(values) > 1 else sorted(schema.get("properties", {}))
        if shape:
            places[json.dumps(shape)].append(place)
    named = document["components"]["schemas"]
    return [
        place
        for copies in places.values()
        for place in copies
        if len(copies) > 1 and place not in named
    ]


def json_mixed_with_files(document):
    """A generated method has one return type."""
    mixed = []
    for operation in operations_in(document):
        media_types = {
            media_type
            for status, response in operation["responses"].items()
            if status.startswith("2")
            for media_type in response.get("content", {})
        }
        if "application/json" in media_types and len(media_types) > 1:
            mixed.append(operation["operationId"])
    return mixed


TEXT = {"type": "string"}
SUITS = {"type": "string", "enum": ["C", "D"]}
PAIR = {"type": "object", "properties": {"left": TEXT, "right": TEXT}}
CHECKS = [
    any_of,
    one_of_without_discriminator,
    nullable_without_type,
    repeated_inline,
    json_mixed_with_files,
]


@pytest.mark.parametrize("check", CHECKS)
def test_the_schema_is_free_of_a_troublesome_shape(check):
    assert check(openapi()) == [], check.__doc__


@pytest.mark.parametrize(
    ("check", "fields", "found"),
    [
        (any_of, {"a": {"type": "array", "items": {"anyOf": [TEXT, PAIR]}}}, ["Thing.a[]"]),
        (one_of_without_discriminator, {"a": {"oneOf": [TEXT, PAIR]}}, ["Thing.a"]),
        (nullable_without_type, {"a": {"allOf": [PAIR], "nullable": True}}, ["Thing.a"]),
        (repeated_inline, {"a": SUITS, "b": {"enum": ["D", "C", None]}}, ["Thing.a", "Thing.b"]),
        (repeated_inline, {"a": PAIR, "b": PAIR | {"nullable": True}}, ["Thing.a", "Thing.b"]),
    ],
)
def test_a_troublesome_field_is_found(check, fields, found):
    document = {"components": {"schemas": {"Thing": {"properties": fields}}}, "paths": {}}
    assert check(document) == found


def test_an_operation_that_mixes_json_and_files_is_found():
    responses = {"200": {"content": {"application/json": {}}}, "202": {"content": {"text/csv": {}}}}
    document = {"paths": {"/export/": {"get": {"operationId": "export", "responses": responses}}}}
    assert json_mixed_with_files(document) == ["export"]
