from rest_framework import serializers as s

from ohhell.api.answers.fields import Answer


class Error(Answer):
    code = s.CharField(help_text="Stable, for programs. Later versions add codes.")
    detail = s.CharField(help_text="A sentence for the player.")
    attr = s.CharField(allow_null=True, allow_blank=True, help_text="The field at fault, if any.")


class ErrorAnswer(Answer):
    type = s.ChoiceField(["validation_error", "client_error", "server_error"])
    errors = Error(many=True)  # type: ignore[assignment]
