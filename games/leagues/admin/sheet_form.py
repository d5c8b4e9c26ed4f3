"""The form for one sheet: its players and details, and its grid of rounds or its totals."""

from copy import deepcopy
from typing import Any
from uuid import uuid4

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.leagues.admin.base import DatePicker
from games.leagues.admin.grid import STOPPED_LABEL, Grid, cells_of
from games.leagues.admin.grid_rows import ANY_ROW, LaterRounds, describe_row, later_rounds
from games.models.paper import REASON_LENGTH
from games.records.sheet import MAX_POINTS, WRITTEN, Adjustment, Sheet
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
    reason = forms.CharField(
        label=gettext_lazy("Reason for the correction"), max_length=REASON_LENGTH
    )

    def __init__(self, data: Any, club: Club, base: Sheet, revision: int | None = None) -> None:
        """`revision` is that of the stored game, for a correction."""
        self.base, self.sheet = base, deepcopy(base)
        self.in_progress = data is not None and "check" in data
        cells = cells_of(base)
        initial = {
            **{name: getattr(base, name) for name in ("played_on", "start_time")},
            "stopped": bool(base.ending),
            "with_scores": base.rules.scoring == WRITTEN,
            "revision": revision,
        }
        super().__init__(data, initial=initial)
        for unused in ["revision", "reason"] if revision is None else ["game_id"]:
            del self.fields[unused]
        self.typed: dict[str, str] = cells if data is None else data.dict()
        self.grid = Grid(base, self.typed) if base.hand_sizes else None
        self._add_seats(club)
        self._add_adjustments()

    def _add_seats(self, club: Club) -> None:
        seated = {seat.player_id for seat in self.base.seats}
        self.names = {
            str(player): name
            for player, name, role in club.memberships.values_list("player", "name", "role")
            if role != Role.FORMER or player in seated
        }
        for at, seat in enumerate(self.base.seats):
            self.fields[f"player-{at}"] = forms.ChoiceField(
                choices={"": _unnamed_player(at), **self.names},
                initial=seat.player_id,
                widget=forms.Select({"aria-label": _unnamed_player(at)}),
                error_messages={"required": _("Choose a member.")},
            )
            self.fields[f"away-{at}"] = forms.BooleanField(required=False, initial=seat.away)
            if self.grid is None:
                self.fields[f"total-{at}"] = total = _points(initial=seat.total)
                label = _("Total of player %(number)s") % {"number": at + 1}
                total.widget.attrs["aria-label"] = label

    def _add_adjustments(self) -> None:
        seats: dict[Any, str] = {
            at: seat.name or _unnamed_player(at) for at, seat in enumerate(self.base.seats)
        }
        self._adjustments = [*self.base.adjustments, *[None] * SPARE_ADJUSTMENTS]
        for at, old in enumerate(self._adjustments):
            self.fields[f"who-{at}"] = forms.TypedChoiceField(
                label=_("Player"),
                choices={"": "", **seats},
                coerce=int,
                empty_value=None,
                required=False,
                initial=old and old.seat,
            )
            self.fields[f"points-{at}"] = _points(
                label=_("Points"), required=False, initial=old and old.points
            )
            self.fields[f"why-{at}"] = forms.CharField(
                label=_("Reason"),
                max_length=REASON_LENGTH,
                required=False,
                initial=old and old.reason,
            )

    def clean(self) -> None:
        data = self.cleaned_data
        if self.grid is not None:
            self.sheet = self.grid.sheet
        self.sheet.played_on, self.sheet.start_time = data.get("played_on"), data.get("start_time")
        self._read_seats()
        self._read_adjustments()
        if self.grid is not None:
            self.grid.read(stopped=data["stopped"], in_progress=self.in_progress)
            if self.grid.notes:
                self.add_error(None, _("Look at the marked cells."))

    def _read_seats(self) -> None:
        data, seen = self.cleaned_data, set()
        for at, seat in enumerate(self.sheet.seats):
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
                seat, points, reason = values
                self.sheet.adjustments.append(
                    Adjustment(seat, points, reason, old.round if old else None)
                )
            elif missing != names:
                for name in set(missing) - self.errors.keys():
                    self.add_error(name, _("Give the player, the points and a reason, or none."))

    def seats(self) -> list[dict[str, Any]]:
        parts = ("player", "away") if self.grid else ("player", "away", "total")
        return [
            {part: self[f"{part}-{at}"] for part in parts} for at in range(len(self.base.seats))
        ]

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
            "running": grid.running,
            "trumps": {row: grid.trump_of(row) for row in grid.rows if grid.with_trump},
            "totals": None if grid.notes else self.sheet.totals(),
        }
