"""The types of rule options in requests and answers, made from the rule book's catalogue."""

from collections.abc import Sequence
from typing import Annotated, Any, TypedDict

from games.records.sheet import WRITTEN
from games.rules.catalogue import HOUSE_OPTIONS, OPTION_NAMED, OPTIONS, Option
from games.rules.options import MAX_ROUNDS
from games.shapes import KNOWN_VALUES, Component, Keywords

# Options that share their choices share a component too.
_CHOICE_NAMES = {"made_curve": "curve", "missed_curve": "curve"}


def _answer(name: str, options: Sequence[Option], *, complete: bool, **values: Any) -> Any:
    """An answer may gain options and choices in a later version. `values` are objects' types."""
    fields = {
        option.name: _field(option, values.get(option.name) or _answer_value(option))
        for option in options
    }
    return _typed_dict(name, fields, total=complete)


def _answer_value(option: Option) -> Any:
    if option.type in _LISTS:
        return list[_answer_value(option.entry)]  # type: ignore[misc]
    if option.type == "choice":
        choices = [*option.choices, *([WRITTEN] if option.name == "scoring" else [])]
        return Annotated[str, Keywords(**{KNOWN_VALUES: choices})]
    return _PLAIN[option.type]


def _request(name: str, options: Sequence[Option], **values: Any) -> Any:
    """A request may leave options out, but adds none. `values` replace the usual types."""
    fields = {
        option.name: _field(option, values.get(option.name) or _request_value(option))
        for option in options
    }
    request = _typed_dict(name, fields, total=False)
    request.schema_keywords = {"additionalProperties": False}
    return request


def _request_value(option: Option) -> Any:
    if option.type in _LISTS:
        entries: Any = list[_request_value(option.entry)]  # type: ignore[misc]
        fewest = 0 if option.may_be_empty else 1
        return Annotated[entries, Keywords(minItems=fewest, maxItems=MAX_ROUNDS)]
    if option.type == "choice":
        return _choice(_CHOICE_NAMES.get(option.name, option.name), list(option.choices))
    if option.type == "object":
        return _HOUSE_SCORING_OPTIONS
    limits = {"minimum": option.minimum, "maximum": option.maximum}
    given = {name: limit for name, limit in limits.items() if limit is not None}
    return Annotated[_PLAIN[option.type], Keywords(**given)]


def _choice(name: str, choices: list[str]) -> Any:
    component = Component(f"{name.title().replace('_', '')}Choice")
    return Annotated[str, Keywords(enum=choices), component]


def _field(option: Option, value: Any) -> Any:
    return Annotated[value | None if option.nullable else value, option.description]


def _typed_dict(name: str, fields: dict[str, Any], *, total: bool) -> Any:
    return TypedDict(name, fields, total=total)  # type: ignore[operator]


_LISTS = ("choice_list", "integer_list")
_PLAIN: dict[str, Any] = {"integer": int, "boolean": bool}
_HOUSE_SCORING = _answer("HouseScoring", HOUSE_OPTIONS, complete=True)
_CHOSEN_HOUSE_SCORING = _answer("ChosenHouseScoring", HOUSE_OPTIONS, complete=False)
_HOUSE_SCORING_OPTIONS = _request("HouseScoringOptions", HOUSE_OPTIONS)
_PAPER_SCORING = _choice("paper_scoring", [*OPTION_NAMED["scoring"].choices, WRITTEN])

RULES_TYPES = {
    each.__name__: each
    for each in (
        _HOUSE_SCORING,
        _answer("Rules", OPTIONS, complete=True, house_scoring=_HOUSE_SCORING),
        _answer("ChosenRules", OPTIONS, complete=False, house_scoring=_CHOSEN_HOUSE_SCORING),
        _request("RuleOptions", OPTIONS),
        _request("PaperRuleOptions", OPTIONS, scoring=_PAPER_SCORING),
    )
}
"""What a `games.shapes.Reference` can name."""
