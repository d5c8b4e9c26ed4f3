"""Reports about players. They are for the server's staff: organising a club gives no access."""

from datetime import datetime
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from games.chat import reports
from games.chat.chat_view import wording
from games.models import Report
from games.sentences import Sentence
from players.admin_history import TranslatedHistory
from players.models import User

OTHER_REPORTS_SHOWN = 20


class StateFilter(admin.SimpleListFilter):
    title = gettext_lazy("state")
    parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("open", _("Waiting for an admin")), ("closed", _("Closed"))]

    def queryset(self, request: HttpRequest, queryset: Any) -> Any:
        if self.value() is None:
            return queryset
        return queryset.filter(closed_at__isnull=self.value() == "open")


@admin.register(Report)
class ReportAdmin(TranslatedHistory):
    list_display = ["reported", "reason", "reporter", "created_at", "state"]
    list_filter = [StateFilter, "reason"]
    list_select_related = ["reported", "reporter"]
    search_fields = ["reported__name", "reported_name", "reporter__name"]
    ordering = ["outcome", "-created_at"]
    actions = ["close_selected"]
    fields = readonly_fields = (
        *("reported", "reported_name", "reason", "note"),
        *("reporter", "game", "created_at", "state"),
    )

    @admin.display(description=gettext_lazy("State"), ordering="outcome")
    def state(self, report: Report) -> str:
        return report.get_outcome_display() or _("Waiting for an admin")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    @admin.action(description=gettext_lazy("Close the selected reports"), permissions=["change"])
    def close_selected(self, request: HttpRequest, chosen: QuerySet[Report]) -> None:
        for report in chosen.filter(closed_at=None):
            self.log_change(request, report, Sentence("Closed the report."))
        count = reports.close_reports(chosen)
        done = ngettext("Closed %(count)s report.", "Closed %(count)s reports.", count)
        self.message_user(request, done % {"count": count}, messages.SUCCESS)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        report = context["original"]
        others = report.reported.reports_received.exclude(id=report.id).order_by("-created_at")
        context |= {
            "title": _("Report about %(name)s") % {"name": report.reported},
            "subtitle": None,
            "evidence": [
                (datetime.fromisoformat(copy["at"]), wording(copy["phrase"], copy["text"]))
                for copy in report.evidence
            ],
            "other_reports": others.select_related("reporter")[:OTHER_REPORTS_SHOWN],
            "may_deactivate": _may_deactivate(request, report.reported.user),
        }
        return super().render_change_form(request, context, *args, **kwargs)

    def save_model(self, request: HttpRequest, report: Report, form: Any, change: bool) -> None:
        """Every field is read-only, so the page's buttons make the only changes."""
        if "_deactivate" not in request.POST:
            reports.close_reports(Report.objects.filter(id=report.id))
            return
        user = report.reported.user
        if user is None or not _may_deactivate(request, user):
            raise PermissionDenied
        reports.deactivate(report.reported, user)
        self.log_change(request, user, Sentence("Deactivated the account after a report."))

    def construct_change_message(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if "_deactivate" in request.POST:
            return Sentence("Deactivated the account, and closed the reports about it.")
        return Sentence("Closed the report.")

    def response_change(self, request: HttpRequest, obj: Report) -> HttpResponse:
        self.message_user(request, str(self.construct_change_message(request)), messages.SUCCESS)
        return redirect("admin:games_report_changelist")


def _may_deactivate(request: HttpRequest, user: User | None) -> bool:
    """A staff account is deactivated on its own page, so that no admin is locked out by a slip."""
    if user is None or not user.is_active or user.is_staff or user.is_superuser:
        return False
    return request.user.has_perm("players.change_user")
