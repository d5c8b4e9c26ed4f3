"""The rules on offer, described so that a client can build its new-game form from them."""

from functools import cache
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.bots import LEVELS
from games.online.clocks import MAX_TURN_SECONDS, MIN_TURN_SECONDS
from games.rules import MAX_SEATS, MIN_SEATS
from games.rules.catalogue import DEFAULT_PRESET, OPTIONS, PRESETS, Option, most_cards, preset_rules
from games.rules.explanation import how_to_play
from games.rules.scoring import ANDERSON, HOUSE, METHODS
from ohhell.api.access import OpenView
from ohhell.api.answers.rules import RuleBook, RulesPreview
from ohhell.api.games import TableRules


class RulesView(OpenView):
    @extend_schema(operation_id="get_rules", responses=RuleBook)
    def get(self, request: Request) -> Response:
        """Presets, options, scorings, table sizes and bot levels."""
        return Response(_rule_book())


class PreviewView(OpenView):
    @extend_schema(operation_id="preview_rules", request=TableRules, responses=RulesPreview)
    def post(self, request: Request) -> Response:
        """What these options come to at this table, or why they cannot work. Nothing is stored."""
        body = TableRules.from_body(request)
        rules = body["rules"]
        return Response(
            {
                "rules": rules.to_json(),
                "hand_sizes": rules.hand_sizes(),
                "how_to_play": how_to_play(rules, body["seats"]),
            }
        )


@cache
def _rule_book() -> dict[str, Any]:
    sizes = range(MIN_SEATS, MAX_SEATS + 1)
    texts = {name: (method.made_text, method.missed_text) for name, method in METHODS.items()}
    texts[HOUSE] = ("as house_scoring says", "as house_scoring says")
    return {
        "default_preset": DEFAULT_PRESET,
        "presets": [
            {
                "name": name,
                "label": preset.label,
                "description": preset.description,
                "tables": [_describe_preset_at(name, seats) for seats in sizes],
            }
            for name, preset in PRESETS.items()
        ],
        "options": [_describe_option(option) for option in OPTIONS],
        "scorings": [
            {"name": name, "made": made, "missed": missed, "allows_vienna": name != ANDERSON}
            for name, (made, missed) in texts.items()
        ],
        "table_sizes": [{"seats": seats, "max_cards": most_cards(seats)} for seats in sizes],
        "min_turn_seconds": MIN_TURN_SECONDS,
        "max_turn_seconds": MAX_TURN_SECONDS,
        "bot_levels": [
            {"name": name, "description": level.description} for name, level in LEVELS.items()
        ],
    }


def _describe_preset_at(name: str, seats: int) -> dict[str, Any]:
    rules = preset_rules(name, seats)
    return {"seats": seats, "rounds": len(rules.hand_sizes()), "rules": rules.to_json()}


def _describe_option(option: Option) -> dict[str, Any]:
    return {
        "name": option.name,
        "type": option.type,
        "label": option.label,
        "description": option.description,
        "choices": [{"value": value, "label": label} for value, label in option.choices.items()],
        "minimum": option.minimum,
        "maximum": option.maximum,
        "nullable": option.nullable,
        "fields": [_describe_option(field) for field in option.fields],
    }
