"""Checking the names, types and ranges of options against the catalogue, one at a time."""

from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from typing import Any

from games.codes import Code
from games.rules.catalogue import Option
from games.rules.errors import RuleError
from games.rules.options import MAX_ROUNDS
from games.sentences import Sentence, Term


def check_options(
    asked: Mapping[str, Any], options: Sequence[Option], prefix: str = ""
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
        yield from check_options(value, option.fields, prefix=f"{path}.")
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
        case "choice_list" | "integer_list":
            return _list_fault(option, value, field)
        case "object":
            parts = [part.term for part in option.fields]
            return Code.INVALID, Sentence(
                "%(field)s must be an object with some of %(parts)s.", field=field, parts=parts
            ).on_screen(Sentence("Fill in at least one number under %(field)s.", field=field))
    return None


def _list_fault(option: Option, value: object, field: Term) -> tuple[Code, Sentence] | None:
    if not isinstance(value, list):
        return Code.NOT_A_LIST, Sentence("%(field)s must be a list.", field=field)
    if not value and not option.may_be_empty:
        return Code.EMPTY, Sentence("%(field)s needs at least one entry.", field=field)
    if len(value) > MAX_ROUNDS:
        return Code.MAX_LENGTH, Sentence(
            "%(field)s has at most %(max_length)s entries.", field=field, max_length=MAX_ROUNDS
        )
    for number, item in enumerate(value, 1):
        if fault := _value_fault(option.entry, item, field):
            code, message = fault
            values = {**message.values, "entry": number, "fault": message}
            return code, Sentence("Entry %(entry)s: %(fault)s", **values)
    return None
