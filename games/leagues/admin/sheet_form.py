"""The form for one sheet: its players and details, and its grid of rounds or its totals."""

from typing import Any
from uuid import uuid4

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.leagues.admin.base import DatePicker
from games.leagues.admin.grid import STOPPED_LABEL, Grid
from games.leagues.admin.grid_rows import ANY_ROW, LaterRounds, describe_row, later_rounds
from games.leagues.admin.sheet_values import Values, count_of
from games.leagues.corrections import with_more_seats, with_only_seats
from games.models.paper import REASON_LENGTH
from games.records.paper.edits import MAX_ADJUSTMENTS
from games.records.sheet import (
    MAX_PLAYERS,
    MAX_POINTS,
    MIN_PLAYERS,
    Adjustment,
    Sheet,
    SheetSeat,
)
from players.deleted_name import shown_name
from players.models import Club, Role

SPARE_ADJUSTMENTS = 2


def _points(**options: Any) -> forms.IntegerField:
    widget = forms.TextInput({"class": "cell wide", "autocomplete": "off"})
    return forms.IntegerField(min_value=-MAX_POINTS, max_value=MAX_POINTS, widget=widget, **options)


def _unnamed_player(seat: int) -> str:
    return _("Player %(number)s") % {"number": seat + 1}


class SheetForm(forms.Form):
    played_on = forms.DateField(label=gettext_lazy("Date"), widget=DatePicker)
    start_time = forms.TimeField(
        label=gettext_lazy("Start time"),
        required=False,
        widget=forms.TimeInput({"type": "time", "step": 1}),
    )
    stopped = forms.BooleanField(label=gettext_lazy(STOPPED_LABEL), required=False)
    with_scores = forms.BooleanField(label=gettext_lazy("Type the scores too"), required=False)
    game_id = forms.UUIDField(widget=forms.HiddenInput, initial=uuid4)
    revision = forms.IntegerField(widget=forms.HiddenInput)
    seen = forms.CharField(widget=forms.HiddenInput, required=False)
    reason = forms.CharField(
        label=gettext_lazy("Reason for the correction"), max_length=REASON_LENGTH
    )

    def __init__(
        self, club: Club, base: Sheet, typed: Values, *, correcting: bool, sent: bool = False
    ) -> None:
        """`typed` is checked if it was `sent` to be saved, and otherwise only shown."""
        self.correcting, self.typed = correcting, typed
        self.in_progress = sent and "check" in typed
        added = count_of("player", typed, MAX_PLAYERS) - len(base.seats)
        self.base = with_more_seats(base, [SheetSeat("") for _column in range(added)])
        columns = range(len(self.base.seats))
        self._kept = [at for at in columns if not (correcting and typed.get(f"removed-{at}"))]
        self._too_few = len(self._kept) < MIN_PLAYERS
        if self._too_few:
            self._kept = list(columns)
        super().__init__(typed if sent else None, initial=typed)
        for unused in ["game_id", "seen"] if correcting else ["revision", "reason"]:
            del self.fields[unused]
        self.grid = Grid(self.base, typed, self._kept) if base.hand_sizes else None
        self.sheet = self.grid.sheet if self.grid else with_only_seats(self.base, self._kept)
        self._add_seats(club)
        self._add_adjustments()

    def _add_seats(self, club: Club) -> None:
        seated = {seat.player_id for seat in self.base.seats}
        members = club.memberships.values_list("player", "name", "role", "player__user")
        # Someone with a login who has left stays in their results, but gets no new one.
        self.names = {
            str(player): name
            for player, name, role, login in members
            if role != Role.FORMER or (player in seated and (self.correcting or not login))
        }
        shown_names = {player: shown_name(name) for player, name in self.names.items()}
        for at in range(len(self.base.seats)):
            self.fields[f"player-{at}"] = forms.ChoiceField(
                choices={"": _unnamed_player(at), **shown_names},
                required=at in self._kept,
                widget=forms.Select({"aria-label": _unnamed_player(at)}),
                error_messages={"required": _("Choose a member.")},
            )
            self.fields[f"away-{at}"] = forms.BooleanField(required=False)
            if self.correcting:
                self.fields[f"removed-{at}"] = forms.BooleanField(required=False)
            if self.grid is None:
                self.fields[f"total-{at}"] = total = _points(required=at in self._kept)
                label = _("Total of player %(number)s") % {"number": at + 1}
                total.widget.attrs["aria-label"] = label

    def _add_adjustments(self) -> None:
        seats: dict[Any, str] = {
            at: shown_name(self.names.get(self.typed.get(f"player-{at}", ""), _unnamed_player(at)))
            for at in range(len(self.base.seats))
        }
        stored = self.base.adjustments
        spare = max(count_of("who", self.typed, MAX_ADJUSTMENTS) - len(stored), SPARE_ADJUSTMENTS)
        self._adjustments = [*stored, *[None] * spare]
        for at in range(len(self._adjustments)):
            self.fields[f"who-{at}"] = forms.TypedChoiceField(
                label=_("Player"),
                choices={"": "", **seats},
                coerce=int,
                empty_value=None,
                required=False,
            )
            self.fields[f"points-{at}"] = _points(label=_("Points"), required=False)
            self.fields[f"why-{at}"] = forms.CharField(
                label=_("Reason"), max_length=REASON_LENGTH, required=False
            )

    def clean(self) -> None:
        data = self.cleaned_data
        if self._too_few:
            self.add_error(
                None, _("A game has at least %(least)s players.") % {"least": MIN_PLAYERS}
            )
        self.sheet.played_on, self.sheet.start_time = data.get("played_on"), data.get("start_time")
        self._read_seats()
        self._read_adjustments()
        if self.grid is not None:
            self.grid.read(stopped=data["stopped"], in_progress=self.in_progress)
            if self.grid.notes:
                self.add_error(None, _("Look at the marked cells."))

    def _read_seats(self) -> None:
        data, seen = self.cleaned_data, set()
        for at, seat in zip(self._kept, self.sheet.seats, strict=True):
            player = data.get(f"player-{at}")
            seat.name = self.names.get(player or "", _unnamed_player(at))
            seat.player_id = forms.UUIDField().to_python(player)
            seat.away, seat.total = data[f"away-{at}"], data.get(f"total-{at}")
            if player and player in seen:
                self.add_error(f"player-{at}", _("They are on the sheet already."))
            seen.add(player)

    def _read_adjustments(self) -> None:
        self.sheet.adjustments = []
        for at, old in enumerate(self._adjustments):
            names = [f"{part}-{at}" for part in ("who", "points", "why")]
            values: list[Any] = [self.cleaned_data.get(name) for name in names]
            missing = [n for n, value in zip(names, values, strict=True) if value in (None, "")]
            if not missing:
                column, points, reason = values
                if column in self._kept:
                    seat, round = self._kept.index(column), old.round if old else None
                    self.sheet.adjustments.append(Adjustment(seat, points, reason, round))
            elif missing != names:
                for name in set(missing) - self.errors.keys():
                    self.add_error(name, _("Give the player, the points and a reason, or none."))

    def seats(self) -> list[dict[str, Any]]:
        parts = [p for p in ("player", "away", "removed", "total") if f"{p}-0" in self.fields]
        return [
            {part: self[f"{part}-{at}"] for part in parts} for at in range(len(self.base.seats))
        ]

    def has_room(self) -> bool:
        return self.correcting and len(self.base.seats) < MAX_PLAYERS

    def has_adjustments(self) -> bool:
        return any(field.value() for fields in self.adjustments() for field in fields)

    def adjustments(self) -> list[list[forms.BoundField]]:
        parts = ("who", "points", "why")
        return [[self[f"{part}-{at}"] for part in parts] for at in range(len(self._adjustments))]

    def rows(self) -> list[dict[str, Any]]:
        assert self.grid is not None
        return [describe_row(self.grid, row) for row in self.grid.rows]

    def blank_row(self) -> dict[str, Any]:
        assert self.grid is not None
        return describe_row(self.grid, ANY_ROW)

    def later_rounds(self) -> LaterRounds:
        return later_rounds(self.base)

    def progress(self) -> dict[str, Any]:
        """What the page shows while the organiser types."""
        self.is_valid()
        grid = self.grid
        assert grid is not None
        return {
            "cells": grid.wrong_cells,
            "notes": grid.notes,
            "hooks": sorted(grid.broken_hooks),
            "running": {row: self._by_column(totals) for row, totals in grid.running.items()},
            "trumps": {row: grid.trump_of(row) for row in grid.rows if grid.with_trump},
            "totals": None if grid.notes else self._by_column(self.sheet.totals()),
        }

    def _by_column(self, by_seat: list[int]) -> list[int | None]:
        found = dict(zip(self._kept, by_seat, strict=True))
        return [found.get(column) for column in range(len(self.base.seats))]
