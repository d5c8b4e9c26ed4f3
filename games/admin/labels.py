"""A game's rules in the words of the rule forms."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.records.sheet import WRITTEN
from games.rules import Rules
from games.rules.catalogue import OPTION_NAMED, OPTIONS, Option

WRITTEN_LABEL = gettext_noop("Always typed in")


def scoring_label(scoring: str) -> str:
    return _(WRITTEN_LABEL if scoring == WRITTEN else OPTION_NAMED["scoring"].choices[scoring])


def describe_rules(rules: Rules) -> list[str]:
    """A line for each option. Options that are off or empty are left out."""
    return list(_describe_options(OPTIONS, rules.to_json()))


def _describe_options(options: Sequence[Option], values: Mapping[str, Any]) -> Iterator[str]:
    for option in options:
        value = values[option.name]
        if value is None or value is False:
            continue
        if option.fields:
            yield from _describe_options(option.fields, value)
        elif value is True:
            yield _(option.label)
        else:
            shown = {"label": _(option.label), "value": _value_label(option, value)}
            yield _("%(label)s: %(value)s") % shown


def _value_label(option: Option, value: Any) -> str:
    if option.name == "scoring":
        return scoring_label(value)
    return _(option.choices[value]) if option.choices else str(value)
