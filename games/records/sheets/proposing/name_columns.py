"""Which columns are players, in a table whose headings are just names."""

import re

from games.codes import Code
from games.records.sheets.grid import Row
from games.records.sheets.headings import ABSENT, is_no_player
from games.records.sheets.layout import PER_PLAYER
from games.records.sheets.numbers import is_number, plain_number
from games.records.sheets.problems import Problems, excerpt
from games.records.sheets.proposing.frames import Frame
from games.records.sheets.proposing.proposals import skip_column
from games.records.sheets.views import width_of
from games.sentences import Sentence, gettext_noop

_NEARLY_A_NUMBER = re.compile(
    r"#.+|nan|inf|\D{0,8}\d+\W{0,2}|[-+\d]*[\x00-\x08][-+\d\x00-\x08]*", re.IGNORECASE
)


def player_columns(frame: Frame, rows: list[Row], problems: Problems) -> list[int]:
    """As far as their headings and their numbers show. One that has no name is among them."""
    header, found = frame.header, {}
    labels = {column for role, column in frame.columns.items() if role not in PER_PLAYER}
    for column in range(width_of(rows)):
        heading = header.cell(column)
        texts = [text for row in rows if (text := row.cell(column)) and text not in ABSENT]
        if not texts or column in labels:
            continue
        if is_no_player(heading):
            why = gettext_noop('The column "%(heading)s" is not a player.')
            skip_column(frame, column, problems, why)
        elif not heading and _stands_apart(header, rows, column):
            skip_column(frame, column, problems)
        elif frame.view.is_hidden(column) and len(texts) == len(rows):
            # One with gaps is more likely a member who has left than a column of workings.
            skip_column(
                frame, column, problems, gettext_noop('The column "%(heading)s" is hidden.')
            )
        elif any(is_number(text) or _NEARLY_A_NUMBER.fullmatch(text) for text in texts):
            found[column] = [plain_number(row.cell(column)) for row in rows]
        elif heading:
            message = Sentence(
                'The column "%(heading)s" holds no numbers, and was left out.',
                heading=excerpt(heading),
            )
            problems.warn(Code.SKIPPED_COLUMN, message, frame.view.place(header.line, column))
    by_row = [
        [n for n in numbers if n is not None] for numbers in zip(*found.values(), strict=True)
    ]
    players = []
    for column, numbers in found.items():
        reason = _derived_column_reason(numbers, by_row) if len(found) > 2 else None
        if reason and (len(rows) > 2 or not header.cell(column)):
            skip_column(frame, column, problems, reason)
            continue
        players.append(column)
        if frame.view.is_hidden(column):
            reason = reason or gettext_noop('The column "%(heading)s" is hidden.')
        if reason:
            doubt = Sentence(reason, heading=excerpt(header.cell(column)))
            remedy = Sentence("It was still read as a player. If it is not one, remove it.")
            place = frame.view.place(header.line, column)
            problems.warn(Code.DOUBTFUL_PLAYER, doubt.then(remedy), place)
    return players


def _stands_apart(header: Row, rows: list[Row], column: int) -> bool:
    """Whether it is a few cells beyond an empty column, as a legend beside the table is."""
    gaps = (c for c in range(2, column) if not any(row.cell(c) for row in (header, *rows)))
    return any(gaps) and 2 * sum(bool(row.cell(column)) for row in rows) <= len(rows) + 2


def _derived_column_reason(numbers: list[int | None], by_row: list[list[int]]) -> str | None:
    """Why the column may not be a player, as the template of a sentence about its `heading`."""
    known = [number for number in numbers if number is not None]
    if len(known) < len(numbers):
        return None
    pairs = list(zip(known, by_row, strict=True))
    if all(2 * number == sum(row) and len(row) > 2 for number, row in pairs) and any(known):
        return gettext_noop('The column "%(heading)s" holds the sum of the others.')
    if len(known) < 2:
        return None
    if known == list(range(known[0], known[0] + len(known))) and (
        known[0] in (0, 1) or len(known) > 3
    ):
        return gettext_noop('The column "%(heading)s" numbers the rows.')
    # Scores of rounds are often equal, but totals hardly ever.
    is_varied = len(set(known)) >= 0.8 * len(known) and len(known) > 2
    if is_varied and any(
        all(number == extreme(row) and row.count(number) > 1 for number, row in pairs)
        for extreme in (max, min)
    ):
        return gettext_noop('The column "%(heading)s" repeats the highest or lowest of the others.')
    if all(number == len(row) - 1 for number, row in pairs):
        return gettext_noop('The column "%(heading)s" counts the players.')
    return None
