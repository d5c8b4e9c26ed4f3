"""How a score sheet was read, as a report gives it."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, TypedDict

from games.records.sheets.layout import Layout, LineRole, Role
from games.records.sheets.layout_json import LayoutJSON, describe_layout
from games.sentences import Audience, Sentence
from games.shapes import known

CELL_ROLES = [*Role, "name", "heading", "title", *LineRole]


class Source(StrEnum):
    PROPOSED = "proposed"
    GIVEN = "given"
    REMEMBERED = "remembered"


class PreviewCellJSON(TypedDict):
    text: str
    role: Annotated[str, known(dict.fromkeys(CELL_ROLES))]


class PreviewRowJSON(TypedDict):
    line: int
    cells: Annotated[list[PreviewCellJSON], "From column A."]


class PreviewLineJSON(TypedDict):
    table: Annotated[int, "Its index in the layout's `tables`."]
    at: int
    role: Annotated[str, known(LineRole)]
    text: Annotated[str, "For an entry in that table's `lines`."]


class PreviewSheetJSON(TypedDict):
    sheet: str | None
    rows: Annotated[list[PreviewRowJSON], "The first and last, and some that stand out."]
    more_rows: Annotated[int, "The number of rows that are not shown."]
    lines: Annotated[list[PreviewLineJSON], "The role of each line of a table that is shown."]


class OtherLayoutJSON(TypedDict):
    description: Annotated[str, "How it reads the file, and the games that result."]
    layout: LayoutJSON


class LayoutReportJSON(TypedDict):
    layout: Annotated[LayoutJSON | None, "Null for JSON records, and a file that cannot be opened."]
    layout_source: Annotated[str | None, known(Source)]
    other_layouts: Annotated[list[OtherLayoutJSON], "Readings that may fit as well."]
    preview: Annotated[list[PreviewSheetJSON], "The file's cells with their roles, in a dry run."]


@dataclass
class LayoutReport:
    layout: Layout = ()
    source: Source = Source.PROPOSED
    others: list[tuple[Sentence, Layout]] = field(default_factory=list)
    preview: list[PreviewSheetJSON] = field(default_factory=list)


def describe_layout_report(
    report: LayoutReport | None, audience: Audience, *, preview: bool
) -> LayoutReportJSON:
    if report is None:
        return {"layout": None, "layout_source": None, "other_layouts": [], "preview": []}
    return {
        "layout": describe_layout(report.layout),
        "layout_source": report.source.value,
        "other_layouts": [
            {"description": description.text(audience), "layout": describe_layout(layout)}
            for description, layout in report.others
        ],
        "preview": report.preview if preview else [],
    }
