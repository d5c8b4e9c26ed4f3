"""A game's rules in the words of the rule forms."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, pgettext_lazy

from games.bots import EASY, EXPERT, NORMAL, STRONG
from games.records.sheet import WRITTEN, Sheet, SheetRound
from games.rules import Rules
from games.rules.catalogue import OPTION_NAMED, OPTIONS, Option
from games.rules.options import NO_TRUMP, TURNED
from games.sentences import SUIT_SIGNS

WRITTEN_LABEL = gettext_noop("Always typed in")
LEVEL_LABELS = {
    EASY: pgettext_lazy("bot level", "Easy"),
    NORMAL: pgettext_lazy("bot level", "Normal"),
    STRONG: pgettext_lazy("bot level", "Strong"),
    EXPERT: pgettext_lazy("bot level", "Expert"),
}
# A list of hand sizes takes the place of these.
_SEQUENCE = ("sequence", "min_cards", "max_cards", "repeat_turn")


def scoring_label(scoring: str) -> str:
    return _(WRITTEN_LABEL if scoring == WRITTEN else OPTION_NAMED["scoring"].choices[scoring])


def trump_label(trump: str) -> str:
    """For a suit, `TURNED` or `NO_TRUMP`."""
    return _(OPTION_NAMED["trumps"].choices[trump])


def trump_sign(trump: str) -> str:
    """Fits a narrow column. It is empty for a card that is yet to be turned up."""
    # Translators: short for "no trump", in two or three letters.
    return _("NT") if trump == NO_TRUMP else SUIT_SIGNS.get(trump, "")


def round_sign(sheet: Sheet, round: SheetRound, number: int) -> str:
    return trump_sign(round.trump or sheet.planned_trump(round, number))


def trump_matters(rules: Rules) -> bool:
    """Whether a score sheet needs a column for trump: the rules fix it, or it can double."""
    return bool(set(rules.trumps) != {TURNED} or rules.middle_no_trump or rules.double_trumps)


def describe_rules(rules: Rules) -> list[str]:
    """A line for each option. Options that are off or empty are left out."""
    unused = dict.fromkeys(_SEQUENCE if rules.listed_hand_sizes else ())
    return list(_describe_options(OPTIONS, rules.to_json() | unused))


def _describe_options(options: Sequence[Option], values: Mapping[str, Any]) -> Iterator[str]:
    for option in options:
        value = values[option.name]
        if value is None or value is False or value == []:
            continue
        if option.fields:
            yield from _describe_options(option.fields, value)
        elif value is True:
            yield _(option.label)
        else:
            shown = {"label": _(option.label), "value": _value_label(option, value)}
            yield _("%(label)s: %(value)s") % shown


def _value_label(option: Option, value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(_value_label(option, entry) for entry in value)
    if option.name == "scoring":
        return scoring_label(value)
    return _(option.choices[value]) if option.choices else str(value)
