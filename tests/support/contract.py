"""Holds answers to the OpenAPI schema, more strictly than clients must: no undocumented field
or value."""

import json
import re
from functools import cache

from drf_spectacular.generators import SchemaGenerator
from jsonschema_rs import Draft4Validator

from games.codes import Code


@cache
def openapi():
    return json.loads(json.dumps(SchemaGenerator().get_schema(public=True)))


def _closed(node):
    """From OpenAPI 3.0 to JSON Schema, with every object closed."""
    if isinstance(node, list):
        return [_closed(item) for item in node]
    if not isinstance(node, dict):
        return node
    nullable = node.get("nullable") is True
    node = {key: _closed(value) for key, value in node.items()}
    if node.get("type") == "object" and "properties" in node:
        node.setdefault("additionalProperties", False)
    if "x-extensible-enum" in node:
        node["enum"] = node["x-extensible-enum"]
    return {"anyOf": [{"type": "null"}, node]} if nullable else node


@cache
def _components():
    return _closed(openapi()["components"])


@cache
def _routes():
    literal_first = sorted(openapi()["paths"], key=lambda path: path.count("{"))
    return [(re.compile(re.sub(r"\{\w+\}", "[^/]+", path)), path) for path in literal_first]


@cache
def _validator(path, method, status):
    responses = openapi()["paths"][path][method]["responses"]
    documented = responses.get(str(status)) or responses.get(f"{status // 100}XX")
    assert documented, f"{method} {path} does not document status {status}"
    if "$ref" in documented:
        documented = openapi()["components"]["responses"][documented["$ref"].rpartition("/")[2]]
    schema = documented.get("content", {}).get("application/json", {}).get("schema")
    schema = {**_closed(schema or {"type": "null"}), "components": _components()}
    return Draft4Validator(schema)


@cache
def component_validator(name):
    return Draft4Validator({"$ref": f"#/components/schemas/{name}", "components": _components()})


def check_params(answer):
    for error in answer["errors"]:
        assert error["params"].keys() >= set(Code(error["code"]).params), error


def documented_path(method, url_path):
    for pattern, path in _routes():
        if pattern.fullmatch(url_path) and method in openapi()["paths"][path]:
            return path
    return None


def check_answer(method, url_path, status, body):
    if path := documented_path(method, url_path):
        _validator(path, method, status).validate(body)
        check_params(body if status >= 400 else {"errors": []})
    else:
        assert status in (404, 405), f"{method} {url_path} is not in the schema"
