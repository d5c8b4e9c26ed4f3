"""From the options that someone asks for to a complete, playable set of rules."""

from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from typing import Any

from games.rules.cards import DECK
from games.rules.catalogue import DEFAULT_PRESET, OPTIONS, Option, most_cards, preset_rules
from games.rules.errors import InvalidRules, RuleError
from games.rules.options import MAX_SEATS, MIN_SEATS, Rules
from games.rules.scoring import ANDERSON, HOUSE


def resolve_rules(seats: int, asked: Mapping[str, Any] | None = None, *, decks: int = 1) -> Rules:
    """Fill in what `asked` leaves out from its preset, or raise `InvalidRules`."""
    if not MIN_SEATS <= seats <= MAX_SEATS:
        message = f"A game has {MIN_SEATS} to {MAX_SEATS} seats, not {seats}."
        raise InvalidRules([RuleError("invalid", message, "seats")])
    asked = asked or {}
    if problems := list(_check_options(asked, OPTIONS, prefix="")):
        raise InvalidRules(problems)
    defaults = preset_rules(asked.get("preset", DEFAULT_PRESET), seats)
    rules = Rules.from_json({**defaults.to_json(), **asked})
    if problems := list(_check_together(rules, seats, decks)):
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
        close = get_close_matches(name[:50], known, n=1)
        hint = f"Did you mean {close[0]}?" if close else f"The options are {', '.join(known)}."
        yield RuleError("unknown_field", f"There is no option {name}. {hint}", prefix + name)


def _check_value(option: Option, value: object, path: str) -> Iterator[RuleError]:
    if value is None and option.nullable:
        return
    match option.type:
        case "boolean" if not isinstance(value, bool):
            yield RuleError("invalid", f"{path} must be true or false.", path)
        case "choice" if not (isinstance(value, str) and value in option.choices):
            message = f"{path} must be one of {', '.join(option.choices)}."
            yield RuleError("invalid_choice", message, path)
        case "integer":
            if isinstance(value, bool) or not isinstance(value, int):
                yield RuleError("invalid", f"{path} must be a whole number.", path)
            elif option.minimum is not None and value < option.minimum:
                yield RuleError("min_value", f"{path} must be at least {option.minimum}.", path)
            elif option.maximum is not None and value > option.maximum:
                yield RuleError("max_value", f"{path} must be at most {option.maximum}.", path)
        case "object":
            if isinstance(value, Mapping) and value:
                yield from _check_options(value, option.fields, prefix=f"{path}.")
            else:
                names = ", ".join(field.name for field in option.fields)
                yield RuleError("invalid", f"{path} must be an object with some of {names}.", path)


def _check_together(rules: Rules, seats: int, decks: int) -> Iterator[RuleError]:
    def conflict(field: str, message: str) -> RuleError:
        return RuleError("incompatible_options", message, field)

    most = most_cards(seats, decks)
    if rules.max_cards > most:
        yield conflict(
            "max_cards",
            f"{seats} seats with {rules.max_cards} cards each need more than the "
            f"{decks * len(DECK)} cards there are. "
            f"With {seats} seats, max_cards can be at most {most}.",
        )
    if rules.min_cards > rules.max_cards:
        raise_it = f", or max_cards to {rules.min_cards}" if rules.min_cards <= most else ""
        yield conflict(
            "min_cards",
            f"min_cards ({rules.min_cards}) is above max_cards ({rules.max_cards}). "
            f"Set min_cards to at most {min(rules.max_cards, most)}{raise_it}.",
        )
    if rules.vienna and rules.scoring == ANDERSON:
        yield conflict(
            "vienna",
            "Vienna does not go with anderson scoring. Turn vienna off, or pick any other scoring.",
        )
    if rules.scoring == HOUSE and rules.house_scoring is None:
        yield conflict(
            "house_scoring",
            'House scoring needs its numbers in house_scoring, such as {"made_base": 5, '
            '"made_factor": 1, "missed_factor": -1}.',
        )
    if rules.scoring != HOUSE and rules.house_scoring is not None:
        yield conflict(
            "house_scoring",
            f'house_scoring does not apply to {rules.scoring} scoring. Set scoring to "house", '
            "or leave house_scoring out.",
        )
