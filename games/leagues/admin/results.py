"""Results: the list, a game's page, adding one outside a night, and voiding."""

from typing import Any, ClassVar

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.db.models import F, OuterRef, Prefetch, QuerySet, Subquery
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import URLPattern
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from games.admin.sheets import recent_revisions, scorecard_context
from games.leagues import voiding
from games.leagues.admin.base import DatePicker, LeagueAdminBase, open_season_field
from games.leagues.admin.counting import count_by_code_page
from games.leagues.admin.sheets import SheetPages
from games.leagues.models import Result
from games.leagues.played import LATEST_FIRST
from games.leagues.reports import describe_results
from games.models import Seat, Status
from games.models.paper import REASON_LENGTH
from games.online.forfeits import nobody_played
from games.own_reasons import shown_reason
from games.records.sheet import MAX_PLAYERS, MIN_PLAYERS
from games.sentences import Sentence
from games.tables import Table
from players.accounts import player_of
from players.bot_label import labelled_name
from players.club_admin import OwnRows, admin_url, posted
from players.models import Membership


class NewGameForm(forms.Form):
    played_on = forms.DateField(label=gettext_lazy("Date"), widget=DatePicker)
    players = forms.IntegerField(
        label=gettext_lazy("Players"), min_value=MIN_PLAYERS, max_value=MAX_PLAYERS, initial=4
    )
    totals = forms.BooleanField(label=gettext_lazy("Final totals only"), required=False)

    def __init__(self, request: HttpRequest, data: Any) -> None:
        super().__init__(data, initial=request.GET.dict())
        self.fields = {"season": (field := open_season_field(request)), **self.fields}
        seasons: Any = field.queryset
        asked = [each for each in seasons if str(each.pk) == request.GET.get("season")]
        days = (each.league.club.today() for each in asked or seasons)
        self.fields["played_on"].initial = next(days, None)


class VoidForm(forms.Form):
    reason = forms.CharField(
        label=gettext_lazy("Reason"),
        max_length=REASON_LENGTH,
        help_text=gettext_lazy("The club's members can read it."),
    )
    discard = forms.BooleanField(
        label=gettext_lazy("Discard the sheet"),
        required=False,
        help_text=gettext_lazy("It can then be uploaded again, but not restored."),
    )


