"""A form field for each option of the rule book.

The fields are built at import, so every text in them is translated lazily.
"""

import re
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.functional import lazy
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.admin.labels import WRITTEN_LABEL, trump_label
from games.leagues.admin.trump_words import parse_trump
from games.records.sheet import MAX_CARDS, WRITTEN
from games.rules import Rules
from games.rules.catalogue import HOUSE_LIMIT, HOUSE_OPTIONS, Option
from games.rules.options import NO_TRUMP, TURNED
from games.rules.presets import DEFAULT_PRESET, PRESETS, Preset

LOSE, EARN = "lose", "earn"
# The label of each number of a miss, and what most groups do with it.
_MISSES = {
    "missed_base": (_("For missing at all"), LOSE),
    "missed_factor": (_("For each trick off"), LOSE),
    "missed_per_trick": (_("On a miss, for each trick won"), EARN),
    "missed_per_bid": (_("On a miss, for each trick bid"), LOSE),
}
_HELP = {
    "max_cards": _("A table too large for this plays the largest hand that it can deal."),
    "hand_sizes": _(
        "The cards in each round, instead of going up and down. Type 10 8 6 4 2, or 1-8 8-1 for "
        "a run. A table too large for a hand plays the largest that it can deal."
    ),
    "trumps": _(
        "Round 1 takes the first, round 2 the second, and then the list repeats. Leave it empty "
        "to keep the preset's."
    ),
    "scoring": _("Pick one, or type your own points below."),
    "made_factor": _("With 2, a made bid of 3 earns 6 more."),
}


class HandSizesField(forms.CharField):
    """Numbers and runs, such as "1-8, 8, 7..1"."""

    def prepare_value(self, value: Any) -> Any:
        return " ".join(map(str, value)) if isinstance(value, list) else value

    def to_python(self, value: Any) -> Any:
        text = re.sub(r"\s*(?:\.{2,3}|[-\u2013\u2026])\s*", "-", super().to_python(value) or "")
        sizes: list[int] = []
        for part in re.findall(r"[^\s,;]+", text):
            is_run = re.fullmatch(r"[0-9]{1,2}(-[0-9]{1,2})*", part)
            stops = [int(stop) for stop in part.split("-")] if is_run else []
            if not stops or not all(1 <= stop <= MAX_CARDS for stop in stops):
                message = gettext(
                    "“%(text)s” is not a number of cards from 1 to %(most)s, or a run such as 1-8."
                )
                raise ValidationError(message, params={"text": part, "most": MAX_CARDS})
            sizes.append(stops[0])
            for stop in stops[1:]:
                step = 1 if stop > sizes[-1] else -1
                sizes += range(sizes[-1] + step, stop + step, step)
        return sizes or None


class TrumpsInput(forms.TextInput):
    """With a button for each entry, which the page's script brings to life."""

    template_name = "admin/leagues/trumps_input.html"

    def __init__(self, option: Option) -> None:
        super().__init__({"class": "list", "autocomplete": "off"})
        self.option = option

    def get_context(self, name: str, value: Any, attrs: Any) -> dict[str, Any]:
        labels = [trump_label(trump) for trump in self.option.choices]
        return {**super().get_context(name, value, attrs), "labels": labels}


class TrumpsField(forms.CharField):
    """Labels with commas between them, or short words such as "S H D C none"."""

    def prepare_value(self, value: Any) -> Any:
        return ", ".join(map(trump_label, value)) if isinstance(value, list) else value

    def to_python(self, value: Any) -> Any:
        words = re.findall(r"[^\s,;]+", super().to_python(value) or "")
        trumps = []
        while words:
            # The longest phrase wins, so that "no trump" is one entry.
            for length in range(min(len(words), 6), 0, -1):
                phrase = words[:length]
                # A file's reader looks no further than a suit's sign.
                is_words = all(any(map(str.isalpha, word)) for word in phrase)
                if (length == 1 or is_words) and (trump := parse_trump(" ".join(phrase))):
                    break
            else:
                message = gettext(
                    "“%(text)s” is not a trump. Type suits, “%(none)s” or “%(turned)s”, "
                    "with commas between them."
                )
                names = {"none": trump_label(NO_TRUMP), "turned": trump_label(TURNED)}
                raise ValidationError(message, params={"text": words[0], **names})
            trumps.append(trump)
            words = words[length:]
        return trumps or None


