"""The forms of an upload: the file, how to read it, who is who, and what has changed."""

import hashlib
from collections.abc import Mapping, Sequence
from io import BytesIO
from typing import IO, Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.leagues.admin.base import DatePicker
from games.records.import_options import CHANGED, IMPORT_OPTIONS, LAYOUT, ImportOption
from games.records.imports.cast import MatchedBy
from games.records.imports.option_texts import as_stored, read_layout
from games.records.imports.outcome import Action, Caution
from games.records.imports.report_shapes import ImportedGameDetailsJSON, ImportReportJSON
from players.deleted_name import shown_name
from players.folding import fold

SHOWN = 200
MOST_OPTIONS = 20_000
NEW = "+"


class FileForm(forms.Form):
    file = forms.FileField(
        label=gettext_lazy("File"),
        required=False,
        help_text=gettext_lazy("A spreadsheet or CSV file of up to 10 MB, or exported records."),
    )
    text = forms.CharField(
        label=gettext_lazy("Or paste cells"),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 6, "class": "vLargeTextField", "wrap": "off"}),
        help_text=gettext_lazy("Copy them from a spreadsheet, with their headings."),
    )

    def clean(self) -> None:
        given = self.cleaned_data
        if not self.errors and bool(given["file"]) == bool(given["text"].strip()):
            raise ValidationError(_("Either choose a file, or paste cells."))

    def content(self) -> tuple[IO[bytes], int, str]:
        """With its size and its name."""
        if file := self.cleaned_data["file"]:
            return file, file.size, file.name
        text = self.cleaned_data["text"].encode(errors="replace")
        return BytesIO(text), len(text), ""


class OptionsForm(forms.Form):
    """How to read the file. It has a `layout` too, which is JSON and has no box of its own."""

    def __init__(self, data: Any, stored: Mapping[str, Any]) -> None:
        super().__init__(data, initial=dict(stored))
        self._stored = stored
        for option in IMPORT_OPTIONS.values():
            if option.in_admin:
                field = self.fields[option.name] = _field_for(option)
                field.widget.attrs["title"] = _(option.help)

    def clean(self) -> None:
        if text := self.data.get(LAYOUT.name):
            self.cleaned_data[LAYOUT.name] = read_layout(text)

    def options(self) -> dict[str, Any]:
        """The job's options, with these in place. An empty `layout` drops a given one."""
        replaced = {*self.fields, *({LAYOUT.name} & set(self.data))}
        kept = {name: value for name, value in self._stored.items() if name not in replaced}
        given = {name: value for name, value in self.cleaned_data.items() if value}
        # Another reading may number the games differently.
        kept.pop("choices", None)
        return kept | as_stored(given)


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
    """A question for each name that is not a member's own. A near match must be answered."""

    def __init__(self, data: Any, report: ImportReportJSON) -> None:
        super().__init__(data)
        new, matched = report["new_names"][:SHOWN], report["matched_names"][:SHOWN]
        self._members = report["known_names"]
        self._lists_all = (len(new) + len(matched)) * len(self._members) <= MOST_OPTIONS
        for each in new:
            meant = each["suggestion"]
            hint = _("Looks like %(name)s.") % {"name": meant} if meant else ""
            self._ask(each["name"], meant, "" if meant else NEW, hint)
        hints = {
            MatchedBy.REMEMBERED.value: _("Remembered from an earlier upload."),
            MatchedBy.GAMES.value: _("Recognised from their stored games."),
        }
        for match in matched:
            player = match["player"]
            self._ask(match["name"], player, f"={player}", hints.get(match["source"], ""))

    def _ask(self, name: str, meant: str | None, initial: str, hint: str) -> None:
        choices = {} if initial else {"": _("Choose…")}
        choices |= {f"={meant}": meant} if meant else {}
        if fold(name) not in map(fold, self._members):
            choices[NEW] = _("A new member")
        for member in self._members:
            if self._lists_all or fold(member) == fold(name):
                choices[f"={member}"] = shown_name(member)
        self.fields[f"name-{hashlib.sha256(fold(name).encode()).hexdigest()[:12]}"] = (
            forms.ChoiceField(
                label=name,
                choices=choices,
                initial=initial,
                required=not initial,
                help_text=hint,
                error_messages={"required": _("Say who this is.")},
            )
        )

    def same(self) -> dict[str, str]:
        """The answers that differ from what the preview took."""
        return {
            str(self[name].label): str(self[name].label) if value == NEW else value[1:]
            for name, value in self.cleaned_data.items()
            if value and value != self.fields[name].initial
        }


class ChangesForm(forms.Form):
    """What to do with each changed game."""

    def __init__(self, data: Any, changed: Sequence[ImportedGameDetailsJSON]) -> None:
        super().__init__(data, prefix="game")
        for details in changed:
            labels = {
                action.value: _(CHANGED.choices[action])
                for action in (Action.CORRECT, Action.LEAVE, Action.ADD)
                if action != Action.CORRECT or details["caution"] != Caution.LOCKED
            }
            field = forms.ChoiceField(choices=labels, initial=details["action"], required=False)
            field.widget.attrs["aria-label"] = _("What to do")
            self.fields[str(details["index"])] = field

    def choices(self) -> dict[str, str]:
        return {
            index: action
            for index, action in self.cleaned_data.items()
            if action and action != self.fields[index].initial
        }
