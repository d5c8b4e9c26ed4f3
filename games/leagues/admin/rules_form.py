"""A league's form, with a field for every option of the rule book."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from games.admin.labels import scoring_label
from games.leagues.admin.rule_fields import field_for
from games.leagues.groups import require_free_league_name
from games.leagues.models import League
from games.leagues.table_rules import require_playable
from games.records.sheet import MAX_CARDS
from games.refusals import Conflict
from games.rules import InvalidRules
from games.rules.catalogue import HOUSE_OPTIONS, OPTIONS, Option
from games.rules.presets import PRESETS
from games.rules.scoring import HOUSE
from games.sentences import Audience
from players.models import Club

RULE_FIELDS = [option.name for option in OPTIONS if not option.fields]
HOUSE_FIELDS = [option.name for option in HOUSE_OPTIONS]


def field_names(options: Iterable[Option]) -> list[str]:
    """An option with parts has a field for each, after those of the other options."""
    in_order = sorted(options, key=lambda option: bool(option.fields))
    return [part.name for option in in_order for part in option.fields or [option]]


_Options: Any = type(
    "_Options",
    (forms.ModelForm,),
    {option.name: field_for(option) for option in (*OPTIONS, *HOUSE_OPTIONS) if not option.fields},
)


class RulesForm(_Options):
    """Puts the rules on its league, once they work at a table of every size."""

    class Meta:
        model = League
        fields = ["decks"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        rules = self.instance.rules
        self.initial |= {**rules, **(rules.get("house_scoring") or {})}

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        rules = self.instance.rules
        if self.instance._state.adding or self._has_changed([*RULE_FIELDS, *HOUSE_FIELDS]):
            rules = self._with_house_scoring(self._given(RULE_FIELDS))
        if rules.get("min_cards", 1) > rules.get("max_cards", MAX_CARDS):
            self.add_error("min_cards", _("The smallest hand is larger than the largest."))
        if not self.errors:
            self._try_at_every_table(League(rules=rules, decks=self.cleaned_data["decks"]))
        if not self.errors:
            self.instance.rules = rules

    def _has_changed(self, names: list[str]) -> bool:
        return not set(self.changed_data).isdisjoint(names)

    def _given(self, names: list[str]) -> dict[str, Any]:
        """An empty field or an unticked box leaves its option to the preset."""
        values = {name: self.cleaned_data.get(name) for name in names}
        return {
            name: value
            for name, value in values.items()
            if value not in (None, [])
            and (value or not isinstance(self.fields[name], forms.BooleanField))
        }

    def _with_house_scoring(self, rules: dict[str, Any]) -> dict[str, Any]:
        """Typing numbers chooses house scoring, and picking a method drops the stored numbers."""
        house, scoring = self._given(HOUSE_FIELDS), rules.get("scoring")
        typed = self._has_changed(HOUSE_FIELDS)
        if house and (typed or scoring == HOUSE or not self._has_changed(["scoring"])):
            if typed and house.keys().isdisjoint(["made_base", "made_factor"]):
                message = _("Say what a made bid earns too. Type 0 if it earns nothing.")
                self.add_error("made_base", message)
            return rules | {"scoring": HOUSE, "house_scoring": house}
        if scoring == HOUSE and "house_scoring" not in PRESETS[rules["preset"]].options:
            message = _("For %(house)s scoring, fill in its numbers below.")
            self.add_error("scoring", message % {"house": scoring_label(HOUSE)})
        return rules

    def _try_at_every_table(self, league: League) -> None:
        try:
            require_playable(league)
        except InvalidRules as error:
            for problem in error.problems:
                field = problem.field if problem.field in self.fields else None
                self.add_error(field, problem.text(Audience.SCREEN))


class LeagueForm(RulesForm):
    def clean(self) -> None:
        if not self.errors:
            self._require_free_name()
        super().clean()

    def _require_free_name(self) -> None:
        """The admin checks and saves in one transaction, so the lock covers a double click."""
        if "name" not in self.changed_data:
            return
        club = Club.objects.lock((self.cleaned_data.get("club") or self.instance.club).id)
        try:
            require_free_league_name(club, self.instance, self.cleaned_data["name"])
        except Conflict as refusal:
            self.add_error("name", refusal.text(Audience.SCREEN))
