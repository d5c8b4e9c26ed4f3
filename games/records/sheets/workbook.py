"""A workbook as grids: .xlsx, .xlsm, .xlsb, .xls or .ods.

It is read in a child process with limited memory and CPU time. calamine allocates what a file tells
it to, and a failed allocation in Rust aborts the process instead of raising an exception.
"""

import pickle
import signal
import subprocess
import sys
from collections.abc import Generator
from contextlib import closing
from pathlib import Path

import games
from games.codes import Code
from games.records.reading import MAX_ROWS, Progress
from games.records.sheets import budget, workbooks
from games.records.sheets.grid import (
    MAX_CELLS,
    MAX_COLUMNS,
    Allowance,
    Grid,
    Merged,
    Row,
    too_many_cells,
    too_many_columns,
    too_many_rows,
)
from games.records.sheets.problems import FileRefusal, Place, Problems
from games.records.sheets.workbooks.messages import (
    Fault,
    HiddenWorksheet,
    Limits,
    Message,
    Refused,
    Rows,
    Worksheet,
)
from games.sentences import Sentence

LIMITS = Limits(
    rows=MAX_ROWS,
    columns=MAX_COLUMNS,
    cells=MAX_CELLS,
    span=2 * MAX_CELLS,
    unpacked_bytes=128 << 20,
    parts=5000,
    memory_bytes=768 << 20,
    cpu_seconds=120,
)
_QUICK_LIMITS = LIMITS._replace(
    rows=budget.ROWS,
    cells=budget.CELLS,
    unpacked_bytes=budget.UNPACKED_BYTES,
    cpu_seconds=budget.CPU_SECONDS,
)
_OVER_BUDGET = (Fault.ROWS, Fault.CELLS, Fault.UNPACKED, Fault.TIME)


def read_workbook(
    data: bytes, problems: Problems, progress: Progress, quick: bool = False
) -> list[Grid]:
    grids: list[Grid] = []
    allowance = Allowance()
    with closing(_messages(data, _QUICK_LIMITS if quick else LIMITS)) as messages:
        for message in messages:
            match message:
                case Worksheet(name, hidden_columns, merged, dates_from_1904):
                    grid = Grid(name, [], hidden_columns=hidden_columns)
                    grid.merged = [Merged(*each) for each in merged]
                    grid.dates_from_1904 = dates_from_1904
                    grids.append(grid)
                case Rows(rows):
                    for row in map(Row._make, rows):
                        allowance.spend(grids[-1].name, row)
                        grids[-1].rows.append(row)
                case HiddenWorksheet(name):
                    warning = Sentence(
                        "This worksheet is hidden, and was skipped. Unhide it to import it."
                    )
                    problems.warn(Code.HIDDEN_SHEET, warning, Place(name))
                case Refused() if quick and message.fault in _OVER_BUDGET:
                    raise budget.TooMuchWork
                case Refused():
                    raise _refusal(message)
                case float():
                    progress(message)
    return grids


def _messages(data: bytes, limits: Limits) -> Generator[Message, None, None]:
    # Not multiprocessing: a Celery worker may have no children of that kind, and forking a process
    # that has threads is unsafe. The folder makes the child import this same copy of the package.
    with subprocess.Popen(
        [sys.executable, "-m", workbooks.__name__],
        cwd=Path(games.__file__).parent.parent,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    ) as child:
        assert child.stdin
        assert child.stdout
        try:
            with child.stdin:
                pickle.dump((limits, data), child.stdin)
            while True:
                yield pickle.load(child.stdout)
        except (EOFError, pickle.UnpicklingError):
            status = child.wait()
        finally:
            child.kill()
    if status < 0 and -status in (signal.SIGABRT, signal.SIGXCPU):
        yield Refused(Fault.MEMORY if -status == signal.SIGABRT else Fault.TIME)
    elif status:
        raise subprocess.CalledProcessError(status, child.args)


def _refusal(refused: Refused) -> FileRefusal:
    code, place = Code.TOO_LARGE, Place(refused.sheet, refused.line, refused.column)
    match refused.fault:
        case Fault.ROWS:
            return too_many_rows()
        case Fault.COLUMNS:
            return too_many_columns(place)
        case Fault.CELLS:
            return too_many_cells()
        case Fault.SPAN:
            code = Code.TOO_MANY_CELLS
            message = Sentence(
                "The worksheet reaches as far as this line and column, which makes more than "
                "%(most)s cells. Delete what stands far below or beside the scores.",
                most=LIMITS.span,
            )
        case Fault.UNPACKED:
            message = Sentence(
                "The workbook unpacks to over %(megabytes)s MB or %(parts)s parts. Split it.",
                megabytes=LIMITS.unpacked_bytes >> 20,
                parts=LIMITS.parts,
            )
        case Fault.MEMORY:
            message = Sentence(
                "The workbook is too large to read in %(megabytes)s MB of memory, or is damaged. "
                "Copy the scores to a new workbook, or save them as CSV.",
                megabytes=LIMITS.memory_bytes >> 20,
            )
        case Fault.TIME:
            message = Sentence(
                "The workbook could not be read in %(seconds)s seconds. "
                "Copy the scores to a new workbook, or save them as CSV.",
                seconds=LIMITS.cpu_seconds,
            )
        case Fault.PASSWORD:
            code = Code.FORMAT
            message = Sentence("The workbook is password-protected. Save it without a password.")
        case Fault.NO_WORKBOOK:
            code = Code.FORMAT
            message = Sentence(
                "This file is not an Excel or OpenDocument workbook. "
                "Save the scores as XLSX or CSV."
            )
        case Fault.DAMAGED:
            code = Code.DAMAGED
            message = Sentence("The workbook is damaged. Open it and save it again as XLSX or CSV.")
    return FileRefusal(code, message, place)
