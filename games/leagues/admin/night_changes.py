"""The night as a form saw it, and what has changed since, in words."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from datetime import date
from typing import Any

from django import forms
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from games.codes import Code
from games.leagues.models import Night
from games.leagues.night_state import NightState
from games.refusals import Conflict
from games.sentences import Sentence
from players.club_admin import ClubScopedAdmin
from players.models import Club

_SALT = "games.leagues.night"


def pack(state: NightState) -> str:
    """For a hidden field. It is signed, so that it needs no checks when it comes back."""
    return signing.Signer(salt=_SALT).sign_object(asdict(state), compress=True)


def unpack(packed: str | None) -> NightState | None:
    try:
        return NightState(**signing.Signer(salt=_SALT).unsign_object(packed or ""))
    except signing.BadSignature:
        return None


def changes_since(seen: NightState, now: NightState, club: Club) -> str:
    names = {str(member): name for member, name in club.memberships.values_list("id", "name")}
    before, after = dict(seen.seats), dict(now.seats)
    said = [_("Someone else has changed this night since you opened the page.")]
    if now.held_on != seen.held_on:
        day = date.fromisoformat(now.held_on)
        said.append(str(Sentence("The date is now %(date)s.", date=day)))
    if left := [names[member] for member in before if member not in after and member in names]:
        said.append(_("No longer there: %(names)s.") % {"names": ", ".join(left)})
    for number in dict.fromkeys(after.values()):
        if (members := now.members_at(number)) != seen.members_at(number):
            values = {"number": number, "names": ", ".join(names[member] for member in members)}
            said.append(_("Table %(number)s is now %(names)s.") % values)
    games_before, games_now = dict(seen.games), dict(now.games)
    for game, table in (games_before | games_now).items():
        if game not in games_now:
            said.append(_("The game of table %(number)s was voided.") % {"number": table})
        elif game not in games_before:
            said.append(_("Table %(number)s has a game now.") % {"number": table})
    return " ".join(said)


def seen_by(request: HttpRequest, night: Night) -> NightState:
    """The night as the posted form showed it."""
    return unpack(request.POST.get("seen")) or NightState.of(night)


@contextmanager
def saying_what_changed(night: Night, seen: NightState) -> Iterator[None]:
    try:
        yield
    except Conflict as refusal:
        if refusal.code != Code.STALE_NIGHT:
            raise
        changes = changes_since(seen, NightState.of(night), night.season.league.club)
        raise Conflict(refusal.code, Sentence.finished(changes)) from None


def change_page(
    admin: ClubScopedAdmin,
    request: HttpRequest,
    night: Night,
    form: forms.Form,
    change: Callable[[dict[str, Any], str], str],
    title: str,
    intro: str,
    merge: Callable[[NightState, NightState], dict[str, list[str]]] = lambda seen, now: {},
    **context: Any,
) -> HttpResponse:
    """A form that notices another's change. `merge` then gives the values to show instead."""
    form.fields["seen"] = forms.CharField(
        widget=forms.HiddenInput, required=False, initial=pack(NightState.of(night))
    )

    def act(data: dict[str, Any]) -> str:
        seen = seen_by(request, night)
        try:
            return change(data, seen.version)
        except Conflict as refusal:
            if refusal.code != Code.STALE_NIGHT:
                raise
            now, shown = NightState.of(night), request.POST.copy()
            for name, values in {"seen": [pack(now)], **merge(seen, now)}.items():
                shown.setlist(name, values)
            form.data = shown
            message = Sentence.finished(changes_since(seen, now, night.season.league.club))
            advice = Sentence("If the form below is still what you want, send it again.")
            raise Conflict(refusal.code, message.then(advice)) from None

    return admin.form_page(request, form, act, title, original=night, intro=intro, **context)
