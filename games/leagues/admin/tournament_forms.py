"""The forms of the tournaments' admin."""

import re
from contextlib import suppress
from datetime import datetime
from typing import Any
from uuid import UUID

from django import forms
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.admin.labels import LEVEL_LABELS
from games.bots import LEVELS, STRONG
from games.leagues.admin.base import open_season_field
from games.models import Tournament
from games.models.paper import REASON_LENGTH
from games.rules import MAX_SEATS, MIN_SEATS
from players.club_admin import posted
from players.folding import NAME_LENGTH
from players.names import validate_name

_LINK = re.compile(r"/tournaments/([0-9a-f-]{36})/?(?:\?code=([\w-]+))?")


class TimePicker(forms.DateTimeInput):
    input_type = "datetime-local"

    def __init__(self) -> None:
        super().__init__(format="%Y-%m-%dT%H:%M")


class _NameAndTime(forms.Form):
    name = forms.CharField(
        label=gettext_lazy("Name"),
        max_length=NAME_LENGTH,
        required=False,
        validators=[validate_name],
    )
    closes_at = forms.DateTimeField(
        label=gettext_lazy("Closes"),
        widget=TimePicker,
        required=False,
        help_text=gettext_lazy("On the club's clock. Leave it empty to close it in a week."),
    )


class StartForm(_NameAndTime):
    seats = forms.IntegerField(
        label=gettext_lazy("Seats at each table"),
        min_value=MIN_SEATS,
        max_value=MAX_SEATS,
        initial=4,
    )
    bot = forms.ChoiceField(
        label=gettext_lazy("Level of the bots"),
        choices=[(level, LEVEL_LABELS[level]) for level in LEVELS],
        initial=STRONG,
    )

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(posted(request), initial=request.GET.dict())
        self.fields = {"season": open_season_field(request), **self.fields}


class ChangeForm(_NameAndTime):
    def __init__(self, data: Any, tournament: Tournament, closes_at: datetime) -> None:
        """`closes_at` is on the clock that the form shows."""
        # Django reads and shows every form's times in the page's zone, which may be another.
        shown = closes_at.replace(tzinfo=timezone.get_current_timezone(), second=0, microsecond=0)
        super().__init__(data, initial={"name": tournament.name, "closes_at": shown})
        field = self.fields["closes_at"]
        field.required = True
        field.help_text = _("In the time zone %(zone)s.") % {"zone": closes_at.tzinfo}
        if tournament.closed_at:
            del self.fields["closes_at"]


class CountForm(forms.Form):
    link = forms.CharField(
        label=gettext_lazy("Its link"),
        max_length=500,
        widget=forms.TextInput({"class": "vLargeTextField"}),
    )

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(posted(request), initial=request.GET.dict())
        self.fields = {"season": open_season_field(request), **self.fields}

    def clean_link(self) -> tuple[UUID, str]:
        """The tournament's id and its code."""
        if found := _LINK.search(self.cleaned_data["link"]):
            with suppress(ValueError):
                return UUID(found[1]), found[2] or ""
        raise forms.ValidationError(_("That is not a tournament's link."))


class VoidForm(forms.Form):
    reason = forms.CharField(
        label=gettext_lazy("Reason"),
        max_length=REASON_LENGTH,
        help_text=gettext_lazy("The club's members can read it."),
    )
