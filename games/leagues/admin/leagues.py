from typing import Any

from django.conf import settings
from django.contrib import admin
from django.http import HttpRequest
from django.urls import URLPattern, reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.leagues.admin.base import LeagueAdminBase
from games.leagues.admin.rules_form import HOUSE_FIELDS, RULE_FIELDS, LeagueForm
from games.leagues.admin.uploads import UploadPages
from games.leagues.models import League
from games.leagues.reports import league_ratings
from games.rules.catalogue import OPTION_NAMED
from players.club_admin import OwnRows


@admin.register(League)
class LeagueAdmin(LeagueAdminBase):
    club_path = "club"
    related = ["club"]
    form = LeagueForm
    list_display = ["name", "club", "public"]
    list_filter = [("club", OwnRows)]
    search_fields = ["name"]
    change_form_template = "admin/leagues/league.html"

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        later = _("A change applies to games entered from now on.")
        return [
            (None, {"fields": ["club", "name", "public", *(["address"] if obj else [])]}),
            (_("Rules"), {"fields": [*RULE_FIELDS, "decks"], "description": later if obj else ""}),
            (
                _(OPTION_NAMED["house_scoring"].label),
                {"fields": HOUSE_FIELDS, "classes": ["collapse"]},
            ),
        ]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return ["club", "address"] if obj else []

    @admin.display(description=gettext_lazy("Address"))
    def address(self, league: League) -> str:
        page = reverse("league_page", args=[league.id])
        return format_html('<a href="{}">{}{}</a>', page, settings.PUBLIC_URL, page)

    def get_urls(self) -> list[URLPattern]:
        uploads = UploadPages(self)
        return [
            self.route("<object_id>/upload/", "upload", uploads.choose_file),
            self.route("<object_id>/upload/<uuid:upload_id>/", "preview", uploads.preview),
            self.route("<object_id>/ratings/", "ratings", self.ratings_view),
            *super().get_urls(),
        ]

    def ratings_view(self, request: HttpRequest, league: League) -> Any:
        context = {"original": league, "league": league, "ratings": league_ratings(league)}
        return self.page(request, "admin/leagues/ratings.html", _("Ratings"), **context)
