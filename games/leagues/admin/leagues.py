from typing import Any

from django.conf import settings
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import URLPattern, reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.leagues.admin.base import LeagueAdminBase
from games.leagues.admin.rules_form import HOUSE_FIELDS, LeagueForm, RulesForm, field_names
from games.leagues.admin.rules_preview import preview_of
from games.leagues.admin.uploads import UploadPages
from games.leagues.models import League
from games.leagues.reports import league_ratings
from games.rules.catalogue import TOPICS
from players.club_admin import OwnRows, posted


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
        details = {name: field_names(topic.options) for name, topic in TOPICS.items()}
        details["deck"].append("decks")
        return [
            (
                None,
                {
                    "fields": [
                        "club",
                        "name",
                        "members_score",
                        "public",
                        *(["address"] if obj else []),
                    ]
                },
            ),
            (_("Rules"), {"fields": ["preset"], "description": later if obj else ""}),
            *(
                (_(topic.label), {"fields": details[name], "classes": ["collapse"]})
                for name, topic in TOPICS.items()
            ),
        ]

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        context |= {"preview": preview_of(context["adminform"].form), "house_fields": HOUSE_FIELDS}
        return super().render_change_form(request, context, *args, **kwargs)

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return ["club", "address"] if obj else []

    @admin.display(description=gettext_lazy("Address"))
    def address(self, league: League) -> str:
        page = reverse("league_page", args=[league.id])
        return format_html('<a href="{}">{}{}</a>', page, settings.PUBLIC_URL, page)

    def get_urls(self) -> list[URLPattern]:
        uploads = UploadPages(self)
        return [
            self.route("rules/", "rules", self.rules_view),
            self.route("<object_id>/upload/", "upload", uploads.choose_file),
            self.route("<object_id>/upload/<uuid:upload_id>/", "preview", uploads.preview),
            self.route("<object_id>/upload/forget/", "forget_uploads", uploads.forget),
            self.route("<object_id>/ratings/", "ratings", self.ratings_view),
            *super().get_urls(),
        ]

    def rules_view(self, request: HttpRequest) -> HttpResponse:
        """The preview alone, for a form that is still being filled in. It stores nothing."""
        preview = preview_of(RulesForm(posted(request)))
        return TemplateResponse(request, "admin/leagues/rules_preview.html", {"preview": preview})

    def ratings_view(self, request: HttpRequest, league: League) -> Any:
        context = {"original": league, "league": league, "ratings": league_ratings(league)}
        return self.page(request, "admin/leagues/ratings.html", _("Ratings"), **context)
