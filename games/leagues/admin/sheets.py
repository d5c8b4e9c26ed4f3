"""The pages on which a sheet is typed in or corrected.

Besides saving, a POST may `check` what is typed so far, or `resume` the browser's draft. A sheet
that was begun before someone else's change is carried over to how things are now, and shown again.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Any
from uuid import UUID, uuid4

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.utils.translation import gettext as _

from games.admin.sheets import recent_revisions
from games.codes import Code
from games.leagues import corrections, nights, results
from games.leagues.admin.night_changes import changes_since, pack, unpack
from games.leagues.admin.sheet_form import SheetForm
from games.leagues.admin.sheet_values import (
    Rebased,
    Values,
    rebase,
    values_of,
    with_another_column,
)
from games.leagues.models import Night, Result, Season
from games.leagues.night_state import NightState
from games.leagues.seating import seat_as_played
from games.leagues.table_rules import rules_for
from games.models import Game, Kind
from games.own_reasons import shown_reason
from games.records.paper.revisions import has_landed
from games.records.sheet import MIN_PLAYERS, WRITTEN, Sheet, SheetSeat
from games.records.storage import load_sheet
from games.refusals import Conflict
from games.sentences import Sentence
from games.tables import read_table
from players.accounts import player_of
from players.club_admin import ClubScopedAdmin, admin_url
from players.models import Club, Membership, Player, User

_NOT_OF_THE_SHEET = ("csrfmiddlewaretoken", "resume", "rebase", "as_typed", "add_player")


def _typed(request: HttpRequest) -> Values:
    return {name: str(request.POST[name]) for name in request.POST if name not in _NOT_OF_THE_SHEET}


def _is_only_shown(request: HttpRequest) -> bool:
    return request.method != "POST" or any(name in request.POST for name in _NOT_OF_THE_SHEET[1:])


def _author(request: HttpRequest) -> Player:
    assert isinstance(request.user, User)
    return player_of(request.user)


def _blank_sheet(
    request: HttpRequest, season: Season, day: date, members: Sequence[Membership | None]
) -> Sheet:
    members = [*members, *[None] * (MIN_PLAYERS - len(members))]
    rules = rules_for(season.league, len(members))
    seats = [SheetSeat(m.name, player_id=m.player_id) if m else SheetSeat("") for m in members]
    sheet = Sheet(rules, seats, decks=season.league.decks, played_on=day)
    if "totals" in request.GET:
        sheet.rules = replace(rules, scoring=WRITTEN, house_scoring=None, vienna=False)
    else:
        sheet.hand_sizes = list(rules.hand_sizes())
    return sheet


def _table_sheet(request: HttpRequest, night: Night, state: NightState, number: int) -> Sheet:
    ids = list(map(UUID, state.members_at(number)))
    members = night.season.league.club.memberships.in_bulk(ids)
    day = date.fromisoformat(state.held_on)
    return _blank_sheet(request, night.season, day, [members.get(each) for each in ids])


def _table_state(night: Night, number: int) -> NightState:
    """All that a table's sheet depends on: the date and who sits there."""
    state = NightState.of(night)
    return NightState(state.held_on, [seat for seat in state.seats if seat[1] == number])


def _is_stored(typed: Values) -> bool:
    try:
        return Game.objects.filter(id=UUID(typed.get("game_id", ""))).exists()
    except ValueError:
        return False


def _left_over(club: Club, rebased: Rebased) -> list[str]:
    names = {str(player): name for player, name in club.memberships.values_list("player", "name")}
    message = _("%(name)s is no longer on this sheet. For them you had typed: %(numbers)s.")
    return [
        message % {"name": names.get(player, _("A player")), "numbers": " ".join(numbers)}
        for player, numbers in rebased.left_over.items()
    ]


