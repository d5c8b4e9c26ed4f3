"""A league's form, with a field for every option of the rule book."""

from typing import Any

from django import forms
from django.utils.functional import lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.admin.labels import WRITTEN_LABEL, scoring_label
from games.leagues.models import League
from games.leagues.table_rules import rules_for
from games.records.sheet import MAX_CARDS, WRITTEN
from games.rules import MAX_SEATS, MIN_SEATS, InvalidRules
from games.rules.catalogue import HOUSE_OPTIONS, OPTIONS, Option
from games.rules.presets import DEFAULT_PRESET, PRESETS
from games.rules.scoring import HOUSE
from games.sentences import Audience
from players.folding import fold
from players.models import Club

RULE_FIELDS = [option.name for option in OPTIONS if not option.fields]
HOUSE_FIELDS = [option.name for option in HOUSE_OPTIONS]


def _describe_presets() -> str:
    return " ".join(
        gettext("%(label)s: %(value)s")
        % {"label": gettext(preset.label), "value": gettext(preset.description)}
        for preset in PRESETS.values()
    )


def _field(option: Option) -> forms.Field:
    """The fields are built at import, so every text in them is translated lazily."""
    common: dict[str, Any] = {"label": _(option.label), "help_text": _(option.description)}
    choices: dict[Any, Any] = {value: _(label) for value, label in option.choices.items()}
    if option.name == "preset":
        common["help_text"] = lazy(_describe_presets, str)()
        return forms.ChoiceField(choices=choices, initial=DEFAULT_PRESET, **common)
    if option.name == "max_cards":
        common["help_text"] = _(
            "A table too large for this plays the largest hand that it can deal."
        )
    if option.type == "integer":
        most = option.maximum or MAX_CARDS
        return forms.IntegerField(
            required=False, min_value=option.minimum, max_value=most, **common
        )
    choices = {"": _("As in the preset") if option in OPTIONS else "", **choices}
    if option.name == "scoring":
        choices[WRITTEN] = _(WRITTEN_LABEL)
    if option.type == "boolean":
        choices |= {True: _("Yes"), False: _("No")}
    coerce = "True".__eq__ if option.type == "boolean" else str
    return forms.TypedChoiceField(
        required=False, choices=choices, coerce=coerce, empty_value=None, **common
    )


_Options: Any = type(
    "_Options",
    (forms.ModelForm,),
    {option.name: _field(option) for option in (*OPTIONS, *HOUSE_OPTIONS) if not option.fields},
)


class LeagueForm(_Options):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        rules = self.instance.rules
        self.initial |= {**rules, **rules.get("house_scoring", {})}

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        self._require_free_name()
        rules, house = self._given(RULE_FIELDS), self._given(HOUSE_FIELDS)
        if (rules.get("scoring") == HOUSE) != bool(house):
            message = gettext("Choose %(house)s and fill in its numbers below, or do neither.")
            self.add_error("scoring", message % {"house": scoring_label(HOUSE)})
        elif rules.get("min_cards", 1) > rules.get("max_cards", MAX_CARDS):
            self.add_error("min_cards", _("The smallest hand is larger than the largest."))
        else:
            self.instance.rules = rules | ({"house_scoring": house} if house else {})
            self._try_at_every_table(
                League(rules=self.instance.rules, decks=self.cleaned_data["decks"])
            )

    def _require_free_name(self) -> None:
        """The admin checks and saves in one transaction, so the lock covers a double click."""
        if "name" not in self.changed_data:
            return
        club = Club.objects.lock((self.cleaned_data.get("club") or self.instance.club).id)
        taken = club.leagues.exclude(id=self.instance.id).values_list("name", flat=True)
        if fold(self.cleaned_data["name"]) in map(fold, taken):
            self.add_error("name", _("The club has a league of that name already."))

    def _given(self, names: list[str]) -> dict[str, Any]:
        values = {name: self.cleaned_data.get(name) for name in names}
        return {name: value for name, value in values.items() if value is not None}

    def _try_at_every_table(self, league: League) -> None:
        try:
            for players in range(MIN_SEATS, MAX_SEATS + 1):
                rules_for(league, players)
        except InvalidRules as error:
            for problem in error.problems:
                field = problem.field if problem.field in self.fields else None
                self.add_error(field, problem.text(Audience.SCREEN))
