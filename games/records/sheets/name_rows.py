"""Rows of names inside a table. Below them, its columns may belong to other players."""

from collections.abc import Collection, Iterator
from itertools import pairwise

from games.codes import Code
from games.records.sheets.dates import is_date, mention
from games.records.sheets.grid import Row
from games.records.sheets.headings import ABSENT, is_no_player, is_sum, is_summary, read_made
from games.records.sheets.layout import Role
from games.records.sheets.numbers import is_number
from games.records.sheets.problems import Problems, excerpt
from games.records.sheets.tables import Table
from games.sentences import Sentence
from players.folding import fold


def holds_names(row: Row, players: Collection[int], at: dict[Role, int]) -> bool:
    """`players` are the columns in which names would stand."""
    texts = [t for c, t in enumerate(row.cells) if c in players and t and t not in ABSENT]
    if not texts or any(is_number(text) or mention(text) or text[0] == "#" for text in texts):
        return False
    # In a game's or a round's own row, a word is a mistyped number.
    if is_date(row.cell(at.get(Role.DATE))):
        return False
    if any(is_number(row.cell(at.get(role))) for role in (Role.ROUND, Role.CARDS)):
        return False
    label = "" if 0 in players else row.cells[0]
    is_caption = len(row.cells) == 2 and (is_no_player(label) or fold(label) == "scoring")
    if is_sum(label) or is_summary(label) or is_caption:
        return False
    if len(texts) == 1 and (len(texts[0].split()) > 3 or row.cells[0] == texts[0]):
        return False
    words = (text for text in texts if any(map(str.isalpha, text)) and not is_sum(text))
    return any(read_made(word) is None for word in words)


def is_same(row: Row, other: Row, columns: Collection[int]) -> bool:
    return all(fold(row.cell(column)) == fold(other.cell(column)) for column in columns)


def repeated_headings(table: Table) -> Iterator[int]:
    """The lines that repeat the names or the headings, as on a second page."""
    columns = table.own or set(table.columns.values())
    for above in (table.header, table.names):
        # A word tells at once that most rows are something else.
        telling = next((c for c in columns if above.cell(c) and not is_number(above.cell(c))), None)
        for row in table.rows if telling is not None else ():
            if not is_number(row.cell(telling)) and is_same(row, above, columns):
                yield row.line


def rows_in_doubt(table: Table, rows: list[Row], problems: Problems) -> Iterator[int]:
    """Refuses each row of other names that has results below it, and gives all those lines."""
    own = table.own
    starts = [
        n for n, row in enumerate(rows if own else ()) if holds_names(row, own, table.columns)
    ]
    for start, end in pairwise([*starts, len(rows)]):
        if any(is_number(row.cell(column)) for row in rows[start + 1 : end] for column in own):
            message = Sentence(
                '"%(text)s" may name other players for the rows below. If so, give those rows full '
                "headings with every name. If it is a note, move it to the first column.",
                text=excerpt(" ".join(filter(None, rows[start].cells))),
            )
            problems.error(Code.NEW_NAMES, message, table.view.place(rows[start].line))
            yield from (row.line for row in rows[start:end])
