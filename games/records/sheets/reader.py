"""Reading a score sheet: open the file, find its layout, and read the games by that."""

import logging
from collections.abc import Sequence

from games.codes import Code
from games.records.import_options import ReadOptions
from games.records.reading import Progress, ReadGame, Reading
from games.records.sheets.budget import TooMuchWork, require_little_work
from games.records.sheets.doubts import name_other_readings
from games.records.sheets.formats import read_grids
from games.records.sheets.grid import MAX_CELLS, Grid, too_many_cells
from games.records.sheets.headings import is_unfinished
from games.records.sheets.layout import Layout
from games.records.sheets.layout_reader import Result, read_by_layout
from games.records.sheets.layout_report import LayoutReport
from games.records.sheets.preview import preview
from games.records.sheets.problems import FileRefusal, Place, Problems, excerpt
from games.records.sheets.proposing.whole_file import find_layout
from games.records.sheets.views import Page, width_of
from games.sentences import Sentence

logger = logging.getLogger(__name__)

_NO_GAMES = Sentence(
    "The file holds no games. "
    "Expected headings such as Date, Player, Round, Cards, Bid and Tricks; a scorecard with names "
    "above Bid, Tricks and Total; or Date and then a column for each player."
).on_screen(Sentence("No games were found. Say below what the rows and columns hold."))


def read_sheets(
    data: bytes,
    options: ReadOptions,
    progress: Progress,
    remembered: Sequence[Layout] = (),
    quick: bool = False,
) -> Reading:
    """Faults in the file become problems, not exceptions. A refused reading may hold games.

    With `quick`, a file that is over the budget raises `TooMuchWork`.
    """
    problems, reading = Problems(), Reading()
    try:
        throttled = _ThrottledProgress(progress)
        reading.games, reading.layout = _read(data, options, remembered, problems, throttled, quick)
    except _Interrupted as interruption:
        raise interruption.error from None
    except TooMuchWork:
        raise
    except FileRefusal as refusal:
        problems.error(refusal.code, refusal.sentence, refusal.place)
    except Exception:
        logger.exception("Reading a sheet failed")
        message = Sentence("The file could not be read, through a fault of this program.")
        problems.error(Code.INTERNAL, message)
    progress(1.0)
    reading.problems = problems.listed()
    return reading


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
    data: bytes,
    options: ReadOptions,
    remembered: Sequence[Layout],
    problems: Problems,
    progress: Progress,
    quick: bool,
) -> tuple[list[ReadGame], LayoutReport]:
    grids = read_grids(data, options, problems, lambda share: progress(0.35 * share), quick)
    for grid in grids:
        # Columns are read from top to bottom, so the empty cells of short rows count too.
        if len(grid.rows) * width_of(grid.rows) > 2 * MAX_CELLS:
            raise too_many_cells()
        _refuse_unfinished(grid, problems)
    if quick:
        require_little_work(grids)
    pages = [Page(grid) for grid in grids]
    proposals, source = find_layout(pages, options.layout, remembered)
    for proposal in proposals:
        problems.extend(proposal.problems)
    layout = tuple(proposal.layout for proposal in proposals)
    taken = read_by_layout(pages, layout, options, problems, lambda s: progress(0.4 + 0.55 * s))

    def read_otherwise(other: Layout, its_problems: Problems) -> Result:
        return read_by_layout(pages, other, options, its_problems, lambda share: None)

    others = name_other_readings(proposals, taken, read_otherwise, problems)
    if not taken.games and not problems.errors:
        problems.error(Code.NO_GAMES, _NO_GAMES)
    layout = tuple(table.layout for table in taken.tables)
    shown = preview(pages, taken.tables, problems.listed())
    return taken.games, LayoutReport(layout, source, others, shown)


def _refuse_unfinished(grid: Grid, problems: Problems) -> None:
    """Checks rows instead of tables, because a game that waits for players may have no table."""
    for row in grid.rows:
        texts = list(filter(None, row.cells))
        if len(texts) == 2 and is_unfinished(*texts):
            message = Sentence(
                'This game is "%(status)s". Only finished games can be imported.',
                status=excerpt(texts[1]),
            )
            problems.error(Code.GAME_NOT_FINISHED, message, Place(grid.name, row.line))
