"""Marks next to a name in a Player column, such as the dealer's star."""

import re

from games.codes import Code
from games.records.sheets.headings import Role
from games.records.sheets.problems import Problems, excerpt
from games.records.sheets.tables import Table
from games.sentences import Sentence
from players.folding import fold

_SIGNS = "*\u2217\u2605\u2606\u2022\u2020\u00b0 "
_WORD = re.compile(r"[(\[](?:dealer|deals|deler|deelt|gever|(d))[)\]]$", re.IGNORECASE)


def strip_marks(table: Table, problems: Problems) -> set[int]:
    """Takes the marks off the names, and gives the lines that had one."""
    column, marked = table.columns[Role.PLAYER], set()
    texts = {row.cell(column) for row in table.rows}
    known = set(map(fold, texts))
    bare = {text: _bare(text, known) for text in texts}
    for row in table.rows:
        text = row.cell(column)
        if (name := bare[text]) and name != text:
            if problems.is_new(Code.MARKED_NAME, text):
                message = Sentence(
                    '"%(text)s" was read as "%(name)s".', text=excerpt(text), name=excerpt(name)
                )
                problems.warn(Code.MARKED_NAME, message, table.grid.place(row.line, column))
            row.cells[column] = name
            marked.add(row.line)
    return marked


def _bare(text: str, known: set[str]) -> str:
    if not (word := _WORD.search(text)):
        return text.strip(_SIGNS)
    name = text[: word.start()].strip()
    # The D of "Jan (D)" is an initial, unless Jan also goes without it.
    return text if word[1] and fold(name) not in known else name
