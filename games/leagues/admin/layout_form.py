"""A worksheet of an upload as a form: its cells, with a choice of role for each row and column."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from games.records.sheets.layout import MAX_STEP, PER_PLAYER, Direction, Holds, LineRole, Role
from games.records.sheets.layout_json import LayoutTableJSON
from games.records.sheets.layout_report import PreviewCellJSON, PreviewSheetJSON
from games.records.sheets.problems import column_name
from players.folding import NAME_LENGTH

_ROLES = {
    Role.IGNORE: gettext_lazy("Left out"),
    Role.FINAL: gettext_lazy("Final total"),
    Role.ROUND_SCORE: gettext_lazy("Round's points"),
    Role.RUNNING: gettext_lazy("Running total"),
    Role.BID: gettext_lazy("Bid"),
    Role.TRICKS: gettext_lazy("Tricks"),
    Role.MADE: gettext_lazy("Made or missed"),
    Role.PLAYER: pgettext_lazy("what a column holds", "Player's name"),
    Role.DATE: gettext_lazy("Date"),
    Role.TIME: gettext_lazy("Time"),
    Role.GAME: gettext_lazy("Game number"),
    Role.TABLE: gettext_lazy("Table number"),
    Role.ROUND: gettext_lazy("Round number"),
    Role.CARDS: gettext_lazy("Cards dealt"),
    Role.DEALER: gettext_lazy("Dealer"),
    Role.TRUMP: gettext_lazy("Trump"),
    Role.SEAT: gettext_lazy("Seat"),
    Role.REASON: gettext_lazy("Reason for a penalty"),
}
_LINE_ROLES = {
    LineRole.RESULT: pgettext_lazy("what a row holds", "Results"),
    LineRole.FIRST_ROUND: gettext_lazy("A new game's first round"),
    LineRole.TOTALS: gettext_lazy("Final totals"),
    LineRole.ADJUSTMENT: gettext_lazy("A penalty or a bonus"),
    LineRole.SKIP: gettext_lazy("Left out"),
}
_HOLDS = {
    Holds.ROUNDS: gettext_lazy("Rounds of a game"),
    Holds.GAMES: gettext_lazy("Whole games"),
    Holds.NOTHING: gettext_lazy("Nothing to import"),
}
_DIRECTIONS = {
    Direction.DOWN: gettext_lazy("Downwards"),
    Direction.ACROSS: gettext_lazy("To the right"),
}
_LINES = ("names_at", "headings_at", "step")


class GridRow(NamedTuple):
    line: int
    above: list[list[forms.BoundField]]
    """By column: the choices of the tables that begin here."""
    choices: list[forms.BoundField]
    cells: list[PreviewCellJSON]


class SheetForm(forms.Form):
    def __init__(
        self, data: Any, number: int, sheet: PreviewSheetJSON, tables: list[LayoutTableJSON]
    ) -> None:
        super().__init__(data, prefix=f"sheet{number}")
        self.sheet = sheet
        self.tables = {
            at: table for at, table in enumerate(tables) if table["sheet"] == sheet["sheet"]
        }
        self.width = max((len(row["cells"]) for row in sheet["rows"]), default=0)
        self._of_rows: dict[int, list[str]] = {}
        self._of_columns: dict[tuple[int, int], list[str]] = {}
        """By the row above which they stand, and by column."""
        self._settings: list[list[str]] = []
        for at, table in self.tables.items():
            if (top := self._first_row_shown(table)) is not None:
                self._add_settings(at, table)
                self._add_roles(at, table, top)

    def _first_row_shown(self, table: LayoutTableJSON) -> int | None:
        first, last = table["first_field"], table["last_field"]
        if table["direction"] == Direction.DOWN:
            first, last = table["names_at"] or table["headings_at"] or table["first"], table["last"]
        lines = (row["line"] for row in self.sheet["rows"])
        return next((line for line in lines if first <= line <= (last or line)), None)

    def _choice(self, name: str, label: str, choices: Mapping[Any, Any], initial: str) -> str:
        field = self.fields[name] = forms.ChoiceField(
            label=label, choices=dict(choices), initial=initial
        )
        field.widget.attrs["aria-label"] = label
        return name

    def _add_settings(self, at: int, table: LayoutTableJSON) -> None:
        down = table["direction"] == Direction.DOWN
        holds = _("The rows are") if down else _("The columns are")
        names = [
            self._choice(f"{at}-holds", holds, _HOLDS, table["holds"]),
            self._choice(
                f"{at}-direction", _("They follow each other"), _DIRECTIONS, table["direction"]
            ),
        ]
        labels = (
            (_("Names above the headings in row"), _("Headings in row"), _("Rows for each round"))
            if down
            else (
                _("Names before the headings in column"),
                _("Headings in column"),
                _("Columns for each round"),
            )
        )
        given: Mapping[str, Any] = table
        for key, label in zip(_LINES, labels, strict=True):
            most = MAX_STEP if key == "step" else 1_000_000
            names.append(f"{at}-{key}")
            self.fields[names[-1]] = forms.IntegerField(
                label=label, initial=given[key], required=False, min_value=1, max_value=most
            )
        self._settings.append(names)

    def _add_roles(self, at: int, table: LayoutTableJSON, top: int) -> None:
        down = table["direction"] == Direction.DOWN
        rows = {row["line"] for row in self.sheet["rows"]}
        by_player = any(field["role"] == Role.PLAYER for field in table["fields"])
        for index, field in enumerate(table["fields"]):
            if not (field["at"] <= self.width if down else field["at"] in rows):
                continue
            title = _title(field["at"], is_column=down)
            undecided = {} if field["role"] in _ROLES else {field["role"]: _("Points")}
            names = [
                self._choice(f"{at}-role{index}", title, {**undecided, **_ROLES}, field["role"])
            ]
            if not by_player:
                names.append(f"{at}-player{index}")
                words = {"aria-label": _("%(place)s: whose") % {"place": title}}
                self.fields[names[-1]] = forms.CharField(
                    initial=field["player"],
                    required=False,
                    max_length=NAME_LENGTH,
                    widget=forms.TextInput({**words, "placeholder": _("Whose")}),
                )
            self._place(names, field["at"], top, is_column=down)
        for line in self.sheet["lines"]:
            if line["table"] == at:
                role = line["role"] if line["role"] in _LINE_ROLES else LineRole.SKIP.value
                title = _title(line["at"], is_column=not down)
                name = self._choice(f"{at}-line{line['at']}", title, _LINE_ROLES, role)
                self._place([name], line["at"], top, is_column=not down)

    def _place(self, names: list[str], at: int, top: int, *, is_column: bool) -> None:
        if is_column:
            self._of_columns.setdefault((top, at), []).extend(names)
        else:
            self._of_rows.setdefault(at, []).extend(names)

    def was_sent(self) -> bool:
        return any(self.add_prefix(name) in self.data for name in self.fields)

    def settings(self) -> list[list[forms.BoundField]]:
        return [[self[name] for name in names] for names in self._settings]

    def letters(self) -> list[str]:
        return [column_name(column) for column in range(self.width)]

    def rows(self) -> Iterator[GridRow]:
        for row in self.sheet["rows"]:
            line = row["line"]
            above = [self._of_columns.get((line, at), []) for at in range(1, self.width + 1)]
            yield GridRow(
                line,
                [[self[name] for name in names] for names in above] if any(above) else [],
                [self[name] for name in self._of_rows.get(line, [])],
                row["cells"],
            )

    def changed_tables(self, least: int) -> list[Mapping[str, Any]]:
        """As far down as one was changed, and `least` in any case. Later ones follow suit."""
        changed = {int(name.partition("-")[0]) for name in self.changed_data}
        for at in changed:
            if f"{at}-direction" in self.changed_data:
                # Another direction makes other tables.
                return [
                    {
                        "sheet": self.sheet["sheet"],
                        "direction": self.cleaned_data[f"{at}-direction"],
                    }
                ]
        return [
            self._changed(at, table) if at in changed else table
            for count, (at, table) in enumerate(self.tables.items())
            if count < least or at <= max(changed, default=-1)
        ]

    def _changed(self, at: int, table: LayoutTableJSON) -> Mapping[str, Any]:
        own = {
            n.partition("-")[2]: v for n, v in self.cleaned_data.items() if n.startswith(f"{at}-")
        }
        holds = own["holds"] if f"{at}-holds" in self.changed_data else None
        fields = []
        for index, field in enumerate(table["fields"]):
            role, player = (
                own.get(f"role{index}", field["role"]),
                own.get(f"player{index}", field["player"]),
            )
            if role in PER_PLAYER:
                player = player or (
                    field["above"] or field["heading"] if f"player{index}" in own else None
                )
            fields.append(
                {
                    **field,
                    "role": role,
                    "player": player or None if role in {*PER_PLAYER, Role.IGNORE} else None,
                }
            )
        is_unread = all(field["role"] == Role.IGNORE for field in fields)
        if any(f"{at}-{key}" in self.changed_data for key in _LINES) or (is_unread and holds):
            # The fields are proposed again, for the lines that are given.
            kept = {
                key: value
                for key, value in table.items()
                if key in ("sheet", "direction", "last", "first_field", "last_field")
            }
            return {**kept, "holds": holds, **{key: own[key] for key in _LINES}}
        lines = {line["at"]: line for line in table["lines"]}
        for line in self.sheet["lines"]:
            if f"{at}-line{line['at']}" in self.changed_data:
                lines[line["at"]] = {
                    "at": line["at"],
                    "role": own[f"line{line['at']}"],
                    "text": line["text"],
                }
        if table["holds"] != Holds.NOTHING or is_unread:
            holds = own["holds"]
        chosen = {"holds": holds, "fields": fields, "lines": list(lines.values())}
        return {**table, **chosen, "tentative": False}


def _title(at: int, *, is_column: bool) -> str:
    if is_column:
        return _("Column %(column)s") % {"column": column_name(at - 1)}
    return _("Row %(row)s") % {"row": at}
