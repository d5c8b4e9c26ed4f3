"""Uploading a file: choose it, see what it holds, say who is who, and confirm."""

import hashlib
import re
from dataclasses import dataclass, replace
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.defaultfilters import pluralize

from games.leagues.admin.base import DatePicker
from games.leagues.models import League, Result, Upload
from games.leagues.uploads import check_for_league, rules_for_files, store_in_league
from games.records.imports import importer, names
from games.records.reading import Problem, ReadOptions
from players.club_admin import ClubScopedAdmin, admin_url, posted
from players.folding import fold
from players.roster import Roster

# The file is read while the organiser waits. `import_games --league` takes larger ones.
MAX_BYTES = 2 * 2**20
SHOWN = 200
MOST_OPTIONS = 20_000
NEW = "+"

_OWN_WORDS = {
    "stored_differently": "This game is stored already, in another form, and stays as it is. "
    "Correct it under Results, or void it there and discard its sheet to upload it again.",
    "similar_game": "A game of these players on this date is stored with other totals. "
    "If this one corrects it, void the other.",
    "duplicate_name": "Two players of this game would be one member. Check the names below.",
}


class FileForm(forms.Form):
    file = forms.FileField(help_text="A score sheet as CSV, TSV or XLSX, or exported JSON records.")

    def clean_file(self) -> Any:
        if (file := self.cleaned_data["file"]).size > MAX_BYTES:
            raise ValidationError(f"The file is larger than {MAX_BYTES // 2**20} MB. Split it.")
        return file


class OptionsForm(forms.Form):
    date_order = forms.TypedChoiceField(
        required=False,
        empty_value=None,
        choices={"": "Find out", "dmy": "Day first", "mdy": "Month first", "ymd": "Year first"},
    )
    played_on = forms.DateField(label="Date if none is written", required=False, widget=DatePicker)
    scores = forms.TypedChoiceField(
        required=False,
        empty_value=None,
        choices={"": "Find out", "round": "Scores per round", "running": "Running totals"},
    )
    encoding = forms.CharField(required=False, max_length=40, empty_value=None)
    accept_impossible = forms.BooleanField(label="Keep impossible rounds", required=False)

    def in_own_words(self, problem: Problem) -> Problem:
        """The readers name the command's flags, which here are fields."""

        def field(flag: re.Match[str]) -> str:
            if (name := flag[1].replace("-", "_")) not in self.fields:
                return flag[0]
            choice = dict(getattr(self.fields[name], "choices", ())).get(flag[2] or "?")
            words = f"\u201c{self[name].label}{f': {choice}' if choice else ''}\u201d"
            return words if choice or not flag[2] else f"{words} {flag[2]}"

        message = _OWN_WORDS.get(problem.code, problem.message)
        return replace(problem, message=re.sub(r"--([a-z-]+)(?: ([a-z]+))?", field, message))


class NamesForm(forms.Form):
    """A question for each name that the club does not know. A near match must be answered."""

    def __init__(self, data: Any, outcome: importer.Outcome, roster: Roster) -> None:
        super().__init__(data)
        games, members = list(outcome.new_games().values()), sorted(roster.names.values(), key=fold)
        written = {
            fold(seat.name): seat.name
            for game in reversed(games)
            for number, seat in enumerate(game.sheet.seats)
            if number not in game.bots and roster.find(seat.name) is None
        }
        similar = {fold(name): meant for name, meant, _ in names.similar_names(games, members)}
        everyone = members if len(written) * len(members) <= MOST_OPTIONS else []
        self.new_count = len(written)
        for key in sorted(written, key=lambda key: (key not in similar, key))[:SHOWN]:
            meant = similar.get(key)
            choices = {"": "Choose\u2026", f"={meant}": f"{meant}"} if meant else {}
            choices |= {NEW: "A new member"} | {f"={name}": name for name in everyone}
            self.fields[f"name-{hashlib.sha256(key.encode()).hexdigest()[:12]}"] = (
                forms.ChoiceField(
                    label=written[key],
                    choices=choices,
                    initial="" if meant else NEW,
                    required=bool(meant),
                    help_text=f"Looks like {meant}." if meant else "",
                    error_messages={"required": "Say who this is."},
                )
            )

    def same(self) -> dict[str, str]:
        chosen = {str(self[name].label): value for name, value in self.cleaned_data.items()}
        return {written: value[1:] for written, value in chosen.items() if value.startswith("=")}


@dataclass
class UploadPages:
    admin: ClubScopedAdmin

    def choose_file(self, request: HttpRequest, league: League) -> HttpResponse:
        def keep(data: dict[str, Any]) -> str:
            file = data["file"]
            upload = league.uploads.create(name=file.name[:255], content=file.read())
            return admin_url(league, "preview", upload.id)

        return self.admin.form_page(
            request,
            FileForm(posted(request), request.FILES or None),
            keep,
            "Upload games",
            original=league,
            intro="Each game goes to the season of its date, and games that the club has already "
            "are skipped. Nothing is stored before you have seen a preview.",
            submit="Preview",
        )

    def preview(self, request: HttpRequest, league: League, upload_id: UUID) -> HttpResponse:
        if (upload := Upload.objects.filter(id=upload_id, league=league).first()) is None:
            messages.warning(request, "That upload was imported already, or has expired.")
            return HttpResponseRedirect(admin_url(league, "upload"))
        # The options are in the address, so a confirmation stores just what its page showed.
        options = OptionsForm(request.GET)
        options.is_valid()
        reading = ReadOptions(rules_for_files(league), **options.cleaned_data)
        outcome = importer.read_file(bytes(upload.content), reading, {}, lambda share: None)
        read_problems = list(outcome.reading.problems)
        check_for_league(outcome, league)
        who = NamesForm(posted(request), outcome, Roster(None, league.club))
        report = importer.report(outcome, SHOWN)
        blocked = outcome.reading.refused or bool(options.errors)
        if who.is_valid() and not blocked:
            renaming = names.rename(outcome.reading.games, who.same())
            outcome.reading.problems = [*read_problems, *renaming]
            store_in_league(outcome, league, lambda share: None)
            if not outcome.reading.refused:
                count = len(outcome.created)
                what = f"Imported from {upload}: {count} game{pluralize(count)}."
                self.admin.done(request, league, what)
                upload.delete()
                return HttpResponseRedirect(admin_url(Result, "changelist"))
        problems = [p for p in outcome.reading.problems if p.code != "similar_name"]
        problems.sort(key=lambda problem: problem.level != "error")
        return self.admin.page(
            request,
            "admin/leagues/preview.html",
            f"Preview of {upload}",
            original=league,
            options=options,
            form=who,
            blocked=blocked,
            report=report,
            new_games=report["games_read"] - report["duplicates"],
            games=list(zip(report["games"], report["details"], strict=True)),
            problems=list(map(options.in_own_words, problems[:SHOWN])),
            more_problems=max(0, len(problems) - SHOWN),
        )