@admin.register(Result)
class ResultAdmin(LeagueAdminBase):
    club_path = "season__league__club"
    related = ["season__league__club", "game", "counting"]
    list_display = ["date", "players", "season", "table", "kind", "state"]
    list_display_links = ["date", "players"]
    list_filter = [("season", OwnRows), "voided", "game__kind"]
    search_fields = ["game__seats__player__name"]
    search_help_text = gettext_lazy("A member's name.")
    ordering: ClassVar[Any] = LATEST_FIRST
    actions = ["void_selected"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Result]:
        member = Membership.objects.filter(player=OuterRef("player"), club=OuterRef("game__club"))
        seats = Seat.objects.select_related("player").annotate(
            member_name=Subquery(member.values("name"))
        )
        return (
            self.choices(request)
            .filter(game__played_on__isnull=False)
            .order_by(*LATEST_FIRST)
            .prefetch_related(Prefetch("game__seats", seats))
        )

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> Any:
        """Search the names that this club uses. A player may have other names in other clubs."""
        for word in search_term.replace("\0", " ").split()[:10]:
            seats = Seat.objects.filter(
                player__memberships__folded_name__contains=word.casefold(),
                player__memberships__club=F("game__club"),
            )
            queryset = queryset.filter(game__in=seats.values("game"))
        return queryset, False

    @admin.display(description=gettext_lazy("Date"), ordering="game__played_on")
    def date(self, result: Result) -> Any:
        return result.game.played_on

    @admin.display(description=gettext_lazy("Players"))
    def players(self, result: Result) -> str:
        seats = sorted(result.game.seats.all(), key=lambda seat: -seat.total)
        return ", ".join(f"{_name(seat)} {seat.total}" for seat in seats)

    @admin.display(description=gettext_lazy("Kind"))
    def kind(self, result: Result) -> str:
        return _("Tournament") if hasattr(result, "counting") else result.game.get_kind_display()

    @admin.display(description=gettext_lazy("State"))
    def state(self, result: Result) -> str:
        if result.voided:
            return _("Voided")
        if result.game.status == Status.FINISHED:
            # Translators: the state of a game that counts for the standings.
            return _("Counts")
        return result.game.get_status_display()

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("sheet/", "sheet", self.sheet_view),
            self.route("by-code/", "by_code", self.by_code_view),
            self.route("<object_id>/correct/", "correct", SheetPages(self).correct),
            self.route("<object_id>/void/", "void", self.void_view),
            self.button("restore", self.restore),
            *super().get_urls(),
        ]

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        self.require_organiser(request)

        def go_on(data: dict[str, Any]) -> str:
            chosen = {name: value for name, value in data.items() if value}
            return admin_url(Result, "sheet", **chosen | {"season": data["season"].pk})

        form = NewGameForm(request, posted(request))
        template = "admin/leagues/new_game.html"
        return self.form_page(
            request, form, go_on, _("Type in a game"), template, submit=_("Continue")
        )

    def sheet_view(self, request: HttpRequest) -> HttpResponse:
        if not (form := NewGameForm(request, request.GET)).is_valid():
            messages.error(request, _("Choose an open season, a date and the number of players."))
            return HttpResponseRedirect(admin_url(Result, "add"))
        chosen = (form.cleaned_data[name] for name in ("season", "played_on", "players"))
        return SheetPages(self).for_season(request, *chosen)

    def by_code_view(self, request: HttpRequest) -> HttpResponse:
        return count_by_code_page(self, request)

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kw: Any) -> Any:
        result = self.own(request, object_id)
        table = Table.of(result.game)
        names = [_name(seat) for seat in table.seats]
        return self.page(
            request,
            "admin/leagues/result.html",
            str(Sentence("Game of %(date)s", date=result.game.played_on)),
            result=result,
            state=self.state(result),
            nobody_played=nobody_played(result.game),
            players=describe_results(result.season, [result])[0]["players"],
            revisions=recent_revisions(result.game, names),
            **scorecard_context(table, names),
        )

    def void_view(self, request: HttpRequest, result: Result) -> HttpResponse:
        form = VoidForm(
            posted(request),
            initial={"reason": shown_reason(result.void_reason), "discard": result.voided},
        )
        return self._void_page(request, form, [result], admin_url(result), original=result)

    @admin.action(description=gettext_lazy("Void the selected games"), permissions=["change"])
    def void_selected(self, request: HttpRequest, chosen: QuerySet[Result]) -> HttpResponse:
        selection = {
            name: request.POST.getlist(name) for name in ("action", ACTION_CHECKBOX_NAME)
        } | {"select_across": [request.POST.get("select_across", "0")]}
        form = VoidForm(request.POST if "reason" in request.POST else None)
        games = list(chosen.prefetch_related(None))
        return self._void_page(request, form, games, request.get_full_path(), selection=selection)

    def _void_page(
        self, request: HttpRequest, form: VoidForm, chosen: list[Result], back: str, **context: Any
    ) -> HttpResponse:
        count = len(chosen)

        def void(data: dict[str, Any]) -> str:
            user: Any = request.user
            voiding.void_all(chosen, data["reason"], player_of(user) if data["discard"] else None)
            for result in chosen:
                self.log_change(
                    request, result, Sentence("Voided: %(reason)s", reason=data["reason"])
                )
            message = ngettext("Voided %(count)s game.", "Voided %(count)s games.", count)
            messages.success(request, message % {"count": count})
            return back

        if count == 1:
            title = _("Void this game")
        else:
            title = ngettext("Void %(count)s game", "Void %(count)s games", count) % {
                "count": count
            }
        template = "admin/leagues/void.html"
        return self.form_page(request, form, void, title, template, submit=_("Void"), **context)

    def restore(self, request: HttpRequest, result: Result) -> Sentence:
        voiding.restore(result)
        return Sentence("Restored the game. It counts again.")


def _name(seat: Any) -> str:
    return labelled_name(
        seat.member_name or seat.name, bool(seat.player and seat.player.bot_account)
    )
