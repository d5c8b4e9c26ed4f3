"""The admin, which is open to staff and to every club's organisers."""

from functools import wraps
from typing import Any

from django import forms
from django.conf import settings
from django.contrib import admin
from django.contrib.auth.forms import AuthenticationForm
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, path
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.views.decorators.debug import sensitive_variables

from games.chat.reports import open_reports
from games.codes import Code
from games.leagues.models import Season
from games.models import Report
from games.refusals import Conflict, TooMany
from games.sentences import Audience
from ohhell import sessions
from ohhell.admin_scripts import AdminCatalogue
from ohhell.api.errors import refuse
from ohhell.guards import limits
from ohhell.status import pages
from ohhell.status.parts import State
from ohhell.status.report import check_parts
from players.accounts import LOGIN_NAME_LENGTH, WrongCredentials, check_credentials
from players.club_admin import organised_clubs, runs_a_club, scoped_admin
from players.models import Club, Membership, Role, User
from players.work import Work, does

SEASONS_SHOWN = 10
REPORTS_SHOWN = 10
_RATE_LIMITS = {
    "leagues_league_upload": [limits.IMPORTS],
    "leagues_league_preview": [limits.PREVIEWS],
    "status_backup": [limits.BACKUPS],
}


def may_use_admin(user: User) -> bool:
    organises = Membership.objects.filter(player__user=user, role=Role.ORGANISER)
    return user.is_staff or organises.exists()


def _time_zone_for(request: HttpRequest) -> str:
    """That of the clubs that the user organises, if they agree. Each page's foot names it."""
    clubs = Club.objects.filter(id__in=organised_clubs(request))
    zones = set(clubs.values_list("time_zone", flat=True))
    return zones.pop() if len(zones) == 1 else settings.TIME_ZONE


class LoginForm(AuthenticationForm):
    required_css_class = "required"

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Django limits the field to the length of a username, and an address may be longer.
        self.fields["username"] = forms.CharField(
            label=_("Username or email"),
            max_length=LOGIN_NAME_LENGTH,
            widget=self.fields["username"].widget,
        )

    @sensitive_variables()
    def clean(self) -> dict[str, Any]:
        if self.errors or self.request is None:
            return self.cleaned_data
        try:
            user = check_credentials(self.request, **self.cleaned_data)
        except WrongCredentials as wrong:
            raise ValidationError(wrong.text(Audience.SCREEN), code=wrong.code) from None
        if not may_use_admin(user):
            raise ValidationError(
                _("These pages are for a club's organisers."), code=Code.NO_ORGANISER
            )
        try:
            sessions.end_earlier_login(self.request, user)
        except Conflict as conflict:
            raise ValidationError(conflict.text(Audience.SCREEN), code=conflict.code) from None
        self.user_cache = user
        return self.cleaned_data


class AdminSite(admin.AdminSite):
    site_header = site_title = "ohhell"
    index_title = _("Administration")
    index_template = "admin/front_page.html"
    login_form = LoginForm
    # The header has links of its own to the client, in admin/base_site.html.
    site_url = None

    def has_permission(self, request: HttpRequest) -> bool:
        return super().has_permission(request) or runs_a_club(request)

    def admin_view(self, view: Any, cacheable: bool = False) -> Any:
        """Uploads have the API's rate limits. Their pages are a layer below, and cannot say so.

        Times are on the organiser's clock, so a page is rendered here.
        """

        @wraps(view)
        def counted(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            page = request.resolver_match and request.resolver_match.url_name
            try:
                limits.count(request, _RATE_LIMITS.get(page or "", []))
            except TooMany as refusal:
                return refuse(request, refusal)
            with timezone.override(_time_zone_for(request)):
                response = view(request, *args, **kwargs)
                return response.render() if isinstance(response, TemplateResponse) else response

        return super().admin_view(counted, cacheable)

    def get_urls(self) -> list[URLPattern | URLResolver]:
        own = [
            path("status/", self.admin_view(pages.status), name="status"),
            path("status/test-mail/", self.admin_view(pages.test_mail), name="status_test_mail"),
            path("status/backup/", self.admin_view(pages.backup), name="status_backup"),
        ]
        return [*own, *super().get_urls()]

    def i18n_javascript(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return AdminCatalogue.as_view()(request)

    @does(Work.PASSWORD)
    def login(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        return super().login(request, extra_context)

    def index(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        seasons = scoped_admin(Season).choices(request).filter(closed=False)
        own = {"runs_a_club": runs_a_club(request), "seasons": seasons[:SEASONS_SHOWN]}
        if self.get_model_admin(Report).has_view_permission(request):
            waiting = open_reports().select_related("reported").order_by("created_at")
            own |= {"report_count": waiting.count(), "reports": waiting[:REPORTS_SHOWN]}
        if request.user.is_superuser:
            own["server_problems"] = [part for part in check_parts() if part.state is State.PROBLEM]
        return super().index(request, {**own, **(extra_context or {})})
