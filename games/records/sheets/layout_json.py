"""A layout as JSON, as it is reported, given and remembered."""

from dataclasses import asdict, fields
from enum import StrEnum
from typing import Annotated, Any, TypedDict, TypeVar, cast

from games.records.imports.json_values import Value
from games.records.sheets.layout import (
    MAX_FIELDS,
    MAX_PARTS,
    MAX_STEP,
    Direction,
    Field,
    FixedLine,
    Holds,
    Layout,
    LineRole,
    Role,
    TableLayout,
)
from games.sentences import gettext_noop
from games.shapes import known

MAX_TABLES = 100
TEXT_LENGTH = 100
_LAST_LINE = 2_000_000
Choice = TypeVar("Choice", bound=StrEnum)


class LayoutFieldJSON(TypedDict):
    at: Annotated[int, "The column's number, or the row's in a table that runs across. From 1."]
    role: Annotated[str, known(Role)]
    player: Annotated[str | None, "Whose bids, tricks or points these are, if no field says so."]
    offset: Annotated[int, "Which of a round's `step` lines it is on, from 0."]
    part: Annotated[int | None, "Which number of a cell such as `2/2=15` it is, from 0."]
    heading: Annotated[str | None, "Finds the field again in a file that has changed."]
    above: Annotated[str | None, "Likewise: its cell in the line of names."]
    tentative: Annotated[bool, "Nobody chose `ignore`, so it is looked at again in a later file."]


class LayoutLineJSON(TypedDict):
    at: int
    role: Annotated[str, known(LineRole)]
    text: Annotated[str | None, "Finds the line again in a file that has changed."]


class LayoutTableJSON(TypedDict):
    """A line is a row and a field is a column. In a table that runs across, they are swapped."""

    sheet: Annotated[str | None, "The worksheet. Null in a text file."]
    direction: Annotated[str, known(Direction)]
    holds: Annotated[str, known(Holds)]
    names_at: Annotated[int | None, "The line of names above the headings, if there is one."]
    headings_at: int | None
    title_at: Annotated[list[int], "The lines that give the date and the scoring."]
    first: Annotated[int, "The first line of results."]
    last: Annotated[int | None, "Null for the worksheet's last."]
    step: Annotated[int, "The number of lines that a round takes."]
    repeat_dates: Annotated[bool, "An empty date is the one above it."]
    first_field: int
    last_field: Annotated[int | None, "Null unless another table stands beside it."]
    fields: list[LayoutFieldJSON]
    lines: Annotated[list[LayoutLineJSON], "Roles that overrule what a line's cells suggest."]
    tentative: Annotated[bool, "Nobody chose `nothing`, so it is looked at again in a later file."]


class LayoutJSON(TypedDict):
    """Where a file's games are. In a layout that is given, what is left out is proposed."""

    tables: Annotated[list[LayoutTableJSON], "The first 100. Later ones are read like these."]


def describe_layout(layout: Layout) -> LayoutJSON:
    tables = [
        asdict(table, dict_factory=lambda items: {name: _plain(value) for name, value in items})
        for table in layout[:MAX_TABLES]
    ]
    return {"tables": cast(list[LayoutTableJSON], tables)}


def _plain(value: Any) -> Any:
    if isinstance(value, tuple):
        return list(value)
    return value.value if isinstance(value, StrEnum) else value


def parse_layout(given: Any) -> Layout:
    """Raises `Malformed`, which names the value at fault."""
    layout = Value(given, "layout")
    _refuse_unknown(layout, {"tables"})
    return tuple(map(_table, layout["tables"].items(0, MAX_TABLES)))


def _table(table: Value) -> TableLayout:
    _refuse_unknown(table, {each.name for each in fields(TableLayout)})
    numbers: dict[str, Any] = {
        name: table[name].optional_integer(1, _LAST_LINE)
        for name in ("names_at", "headings_at", "first", "last")
    }
    holds = _choice(table["holds"], Holds)
    return TableLayout(
        sheet=_text(table["sheet"]),
        direction=_choice(table["direction"], Direction) or Direction.DOWN,
        holds=holds,
        title_at=tuple(at.integer(1, _LAST_LINE) for at in _items(table["title_at"])),
        step=table["step"].optional_integer(1, MAX_STEP) or 1,
        repeat_dates=table["repeat_dates"].optional_boolean() is not False,
        first_field=table["first_field"].optional_integer(1, MAX_FIELDS) or 1,
        last_field=table["last_field"].optional_integer(1, MAX_FIELDS),
        fields=None if table["fields"].raw is None else tuple(map(_field, _items(table["fields"]))),
        lines=tuple(map(_line, _items(table["lines"]))),
        tentative=bool(table["tentative"].optional_boolean()) and holds is Holds.NOTHING,
        **numbers,
    )


def _field(field: Value) -> Field:
    _refuse_unknown(field, {each.name for each in fields(Field)})
    role = _choice(field["role"], Role) or Role.IGNORE
    return Field(
        field["at"].integer(1, MAX_FIELDS),
        role,
        (_text(field["player"]) or "").strip() or None,
        field["offset"].optional_integer(0, MAX_STEP - 1) or 0,
        field["part"].optional_integer(0, MAX_PARTS - 1),
        _text(field["heading"]),
        _text(field["above"]),
        bool(field["tentative"].optional_boolean()) and role is Role.IGNORE,
    )


def _line(line: Value) -> FixedLine:
    _refuse_unknown(line, {each.name for each in fields(FixedLine)})
    role = _choice(line["role"], LineRole) or LineRole.SKIP
    return FixedLine(line["at"].integer(1, _LAST_LINE), role, _text(line["text"]))


def _items(items: Value) -> list[Value]:
    return [] if items.raw is None else items.items(0, MAX_FIELDS)


def _text(text: Value) -> str | None:
    if text.raw in (None, ""):
        return cast(str | None, text.raw)
    text.text(TEXT_LENGTH)
    return str(text.raw)


def _choice(value: Value, choices: type[Choice]) -> Choice | None:
    if value.raw is None:
        return None
    refusal = gettext_noop("%(path)s must be one of %(choices)s.")
    return choices(value.choice([each.value for each in choices], refusal))


def _refuse_unknown(value: Value, names: set[str]) -> None:
    if value.mapping().keys() - names:
        refusal = gettext_noop("%(path)s may only have the fields %(names)s.")
        raise value.refuse(refusal, names=sorted(names))
