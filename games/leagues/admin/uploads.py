"""Uploading a file: choose it, see what it holds, say who is who, and confirm."""

import hashlib
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from games.codes import Code
from games.leagues.admin.base import DatePicker
from games.leagues.models import League, Result, Upload
from games.leagues.uploads import check_for_league, rules_for_files, store_in_league
from games.records.import_options import IMPORT_OPTIONS, ImportOption, ReadOptions
from games.records.imports import importer, names
from games.records.imports.reports import describe_problem, describe_report
from games.records.reading import file_too_large
from games.records.sheet import WRITTEN
from games.records.sheets.fitting import scoring_term
from games.sentences import Audience
from players.accounts import player_of
from players.club_admin import ClubScopedAdmin, admin_url, posted
from players.folding import fold
from players.roster import Roster

# The file is read while the organiser waits. `import_games --league` takes larger ones.
MAX_BYTES = 2 * 2**20
SHOWN = 200
MOST_OPTIONS = 20_000
NEW = "+"


class FileForm(forms.Form):
    file = forms.FileField(
        label=gettext_lazy("File"),
        help_text=gettext_lazy("A score sheet as CSV, TSV or XLSX, or exported JSON records."),
    )

    def clean_file(self) -> Any:
        if (file := self.cleaned_data["file"]).size > MAX_BYTES:
            raise ValidationError(str(file_too_large(MAX_BYTES)))
        return file


class OptionsForm(forms.Form):
    def __init__(self, data: Any) -> None:
        super().__init__(data)
        for option in IMPORT_OPTIONS.values():
            if option.in_admin:
                field = self.fields[option.name] = _field_for(option)
                field.widget.attrs["title"] = _(option.help)


def _field_for(option: ImportOption) -> forms.Field:
    label = _(option.label)
    match option.type:
        case "boolean":
            return forms.BooleanField(label=label, required=False)
        case "choice":
            labels = {value: _(text) for value, text in option.choices.items()}
            choices = {"": _("Find out"), **labels}
            return forms.TypedChoiceField(
                label=label, required=False, empty_value=None, choices=choices
            )
        case "date":
            return forms.DateField(label=label, required=False, widget=DatePicker)
        case _:
            return forms.CharField(
                label=label, required=False, empty_value=None, max_length=option.max_length
            )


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
            choices = {"": _("Choose…"), f"={meant}": meant} if meant else {}
            choices |= {NEW: _("A new member")} | {f"={name}": name for name in everyone}
            self.fields[f"name-{hashlib.sha256(key.encode()).hexdigest()[:12]}"] = (
                forms.ChoiceField(
                    label=written[key],
                    choices=choices,
                    initial="" if meant else NEW,
                    required=bool(meant),
                    help_text=_("Looks like %(name)s.") % {"name": meant} if meant else "",
                    error_messages={"required": _("Say who this is.")},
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
            _("Upload games"),
            original=league,
            intro=_(
                "Each game goes to the season of its date, and games that the club has already "
                "are skipped. Nothing is stored before you have seen a preview."
            ),
            submit=_("Preview"),
        )

    def preview(self, request: HttpRequest, league: League, upload_id: UUID) -> HttpResponse:
        if (upload := Upload.objects.filter(id=upload_id, league=league).first()) is None:
            messages.warning(request, _("That upload was imported already, or has expired."))
            return HttpResponseRedirect(admin_url(league, "upload"))
        # The options are in the query string, so the confirming POST reads the file the same way.
        options = OptionsForm(request.GET)
        options.is_valid()
        reading = ReadOptions(rules_for_files(league), **options.cleaned_data)
        outcome = importer.read_file(bytes(upload.content), reading, lambda share: None)
        read_problems = list(outcome.reading.problems)
        check_for_league(outcome, league)
        who = NamesForm(posted(request), outcome, Roster(None, league.club))
        report = describe_report(outcome, Audience.SCREEN, SHOWN)
        # Too many new names do not block the form, because it can match them to members.
        errors = {problem.code for problem in outcome.reading.problems if problem.level == "error"}
        blocked = bool(errors - {Code.TOO_MANY_MEMBERS} or options.errors)
        if who.is_valid() and not blocked:
            renaming = names.rename(outcome.reading.games, who.same())
            outcome.reading.problems = [*read_problems, *renaming]
            user: Any = request.user
            store_in_league(outcome, league, lambda share: None, player_of(user))
            if not outcome.reading.refused:
                count = len(outcome.created)
                what = ngettext(
                    "Imported from %(file)s: %(count)s game.",
                    "Imported from %(file)s: %(count)s games.",
                    count,
                ) % {"file": upload, "count": count}
                self.admin.done(request, league, what)
                upload.delete()
                return HttpResponseRedirect(admin_url(Result, "changelist"))
        # The names form asks about similar names, so they are not listed as problems too.
        problems = [p for p in outcome.reading.problems if p.code != Code.SIMILAR_NAME]
        problems.sort(key=lambda problem: problem.level != "error")
        games = [
            (game, details, _(scoring_term(details["scoring"] or WRITTEN).label))
            for game, details in zip(report["games"], report["details"], strict=True)
        ]
        return self.admin.page(
            request,
            "admin/leagues/preview.html",
            _("Preview of %(file)s") % {"file": upload},
            original=league,
            options=options,
            form=who,
            blocked=blocked,
            report=report,
            new_games=report["games_read"] - report["duplicates"],
            games=games,
            problems=[describe_problem(problem, Audience.SCREEN) for problem in problems[:SHOWN]],
            more_problems=max(0, len(problems) - SHOWN),
        )
