"""The pages on which a sheet is typed in or corrected."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Any
from uuid import uuid4

from django.contrib import messages
from django.contrib.admin.models import ADDITION, LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import TextField
from django.db.models.functions import Cast
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.utils.translation import gettext as _

from games.codes import Code
from games.leagues import results
from games.leagues.admin.sheet_form import SheetForm
from games.leagues.models import Night, Result, Season
from games.leagues.nights import NightTable
from games.leagues.table_rules import rules_for
from games.models import Kind
from games.records.sheet import MAX_PLAYERS, MIN_PLAYERS, WRITTEN, Sheet, SheetSeat
from games.records.storage import load_sheet
from games.refusals import Conflict
from games.sentences import Sentence
from games.tables import read_table
from players.accounts import player_of
from players.club_admin import ClubScopedAdmin, admin_url, posted
from players.models import Membership, User


def players_sent(request: HttpRequest) -> int | None:
    """The number of players on the posted sheet, or None if no sheet was posted."""
    columns = sum(f"player-{at}" in request.POST for at in range(MAX_PLAYERS))
    return columns if columns >= MIN_PLAYERS else None


def _blank_sheet(
    request: HttpRequest, season: Season, day: date, members: Sequence[Membership | None]
) -> Sheet:
    rules = rules_for(season.league, len(members))
    seats = [SheetSeat(m.name, player_id=m.player_id) if m else SheetSeat("") for m in members]
    sheet = Sheet(rules, seats, decks=season.league.decks, played_on=day)
    if "totals" in request.GET:
        sheet.rules = replace(rules, scoring=WRITTEN, house_scoring=None, vienna=False)
    else:
        sheet.hand_sizes = list(rules.hand_sizes())
    return sheet


def _games_typed_outside_a_night(request: HttpRequest) -> int:
    """The version of such a sheet's draft.

    It counts nothing else, so that the draft survives other work, such as adding a missing member.
    """
    ids = Result.objects.filter(night=None).values_list(Cast("id", TextField()))
    return LogEntry.objects.filter(
        user=request.user.pk,
        action_flag=ADDITION,
        content_type=ContentType.objects.get_for_model(Result),
        object_id__in=ids,
    ).count()


@dataclass
class SheetPages:
    admin: ClubScopedAdmin

    def for_table(self, request: HttpRequest, night: Night, table: NightTable) -> HttpResponse:
        if table.result is not None and request.method != "POST":
            return HttpResponseRedirect(admin_url(table.result))
        # The table may have changed since the page was opened, and no typed column may be dropped.
        size = players_sent(request) or len(table.members)
        members = [*table.members, *[None] * size][:size]
        base = _blank_sheet(request, night.season, night.held_on, members)
        version = night.results.filter(table=table.number).count()
        title = _("Table %(number)s, %(date)s") % {"number": table.number, "date": night.held_on}
        return self._new(request, night.season, base, title, version, night, table.number)

    def for_season(
        self, request: HttpRequest, season: Season, day: date, players: int
    ) -> HttpResponse:
        base = _blank_sheet(request, season, day, [None] * players)
        title = _("A game in %(season)s") % {"season": season}
        return self._new(request, season, base, title, _games_typed_outside_a_night(request))

    def _new(
        self,
        request: HttpRequest,
        season: Season,
        base: Sheet,
        title: str,
        version: int,
        night: Night | None = None,
        table: int | None = None,
    ) -> HttpResponse:
        form = SheetForm(posted(request), season.league.club, base)

        def save(data: dict[str, Any]) -> str:
            try:
                result = results.record_sheet(data["game_id"], form.sheet, season, night, table)
            except Conflict:
                _replace_value(form, "game_id", uuid4())
                raise
            totals = zip(form.sheet.seats, form.sheet.totals(), strict=True)
            listed = ", ".join(f"{seat.name} {total}" for seat, total in totals)
            what = (
                _("Typed in for table %(number)s.") % {"number": table} if night else _("Typed in.")
            )
            self.admin.log_addition(request, result, what)
            messages.success(request, _("Saved: %(totals)s.") % {"totals": listed})
            return admin_url(night or result)

        return self._page(request, form, save, title, version)

    def correct(self, request: HttpRequest, result: Result) -> HttpResponse:
        table, club = read_table(result.game_id), result.season.league.club
        if table.game.kind != Kind.PAPER:
            messages.error(
                request, _("A game that was played online can be voided, but not changed.")
            )
            return HttpResponseRedirect(admin_url(result))
        base, revision = load_sheet(table), table.game.revision
        names = dict(club.memberships.values_list("player", "name"))
        for seat in base.seats:
            seat.name = names.get(seat.player_id, seat.name)  # type: ignore[arg-type]
        form = SheetForm(posted(request), club, base, revision)

        def save(data: dict[str, Any]) -> str:
            assert isinstance(request.user, User)
            try:
                results.correct_sheet(
                    result, player_of(request.user), data["revision"], form.sheet, data["reason"]
                )
            except Conflict as refusal:
                if refusal.code != Code.STALE_REVISION:
                    raise
                _replace_value(form, "revision", revision)
                message = Sentence(
                    "Someone has changed this game since you opened it. Look at it in another "
                    "tab; saving again replaces their change with this sheet.",
                    **refusal.sentence.values,
                )
                raise Conflict(refusal.code, message) from None
            self.admin.done(
                request, result, _("Corrected: %(reason)s") % {"reason": data["reason"]}
            )
            return admin_url(result)

        return self._page(request, form, save, _("Correct the sheet"), revision, original=result)

    def _page(
        self,
        request: HttpRequest,
        form: SheetForm,
        save: Callable[[dict[str, Any]], str],
        title: str,
        version: int,
        **context: Any,
    ) -> HttpResponse:
        """`version` changes once the sheet is saved, so the browser stops restoring its draft."""
        if form.in_progress:
            return JsonResponse(form.progress() if form.grid else {})
        draft = f"{request.user.pk} {request.get_full_path()} {version}"
        template = "admin/leagues/sheet.html"
        return self.admin.form_page(request, form, save, title, template, draft=draft, **context)


def _replace_value(form: SheetForm, name: str, value: object) -> None:
    form.data = {**form.typed, name: str(value)}
