from datetime import date
from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import URLPattern
from django.utils.formats import date_format
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.leagues import seasons
from games.leagues.admin.base import LeagueAdminBase
from games.leagues.models import Season
from games.leagues.models.leagues import NO_END, NO_START
from games.leagues.reports import league_ratings, season_standings
from games.refusals import Conflict
from games.sentences import Audience, Sentence
from players.club_admin import OwnRows, admin_url

_SHOWN_AS = {"starts_on": "first_day", "ends_on": "last_day"}


class SeasonForm(forms.ModelForm):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, no_day, help_text in (
            ("starts_on", NO_START, _("Leave it empty to take every earlier game.")),
            ("ends_on", NO_END, _("Leave it empty to go on until the next season starts.")),
        ):
            # A closed season's form has no fields.
            if field := self.fields.get(name):
                field.required, field.help_text = False, help_text
            if self.initial.get(name) == no_day:
                self.initial[name] = None

    def clean_starts_on(self) -> date:
        return self.cleaned_data["starts_on"] or NO_START

    def clean_ends_on(self) -> date:
        return self.cleaned_data["ends_on"] or NO_END

    def clean(self) -> None:
        """The admin checks and saves in one transaction, so these locks cover the save."""
        super().clean()
        if self.errors:
            return
        data, season = self.cleaned_data, self.instance
        league = data["league"] if season._state.adding else season.league
        dates = {name: data[name] for name in ("starts_on", "ends_on")}
        if dates["ends_on"] < dates["starts_on"]:
            # The model's constraint says so.
            return
        try:
            seasons.check_season(Season(id=season.id, league=league, **dates))
        except Conflict as refusal:
            self.add_error(None, refusal.text(Audience.SCREEN))


@admin.register(Season)
class SeasonAdmin(LeagueAdminBase):
    club_path = "league__club"
    related = ["league__club"]
    form = SeasonForm
    list_display = ["name", "league", "first_day", "last_day", "closed", "standings"]
    list_filter = [("league", OwnRows), "closed"]
    search_fields = ["name", "league__name"]
    change_form_template = "admin/leagues/season.html"
    fieldsets = [
        (None, {"fields": ["league", "name", "starts_on", "ends_on"]}),
        (gettext_lazy("Standings"), {"fields": ["formula", "best_results", "minimum_games"]}),
        (
            gettext_lazy("Equal points"),
            {"fields": ["first_tie_break", "second_tie_break", "third_tie_break"]},
        ),
    ]

    def label(self, row: Season) -> str:
        return _("%(league)s: %(season)s") % {"league": row.league, "season": row}

    @admin.display(description=gettext_lazy("Standings"))
    def standings(self, season: Season) -> str:
        return format_html('<a href="{}">{}</a>', admin_url(season, "standings"), _("Standings"))

    @admin.display(description=gettext_lazy("First day"), ordering="starts_on")
    def first_day(self, season: Season) -> str:
        return date_format(season.starts_on) if season.has_start else self.get_empty_value_display()

    @admin.display(description=gettext_lazy("Last day"), ordering="ends_on")
    def last_day(self, season: Season) -> str:
        return date_format(season.ends_on) if season.has_end else self.get_empty_value_display()

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        fieldsets: Any = super().get_fieldsets(request, obj)
        if not (obj and obj.closed):
            return fieldsets
        # Read-only fields would show the stored dates of a season without a first or last day.
        return [
            (title, {"fields": [_SHOWN_AS.get(name, name) for name in options["fields"]]})
            for title, options in fieldsets
        ]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return ["league", *_SHOWN_AS.values()] if obj else []

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return not (obj and obj.closed) and super().has_change_permission(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        used = obj is not None and not seasons.is_deletable(obj)
        return not used and super().has_delete_permission(request, obj)

    def save_model(self, request: HttpRequest, obj: Season, form: Any, change: bool) -> None:
        seasons.save_season(obj)

    def delete_model(self, request: HttpRequest, obj: Season) -> None:
        seasons.delete_season(obj)

    def response_post_save_add(self, request: HttpRequest, obj: Season) -> HttpResponseRedirect:
        return HttpResponseRedirect(admin_url(obj, "standings"))

    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("<object_id>/standings/", "standings", self.standings_view),
            self.button("close", self.close),
            self.button("reopen", self.reopen),
            *super().get_urls(),
        ]

    def standings_view(self, request: HttpRequest, season: Season) -> HttpResponse:
        return self.page(
            request,
            "admin/leagues/standings.html",
            _("Standings of %(league)s: %(season)s") % {"league": season.league, "season": season},
            original=season,
            season=season,
            league=season.league,
            standings=season_standings(season),
            ratings=league_ratings(season.league),
        )

    def close(self, request: HttpRequest, season: Season) -> Sentence:
        seasons.close_season(season.id)
        return Sentence("Closed the season. Its results and standings are frozen.")

    def reopen(self, request: HttpRequest, season: Season) -> Sentence:
        seasons.reopen_season(season.id)
        return Sentence("Reopened the season.")
