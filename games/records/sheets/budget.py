"""How much work a score sheet may be, if it is to be read while its sender waits.

A file's size says little: a workbook is zipped, and can repeat a row or a text for a few bytes.
"""

from collections.abc import Sequence

from games.records.sheets.grid import Grid
from games.records.sheets.views import width_of

ROWS = 3000
CELLS = 40_000
"""With the empty cells of short rows."""
CHARACTERS = 400_000
UNPACKED_BYTES = 2**20
CPU_SECONDS = 2
"""For what counting cannot foresee, such as formulas, or a layout that is hard to find."""


class TooMuchWork(Exception):
    """No fault of the file. It must be read again without the budget."""


def require_little_work(grids: Sequence[Grid]) -> None:
    if (
        sum(len(grid.rows) for grid in grids) > ROWS
        or sum(len(grid.rows) * width_of(grid.rows) for grid in grids) > CELLS
        or sum(sum(map(len, row.cells)) for grid in grids for row in grid.rows) > CHARACTERS
    ):
        raise TooMuchWork