@dataclass
class SheetPages:
    admin: ClubScopedAdmin

    def for_season(
        self, request: HttpRequest, season: Season, day: date, players: int
    ) -> HttpResponse:
        base, typed = _blank_sheet(request, season, day, [None] * players), _typed(request)
        if "resume" in request.POST and _is_stored(typed):
            return HttpResponse(status=204)
        club, sent = season.league.club, not _is_only_shown(request)
        form = SheetForm(club, base, typed or values_of(base), correcting=False, sent=sent)
        title = _("A game in %(season)s") % {"season": season}
        return self._page(
            request, form, lambda data: admin_url(self._record(request, form, season)), title
        )

    def for_table(self, request: HttpRequest, night: Night, number: int) -> HttpResponse:
        now, table = _table_state(night, number), nights.tables_of(night).get(number)
        if request.method != "POST" and table is None:
            messages.warning(request, _("There is no table %(number)s now.") % {"number": number})
            return HttpResponseRedirect(admin_url(night))
        if request.method != "POST" and table and table.result:
            messages.info(request, _("Table %(number)s has a game now.") % {"number": number})
            return HttpResponseRedirect(admin_url(table.result))
        typed, context = _typed(request), dict[str, Any](has_table=table is not None)
        is_retry = _is_stored(typed)
        if is_retry and "resume" in request.POST:
            return HttpResponse(status=204)
        club, sent = night.season.league.club, not _is_only_shown(request)
        seen = unpack(typed.get("seen")) or now
        base = _table_sheet(request, night, seen, number)
        typed = typed or {**values_of(base), "seen": pack(now)}
        may_go_on = is_retry or "check" in typed or typed.get("confirmed") == now.version
        if seen.version != now.version and not (sent and may_go_on):
            new = _table_sheet(request, night, now, number)
            rebased, notes = rebase(base, typed, new), _table_changes(night, seen, now)
            has_leavers = dict(seen.seats).keys() - dict(now.seats).keys()
            if table is None or (has_leavers and not {"resume", "rebase"} & request.POST.keys()):
                # The sheet may be right and the night wrong, so the organiser chooses.
                typed["played_on"] = rebased.values["played_on"]
                context["confirm"] = now.version
            else:
                notes += _left_over(club, rebased)
                context["can_go_back"] = bool(rebased.left_over) and "resume" in request.POST
                ids = {"game_id": typed.get("game_id") or str(uuid4()), "seen": pack(now)}
                base, typed = new, rebased.values | ids
            context |= {"notes": notes, "refused": sent}
            sent = False
        form = SheetForm(club, base, typed, correcting=False, sent=sent)
        context["confirmed"] = now.version if typed.get("confirmed") == now.version else None

        def save(data: dict[str, Any]) -> str:
            nights.lock_night(night)
            if _table_state(night, number) != now and not _is_stored(typed):
                message = Sentence("This table has just changed. Save again to see how.")
                raise Conflict(Code.STALE_NIGHT, message)
            # If the table is gone, its game still counts.
            where = (night, number) if table else (None, None)
            self._record(request, form, night.season, *where)
            seat_as_played(night)
            return admin_url(night)

        title = str(Sentence("Table %(number)s, %(date)s", number=number, date=night.held_on))
        return self._page(request, form, save, title, **context)

    def _record(
        self,
        request: HttpRequest,
        form: SheetForm,
        season: Season,
        night: Night | None = None,
        table: int | None = None,
    ) -> Result:
        game_id, author = form.cleaned_data["game_id"], _author(request)
        try:
            result = results.record_sheet(game_id, form.sheet, season, night, table, author=author)
        except Conflict:
            form.data = {**form.typed, "game_id": str(uuid4())}
            raise
        totals = zip(form.sheet.seats, form.sheet.totals(), strict=True)
        listed = ", ".join(f"{seat.name} {total}" for seat, total in totals)
        what = (
            Sentence("Typed in for table %(number)s.", number=table)
            if night
            else Sentence("Typed in.")
        )
        self.admin.log_addition(request, result, what)
        messages.success(request, _("Saved: %(totals)s.") % {"totals": listed})
        return result

    def correct(self, request: HttpRequest, result: Result) -> HttpResponse:
        table, club = read_table(result.game_id), result.season.league.club
        if table.game.kind != Kind.PAPER:
            messages.error(
                request, _("A game that was played online can be voided, but not changed.")
            )
            return HttpResponseRedirect(admin_url(result))
        base, current = load_sheet(table), table.game.revision
        typed = _typed(request) or {**values_of(base), "revision": str(current)}
        seen = next((n for n in range(current) if str(n) == typed.get("revision")), current)
        reason = typed.get("reason", "").strip()
        change = corrections.correction(result, _author(request), seen, typed, reason)
        if has_landed(change):
            if "resume" in request.POST:
                return HttpResponse(status=204)
            return HttpResponseRedirect(admin_url(result))
        sent, context = not _is_only_shown(request), {}
        if seen != current:
            since = table.game.revisions.filter(number__gt=seen, number__lte=current)
            old = corrections.sheet_before(base, list(since.order_by("number")))
            if "check" in typed:
                base = old
            else:
                rebased = rebase(old, typed, base)
                notes = _sheet_changes(table.game, base, seen) + _left_over(club, rebased)
                typed = rebased.values | {"revision": str(current)}
                sent, context = False, {"notes": notes, "refused": sent}
        if "add_player" in request.POST:
            typed = with_another_column(typed, base)
        form = SheetForm(club, base, typed, correcting=True, sent=sent)

        def save(data: dict[str, Any]) -> str:
            asked = replace(change, revision=data["revision"])
            corrections.correct(result, asked, lambda old, game: form.sheet)
            if has_landed(asked):
                self.admin.done(request, result, Sentence("Corrected: %(reason)s", reason=reason))
            else:
                messages.warning(request, _("The sheet is as it was, so nothing was corrected."))
            return admin_url(result)

        return self._page(request, form, save, _("Correct the sheet"), original=result, **context)

    def _page(
        self,
        request: HttpRequest,
        form: SheetForm,
        save: Callable[[dict[str, Any]], str],
        title: str,
        **context: Any,
    ) -> HttpResponse:
        if form.in_progress:
            return JsonResponse(form.progress() if form.grid else {})
        draft = f"{request.user.pk} {request.get_full_path()}"
        template = "admin/leagues/sheet.html"
        return self.admin.form_page(request, form, save, title, template, draft=draft, **context)


def _table_changes(night: Night, seen: NightState, now: NightState) -> list[str]:
    notes = [changes_since(seen, now, night.season.league.club)]
    if not now.seats:
        notes.append(_("This table is gone. Its game can still count, outside the night."))
    return notes


def _sheet_changes(game: Game, sheet: Sheet, seen: int) -> list[str]:
    names = dict(Membership.objects.filter(club=game.club_id).values_list("player", "name"))
    columns = [names.get(seat.player_id, seat.name) for seat in sheet.seats]  # type: ignore[arg-type]
    notes = [
        _(
            "Someone has changed this game since you began. Below is the sheet as it is now, "
            "with your own changes on top."
        )
    ]
    for revision, parts in reversed(recent_revisions(game, columns)):
        if revision.number > seen:
            values = {"parts": ", ".join(parts), "reason": shown_reason(revision.reason)}
            said = (
                _("Changed: %(parts)s (%(reason)s).")
                if revision.reason
                else _("Changed: %(parts)s.")
            )
            notes.append(said % values)
    return notes
