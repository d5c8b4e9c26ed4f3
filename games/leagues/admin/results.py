"""Results: the list, a game's page, adding one outside a night, and voiding."""

from typing import Any, ClassVar

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.db.models import F, OuterRef, Prefetch, QuerySet, Subquery
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import URLPattern
from django.utils import timezone

from games.leagues import results
from games.leagues.admin.base import DatePicker, LeagueAdminBase, open_season_field
from games.leagues.admin.sheets import SheetPages
from games.leagues.models import Result
from games.leagues.played import LATEST_FIRST
from games.leagues.reports import describe_results
from games.models import Seat, Status
from games.models.paper import REASON_LENGTH
from games.records.scorecard import scorecard
from games.records.sheet import MAX_PLAYERS, MIN_PLAYERS
from games.records.storage import load_sheet
from games.tables import Table
from players.accounts import player_of
from players.club_admin import OwnRows, admin_url, posted
from players.models import Membership


class NewGameForm(forms.Form):
    played_on = forms.DateField(label="Date", widget=DatePicker, initial=timezone.localdate)
    players = forms.IntegerField(min_value=MIN_PLAYERS, max_value=MAX_PLAYERS, initial=4)
    totals = forms.BooleanField(label="Final totals only", required=False)

    def __init__(self, request: HttpRequest, data: Any) -> None:
        super().__init__(data, initial=request.GET.dict())
        self.fields = {"season": open_season_field(request), **self.fields}


class VoidForm(forms.Form):
    reason = forms.CharField(max_length=REASON_LENGTH, help_text="The club's members can read it.")
    discard = forms.BooleanField(
        label="Discard the sheet",
        required=False,
        help_text="It can then be uploaded again, but not restored.",
    )


@admin.register(Result)
class ResultAdmin(LeagueAdminBase):
    club_path = "season__league__club"
    related = ["season__league__club", "game"]
    list_display = ["date", "players", "season", "table", "kind", "state"]
    list_display_links = ["date", "players"]
    list_filter = [("season", OwnRows), "voided", "game__kind"]
    search_fields = ["game__seats__player__name"]
    search_help_text = "A member's name."
    ordering: ClassVar[Any] = LATEST_FIRST
    actions = ["void_selected"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Result]:
        member = Membership.objects.filter(player=OuterRef("player"), club=OuterRef("game__club"))
        seats = Seat.objects.select_related("player").annotate(
            member_name=Subquery(member.values("name"))
        )
        return (
            self.choices(request)
            .order_by(*LATEST_FIRST)
            .prefetch_related(Prefetch("game__seats", seats))
        )

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> Any:
        """By the names that this club uses. A player may have others in other clubs."""
        for word in search_term.replace("\0", " ").split()[:10]:
            seats = Seat.objects.filter(
                player__memberships__folded_name__contains=word.casefold(),
                player__memberships__club=F("game__club"),
            )
            queryset = queryset.filter(game__in=seats.values("game"))
        return queryset, False

    @admin.display(ordering="game__played_on")
    def date(self, result: Result) -> Any:
        return result.game.played_on

    def players(self, result: Result) -> str:
        seats = sorted(result.game.seats.all(), key=lambda seat: -seat.total)
        return ", ".join(f"{_name(seat)} {seat.total}" for seat in seats)

    def kind(self, result: Result) -> str:
        return result.game.get_kind_display()

    def state(self, result: Result) -> str:
        if result.voided:
            return "Voided"
        return (
            "Counts" if result.game.status == Status.FINISHED else result.game.get_status_display()
        )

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
        return self.form_page(request, form, go_on, "Type in a game", template, submit="Go on")

    def sheet_view(self, request: HttpRequest) -> HttpResponse:
        if not (form := NewGameForm(request, request.GET)).is_valid():
            messages.error(request, "Choose an open season, a date and the number of players.")
            return HttpResponseRedirect(admin_url(Result, "add"))
        chosen = (form.cleaned_data[name] for name in ("season", "played_on", "players"))
        return SheetPages(self).for_season(request, *chosen)

    def by_code_view(self, request: HttpRequest) -> HttpResponse:
        form = forms.Form(posted(request), initial=request.GET.dict())
        form.fields["season"] = open_season_field(request)
        form.fields["code"] = forms.CharField(max_length=50, help_text="Ask one of its players.")

        def count(data: dict[str, Any]) -> str:
            result = results.count_by_code(data["season"], data["code"])
            self.done(request, result, "Counted the game.")
            return admin_url(result)

        intro = (
            "A finished game that members played online, or scored on a phone. From now on the "
            "club's members can see it, and only its organisers can change it."
        )
        return self.form_page(request, form, count, "Count a game", intro=intro, submit="Count it")

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kw: Any) -> Any:
        result = self.own(request, object_id)
        table = Table.of(result.game)
        return self.page(
            request,
            "admin/leagues/result.html",
            f"Game of {result.game.played_on}",
            result=result,
            state=self.state(result),
            players=describe_results(result.season, [result])[0]["players"],
            seats=[{**vars(seat), "name": _name(seat)} for seat in table.seats],
            revisions=result.game.revisions.select_related("author").order_by("-number")[:30],
            **scorecard(load_sheet(table)),
        )

    def void_view(self, request: HttpRequest, result: Result) -> HttpResponse:
        form = VoidForm(
            posted(request), initial={"reason": result.void_reason, "discard": result.voided}
        )
        return self._void_page(request, form, [result], admin_url(result), original=result)

    @admin.action(description="Void the selected games", permissions=["change"])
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
        def void(data: dict[str, Any]) -> str:
            user: Any = request.user
            results.void_all(chosen, data["reason"], player_of(user) if data["discard"] else None)
            for result in chosen:
                self.log_change(request, result, f"Voided: {data['reason']}")
            messages.success(request, f"Games voided: {len(chosen)}.")
            return back

        title = "Void this game" if len(chosen) == 1 else f"Void {len(chosen)} games"
        template = "admin/leagues/void.html"
        return self.form_page(request, form, void, title, template, submit="Void", **context)

    def restore(self, request: HttpRequest, result: Result) -> str:
        results.restore(result)
        return "Restored the game. It counts again."


def _name(seat: Any) -> str:
    return str(seat.member_name or seat.name)
