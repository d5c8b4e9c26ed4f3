"""Telling what the columns hold that are the same for all players of a round."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise
from typing import TypeAlias

from games.records.sheets.dates import is_date
from games.records.sheets.headings import read_trump, round_text
from games.records.sheets.layout import Role
from games.records.sheets.numbers import plain_number
from games.records.sheets.proposing.arithmetic import is_hand_sequence

Columns: TypeAlias = Mapping[int, Sequence[str]]
"""The text of each column in each round."""


def holds_dates(texts: Sequence[str]) -> bool:
    filled = [text for text in texts if text]
    return bool(filled) and sum(map(is_date, filled)) >= 0.8 * len(filled)


def numbers_of(texts: Sequence[str]) -> list[int | None]:
    return [plain_number(round_text(text)) for text in texts]


def is_numbering(numbers: Sequence[int | None]) -> bool:
    """Whether these count up from 1, and perhaps start again. A count may have gaps."""
    if len(numbers) < 2 or numbers[0] != 1 or None in numbers:
        return False
    steps = [(before or 0, after or 0) for before, after in pairwise(numbers)]
    counted = sum(after == before + 1 for before, after in steps)
    return counted >= 0.7 * len(steps) and all(a > b or (a == 1 and b > 2) for b, a in steps)


def orders(
    columns: Columns, known: Mapping[int, Role]
) -> Iterator[tuple[list[int], dict[int, Role]]]:
    """Each order in which the rounds may have been played, with the roles that give it."""
    roles = dict(known)
    count = len(next(iter(columns.values()), ()))
    for column, texts in columns.items():
        if column not in roles and Role.DATE not in roles.values() and holds_dates(texts):
            roles[column] = Role.DATE
    free = [column for column in columns if column not in roles]
    # Hand sizes that only go down hold each number once, just as shuffled rounds do.
    counts = [
        c for c in free if is_numbering(n := numbers_of(columns[c])) or not is_hand_sequence(n)
    ]
    numbered = [c for c, role in roles.items() if role is Role.ROUND] or counts
    in_order = next((c for c in numbered if is_numbering(numbers_of(columns[c]))), None)
    games = [None, *free] if Role.GAME not in roles.values() else [None]
    found = False
    for column in numbered if in_order is None else [in_order]:
        for game in games:
            more = {column: Role.ROUND} | ({} if game is None else {game: Role.GAME})
            if game != column and (order := _sorted_rounds(columns, roles | more)):
                found = True
                yield order, roles | more
                break
    if not found:
        if in_order is not None:
            roles[in_order] = Role.ROUND
        elif (game := next((c for c in free if _numbers_games(columns[c])), None)) is not None:
            roles |= {} if Role.GAME in roles.values() else {game: Role.GAME}
        yield list(range(count)), roles


def _sorted_rounds(columns: Columns, roles: Mapping[int, Role]) -> list[int] | None:
    """None unless each game has each of its rounds once."""
    keys = [columns[c] for c, role in roles.items() if role in (Role.DATE, Role.GAME, Role.TABLE)]
    (numbers,) = (numbers_of(columns[c]) for c, role in roles.items() if role is Role.ROUND)
    games = defaultdict(list)
    for index, number in enumerate(numbers):
        games[tuple(key[index] for key in keys)].append((number or 0, index))
    whole = all(sorted(n for n, _ in g) == list(range(1, len(g) + 1)) for g in games.values())
    if not whole or len(numbers) < 2 * len(games):
        return None
    return [index for game in games.values() for _, index in sorted(game)]


def _numbers_games(texts: Sequence[str]) -> bool:
    runs = [len(list(run)) for _, run in groupby(texts)]
    return all(texts) and len(runs) == len(set(texts)) > 1 and min(runs) > 2


def cards_and_trump(
    columns: Columns, known: Mapping[int, Role], tricks: Sequence[int] = ()
) -> dict[int, Role]:
    """`tricks` are the sums by round, if they are written."""
    roles: dict[Role, int] = {}
    for column, texts in columns.items():
        if column in known:
            continue
        numbers = numbers_of(texts)
        same = sum(cards == won for cards, won in zip(numbers, tricks, strict=False))
        if same >= 0.8 * len(tricks) if tricks else is_hand_sequence(numbers):
            roles.setdefault(Role.CARDS, column)
        # A single letter may as well be somebody's initial.
        elif all(map(_is_trump, texts)) and any(read_trump(text) for text in texts if text):
            roles.setdefault(Role.TRUMP, column)
    return {column: role for role, column in roles.items() if role not in known.values()}


def _is_trump(text: str) -> bool:
    return not text or (read_trump(text) is not None and not (len(text) == 1 and text.isalpha()))
