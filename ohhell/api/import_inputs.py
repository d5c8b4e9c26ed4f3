"""The requests of the import routes."""

from collections.abc import Callable
from typing import Annotated, Any

from django.core.exceptions import ValidationError
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from games.records.import_options import IMPORT_OPTIONS, ImportOption
from games.records.imports.option_texts import read_choices, read_layout, read_rules, read_same
from games.refusals import Refusals
from games.shapes import known
from ohhell.api.errors import django_problems
from ohhell.api.inputs import Boolean, Input, Integer, Text


@extend_schema_field(OpenApiTypes.BINARY)
class File(serializers.FileField):
    pass


def _field_for(option: ImportOption, *, in_form: bool) -> Any:
    """In a form every value is text. In JSON each has its own type."""
    common: dict[str, Any] = {"required": False, "help_text": option.help}
    match option.type:
        case "boolean":
            kind = serializers.BooleanField if in_form else Boolean
            return kind(default=False, help_text=option.help)
        case "choice":
            field: Any = serializers.ChoiceField(list(option.choices), **common)
            if not in_form:
                # Generators would make another class of each copy of an enum.
                field.schema_type = Annotated[str, known(option.choices)]
                field.help_text += f" One of `{'`, `'.join(option.choices)}`."
            return field
        case "date":
            return serializers.DateField(**common)
        case "text" | "rules" | "layout":
            common["max_length"] = option.max_length
            return Text(**common)
        case "name_pairs" | "game_choices":
            # Kotlin's generated client sends one empty value for a list that it was not given.
            child = Text(allow_blank=option.type == "game_choices")
            return serializers.ListField(child=child, default=list, help_text=option.help)


class ImportOptions(Input):
    in_form = False
    option_names = tuple(IMPORT_OPTIONS)

    def get_fields(self) -> dict[str, Any]:
        options = {
            name: _field_for(IMPORT_OPTIONS[name], in_form=self.in_form)
            for name in self.option_names
        }
        return {**super().get_fields(), **options}

    def validate_rules(self, text: str) -> Any:
        return read_rules(text)

    def validate_layout(self, text: str) -> Any:
        return read_layout(text)

    def validate_same(self, pairs: list[str]) -> dict[str, str]:
        return _read_pairs("same", read_same, pairs)

    def validate_choices(self, pairs: list[str]) -> dict[str, str]:
        return _read_pairs("choices", read_choices, list(filter(None, pairs)))


def _read_pairs(
    field: str, read: Callable[[list[str]], dict[str, str]], pairs: list[str]
) -> dict[str, str]:
    try:
        return read(pairs)
    except ValidationError as error:
        # DRF would drop the error's values, and this field has no bound to take them from.
        raise Refusals(list(django_problems(ValidationError({field: error})))) from None


class Upload(ImportOptions):
    in_form = True

    file = File(
        required=False,
        allow_empty_file=True,
        help_text="A score sheet of up to 10 MB, or JSON records of up to 1 GB.",
    )
    text = Text(
        required=False,
        trim_whitespace=False,
        help_text="Instead of `file`: cells pasted from a spreadsheet, up to 256 KiB.",
    )
    dry_run = serializers.BooleanField(
        default=False, help_text="Only report, and keep the file for a day to confirm it."
    )
    league = serializers.UUIDField(
        required=False,
        help_text="For an organiser: count each game in this league's season of its date.",
    )


class ImportConfirmation(ImportOptions):
    option_names = ("same", "changed", "choices")

    revision = Integer(min_value=0, max_value=2**31 - 1, help_text="Of the preview that was seen.")


class WhoseImports(Input):
    league = serializers.UUIDField(
        required=False, help_text="For its organisers. Without it, the caller's own list is meant."
    )


class WhatToForget(WhoseImports):
    name = Text(required=False, help_text="Forget only who this name is.")
