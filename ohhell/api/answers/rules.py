from collections.abc import Sequence
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as s

from games.records.sheet import WRITTEN
from games.rules.catalogue import OPTIONS, Option
from ohhell.api.answers.fields import Answer, one_of


def _options_schema(options: Sequence[Option], *, request: bool) -> dict[str, Any]:
    """A request may leave options out but adds none; an answer is complete and may grow."""
    properties = {option.name: _option_schema(option, request=request) for option in options}
    if request:
        return {"type": "object", "properties": properties, "additionalProperties": False}
    return {"type": "object", "properties": properties, "required": list(properties)}


def _option_schema(option: Option, *, request: bool) -> dict[str, Any]:
    schema: dict[str, Any] = {"type": option.type, "description": option.description}
    if option.type == "choice":
        schema["type"] = "string"
        schema["enum" if request else "x-extensible-enum"] = list(option.choices)
        if option.name == "scoring" and not request:
            schema["x-extensible-enum"].append(WRITTEN)
    if option.type == "object":
        schema |= _options_schema(option.fields, request=request)
    if option.nullable:
        schema["nullable"] = True
    if request:
        limits = {"minimum": option.minimum, "maximum": option.maximum}
        schema |= {name: limit for name, limit in limits.items() if limit is not None}
    return schema


RULE_OPTIONS_SCHEMA = _options_schema(OPTIONS, request=True)
PAPER_RULE_OPTIONS_SCHEMA = _options_schema(OPTIONS, request=True)
PAPER_RULE_OPTIONS_SCHEMA["properties"]["scoring"]["enum"].append(WRITTEN)


@extend_schema_field(_options_schema(OPTIONS, request=False), component_name="Rules")
class RulesField(s.JSONField):
    pass


def _optional(schema: dict[str, Any]) -> dict[str, Any]:
    loose = {key: value for key, value in schema.items() if key != "required"}
    if "properties" in schema:
        loose["properties"] = {name: _optional(part) for name, part in schema["properties"].items()}
    return loose


@extend_schema_field(
    _optional(_options_schema(OPTIONS, request=False)), component_name="ChosenRules"
)
class ChosenRulesField(s.JSONField):
    pass


class PresetTable(Answer):
    seats = s.IntegerField()
    rounds = s.IntegerField()
    rules = RulesField()


class Preset(Answer):
    name = s.CharField()
    label = s.CharField()  # type: ignore[assignment]
    description = s.CharField()
    tables = PresetTable(many=True, help_text="What the preset comes to at each table size.")


class Choice(Answer):
    value = s.CharField()
    label = s.CharField()  # type: ignore[assignment]


class RuleOption(Answer):
    name = s.CharField()
    type = one_of(["choice", "integer", "boolean", "object"])
    label = s.CharField()  # type: ignore[assignment]
    description = s.CharField()
    choices = Choice(many=True)
    minimum = s.IntegerField(allow_null=True)
    maximum = s.IntegerField(allow_null=True)
    nullable = s.BooleanField()

    def get_fields(self) -> dict[str, Any]:
        parts = RuleOption(many=True, help_text="The parts of an object.")
        return {**super().get_fields(), "fields": parts}


class Scoring(Answer):
    name = s.CharField()
    made = s.CharField(help_text="What a made bid earns, in words.")
    missed = s.CharField(help_text="What a missed bid earns, in words.")
    allows_vienna = s.BooleanField()


class TableSize(Answer):
    seats = s.IntegerField()
    max_cards = s.IntegerField(help_text="The highest `max_cards` that the deck allows.")


class BotLevel(Answer):
    name = s.CharField()
    description = s.CharField()


class RuleBook(Answer):
    default_preset = s.CharField()
    presets = Preset(many=True)
    options = RuleOption(many=True)
    scorings = Scoring(many=True)
    table_sizes = TableSize(many=True)
    min_turn_seconds = s.IntegerField()
    max_turn_seconds = s.IntegerField()
    bot_levels = BotLevel(many=True)


class Paragraph(Answer):
    title = s.CharField()
    text = s.CharField()


class RulesPreview(Answer):
    rules = RulesField()
    hand_sizes = s.ListField(child=s.IntegerField(), help_text="By round.")
    how_to_play = Paragraph(many=True)
