"""Tournaments in the admin. Admins play too, so it shows totals and nothing of any table."""

from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.contrib import admin
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.admin.labels import LEVEL_LABELS, describe_rules
from games.codes import Code
from games.leagues.admin.base import LeagueAdminBase
from games.leagues.admin.tournament_forms import ChangeForm, CountForm, StartForm, VoidForm
from games.leagues.models import SeasonTournament
from games.leagues.tournaments import counting
from games.models import Tournament
from games.refusals import Conflict
from games.rules import Rules
from games.sentences import Sentence
from games.templatetags.local_text import with_zone
from games.tournaments import closing, setup
from games.tournaments.access import find_tournament
from games.tournaments.standings import describe_standings
from players.accounts import player_of
from players.club_admin import OwnRows, admin_url, posted
from players.locks import lock_rows
from players.models import Club, Player


@admin.register(Tournament)
class TournamentAdmin(LeagueAdminBase):
    club_path = "club"
    related = ["club", "counting__season__league", "counting__result__game"]
    list_display = ["title", "club", "season", "closes", "entered", "state"]
    list_filter = [("club", OwnRows)]
    search_fields = ["name"]
    ordering = ["-created_at"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        people = Count("entries", filter=Q(entries__player__bot_account=False))
        rows: QuerySet[Any] = self.choices(request).annotate(entered=people)
        return rows.order_by("-created_at")

    def lookup_allowed(self, lookup: str, value: str, request: Any = None) -> bool:
        """Django filters by any column, with which the seed could be guessed a digit at a time."""
        is_secret = lookup.startswith(("seed", "join_code"))
        return not is_secret and super().lookup_allowed(lookup, value, request)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    @admin.display(description=gettext_lazy("Name"), ordering="name")
    def title(self, tournament: Tournament) -> str:
        return str(tournament)

    @admin.display(description=gettext_lazy("Season"))
    def season(self, tournament: Tournament) -> Any:
        return counted.season if (counted := _counting(tournament)) else None

    @admin.display(description=gettext_lazy("Closes"), ordering="closes_at")
    def closes(self, tournament: Tournament) -> str:
        return with_zone(_closing_time(tournament))

    @admin.display(description=gettext_lazy("Entered"), ordering="entered")
    def entered(self, tournament: Tournament) -> int:
        return int(vars(tournament)["entered"])

    @admin.display(description=gettext_lazy("State"))
    def state(self, tournament: Tournament) -> str:
        counted = _counting(tournament)
        if counted and counted.voided:
            return _("Voided")
        if tournament.closed_at is None:
            return _("Open for entries") if tournament.is_open else _("Waiting for its last tables")
        if counted and counted.has_too_few:
            return _("Does not count: fewer than two members played")
        return _("Counts") if counted else _("Closed")

    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("count/", "count", self.count_view),
            self.route("<object_id>/edit/", "edit", self.edit_view),
            self.route("<object_id>/void/", "void", self.void_view),
            self.route("<object_id>/take-back/", "take_back", self.take_back_view),
            self.route("<object_id>/close/", "close", self.close_view),
            self.button("restore", self.restore),
            *super().get_urls(),
        ]

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kw: Any) -> Any:
        tournament = self.own(request, object_id)
        known = Tournament.objects.known_to(_player(request))
        return self.page(
            request,
            "admin/leagues/tournament.html",
            str(tournament),
            tournament=tournament,
            counting=_counting(tournament),
            state=self.state(tournament),
            closes=self.closes(tournament),
            can_open=known.filter(id=tournament.id).exists(),
            rules="; ".join(describe_rules(Rules.from_json(tournament.rules))),
            level=LEVEL_LABELS[tournament.bot],
            standings=describe_standings(tournament, None),
        )

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        self.require_organiser(request)

        def start(data: dict[str, Any]) -> str:
            if data["closes_at"]:
                data["closes_at"] = _on_clock_of(data["season"].league.club, data["closes_at"])
            tournament = counting.start_for_season(_player(request), **data)
            self.done(request, tournament, Sentence("Started the tournament."))
            return admin_url(tournament)

        title, template = _("Start a tournament"), "admin/leagues/new_tournament.html"
        return self.form_page(
            request, StartForm(request), start, title, template, submit=_("Start")
        )

    def count_view(self, request: HttpRequest) -> HttpResponse:
        def count(data: dict[str, Any]) -> str:
            player, (tournament_id, code) = _player(request), data["link"]
            tournament = find_tournament(tournament_id, player, code)
            counting.count_tournament(tournament.id, data["season"], player)
            self.done(request, tournament, Sentence("Put the tournament in the season."))
            return admin_url(tournament)

        intro = _(
            "A tournament that a member started. It becomes the club's, and from now on only "
            "members can enter. Entrants who are not members keep their places in its own "
            "standings, and are left out of the season."
        )
        form, title = CountForm(request), _("Count a tournament")
        return self.form_page(request, form, count, title, intro=intro, submit=_("Count it"))

    def edit_view(self, request: HttpRequest, tournament: Tournament) -> HttpResponse:
        closes_at = _closing_time(tournament)
        form = ChangeForm(posted(request), tournament, closes_at)

        def change(data: dict[str, Any]) -> str:
            _require_not_daily(tournament)
            changes = {name: data[name] for name in form.changed_data}
            if "closes_at" in changes:
                changes["closes_at"] = _on_clock_of(tournament.club, data["closes_at"])
            if changes:
                setup.change_tournament(tournament.id, **changes)
                self.done(request, tournament, Sentence("Changed the tournament."))
            return admin_url(tournament)

        return self.form_page(request, form, change, _("Change"), original=tournament)

    def close_view(self, request: HttpRequest, tournament: Tournament) -> HttpResponse:
        def close(data: dict[str, Any]) -> str:
            _require_not_daily(tournament)
            # This is one transaction, in which the club must be locked before the tournament.
            lock_rows(Club.objects.filter(id__in=[tournament.club_id]))
            closing.close_now(tournament.id)
            self.done(request, tournament, Sentence("Closed the tournament to new entries."))
            return admin_url(tournament)

        intro = _(
            "Nobody can enter after this. Whoever is playing has a short while to finish, and then "
            "its deals are shown and it cannot be opened again."
        )
        return self._confirm(request, tournament, close, _("Close now"), intro)

    def take_back_view(self, request: HttpRequest, tournament: Tournament) -> HttpResponse:
        def take_back(data: dict[str, Any]) -> str:
            counting.take_back(tournament)
            self.done(request, tournament, Sentence("Took the tournament out of the season."))
            return admin_url(Tournament, "changelist")

        intro = _(
            "Its result in the season is deleted, with any corrections and disputes. The "
            "tournament and its own standings stay."
        )
        return self._confirm(request, tournament, take_back, _("Take it out of the season"), intro)

    def _confirm(
        self, request: HttpRequest, tournament: Tournament, act: Any, title: str, intro: str
    ) -> HttpResponse:
        form = forms.Form(posted(request))
        return self.form_page(
            request, form, act, title, intro=intro, submit=title, original=tournament
        )

    def void_view(self, request: HttpRequest, tournament: Tournament) -> HttpResponse:
        def void(data: dict[str, Any]) -> str:
            counting.void(tournament, data["reason"])
            self.done(request, tournament, Sentence("Voided: %(reason)s", reason=data["reason"]))
            return admin_url(tournament)

        form, title = VoidForm(posted(request)), _("Void this tournament")
        intro = _("It counts for neither standings nor ratings. An open one can still be played.")
        return self.form_page(
            request, form, void, title, intro=intro, submit=_("Void"), original=tournament
        )

    def restore(self, request: HttpRequest, tournament: Tournament) -> Sentence:
        counting.restore(tournament, _player(request))
        return Sentence("Restored the tournament.")


def _player(request: HttpRequest) -> Player:
    user: Any = request.user
    return player_of(user)


def _counting(tournament: Tournament) -> SeasonTournament | None:
    return getattr(tournament, "counting", None)


def _zone(club: Club | None) -> ZoneInfo:
    return ZoneInfo(club.time_zone if club else "UTC")


def _closing_time(tournament: Tournament) -> datetime:
    return timezone.localtime(tournament.closes_at, _zone(tournament.club))


def _on_clock_of(club: Club | None, typed: datetime) -> datetime:
    return typed.replace(tzinfo=_zone(club))


def _require_not_daily(tournament: Tournament) -> None:
    if tournament.day:
        raise Conflict(Code.INVALID, Sentence("A daily tournament closes by itself at midnight."))
