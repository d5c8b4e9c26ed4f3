from typing import Any

from django import forms
from django.db import models
from django.http import HttpRequest

from games.leagues.models import Season
from players.club_admin import ClubScopedAdmin, scoped_admin


class DatePicker(forms.DateInput):
    """The browser's native date input, which shows dates in the user's own format."""

    input_type = "date"

    def __init__(self, attrs: dict[str, Any] | None = None) -> None:
        super().__init__(attrs, format="%Y-%m-%d")


class LeagueAdminBase(ClubScopedAdmin):
    formfield_overrides = {models.DateField: {"widget": DatePicker}}

    class Media:
        css = {"all": ["games/admin.css", "leagues/tables.css", "leagues/admin.css"]}
        js = ["leagues/admin.js"]


def open_season_field(request: HttpRequest) -> "forms.ModelChoiceField[Season]":
    seasons = scoped_admin(Season)
    return seasons.choice_field(seasons.choices(request).filter(closed=False))
