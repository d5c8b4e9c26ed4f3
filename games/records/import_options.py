"""The options of an import. The API's fields, the flags and the admin's form are made from them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from datetime import date
from typing import Any, Literal, Self

from games.records.sheet import Flag
from games.records.sheets.layout import Layout
from games.records.sheets.layout_json import parse_layout
from games.sentences import Audience, Sentence, Term, gettext_noop


@dataclass(frozen=True)
class _Setting(Term):
    """An option with a value: `date_order=dmy`, `--date-order dmy` or “Date order: Day first”."""

    value: str = ""
    value_label: Sentence | str = ""

    def wording(self, audience: Audience) -> Sentence | str:
        if audience is Audience.SCREEN:
            label = Sentence(self.label)
            return Sentence("“%(label)s: %(value)s”", label=label, value=self.value_label)
        separator = " " if audience is Audience.COMMAND else "="
        return f"{super().wording(audience)}{separator}{self.value}"


@dataclass(frozen=True)
class ImportOption:
    name: str
    type: Literal[
        "boolean", "choice", "date", "text", "rules", "layout", "name_pairs", "game_choices"
    ]
    label: str
    help: str
    choices: Mapping[str, str] = field(default_factory=dict)
    """The label of each value."""
    max_length: int | None = None
    in_admin: bool = True
    """False where the admin has another way: the league's rules, and its questions about names."""
    needs_database: bool = False

    @property
    def term(self) -> Term:
        """For a sentence that mentions the option."""
        return Term(self.name, self.label, is_flag=True)

    def set_to(self, value: str) -> Term:
        """For a sentence that advises a value."""
        value_label = Sentence(self.choices[value]) if self.choices else value
        return _Setting(self.name, self.label, is_flag=True, value=value, value_label=value_label)


def _option(type: str, label: str, help: str, **details: Any) -> dict[str, Any]:
    """A field's metadata: its `ImportOption`, but for the name."""
    return {"type": type, "label": label, "help": help, **details}


@dataclass(frozen=True)
class ReadOptions:
    """How to read one file. A new option is one field here."""

    rules: Mapping[str, Any] = field(
        default_factory=dict,
        metadata=_option(
            "rules",
            gettext_noop("Rules"),
            gettext_noop("Rule options as JSON, for unscored sheets."),
            in_admin=False,
        ),
    )
    scoring: str | None = field(
        default=None,
        metadata=_option(
            "text",
            gettext_noop("Scoring"),
            gettext_noop("The scoring method. Short for the rule option of that name."),
            in_admin=False,
        ),
    )
    date_order: Literal["dmy", "mdy", "ymd"] | None = field(
        default=None,
        metadata=_option(
            "choice",
            gettext_noop("Date order"),
            gettext_noop("How to read dates such as 03/04/2026."),
            choices={
                "dmy": gettext_noop("Day first"),
                "mdy": gettext_noop("Month first"),
                "ymd": gettext_noop("Year first"),
            },
        ),
    )
    played_on: date | None = field(
        default=None,
        metadata=_option(
            "date",
            gettext_noop("Date if none is written"),
            gettext_noop("For games without a date."),
        ),
    )
    scores: Literal["round", "running"] | None = field(
        default=None,
        metadata=_option(
            "choice",
            gettext_noop("Scores"),
            gettext_noop("What a score column holds."),
            choices={
                "round": gettext_noop("Scores per round"),
                "running": gettext_noop("Running totals"),
            },
        ),
    )
    encoding: str | None = field(
        default=None,
        metadata=_option(
            "text",
            gettext_noop("Encoding"),
            gettext_noop("The encoding of a text file, such as cp1250, if it is guessed wrongly."),
            max_length=40,
        ),
    )
    accept_impossible: bool = field(
        default=False,
        metadata=_option(
            "boolean",
            gettext_noop("Keep impossible rounds"),
            gettext_noop("Keep rounds that cannot have happened, and flag them."),
        ),
    )
    same: Mapping[str, str] = field(
        default_factory=dict,
        metadata=_option(
            "name_pairs",
            gettext_noop("Names to merge"),
            gettext_noop("`written=meant` merges two names. Repeat it for more."),
            in_admin=False,
        ),
    )
    layout: Layout | None = field(
        default=None,
        metadata=_option(
            "layout",
            gettext_noop("Layout"),
            gettext_noop("Where the games are, as JSON in the form of a report's `layout`."),
            in_admin=False,
        ),
    )
    changed: Literal["leave", "correct", "add"] | None = field(
        default=None,
        metadata=_option(
            "choice",
            gettext_noop("Changed games"),
            gettext_noop(
                "What to do with a game that has changed since an earlier import: leave the stored "
                "one, which is the default, correct it, or add a second."
            ),
            choices={
                "leave": gettext_noop("Leave the stored game"),
                "correct": gettext_noop("Correct the stored game"),
                "add": gettext_noop("Add as a new game"),
            },
            in_admin=False,
            needs_database=True,
        ),
    )
    choices: Mapping[str, str] = field(
        default_factory=dict,
        metadata=_option(
            "game_choices",
            gettext_noop("Choices by game"),
            gettext_noop(
                "`3=correct`, `leave` or `add` decides for the changed game of that index. "
                "Repeat it for more."
            ),
            in_admin=False,
            needs_database=True,
        ),
    )
    ignore_memory: bool = field(
        default=False,
        metadata=_option(
            "boolean",
            gettext_noop("Ignore what is remembered"),
            gettext_noop("Use no layout, answer or name from earlier imports."),
            needs_database=True,
        ),
    )

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        """From the options of a queued upload, in which dates and layouts are JSON."""
        values = dict(stored)
        for name, value in stored.items():
            if IMPORT_OPTIONS[name].type == "date":
                values[name] = date.fromisoformat(value)
            elif IMPORT_OPTIONS[name].type == "layout":
                values[name] = parse_layout(value)
        return cls(**values)

    @property
    def rule_options(self) -> Mapping[str, Any]:
        """Options as for a new game. They compute the scores that are not written."""
        return {**self.rules, "scoring": self.scoring} if self.scoring else self.rules

    @property
    def accepted_flags(self) -> set[Flag]:
        """A fault with one of these flags is a warning. Any other is an error."""
        return {Flag.HOOK_BROKEN, Flag.IMPOSSIBLE} if self.accept_impossible else {Flag.HOOK_BROKEN}


IMPORT_OPTIONS = {
    each.name: ImportOption(each.name, **each.metadata) for each in fields(ReadOptions)
}

DATE_ORDER = IMPORT_OPTIONS["date_order"]
PLAYED_ON = IMPORT_OPTIONS["played_on"]
SCORES = IMPORT_OPTIONS["scores"]
ENCODING = IMPORT_OPTIONS["encoding"]
ACCEPT_IMPOSSIBLE = IMPORT_OPTIONS["accept_impossible"]
SAME = IMPORT_OPTIONS["same"]
LAYOUT = IMPORT_OPTIONS["layout"]
CHANGED = IMPORT_OPTIONS["changed"]
CHOICES = IMPORT_OPTIONS["choices"]
