"""Members' objections to results: the list, and the page on which one is settled."""

from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.leagues import disputes
from games.leagues.admin.base import LeagueAdminBase
from games.leagues.models import Dispute
from games.leagues.notice_view import RELATED
from games.leagues.reports import describe_results
from games.models.paper import REASON_LENGTH
from games.sentences import Sentence
from players.accounts import player_of
from players.club_admin import admin_url, posted


class AnswerForm(forms.Form):
    answer = forms.CharField(
        label=gettext_lazy("Answer"),
        max_length=REASON_LENGTH,
        required=False,
        help_text=gettext_lazy("Why the result stands. The member reads it."),
        widget=forms.TextInput({"class": "vLargeTextField"}),
    )


class StateFilter(admin.SimpleListFilter):
    title = gettext_lazy("state")
    parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("open", _("Waiting for an organiser")), ("settled", _("Settled"))]

    def queryset(self, request: HttpRequest, queryset: Any) -> Any:
        if self.value() is None:
            return queryset
        return queryset.filter(settled_at__isnull=self.value() == "open")


@admin.register(Dispute)
class DisputeAdmin(LeagueAdminBase):
    club_path = "member__club"
    related = list(RELATED)
    list_display = ["member", "reason", "game", "created_at", "state"]
    list_display_links = ["member", "reason"]
    list_filter = [StateFilter]
    ordering = ["outcome", "-created_at"]

    @admin.display(description=gettext_lazy("Game"), ordering="result__game__played_on")
    def game(self, dispute: Dispute) -> Any:
        return dispute.result.game.played_on

    @admin.display(description=gettext_lazy("State"), ordering="outcome")
    def state(self, dispute: Dispute) -> str:
        return dispute.get_outcome_display() or _("Waiting for an organiser")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """A dispute goes only with its member, whose delete page asks for this permission."""
        return getattr(request.resolver_match, "url_name", "") == "players_membership_delete"

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kw: Any) -> Any:
        dispute = self.own(request, object_id)
        result = dispute.result

        def let_stand(data: dict[str, Any]) -> str:
            user: Any = request.user
            disputes.let_stand(dispute, data["answer"], player_of(user))
            self.done(request, dispute, Sentence("Answered that the result stands."))
            return admin_url(Dispute, "changelist")

        return self.form_page(
            request,
            AnswerForm(posted(request)),
            let_stand,
            str(
                Sentence(
                    "%(name)s disputes the game of %(date)s",
                    name=dispute.member,
                    date=result.game.played_on,
                )
            ),
            "admin/leagues/dispute.html",
            dispute=dispute,
            result=result,
            players=describe_results(result.season, [result])[0]["players"],
            submit=_("It stands"),
        )
