"""The page that counts a game by its code, and asks who its names are where that is in doubt."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from games.leagues import bringing_in
from games.leagues.admin.base import LeagueAdminBase, open_season_field
from games.leagues.models import Season
from games.refusals import Refusal
from games.sentences import Sentence
from games.tables import read_table
from players.accounts import player_of
from players.club_admin import admin_url, posted
from players.models import Player


def count_by_code_page(admin: LeagueAdminBase, request: HttpRequest) -> HttpResponse:
    user: Any = request.user
    organiser = player_of(user)
    form, seats = _form(request), []
    if form.is_valid():
        seats = _seat_fields(form.cleaned_data["season"], form.cleaned_data["code"], organiser)
        form = _form(request)
        form.fields |= {name: field for name, field in seats if field is not None}

    def count(data: dict[str, Any]) -> str:
        members = [data[name].id if data.get(name) else None for name, _field in seats]
        result = bringing_in.count_by_code(data["season"], data["code"], organiser, members)
        admin.done(request, result, Sentence("Counted the game."))
        return admin_url(result)

    intro = _(
        "A finished game that members played online, or scored on a phone. From now on the "
        "club's members can see it, and only its organisers can change it."
    )
    return admin.form_page(
        request, form, count, _("Count a game"), intro=intro, submit=_("Count it")
    )


def _form(request: HttpRequest) -> forms.Form:
    form = forms.Form(posted(request), initial=request.GET.dict())
    form.fields["season"] = open_season_field(request)
    form.fields["code"] = forms.CharField(
        label=_("Code"), max_length=50, help_text=_("Ask one of its players.")
    )
    return form


def _seat_fields(season: Season, code: str, by: Player) -> list[tuple[str, forms.Field | None]]:
    """By seat, with a field for each written name that is not plainly one member."""
    club = season.league.club
    try:
        table = read_table(bringing_in.find_game(code, by))
        matches = bringing_in.match_players(table, club, by)
    except Refusal:
        # Counting the game gives the same refusal, and shows it.
        return []
    fields = {
        match.seat.number: forms.ModelChoiceField(
            club.memberships.current(),
            required=False,
            label=_("“%(name)s” on the sheet is") % {"name": match.player.name},
        )
        for match in matches
        if match.written and (match.doubtful or match.member is None)
    }
    # The names hold the game's id, so that an answer is never taken for another code's game.
    return [
        (f"seat_{seat.number}_{table.game.id.hex}", fields.get(seat.number)) for seat in table.seats
    ]
