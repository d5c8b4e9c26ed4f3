"""A club night: ticking who came, the tables, and starting or printing them."""

from random import Random
from typing import Any
from uuid import UUID, uuid4

from django import forms
from django.contrib import admin, messages
from django.db import transaction
from django.db.models import Count, OuterRef, Q, QuerySet, Subquery
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import URLPattern
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.codes import Code
from games.leagues import nights
from games.leagues.admin.base import DatePicker, LeagueAdminBase, open_season_field
from games.leagues.admin.blank_scorecards import blank_scorecard
from games.leagues.admin.night_changes import change_page, pack, saying_what_changed, seen_by
from games.leagues.admin.sheets import SheetPages
from games.leagues.models import Attendance, Night, Result
from games.leagues.night_state import NightState, require_version
from games.refusals import Conflict, Refusal
from games.sentences import Audience, Plural, Sentence
from players.club_admin import OwnRows, admin_url, posted, scoped_admin
from players.models import Club, Membership, Role

CLOCKS = {
    30: gettext_lazy("30 seconds"),
    60: gettext_lazy("1 minute"),
    120: gettext_lazy("2 minutes"),
    600: gettext_lazy("10 minutes"),
    86_400: gettext_lazy("1 day"),
    259_200: gettext_lazy("3 days"),
}


class StartForm(forms.Form):
    table = forms.IntegerField(required=False)
    turn_seconds = forms.TypedChoiceField(choices=CLOCKS, coerce=int, initial=60)


def _who_came(members: QuerySet[Membership], **options: Any) -> forms.Field:
    widget = forms.CheckboxSelectMultiple({"class": "who-came"})
    return forms.ModelMultipleChoiceField(members, label=_("Who came"), widget=widget, **options)


def _count(rows: QuerySet[Any]) -> Subquery:
    own = rows.filter(night=OuterRef("pk")).order_by().values("night")
    return Subquery(own.annotate(count=Count("*")).values("count"))


def _is_resubmission(night: Night, data: dict[str, Any]) -> bool:
    came = {row.member for row in night.attendances.select_related("member")}
    same_evening = (night.season, night.held_on) == (data["season"], data["held_on"])
    return same_evening and came == set(data["members"])


