"""Finding the tables on a worksheet without knowing any heading: words over numbers."""

from collections.abc import Iterator
from itertools import groupby

from games.records.sheets.dates import mention
from games.records.sheets.grid import Row
from games.records.sheets.headings import ABSENT, is_labelled, is_title, read_made
from games.records.sheets.layout import MAX_FIELDS, Direction
from games.records.sheets.numbers import is_number, plain_number
from games.records.sheets.proposing.arithmetic import is_hand_sequence
from games.records.sheets.proposing.by_shape import is_packed
from games.records.sheets.proposing.frames import Frame
from games.records.sheets.tables import is_caption
from games.records.sheets.views import Page, View, width_of
from players.folding import fold


def find_blocks(view: View) -> list[Frame]:
    frames: list[Frame] = []
    body: list[Row] = []
    for row, below in zip(view.rows, [*view.rows[1:], None], strict=True):
        if below is None or not _heads(row, below) or (frames and _goes_on(frames[-1], row, below)):
            body.append(row)
        else:
            start = len(body) if frames else 0
            while start and is_title(body[start - 1]):
                start -= 1
            frames.append(Frame(view, None, row, None, body[start:]))
            del body[start:]
            body = frames[-1].rows
    return frames


def _values(row: Row) -> list[int]:
    return [c for c, text in enumerate(row.cells) if is_number(text) or is_packed(text)]


def _heads(row: Row, below: Row) -> bool:
    if _values(row) or not (values := _values(below)) or (is_labelled(below) and len(values) < 2):
        return False
    words = [c for c, text in enumerate(row.cells) if text and text not in ABSENT]
    words = [
        c
        for c in words
        if (not mention(row.cells[c]) and read_made(row.cells[c]) is None) or len(row.cells[c]) == 1
    ]
    # A name may stand over an empty cell, as when a player's first cell is on a round's next line.
    over = [column for column in words if below.cell(column) or below.cell(column + 1)]
    return len(over) > 1 and words[-1] >= values[-1] - 4


def _goes_on(frame: Frame, row: Row, below: Row) -> bool:
    """Whether the row only repeats the headings, as on a second page."""
    if list(map(fold, row.cells)) != list(map(fold, frame.header.cells)) or not frame.rows:
        return False
    above = next((each for each in reversed(frame.rows) if not is_title(each)), frame.rows[-1])
    before, after = (plain_number(next(filter(None, each.cells))) for each in (above, below))
    counts_on = before is not None and after == before + 1 == len(frame.rows) + 1
    worded = any(text and not is_number(text) and not is_packed(text) for text in below.cells)
    return counts_on or (worded and above is frame.rows[-1])


def beside(page: Page, view: View) -> Iterator[View]:
    """A view for each table, if empty columns part several that have a heading in common."""
    frames = find_blocks(view)[:1]
    rows = [row for frame in frames for row in (frame.header, *frame.rows[:50])]
    filled = groupby(range(width_of(rows)), lambda column: any(row.cell(column) for row in rows))
    runs = [list(run) for is_filled, run in filled if is_filled]
    words = [{fold(rows[0].cell(column)) for column in run} - {""} for run in runs]
    if len(runs) > 1 and all(len(each) > 1 for each in words) and words[0] & words[1]:
        for run in runs:
            yield page.view(view.direction, run[0] + 1, run[-1] + 1)


def bands(page: Page) -> Iterator[View]:
    """The worksheet turned, in a view for each table that may run across it."""
    rows = page.grid.rows
    if not rows or rows[-1].line > MAX_FIELDS:
        return
    starts: list[Row] = []
    ends: list[int | None] = []
    for index, row in enumerate(rows):
        is_open = len(starts) > len(ends)
        if is_open and _ends_band(rows, index, starts[-1]):
            ends.append(rows[index - 1].line)
            is_open = False
        if not is_open and not is_caption(row):
            starts.append(row)
    for start, end in zip(starts, [*ends, None], strict=False):
        yield page.view(Direction.ACROSS, start.line, end)


def _ends_band(rows: list[Row], index: int, first: Row) -> bool:
    """The next table begins with the same label, and another row of hand sizes or rounds."""
    following = next((row for row in rows[index : index + 5] if not is_caption(row)), None)
    if following is None or fold(following.cell(0)) != fold(first.cell(0)):
        return False
    is_apart = following.line > rows[index - 1].line + 1 or bool(first.cell(0))
    return is_apart and all(is_hand_sequence(_numbers(row)) for row in (first, following))


def _numbers(row: Row) -> list[int | None]:
    return [plain_number(text) for text in row.cells if is_number(text)]
