from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as s

from games.codes import Code
from ohhell.api.answers.fields import Answer

_CODE = {
    "type": "string",
    "description": "Stable, for programs. Later versions add codes.",
    "x-extensible-enum": [str(code) for code in Code],
}


@extend_schema_field(_CODE, component_name="ErrorCode")
class ErrorCodeField(s.CharField):
    pass


class Error(Answer):
    code = ErrorCodeField()
    params = s.DictField()
    detail = s.CharField(help_text="A sentence for the player.")
    attr = s.CharField(
        allow_null=True,
        allow_blank=True,
        help_text="The field at fault, if any, such as `rules.max_cards` or `bots.0`.",
    )


class ErrorAnswer(Answer):
    type = s.ChoiceField(["validation_error", "client_error", "server_error"])
    errors = Error(many=True)  # type: ignore[assignment]
