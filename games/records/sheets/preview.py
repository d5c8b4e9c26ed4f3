"""The file's own cells, each marked with the role that the layout gives it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from games.records.reading import Problem
from games.records.sheets.grid import Row
from games.records.sheets.layout import Direction, Holds, LineRole, Role
from games.records.sheets.layout_json import MAX_TABLES
from games.records.sheets.layout_report import PreviewLineJSON, PreviewRowJSON, PreviewSheetJSON
from games.records.sheets.problems import excerpt
from games.records.sheets.proposing.recall import line_text
from games.records.sheets.tables import Table
from games.records.sheets.views import Page, width_of

MOST_SHEETS = 20
MOST_COLUMNS = 80
_FIRST_ROWS, _LAST_ROWS, _ODD_ROWS = 30, 8, 22


def preview(
    pages: Sequence[Page], tables: Sequence[Table], problems: Sequence[Problem]
) -> list[PreviewSheetJSON]:
    """Of a long workbook, the worksheets that have errors come first in line."""
    faulty = {problem.sheet for problem in problems if problem.level == "error"}
    filled = [page for page in pages if page.grid.rows]
    chosen = sorted(filled, key=lambda page: page.grid.name not in faulty)[:MOST_SHEETS]
    return [_sheet(page, tables[:MAX_TABLES], problems) for page in filled if page in chosen]


def _sheet(page: Page, tables: Sequence[Table], problems: Sequence[Problem]) -> PreviewSheetJSON:
    own = {at: table for at, table in enumerate(tables) if table.view.grid is page.grid}
    rows = _rows_to_show(page, list(own.values()), problems)
    width = min(width_of(rows), MOST_COLUMNS)
    roles: defaultdict[tuple[int, int], str] = defaultdict(lambda: Role.IGNORE.value)
    lines: list[PreviewLineJSON] = []
    for at, table in own.items():
        is_down = table.layout.direction is Direction.DOWN
        shown = {row.line for row in rows} if is_down else set(range(1, width + 1))
        for line, field, role in _cell_roles(page, table, shown):
            roles[(line, field) if is_down else (field, line)] = role
        whole = page.view(table.layout.direction, table.layout.first_field, table.layout.last_field)
        lines += [
            {
                "table": at,
                "at": row.line,
                "role": table.roles.get(row.line, LineRole.RESULT).value,
                "text": line_text(whole.row(row.line) or row),
            }
            for row in table.rows
            if row.line in shown and table.layout.holds is not Holds.NOTHING
        ]
    described: list[PreviewRowJSON] = [
        {
            "line": row.line,
            "cells": [
                {
                    "text": excerpt(row.cell(column).removesuffix(" 00:00:00")),
                    "role": roles[row.line, column + 1],
                }
                for column in range(width)
            ],
        }
        for row in rows
    ]
    more = len(page.grid.rows) - len(rows)
    return {"sheet": page.grid.name, "rows": described, "more_rows": more, "lines": lines}


def _rows_to_show(page: Page, tables: list[Table], problems: Sequence[Problem]) -> list[Row]:
    rows = page.grid.rows
    if len(rows) <= _FIRST_ROWS + _LAST_ROWS + _ODD_ROWS:
        return rows
    placed = sorted(problems, key=lambda problem: problem.level != "error")
    odd = [each.line for each in placed if each.sheet == page.grid.name and each.line]
    for table in tables:
        if table.layout.direction is Direction.DOWN:
            odd += [table.names.line, table.header.line, *table.roles]
    start, end = rows[_FIRST_ROWS - 1].line, rows[-_LAST_ROWS].line
    wanted = set([line for line in dict.fromkeys(odd) if start < line < end][:_ODD_ROWS])
    return [row for row in rows if not start < row.line < end or row.line in wanted]


def _cell_roles(page: Page, table: Table, shown: set[int]) -> Iterator[tuple[int, int, str]]:
    """As line, field and role."""
    layout = table.layout
    if layout.holds is Holds.NOTHING:
        return
    used = [each for each in reversed(layout.fields or ()) if each.role is not Role.IGNORE]
    for view, row in table.title:
        for column in range(len(row.cells)):
            at = (row.line, column + view.first_field)
            line, field = at if view.direction is layout.direction else at[::-1]
            yield line, field, "title"
    for each in used:
        if layout.headings_at:
            yield layout.headings_at, each.at, "heading"
        if each.player and (layout.names_at or layout.headings_at):
            yield table.names.line, each.at, "name"
    for row in table.rows:
        block = table.view.blocks.get(row.line, [row.line])
        if shown.isdisjoint(block):
            continue
        role = table.roles.get(row.line, LineRole.RESULT)
        for each in used:
            if each.offset < len(block):
                yield (
                    block[each.offset],
                    each.at,
                    (each.role if role in (LineRole.RESULT, LineRole.FIRST_ROUND) else role).value,
                )
