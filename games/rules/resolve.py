"""From the options that someone asks for to a complete, playable set of rules."""

from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from typing import Any

from games.codes import Code
from games.rules.catalogue import (
    DEFAULT_PRESET,
    OPTIONS,
    Option,
    preset_rules,
)
from games.rules.conflicts import conflicts
from games.rules.errors import InvalidRules, RuleError
from games.rules.options import MAX_SEATS, MIN_SEATS, Rules
from games.sentences import Sentence, Term


def resolve_rules(seats: int, asked: Mapping[str, Any] | None = None, *, decks: int = 1) -> Rules:
    """Fill in what `asked` leaves out from its preset, or raise `InvalidRules`."""
    if not MIN_SEATS <= seats <= MAX_SEATS:
        message = Sentence(
            "A game has %(least)s to %(most)s seats, not %(seats)s.",
            least=MIN_SEATS,
            most=MAX_SEATS,
            seats=seats,
        )
        raise InvalidRules([RuleError(Code.INVALID, message, "seats")])
    asked = asked or {}
    if problems := list(_check_options(asked, OPTIONS, prefix="")):
        raise InvalidRules(problems)
    defaults = preset_rules(asked.get("preset", DEFAULT_PRESET), seats)
    rules = Rules.from_json({**defaults.to_json(), **asked})
    if problems := [
        RuleError(Code.INCOMPATIBLE_OPTIONS, message, option)
        for option, message in conflicts(rules, seats, decks)
    ]:
        raise InvalidRules(problems)
    return rules


def _check_options(
    asked: Mapping[str, Any], options: Sequence[Option], prefix: str
) -> Iterator[RuleError]:
    known = {option.name: option for option in options}
    for name, value in asked.items():
        if name in known:
            yield from _check_value(known[name], value, prefix + name)
            continue
        if close := get_close_matches(name[:50], known, n=1):
            hint = Sentence("Did you mean %(suggestion)s?", suggestion=close[0])
        else:
            hint = Sentence("The options are %(choices)s.", choices=list(known))
        message = Sentence("There is no option %(name)s.", name=name).then(hint)
        yield RuleError(Code.UNKNOWN_FIELD, message, prefix + name)


def _check_value(option: Option, value: object, path: str) -> Iterator[RuleError]:
    if value is None and option.nullable:
        return
    if option.type == "object" and isinstance(value, Mapping) and value:
        yield from _check_options(value, option.fields, prefix=f"{path}.")
    elif fault := _value_fault(option, value, Term(path, option.label)):
        yield RuleError(*fault, path)


def _value_fault(option: Option, value: object, field: Term) -> tuple[Code, Sentence] | None:
    least, most = option.minimum, option.maximum
    match option.type:
        case "boolean" if not isinstance(value, bool):
            return Code.INVALID, Sentence("%(field)s must be true or false.", field=field)
        case "choice" if not (isinstance(value, str) and value in option.choices):
            choices = [Term(name, label) for name, label in option.choices.items()]
            return Code.INVALID_CHOICE, Sentence(
                "%(field)s must be one of %(choices)s.", field=field, choices=choices
            )
        case "integer":
            if isinstance(value, bool) or not isinstance(value, int):
                return Code.INVALID, Sentence("%(field)s must be a whole number.", field=field)
            if least is not None and value < least:
                return Code.MIN_VALUE, Sentence(
                    "%(field)s must be at least %(min_value)s.", field=field, min_value=least
                )
            if most is not None and value > most:
                return Code.MAX_VALUE, Sentence(
                    "%(field)s must be at most %(max_value)s.", field=field, max_value=most
                )
        case "object":
            parts = [part.term for part in option.fields]
            return Code.INVALID, Sentence(
                "%(field)s must be an object with some of %(parts)s.", field=field, parts=parts
            ).on_screen(Sentence("Fill in at least one number under %(field)s.", field=field))
    return None
