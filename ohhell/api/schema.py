"""What every operation in the OpenAPI schema has in common."""

from typing import Any

from drf_spectacular import openapi
from drf_spectacular.extensions import OpenApiAuthenticationExtension

from ohhell.api.answers.errors import ErrorAnswer


class AutoSchema(openapi.AutoSchema):
    def get_summary(self) -> str:
        return self.get_operation_id().replace("_", " ").capitalize()

    def _get_response_bodies(self, direction: Any = "response") -> dict[str, Any]:
        responses = super()._get_response_bodies(direction)
        for code, text in (("4XX", "Refused; nothing changed."), ("5XX", "Failed; try again.")):
            content = {
                "application/json": {"schema": self.resolve_serializer(ErrorAnswer, direction).ref}
            }
            responses[code] = {"description": text, "content": content}
        return responses


class BearerScheme(OpenApiAuthenticationExtension):
    target_class = "ohhell.api.authentication.BearerAuthentication"
    name = "token"

    def get_security_definition(self, auto_schema: openapi.AutoSchema) -> dict[str, Any]:
        return {"type": "http", "scheme": "bearer"}


class TicketScheme(OpenApiAuthenticationExtension):
    target_class = "ohhell.api.authentication.TicketAuthentication"
    name = "ticket"

    def get_security_definition(self, auto_schema: openapi.AutoSchema) -> dict[str, Any]:
        return {"type": "apiKey", "in": "query", "name": "ticket"}
