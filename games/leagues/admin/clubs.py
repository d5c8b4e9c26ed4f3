"""Clubs and their invitations."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import timezone
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.leagues.admin.base import LeagueAdminBase
from games.leagues.joining import invitation_link
from players.club_admin import OwnRows, admin_url
from players.models import Club, Invitation, Role


class ClubForm(forms.ModelForm):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["time_zone"].required = False

    def clean_time_zone(self) -> str:
        """Left out or blank, it stays as it is."""
        return str(self.cleaned_data["time_zone"] or self.instance.time_zone)


@admin.register(Club)
class ClubAdmin(LeagueAdminBase):
    club_path = "id"
    form = ClubForm
    list_display = ["name", "created_at"]
    search_fields = ["name"]
    fields = ["name", "time_zone", "member_limit"]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return [] if self.has_add_permission(request) else ["member_limit"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return bool(getattr(request.user, "is_superuser", False))

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_add_permission(request)

    def response_add(self, request: HttpRequest, obj: Club, *args: Any, **kw: Any) -> HttpResponse:
        invitation = Invitation.objects.create(club=obj, role=Role.ORGANISER)
        message = _("%(club)s was added. Send this link to its first organiser.")
        messages.success(request, message % {"club": obj})
        return HttpResponseRedirect(admin_url(invitation))


@admin.register(Invitation)
class InvitationAdmin(LeagueAdminBase):
    club_path = "club"
    related = ["club", "member", "used_by"]
    list_display = ["purpose", "club", "state", "expires_at"]
    list_filter = [("club", OwnRows), "role"]
    search_fields = ["member__name"]
    ordering = ["-created_at"]

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return (
            ["club", "role", "lets_pick"]
            if obj is None
            else ["link", "purpose", "club", "state", "expires_at"]
        )

    def response_add(self, request: HttpRequest, obj: Any, *args: Any, **kw: Any) -> HttpResponse:
        return HttpResponseRedirect(admin_url(obj))

    @admin.display(description=gettext_lazy("Link"))
    def link(self, invitation: Invitation) -> str:
        return format_html(
            '<input class="copy-me" aria-label="{}" readonly value="{}"> '
            '<button type="button" class="button" data-copy>{}</button>',
            _("Link"),
            invitation_link(invitation),
            _("Copy"),
        )

    @admin.display(description=gettext_lazy("For"))
    def purpose(self, invitation: Invitation) -> str:
        if invitation.member is not None:
            return _("%(name)s, to claim their results") % {"name": invitation.member}
        if invitation.lets_pick and not invitation.works_once:
            return _("Any number of people, who pick their name")
        return _("One new organiser") if invitation.works_once else _("Any number of new members")

    @admin.display(description=gettext_lazy("State"))
    def state(self, invitation: Invitation) -> str:
        if invitation.used_by is not None:
            return _("Used by %(name)s") % {"name": invitation.used_by}
        return (
            _("Expired")
            if invitation.expires_at <= timezone.now()
            else _("Open; delete to withdraw")
        )
