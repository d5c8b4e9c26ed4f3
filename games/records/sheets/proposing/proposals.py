"""A layout that is proposed for one table, with how well it fits."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import TypeAlias

from games.codes import Code
from games.records.sheets.dates import is_date
from games.records.sheets.grid import Row
from games.records.sheets.layout import Field, Holds, Role, TableLayout
from games.records.sheets.layout_json import TEXT_LENGTH
from games.records.sheets.numbers import is_number
from games.records.sheets.problems import Problems, excerpt
from games.records.sheets.proposing.frames import Frame
from games.records.sheets.views import View, width_of
from games.sentences import Sentence, gettext_noop

Roles: TypeAlias = Mapping[int, tuple[Role, str | None]]
"""By column: what it holds, and whose it is."""

_UNKNOWN_COLUMN = gettext_noop('The column "%(heading)s" is not known.')


class Fit(IntEnum):
    NONE = 0
    POSSIBLE = 1
    """Names stand over numbers, and nothing tells what those are."""
    LIKELY = 2
    """Headings, dates or the pattern of the scores say so."""
    PROVEN = 3
    """The arithmetic works out."""


@dataclass
class Proposal:
    layout: TableLayout
    fit: Fit
    problems: Problems = field(default_factory=Problems)
    """Reported only if this proposal is taken."""
    rivals: list[TableLayout] = field(default_factory=list)
    """They fit as well. The file is refused if one of them gives other games."""
    runners_up: list[TableLayout] = field(default_factory=list)
    """They fit less well, and get a warning."""
    is_complete: bool = False
    """Known headings account for all that a game needs."""
    is_evident: bool = True
    """False for what may as well be a list beside the games, such as a budget."""
    scores: list[int] = field(default_factory=list)
    """Some of its points, if nothing else is written."""


def fields_of(frame: Frame, roles: Roles, view: View | None = None) -> tuple[Field, ...]:
    """A field for each column that is in use. `view` has the frame's rows, unfolded."""
    rows, view = (view.rows, view) if view else (frame.rows, frame.view)
    header = view.joined([frame.header], split=False)
    return tuple(
        replace(
            found := view.field_at(column, *roles.get(column, (Role.IGNORE, None))),
            heading=heading_text(frame.header.cell(found.at - view.first_field)),
            tentative=found.role is Role.IGNORE,
            above=frame.names and heading_text(frame.names.cell(found.at - view.first_field)),
        )
        for column in range(max(width_of([header, *rows]), max(roles, default=-1) + 1))
        if column in roles or header.cell(column) or any(row.cell(column) for row in rows)
    )


def heading_text(text: str) -> str:
    """Short and plain enough to be stored."""
    return "".join(sign if sign.isprintable() else " " for sign in text[:TEXT_LENGTH]).strip()


def unread(frame: Frame, roles: Roles | None = None) -> Proposal:
    """A table of which nothing is known. Its fields are there for a person to fill in."""
    return Proposal(frame.layout(Holds.NOTHING, fields_of(frame, roles or {})), Fit.NONE)


def skip_column(frame: Frame, column: int, problems: Problems, why: str = _UNKNOWN_COLUMN) -> None:
    """Warns if numbers are left out. A column of text cannot change a result.

    `why` is the template of a sentence about the column's `heading`.
    """
    if has_numbers(frame.rows, column):
        heading = excerpt(frame.header.cell(column))
        reason = (
            Sentence(why, heading=heading) if heading else Sentence("This column has no heading.")
        )
        message = reason.then(Sentence("It was left out."))
        problems.warn(Code.SKIPPED_COLUMN, message, frame.view.place(frame.header.line, column))


def has_numbers(rows: list[Row], column: int) -> bool:
    return any(is_number(row.cell(column)) or is_date(row.cell(column)) for row in rows)
