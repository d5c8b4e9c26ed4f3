"""What every operation in the OpenAPI schema has in common."""

import json
from typing import Any

from drf_spectacular import openapi
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework import serializers

from ohhell.api.answers.errors import ErrorAnswer
from ohhell.api.inputs import Input
from ohhell.api.schema_document import TAGS

_OUTCOMES = {"200": "Done.", "201": "Created.", "202": "Under way.", "204": "Done; no body."}
# JSON Schema's format `time` would demand a zone.
_TIME_OF_DAY = {
    "type": "string",
    "pattern": r"^([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9](\.[0-9]{1,6})?)?$",
    "example": "19:30:00",
}


class AutoSchema(openapi.AutoSchema):
    def get_summary(self) -> str:
        return self.get_operation_id().replace("_", " ").capitalize()

    def get_tags(self) -> list[str]:
        module = type(self.view).__module__.rpartition(".")[2]
        return [name for name, tag in TAGS.items() if module in tag.modules]

    def get_paginated_name(self, serializer_name: str) -> str:
        return f"{serializer_name}Page"

    def _get_parameters(self) -> list[dict[str, Any]]:
        parameters = super()._get_parameters()
        for parameter in parameters:
            if parameter["in"] == "path" and parameter["schema"].get("type") == "integer":
                parameter["schema"] = {**parameter["schema"], "minimum": 0}
            if "description" in parameter:
                parameter["description"] = parameter["description"].strip()
        return parameters

    def _map_serializer_field(
        self, field: Any, direction: Any, bypass_extensions: bool = False
    ) -> Any:
        schema = super()._map_serializer_field(field, direction, bypass_extensions)
        if isinstance(field, serializers.TimeField):
            del schema["format"]
            schema |= _TIME_OF_DAY
        if known := getattr(field, "known_values", None):
            schema["x-extensible-enum"] = known
        if isinstance(field, serializers.CharField) and isinstance(field.root, Input):
            schema |= {} if field.allow_blank else {"minLength": 1}
        return schema

    def _map_basic_serializer(self, serializer: Any, direction: Any) -> dict[str, Any]:
        schema: dict[str, Any] = super()._map_basic_serializer(serializer, direction)
        if isinstance(serializer, Input):
            schema["additionalProperties"] = False
        return schema

    def _get_request_for_media_type(self, serializer: Any, direction: Any = "request") -> Any:
        schema, required = super()._get_request_for_media_type(serializer, direction)
        if schema:
            body = self.resolve_serializer(serializer, direction).schema
            for field in body["properties"].values():
                _put_default_in_words(field)
        return schema, required

    def _get_response_bodies(self, direction: Any = "response") -> dict[str, Any]:
        responses = super()._get_response_bodies(direction)
        for status, response in responses.items():
            if response["description"] in ("", "No response body"):
                response["description"] = _OUTCOMES[status]
        self.resolve_serializer(ErrorAnswer, direction)
        return responses | {
            "4XX": {"$ref": "#/components/responses/Refused"},
            "5XX": {"$ref": "#/components/responses/Failed"},
        }


def _put_default_in_words(field: dict[str, Any]) -> None:
    """Generators take a field with a `default` to be always there, and make callers send it."""
    if "default" in field:
        words = f"By default `{json.dumps(field.pop('default'))}`."
        field["description"] = f"{field.get('description', '')} {words}".strip()


class BearerScheme(OpenApiAuthenticationExtension):
    target_class = "ohhell.api.authentication.BearerAuthentication"
    name = "token"

    def get_security_definition(self, auto_schema: openapi.AutoSchema) -> dict[str, Any]:
        return {"type": "http", "scheme": "bearer", "description": "From registering or a login."}


class TicketScheme(OpenApiAuthenticationExtension):
    target_class = "ohhell.api.authentication.TicketAuthentication"
    name = "ticket"

    def get_security_definition(self, auto_schema: openapi.AutoSchema) -> dict[str, Any]:
        text = "From `POST stream-tickets/`."
        return {"type": "apiKey", "in": "query", "name": "ticket", "description": text}
