"""Reading a file's games by a complete layout."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from games.codes import Code
from games.records.import_options import PLAYED_ON, ReadOptions
from games.records.reading import Progress, ReadGame
from games.records.sheets.assembly import Assembler
from games.records.sheets.cells import Cells
from games.records.sheets.decoding import warn_of_guessed_encoding
from games.records.sheets.drafts import Draft
from games.records.sheets.faults import report_faults, settle_hook
from games.records.sheets.final_totals import warn_of_zeros
from games.records.sheets.layout import Direction, Holds, Layout, Role, TableLayout
from games.records.sheets.numbers import is_number
from games.records.sheets.problems import Place, Problems
from games.records.sheets.repeats import without_repeats
from games.records.sheets.running import settle_scores
from games.records.sheets.table_reader import read_table
from games.records.sheets.tables import Table, assign_columns, open_table
from games.records.sheets.views import Page
from games.sentences import Sentence


@dataclass
class Result:
    games: list[ReadGame]
    tables: list[Table]
    """One for each of the layout's. Theirs say what the columns of points turned out to be."""
    undecided: set[int]
    """The tables whose points may be scores or running totals."""


def read_by_layout(
    pages: Sequence[Page],
    layout: Layout,
    options: ReadOptions,
    problems: Problems,
    progress: Progress,
) -> Result:
    by_name = {page.grid.name: page for page in pages}
    cells = Cells([page.grid for page in pages], options, problems)
    result = Result([], [open_table(table, by_name[table.sheet]) for table in layout], set())
    drafts: list[Draft] = []
    for index, table in enumerate(result.tables):
        found = []
        for draft in _drafts(table, cells):
            found.append(draft)
            progress(0.5 * (index + min(1, draft.line / table.rows[-1].line)) / len(layout))
        kinds = settle_scores(found, cells)
        if Role.SCORE in kinds:
            result.undecided.add(index)
        elif len(kinds) == 1:
            table.layout = with_points_as(table.layout, *kinds)
        if not table.by_player:
            warn_of_zeros(found, cells)
        drafts += sorted(found, key=lambda draft: draft.line)
    _warn_of_unread(pages, layout, problems)
    for page in pages:
        if page.grid.guessed_encoding:
            warn_of_guessed_encoding(page.grid, cells.spellings.values(), problems)
    result.games = _games(drafts, cells, lambda share: progress(0.5 + share / 2))
    return result


def with_points_as(table: TableLayout, role: Role) -> TableLayout:
    """For a table in which each player has one column of points."""
    fields = table.fields or ()
    lone = (Role.SCORE, Role.TOTAL)
    if len({each.role for each in fields} & {*lone, Role.ROUND_SCORE, Role.RUNNING}) > 1:
        return table
    return replace(
        table, fields=tuple(replace(f, role=role) if f.role in lone else f for f in fields)
    )


def _drafts(table: Table, cells: Cells) -> Iterator[Draft]:
    if table.layout.holds is Holds.NOTHING:
        return
    if not table.rows:
        message = Sentence("There are no rows below these headings.")
        cells.problems.warn(Code.NO_ROWS, message, table.view.place(table.header.line))
    elif assign_columns(table, cells.problems):
        yield from read_table(table, cells)


def _games(drafts: list[Draft], cells: Cells, progress: Progress) -> list[ReadGame]:
    assembler, games, problems = Assembler(cells), [], cells.problems
    for done, draft in enumerate(drafts):
        if sheet := assembler.sheet(draft):
            games.append((draft, sheet))
        # In a file of final totals, these take more memory than the games do.
        draft.totals.clear()
        progress(0.7 * done / len(drafts))
    games = without_repeats(games, problems)
    settle_hook([sheet for _, sheet in games], cells.options)
    for done, (draft, sheet) in enumerate(games):
        if sheet.played_on is None and not draft.when.unreadable:
            message = Sentence(
                "This game has no date. Give one with the option %(option)s.", option=PLAYED_ON.term
            )
            problems.warn(Code.NO_DATE, message, draft.place())
        report_faults(draft, sheet, cells.options, problems)
        progress(0.7 + 0.3 * done / len(games))
    return [ReadGame(sheet, *draft.place()[:2]) for draft, sheet in games]


def _warn_of_unread(pages: Sequence[Page], layout: Layout, problems: Problems) -> None:
    """Numbers are never left out in silence."""
    spans: dict[str | None, list[tuple[int, int | None]]] = {page.grid.name: [] for page in pages}
    for table in layout:
        if table.holds is not Holds.NOTHING:
            spans[table.sheet].append(_rows_of(table))
    left_out = {t.sheet for t in layout if t.holds is Holds.NOTHING and not t.tentative}
    for page in pages:
        name, view, start = page.grid.name, page.view(), 1
        if not spans[name]:
            if name and view.rows and name not in left_out:
                message = Sentence("No games were found on this worksheet, so it was skipped.")
                problems.warn(Code.SKIPPED_SHEET, message, Place(name))
            continue
        end = view.rows[-1].line + 1 if view.rows else 1
        for first, last in [*sorted(spans[name], key=lambda span: span[0]), (end, None)]:
            for row in view.between(start, first - 1):
                if sum(map(is_number, row.cells)) > 2:
                    message = Sentence("This row of numbers is in no table, and was skipped.")
                    problems.warn(Code.SKIPPED_ROW, message, Place(name, row.line))
            start = max(start, end if last is None else last + 1)


def _rows_of(table: TableLayout) -> tuple[int, int | None]:
    if table.direction is Direction.ACROSS:
        return table.first_field, table.last_field
    return min(
        filter(None, (table.names_at, table.headings_at, table.first)), default=1
    ), table.last
