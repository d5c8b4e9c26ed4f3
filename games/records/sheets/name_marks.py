"""Marks next to a name in a Player column, such as the dealer's star."""

import re

from games.codes import Code
from games.records.sheets.drafts import Draft
from games.records.sheets.layout import Role
from games.records.sheets.problems import Problems, excerpt
from games.records.sheets.tables import Table
from games.sentences import Sentence
from players.folding import fold

_SIGNS = "*\u2217\u2605\u2606\u2022\u2020\u00b0 "
_WORD = re.compile(
    r"[(\[](?:dealer|deals|deler|deelt|gever|donneur|geber|(d))[)\]]$", re.IGNORECASE
)


def strip_marks(table: Table, problems: Problems) -> set[int]:
    """Takes the marks off the names, and gives the lines that had one."""
    column, marked = table.columns[Role.PLAYER], set()
    texts = {row.cell(column) for row in table.rows}
    known = set(map(fold, texts))
    bare = {text: _bare(text, known) for text in texts}
    for index, row in enumerate(table.rows):
        text = row.cell(column)
        if (name := bare[text]) and name != text:
            if problems.is_new(Code.MARKED_NAME, text):
                message = Sentence(
                    '"%(text)s" was read as "%(name)s".', text=excerpt(text), name=excerpt(name)
                )
                problems.warn(Code.MARKED_NAME, message, table.view.place(row.line, column))
            cells = [*row.cells[:column], name, *row.cells[column + 1 :]]
            table.rows[index] = row._replace(cells=cells)
            marked.add(row.line)
    return marked


def mark_dealers(draft: Draft, marked: set[int]) -> None:
    """Take the marks on these lines for the dealer's, if exactly one player a round has one."""
    if not marked or Role.DEALER in draft.table.columns:
        return
    seats = [[s for s, mark in r.marks.items() if mark.line in marked] for r in draft.rounds]
    if all(len(found) == 1 for found in seats):
        for round, (seat,) in zip(draft.rounds, seats, strict=True):
            round.dealer = seat


def _bare(text: str, known: set[str]) -> str:
    if not (word := _WORD.search(text)):
        return text.strip(_SIGNS)
    name = text[: word.start()].strip()
    # The D of "Jan (D)" is an initial, unless Jan also goes without it.
    return text if word[1] and fold(name) not in known else name
