"""Whose each column may be, in a scorecard whose headings are not known."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import dropwhile, pairwise
from typing import TypeAlias

from games.records.sheets.dates import mention
from games.records.sheets.grid import Row
from games.records.sheets.headings import is_no_player
from games.records.sheets.numbers import is_number
from players.folding import fold

Owners: TypeAlias = dict[str, list[int]]
"""Each player's columns. All have equally many, in the same order."""

_GAP = re.compile(r"[\s_:(\[/-]+")
_NUMBERED = re.compile(r"(\D*?) ?(\d+)")


def ways_to_own(lines: Sequence[Row], used: Sequence[int]) -> list[Owners]:
    """With two or more columns a player. `used` are the columns that have cells below the lines."""
    found: list[Owners] = []
    for line in lines:
        every = range(max(used, default=0) + 1)
        names = {column: text for column in every if could_be_name(text := line.cell(column))}
        for each in (
            *_spread(names, used),
            *_spread(names, [*every, len(every), len(every) + 1]),
            _repeated({c: text for c, text in names.items() if c in used}),
            *inside(line, used),
        ):
            # A heading of a shared column may look like a name, but has only one column in use.
            owners = dict(dropwhile(lambda own: len(set(own[1]) & set(used)) < 2, each.items()))
            if len(owners) > 1 and owners not in found and not are_numbered(list(owners)):
                found.append(owners)
    return found


def could_be_name(text: str) -> bool:
    return bool(text) and not is_number(text) and not mention(text) and not is_no_player(text)


def are_numbered(texts: Sequence[str]) -> bool:
    """Whether these are like "Juego 1", "Juego 2", and so label lines and not people."""
    parts = [_NUMBERED.fullmatch(text) for text in texts]
    words = {fold(part[1]) for part in parts if part}
    return len(texts) > 1 and all(parts) and len(words) == 1 and not words <= {"p", "j", "player"}


def _spread(names: dict[int, str], columns: Sequence[int]) -> Iterator[Owners]:
    """Each name stands once, over the first or any other of its columns."""
    places = [
        (next((i for i, c in enumerate(columns) if c >= column), len(columns)), name)
        for column, name in names.items()
    ]
    # Headings of shared columns may stand before the names.
    while len(places) > 1 and (len(_gaps(places)) > 1 or max(_gaps(places)) < 2):
        places.pop(0)
    if len(places) < 2 or len({fold(name) for _, name in places}) < len(places):
        return
    (width,) = _gaps(places)
    for shift in range(min(width, places[0][0] + 1)):
        owners = {name: list(columns[at - shift : at - shift + width]) for at, name in places}
        narrowest = min(map(len, owners.values()))
        if narrowest >= max(2, width - 1):
            yield {name: own[:narrowest] for name, own in owners.items()}


def _gaps(places: list[tuple[int, str]]) -> set[int]:
    return {after - before for (before, _), (after, _) in pairwise(places)}


def _repeated(names: dict[int, str]) -> Owners:
    """Each name stands over every one of its columns."""
    columns = defaultdict(list)
    for column, name in names.items():
        columns[fold(name)].append(column)
    most = max(map(len, columns.values()), default=0)
    return {names[own[0]]: own for own in columns.values() if len(own) == most > 1}


def inside(line: Row, used: Sequence[int]) -> Iterator[Owners]:
    """Each heading joins a name and a word, in either order."""
    for last in (False, True):
        halves = {}
        for column in used:
            if gaps := list(_GAP.finditer(text := line.cell(column)[:100].rstrip(")]"))):
                gap = gaps[-last]
                halves[column] = text[: gap.start()], text[gap.end() :]
        for side in (0, 1):
            owners = _repeated({column: both[side] for column, both in halves.items()})
            words = {tuple(fold(halves[c][1 - side]) for c in own) for own in owners.values()}
            if len(words) == 1 and len(set(*words)) > 1:
                yield owners