@admin.register(Night)
class NightAdmin(LeagueAdminBase):
    club_path = "season__league__club"
    related = ["season__league__club"]
    list_display = ["held_on", "season", "players", "results"]
    list_filter = [("season", OwnRows)]
    search_fields = ["attendances__member__name"]
    search_help_text = gettext_lazy("The name of someone who came.")

    def get_queryset(self, request: HttpRequest) -> Any:
        return self.choices(request).annotate(
            player_count=_count(Attendance.objects.all()),
            result_count=_count(Result.objects.counted()),
        )

    @admin.display(description=gettext_lazy("Players"))
    def players(self, night: Any) -> int:
        return night.player_count or 0

    @admin.display(description=gettext_lazy("Results in"))
    def results(self, night: Any) -> int:
        return night.result_count or 0

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        used = obj is not None and (obj.season.closed or obj.results.exists())
        return not used and super().has_delete_permission(request, obj)

    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("<object_id>/who-came/", "who_came", self.who_came_view),
            self.route("<object_id>/date/", "date", self.date_view),
            self.route("<object_id>/print/", "print", self.print_view),
            self.route("<object_id>/tables/<int:number>/sheet/", "sheet", self.sheet_view),
            self.button("redraw", self.redraw),
            self.route("<object_id>/move/", "move", self.move_view),
            self.button("start", self.start),
            *super().get_urls(),
        ]

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        self.require_organiser(request)
        form = forms.Form(posted(request), initial=request.GET.dict())
        season = form.fields["season"] = open_season_field(request)
        seasons: Any = season.queryset
        if asked := [each for each in seasons if str(each.pk) == request.GET.get("season")]:
            seasons = asked
        today = next((each.league.club.today() for each in seasons), None)
        form.fields["held_on"] = forms.DateField(label=_("Date"), widget=DatePicker, initial=today)
        clubs = {each.league.club_id for each in seasons}
        members = Membership.objects.current().filter(club__in=clubs).select_related("club")
        came: Any = _who_came(members.order_by("club__name", "folded_name"))
        if len(clubs) > 1:
            came.label_from_instance = lambda member: f"{member} ({member.club})"
        form.fields["members"] = came
        form.fields["id"] = forms.UUIDField(widget=forms.HiddenInput, initial=uuid4, required=False)

        def add(data: dict[str, Any]) -> str:
            Club.objects.lock(data["season"].league.club_id)
            stored = Night.objects.filter(id=data["id"]).first()
            if stored and _is_resubmission(stored, data):
                return admin_url(stored)
            came, night_id = list(data["members"]), None if stored else data["id"]
            night = nights.create_night(data["season"], data["held_on"], came, Random(), night_id)
            self.log_addition(request, night, Sentence("Drew the tables."))
            return admin_url(night)

        return self.form_page(request, form, add, _("New club night"), submit=_("Draw the tables"))

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kw: Any) -> Any:
        night = self.own(request, object_id)
        # Read first: if the night changes in between, the page's forms count as outdated.
        seen = pack(NightState.of(night))
        tables = nights.tables_of(night)
        free = [number for number, table in tables.items() if table.result is None]
        destinations = [*free, max(tables, default=0) + 1]
        # After a refused move, the address holds the tables that were chosen.
        offered = {str(number): number for number in destinations} | {"new": destinations[-1]}
        return self.page(
            request,
            "admin/leagues/night.html",
            str(night),
            night=night,
            seen=seen,
            tables=[
                (
                    table,
                    [
                        (member, offered.get(request.GET.get(str(member.id), ""), number))
                        for member in table.members
                    ],
                )
                for number, table in tables.items()
            ],
            free=free,
            destinations=destinations,
            online=[number for number in free if not tables[number].without_login],
            start=StartForm(),
            can_delete=self.has_delete_permission(request, night),
        )

    def delete_view(self, request: HttpRequest, object_id: str, *args: Any, **kw: Any) -> Any:
        night = self.own(request, object_id)

        def delete(data: dict[str, Any], version: str) -> str:
            self.log_deletions(request, Night.objects.filter(id=night.id))
            nights.delete_night(night, version)
            messages.success(request, _("Deleted the night."))
            return admin_url(Night, "changelist")

        form, intro = forms.Form(posted(request)), _("Its tables and who came are lost.")
        title = _("Delete this night")
        return change_page(self, request, night, form, delete, title, intro, submit=_("Delete"))

    def who_came_view(self, request: HttpRequest, night: Night) -> HttpResponse:
        came = list(night.attendances.values_list("member", flat=True))
        members = night.season.league.club.memberships.filter(~Q(role=Role.FORMER) | Q(id__in=came))
        form = forms.Form(posted(request))
        form.fields["members"] = _who_came(members, initial=came)

        def merge(seen: NightState, now: NightState) -> dict[str, list[str]]:
            before, ticked = dict(seen.seats).keys(), set(request.POST.getlist("members"))
            kept = dict(now.seats).keys() - (before - ticked)
            return {"members": list(kept | (ticked - before))}

        def change(data: dict[str, Any], version: str) -> str:
            nights.set_attendance(night, list(data["members"]), Random(), version)
            self.done(request, night, Sentence("Changed who came."))
            if nights.is_unbalanced(night):
                messages.warning(
                    request, _("The tables are uneven now. If play has not begun, draw again.")
                )
            return admin_url(night)

        intro = _(
            "A latecomer joins the smallest table that has no game yet, and a group of them gets "
            "its own. The others stay where they are, unless their table gets too small."
        )
        return change_page(self, request, night, form, change, _("Who came"), intro, merge)

    def date_view(self, request: HttpRequest, night: Night) -> HttpResponse:
        form = forms.Form(posted(request))
        form.fields["held_on"] = forms.DateField(
            label=_("Date"), widget=DatePicker, initial=night.held_on
        )

        def merge(seen: NightState, now: NightState) -> dict[str, list[str]]:
            return {"held_on": [now.held_on]} if request.POST["held_on"] == seen.held_on else {}

        def change(data: dict[str, Any], version: str) -> str:
            nights.change_date(night, data["held_on"], version)
            self.done(request, night, Sentence("Changed the date."))
            return admin_url(night)

        intro = _("A game that is in already keeps its own date, until you correct its sheet.")
        return change_page(self, request, night, form, change, _("Date"), intro, merge)

    def print_view(self, request: HttpRequest, night: Night) -> HttpResponse:
        league, cards = night.season.league, []
        for number, table in nights.tables_of(night).items():
            if request.GET.get("table", str(number)) == str(number):
                cards.append(blank_scorecard(league, table))
        context = {"night": night, "league": league, "cards": cards}
        return self.page(request, "admin/leagues/blank_scorecards.html", _("Scorecards"), **context)

    def sheet_view(self, request: HttpRequest, night: Night, number: int) -> HttpResponse:
        return SheetPages(scoped_admin(Result)).for_table(request, night, number)

    def redraw(self, request: HttpRequest, night: Night) -> Sentence:
        with saying_what_changed(night, seen := seen_by(request, night)):
            nights.redraw(night, seen.version)
        return Sentence("Drew the tables again.")

    def move_view(self, request: HttpRequest, night: Night) -> HttpResponse:
        if request.method != "POST":
            return HttpResponseRedirect(admin_url(night))
        form, seen = forms.Form(request.POST), seen_by(request, night)
        before = dict(seen.seats)
        for name in filter(request.POST.__contains__, before):
            form.fields[name] = forms.IntegerField(min_value=1, max_value=nights.MAX_TABLE)
        is_valid = form.is_valid()
        moves = {name: table for name, table in form.cleaned_data.items() if table != before[name]}
        try:
            if not is_valid:
                raise Conflict(Code.INVALID, Sentence("Choose a table for everyone."))
            with transaction.atomic(), saying_what_changed(night, seen):
                nights.move(night, {UUID(name): to for name, to in moves.items()}, seen.version)
                self.done(request, night, Sentence("Changed the tables."))
        except Refusal as refusal:
            advice = Sentence(
                "Nobody was moved. Your choices are kept below, where they still fit."
            )
            messages.error(request, refusal.sentence.then(advice).text(Audience.SCREEN))
            chosen = {name: to if to in before.values() else "new" for name, to in moves.items()}
            return HttpResponseRedirect(admin_url(night, **chosen))
        return HttpResponseRedirect(admin_url(night))

    def start(self, request: HttpRequest, night: Night) -> Sentence:
        if not (form := StartForm(request.POST)).is_valid():
            raise Conflict(Code.INVALID, Sentence("Choose a table and a turn clock."))
        nights.lock_night(night)
        with saying_what_changed(night, seen := seen_by(request, night)):
            require_version(night, seen.version)
        free = [table for table in nights.tables_of(night).values() if table.result is None]
        numbers = [table.number for table in free if not table.without_login]
        if form.cleaned_data["table"] is not None:
            numbers = [form.cleaned_data["table"]]
        elif not numbers:
            message = Sentence("No table is left at which everyone has a login.")
            raise Conflict(Code.NO_LOGIN, message)
        elif len(numbers) < len(free):
            messages.warning(request, _("Tables with a player who has no login were not started."))
        for number in numbers:
            nights.start_online(night, number, form.cleaned_data["turn_seconds"])
        return Plural(
            "Started table %(numbers)s online.",
            "Started tables %(numbers)s online.",
            len(numbers),
            numbers=numbers,
        )
