"""The admin, which is open to staff and to every club's organisers."""

from typing import Any

from django.contrib import admin
from django.contrib.auth.forms import AuthenticationForm
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.codes import Code
from games.leagues.models import Season
from players.club_admin import runs_a_club, scoped_admin
from players.models import Membership, Role

SEASONS_SHOWN = 10


class LoginForm(AuthenticationForm):
    required_css_class = "required"
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": _("Wrong username or password."),
    }

    def confirm_login_allowed(self, user: Any) -> None:
        super().confirm_login_allowed(user)
        organises = Membership.objects.filter(player__user=user, role=Role.ORGANISER)
        if not (user.is_staff or organises.exists()):
            raise ValidationError(
                _("These pages are for a club's organisers."), code=Code.NO_ORGANISER
            )


class AdminSite(admin.AdminSite):
    site_header = site_title = "ohhell"
    index_title = _("Administration")
    index_template = "admin/leagues/index.html"
    login_form = LoginForm

    def has_permission(self, request: HttpRequest) -> bool:
        return super().has_permission(request) or runs_a_club(request)

    def index(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        seasons = scoped_admin(Season).choices(request).filter(closed=False)
        own = {"runs_a_club": runs_a_club(request), "seasons": seasons[:SEASONS_SHOWN]}
        return super().index(request, {**own, **(extra_context or {})})