class _MissInput(forms.MultiWidget):
    def __init__(self, usual: str) -> None:
        ways = {LOSE: _("You lose"), EARN: _("You earn")}
        way = forms.Select({"aria-label": _("Lose or earn")}, ways.items())
        points = forms.NumberInput({"min": 0, "aria-label": _("Points")})
        super().__init__({"way": way, "": points})
        self.usual = usual

    def decompress(self, value: int | None) -> list[Any]:
        if not value:
            return [self.usual, value]
        return [LOSE if value < 0 else EARN, abs(value)]

    def id_for_label(self, id_: str) -> str:
        return f"{id_}_1"


class MissField(forms.IntegerField):
    """Points that are lost or earned, typed without a sign. Its value has one."""

    def __init__(self, usual: str, **details: Any) -> None:
        super().__init__(widget=_MissInput(usual), **details)
        self.usual = usual

    def to_python(self, value: Any) -> int | None:
        way, typed = value
        if (points := super().to_python(typed)) is None:
            return None
        if abs(points) > HOUSE_LIMIT:
            raise ValidationError(gettext("Type at most %(most)s.") % {"most": HOUSE_LIMIT})
        if (way or self.usual) != EARN:
            return -abs(points)
        if points < 0:
            raise ValidationError(gettext("Leave out the minus, and choose to lose or to earn."))
        return points

    def has_changed(self, initial: Any, data: Any) -> bool:
        try:
            return bool(self.to_python(data) != initial)
        except ValidationError:
            return True


def _preset_label(preset: Preset) -> str:
    label, description = gettext(preset.label), gettext(preset.description)
    return format_html("<span><b>{}</b> {}</span>", label, description)


def _is_off_in_every_preset(option: Option) -> bool:
    supplied = any(option.name in preset.options for preset in PRESETS.values())
    return not supplied and not getattr(Rules(), option.name)


def _is_yes(value: object) -> bool:
    """Gets the stored value too, when the form asks whether it has changed."""
    return str(value) == "True"


def field_for(option: Option) -> forms.Field:
    if option.name == "preset":
        return forms.ChoiceField(
            label=_(option.label),
            choices={name: lazy(_preset_label, SafeString)(each) for name, each in PRESETS.items()},
            initial=DEFAULT_PRESET,
            widget=forms.RadioSelect({"class": "presets"}),
        )
    if option.name in _MISSES:
        label, usual = _MISSES[option.name]
        return MissField(usual, label=label, required=False)
    help_text = _HELP.get(option.name, _(option.description))
    common: dict[str, Any] = {"label": _(option.label), "help_text": help_text, "required": False}
    choices: dict[Any, Any] = {value: _(label) for value, label in option.choices.items()}
    match option.type:
        case "integer":
            most = option.maximum or MAX_CARDS
            return forms.IntegerField(min_value=option.minimum, max_value=most, **common)
        case "integer_list":
            return HandSizesField(widget=forms.TextInput({"class": "list"}), **common)
        case "choice_list" if option.may_be_empty:
            widget = forms.CheckboxSelectMultiple({"class": "in-a-row"})
            return forms.MultipleChoiceField(choices=choices, widget=widget, **common)
        case "choice_list":
            return TrumpsField(widget=TrumpsInput(option), **common)
        case "boolean" if _is_off_in_every_preset(option):
            return forms.BooleanField(**common)
        case "boolean":
            choices = {True: _("Yes"), False: _("No")}
    if option.name == "scoring":
        choices[WRITTEN] = _(WRITTEN_LABEL)
    return forms.TypedChoiceField(
        choices={"": "" if option in HOUSE_OPTIONS else _("As in the preset"), **choices},
        coerce=_is_yes if option.type == "boolean" else str,
        empty_value=None,
        **common,
    )
