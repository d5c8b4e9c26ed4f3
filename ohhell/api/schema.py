"""What every operation in the OpenAPI schema has in common."""

import json
from typing import Annotated, Any

from drf_spectacular import openapi
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework import serializers
from rest_framework.fields import empty

from games.shapes import Keywords
from ohhell.api.errors import ErrorAnswerJSON
from ohhell.api.inputs import Input
from ohhell.api.pages import PagedView
from ohhell.api.schema_document import TAGS
from ohhell.api.schema_types import TIME_OF_DAY, TypeSchemas, is_answer_type

_OUTCOMES = {"200": "Done.", "201": "Created.", "202": "Under way.", "204": "Done; no body."}


class AutoSchema(openapi.AutoSchema):
    def get_summary(self) -> str:
        return self.get_operation_id().replace("_", " ").capitalize()

    def get_tags(self) -> list[str]:
        module = type(self.view).__module__.rpartition(".")[2]
        return [name for name, tag in TAGS.items() if module in tag.modules]

    def _is_list_view(self, serializer: Any = None) -> bool:
        """Whether to add the parameters for pages and filters."""
        return self.method == "GET" and isinstance(self.view, PagedView)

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
        if hint := getattr(field, "schema_type", None):
            return self._map_typed_field(field, hint)
        schema = super()._map_serializer_field(field, direction, bypass_extensions)
        if isinstance(field, serializers.TimeField):
            del schema["format"]
            schema |= TIME_OF_DAY
        if isinstance(field, serializers.CharField) and isinstance(field.root, Input):
            schema |= {} if field.allow_blank else {"minLength": 1}
        return schema

    def _map_typed_field(self, field: Any, hint: Any) -> dict[str, Any]:
        """A request's field whose `schema_type` describes it, as in an answer."""
        notes = {"description": field.help_text} if field.help_text else {}
        if field.default is not empty and not callable(field.default):
            notes["default"] = field.default
        return TypeSchemas(self.registry).of(Annotated[hint, Keywords(**notes)] if notes else hint)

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
        declared: Any = self.get_response_serializers()
        responses: dict[str, Any] = {}
        for key, answer in (declared if isinstance(declared, dict) else {200: declared}).items():
            status, *media_types = key if isinstance(key, tuple) else [key]
            response = self._describe_response(answer, str(status), media_types)
            if earlier := responses.get(str(status)):
                response["content"] = earlier["content"] | response["content"]
            responses[str(status)] = response
        TypeSchemas(self.registry).of(ErrorAnswerJSON)
        return responses | {
            "4XX": {"$ref": "#/components/responses/Refused"},
            "5XX": {"$ref": "#/components/responses/Failed"},
        }

    def _describe_response(self, answer: Any, status: str, media_types: list[str]) -> Any:
        if is_answer_type(answer):
            schema = TypeSchemas(self.registry).of(answer)
            content = {each: {"schema": schema} for each in media_types or ["application/json"]}
            return {"content": content, "description": _OUTCOMES[status]}
        response = self._get_response_for_code(answer, status, media_types)
        if response["description"] in ("", "No response body"):
            response["description"] = _OUTCOMES[status]
        return response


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


class CookieScheme(OpenApiAuthenticationExtension):
    """No scheme, because generated clients use tokens. The schema's description has the cookie."""

    target_class = "ohhell.api.authentication.CookieAuthentication"
    name: list[str] = []

    def get_security_requirement(self, auto_schema: openapi.AutoSchema) -> list[dict[str, Any]]:
        return []

    def get_security_definition(self, auto_schema: openapi.AutoSchema) -> list[dict[str, Any]]:
        return []


class TicketScheme(OpenApiAuthenticationExtension):
    target_class = "ohhell.api.authentication.TicketAuthentication"
    name = "ticket"

    def get_security_definition(self, auto_schema: openapi.AutoSchema) -> dict[str, Any]:
        text = "From `POST stream-tickets/`."
        return {"type": "apiKey", "in": "query", "name": "ticket", "description": text}
