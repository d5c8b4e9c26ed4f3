"""The rules on offer, described so that a client can build its new-game form from them."""

from dataclasses import asdict
from functools import cache
from typing import Annotated, Any, TypedDict, get_args

from django.utils.translation import get_language, gettext
from drf_spectacular.utils import extend_schema, extend_schema_serializer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.bots import LEVELS
from games.online.clocks import MAX_TURN_SECONDS, MIN_TURN_SECONDS
from games.records.recent_rules import RecentRulesJSON, recent_rules
from games.records.sheet import MAX_DECKS
from games.rules import MAX_SEATS, MIN_SEATS, HouseScoring
from games.rules.catalogue import (
    OPTIONS,
    TOPICS,
    Option,
    OptionType,
)
from games.rules.explanation import ParagraphJSON, how_to_play
from games.rules.plan import (
    PlannedRoundJSON,
    ScoreExamplesJSON,
    count_turns,
    plan_rounds,
    score_examples,
)
from games.rules.presets import DEFAULT_PRESET, PRESETS, most_cards, preset_rules
from games.rules.scoring import ANDERSON, HOUSE, METHODS
from games.shapes import Reference, known
from games.table_view import RulesJSON
from ohhell.api.access import OpenView
from ohhell.api.authentication import caller_of
from ohhell.api.games import TableRules
from ohhell.api.inputs import Input, Integer


class PresetTableJSON(TypedDict):
    seats: int
    rounds: int
    rules: RulesJSON


class PresetJSON(TypedDict):
    name: str
    label: str
    description: str
    tables: Annotated[list[PresetTableJSON], "What the preset comes to at each table size."]


class ChoiceJSON(TypedDict):
    value: str
    label: str


class RuleOptionJSON(TypedDict):
    name: str
    type: Annotated[str, known(get_args(OptionType))]
    label: str
    description: str
    choices: Annotated[list[ChoiceJSON], "For a list, these and the limits apply to each entry."]
    minimum: int | None
    maximum: int | None
    nullable: bool
    fields: Annotated[list["RuleOptionJSON"], "The parts of an object."]


class TopicJSON(TypedDict):
    """Options that a form shows, or folds away, together."""

    name: str
    label: str
    options: Annotated[list[str], "Their names."]


class ScoringJSON(TypedDict):
    name: str
    made: Annotated[str, "What a made bid earns, in words."]
    missed: Annotated[str, "What a missed bid earns, in words."]
    allows_vienna: bool
    as_house_scoring: Annotated[
        Annotated[dict[str, Any], Reference("HouseScoring")] | None,
        "House numbers that score the same, for a form to start from. Null where there are none.",
    ]


class TableSizeJSON(TypedDict):
    seats: int
    max_cards: Annotated[int, "The highest `max_cards` that the deck allows."]


class BotLevelJSON(TypedDict):
    name: str
    description: str


class RuleBookJSON(TypedDict):
    default_preset: str
    presets: list[PresetJSON]
    options: list[RuleOptionJSON]
    topics: list[TopicJSON]
    scorings: list[ScoringJSON]
    table_sizes: list[TableSizeJSON]
    min_turn_seconds: int
    max_turn_seconds: int
    bot_levels: list[BotLevelJSON]


class RulesPreviewJSON(TypedDict):
    rules: RulesJSON
    hand_sizes: Annotated[list[int], "By round."]
    rounds: list[PlannedRoundJSON]
    turns: Annotated[int, "The bids and cards in an online game, for all seats together."]
    deck: Annotated[int, "The number of cards in it."]
    score_examples: ScoreExamplesJSON
    how_to_play: list[ParagraphJSON]


@extend_schema_serializer(component_name="TableRules")
class PreviewedRules(TableRules):
    decks = Integer(
        min_value=1,
        max_value=MAX_DECKS,
        required=False,
        help_text="Give it to preview a paper game, whose hands may be larger.",
    )


class RulesView(OpenView):
    @extend_schema(operation_id="get_rules", responses=RuleBookJSON)
    def get(self, request: Request) -> Response:
        """Presets, options, scorings, table sizes and bot levels."""
        return Response(_rule_book(get_language()))


class PreviewView(OpenView):
    @extend_schema(operation_id="preview_rules", request=PreviewedRules, responses=RulesPreviewJSON)
    def post(self, request: Request) -> Response:
        """What these options come to at this table, or why they cannot work. Nothing is stored."""
        body = PreviewedRules.from_body(request)
        rules, seats, decks = body["rules"], body["seats"], body.get("decks", 1)
        preview: RulesPreviewJSON = {
            "rules": rules.to_json(),
            "hand_sizes": rules.hand_sizes(),
            "rounds": plan_rounds(rules, seats, decks),
            "turns": count_turns(rules, seats),
            "deck": decks * len(rules.deck),
            "score_examples": score_examples(rules),
            "how_to_play": how_to_play(rules, seats, decks),
        }
        return Response(preview)


class RecentRulesView(APIView):
    @extend_schema(operation_id="get_recent_rules", responses=RecentRulesJSON)
    def get(self, request: Request) -> Response:
        """The rules of the caller's latest games, to offer for the next one."""
        Input.from_query(request)
        return Response(recent_rules(caller_of(request)))


@cache
def _rule_book(language: str) -> RuleBookJSON:
    """`language` is the active one. It is an argument so that each is cached apart."""
    sizes = range(MIN_SEATS, MAX_SEATS + 1)
    return {
        "default_preset": DEFAULT_PRESET,
        "presets": [
            {
                "name": name,
                "label": gettext(preset.label),
                "description": gettext(preset.description),
                "tables": [_describe_preset_at(name, seats) for seats in sizes],
            }
            for name, preset in PRESETS.items()
        ],
        "options": [_describe_option(option) for option in OPTIONS],
        "topics": [
            {
                "name": name,
                "label": gettext(topic.label),
                "options": [option.name for option in topic.options],
            }
            for name, topic in TOPICS.items()
        ],
        "scorings": [_describe_scoring(name) for name in (*METHODS, HOUSE)],
        "table_sizes": [{"seats": seats, "max_cards": most_cards(seats)} for seats in sizes],
        "min_turn_seconds": MIN_TURN_SECONDS,
        "max_turn_seconds": MAX_TURN_SECONDS,
        "bot_levels": [
            {"name": name, "description": gettext(level.description)}
            for name, level in LEVELS.items()
        ],
    }


def _describe_preset_at(name: str, seats: int) -> PresetTableJSON:
    rules = preset_rules(name, seats)
    return {"seats": seats, "rounds": len(rules.hand_sizes()), "rules": rules.to_json()}


def _describe_scoring(name: str) -> ScoringJSON:
    made = missed = gettext("as the house scoring says")
    numbers = None
    if method := METHODS.get(name):
        made, missed = gettext(method.made_text), gettext(method.missed_text)
        numbers = asdict(method.formula) if isinstance(method.formula, HouseScoring) else None
    return {
        "name": name,
        "made": made,
        "missed": missed,
        "allows_vienna": name != ANDERSON,
        "as_house_scoring": numbers,
    }


def _describe_option(option: Option) -> RuleOptionJSON:
    return {
        "name": option.name,
        "type": option.type,
        "label": gettext(option.label),
        "description": gettext(option.description),
        "choices": [
            {"value": value, "label": gettext(label)} for value, label in option.choices.items()
        ],
        "minimum": option.minimum,
        "maximum": option.maximum,
        "nullable": option.nullable,
        "fields": [_describe_option(field) for field in option.fields],
    }
