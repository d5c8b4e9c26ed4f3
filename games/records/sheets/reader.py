"""Reading games from a CSV, TSV or XLSX file."""

import logging
from collections.abc import Sequence

from games.codes import Code
from games.records.import_options import ReadOptions
from games.records.reading import Progress, ReadGame, Reading
from games.records.sheets.assembly import Assembler
from games.records.sheets.cells import Cells
from games.records.sheets.decoding import warn_of_guessed_encoding
from games.records.sheets.drafts import Draft
from games.records.sheets.faults import report_faults, settle_hook
from games.records.sheets.formats import read_grids
from games.records.sheets.game_rows import read_game_rows, warn_of_zeros
from games.records.sheets.grid import MAX_CELLS, Grid, too_many_cells
from games.records.sheets.headings import is_unfinished
from games.records.sheets.numbers import is_number
from games.records.sheets.player_rows import read_player_rows
from games.records.sheets.problems import FileRefusal, Place, Problems, excerpt
from games.records.sheets.renaming import split_at_names
from games.records.sheets.running import settle_scores
from games.records.sheets.scorecards import read_scorecards
from games.records.sheets.tables import Layout, find_tables
from games.sentences import Sentence

logger = logging.getLogger(__name__)

_READERS = {
    Layout.PLAYER_ROWS: read_player_rows,
    Layout.GAME_ROWS: read_game_rows,
    Layout.SCORECARD: read_scorecards,
}
_NO_GAMES = Sentence(
    "The file holds no games. "
    "Expected headings such as Date, Player, Round, Cards, Bid and Tricks; a scorecard with names "
    "above Bid, Tricks and Total; or Date and then a column for each player."
)


def read_sheets(
    data: bytes, options: ReadOptions, progress: Progress, remembered: Sequence[object] = ()
) -> Reading:
    """Faults in the file become problems, not exceptions. A refused reading may hold games."""
    problems, games = Problems(), []
    try:
        games = _read(data, options, problems, _ThrottledProgress(progress))
    except _Interrupted as interruption:
        raise interruption.error from None
    except FileRefusal as refusal:
        problems.error(refusal.code, refusal.sentence, refusal.place)
    except Exception:
        logger.exception("Reading a sheet failed")
        message = Sentence("The file could not be read, through a fault of this program.")
        problems.error(Code.INTERNAL, message)
    progress(1.0)
    return Reading(games, problems.listed())


class _Interrupted(BaseException):
    """Wraps an error from the progress callback, so that no `except Exception` blames the file."""

    def __init__(self, error: Exception) -> None:
        self.error = error


class _ThrottledProgress:
    """Reports progress once per percent, and never backwards."""

    def __init__(self, progress: Progress) -> None:
        self._progress, self._share = progress, 0.0

    def __call__(self, share: float) -> None:
        if self._share + 0.01 <= share < 1:
            self._share = share
            try:
                self._progress(share)
            except Exception as error:
                raise _Interrupted(error) from None


def _read(
    data: bytes, options: ReadOptions, problems: Problems, progress: Progress
) -> list[ReadGame]:
    grids = read_grids(data, options, problems, lambda share: progress(0.4 * share))
    cells = Cells(grids, options, problems)
    drafts = _drafts(grids, cells, lambda share: progress(0.4 + 0.3 * share))
    for grid in grids:
        if grid.guessed_encoding:
            warn_of_guessed_encoding(grid, cells.spellings.values(), problems)
    assembler, games = Assembler(cells), []
    for done, draft in enumerate(drafts):
        if sheet := assembler.sheet(draft):
            games.append((draft, sheet))
        # In a file of final totals, these take more memory than the games do.
        draft.totals.clear()
        progress(0.7 + 0.2 * done / len(drafts))
    settle_hook([sheet for _, sheet in games], options)
    for done, (draft, sheet) in enumerate(games):
        report_faults(draft, sheet, options, problems)
        progress(0.9 + 0.1 * done / len(games))
    if not games and not problems.errors:
        problems.error(Code.NO_GAMES, _NO_GAMES)
    return [ReadGame(sheet, draft.table.grid.name, draft.line) for draft, sheet in games]


def _refuse_unfinished(grid: Grid, problems: Problems) -> None:
    """Checks rows instead of tables, because a game that waits for players may have no table."""
    for row in grid.rows:
        texts = list(filter(None, row.cells))
        if len(texts) == 2 and is_unfinished(*texts):
            message = Sentence(
                'This game is "%(status)s". Only finished games can be imported.',
                status=excerpt(texts[1]),
            )
            problems.error(Code.GAME_NOT_FINISHED, message, grid.place(row.line))


def _drafts(grids: list[Grid], cells: Cells, progress: Progress) -> list[Draft]:
    drafts: list[Draft] = []
    for done, grid in enumerate(grids):
        # Columns are read from top to bottom, so the empty cells of short rows count too.
        if len(grid.rows) * max((len(row.cells) for row in grid.rows), default=0) > 2 * MAX_CELLS:
            raise too_many_cells()
        _refuse_unfinished(grid, cells.problems)
        tables = [
            part for table in find_tables(grid) for part in split_at_names(table, cells.problems)
        ]
        if grid.rows and grid.name and not tables:
            message = Sentence("This worksheet has no headings of a score sheet, and was skipped.")
            cells.problems.warn(Code.SKIPPED_SHEET, message, Place(grid.name))
        for table in tables:
            for row in table.title:
                if sum(map(is_number, row.cells)) > 2:
                    message = Sentence(
                        "This row of numbers stands above the headings, and was skipped."
                    )
                    cells.problems.warn(Code.SKIPPED_ROW, message, grid.place(row.line))
            if not table.rows:
                message = Sentence("There are no rows below these headings.")
                cells.problems.warn(Code.NO_ROWS, message, grid.place(table.header.line))
            found = []
            for draft in _READERS[table.layout](table, cells) if table.rows else ():
                found.append(draft)
                progress((done + min(1, draft.line / (grid.rows[-1].line or 1))) / len(grids))
            settle_scores(found, cells)
            if table.layout is not Layout.PLAYER_ROWS:
                warn_of_zeros(found, cells)
            drafts += sorted(found, key=lambda draft: draft.line)
    return drafts
