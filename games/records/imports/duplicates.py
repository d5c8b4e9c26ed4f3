"""Recognising the games of a file that are stored already."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from uuid import UUID

from games.models import Game, Seat, Status
from games.models.bot_names import bot_name
from games.records.reading import Problem, ReadGame
from games.records.sheet import Entry, Sheet
from players.folding import fold
from players.roster import Roster

_CONTENT = 32
_NO_DATE = "00000000"


def import_key(sheet: Sheet) -> str:
    """A hash of what is written, then the date. Keys are stored, so this must never change."""
    columns = sorted(
        repr((fold(seat.name), seat.total, [_written(round.entries[at]) for round in sheet.rounds]))
        for at, seat in enumerate(sheet.seats)
    )
    day = sheet.played_on.isoformat().replace("-", "") if sheet.played_on else _NO_DATE
    return hashlib.sha256(repr(columns).encode()).hexdigest()[:_CONTENT] + day


def _written(entry: Entry | None) -> object:
    return entry and (entry.bid, entry.tricks, entry.made, entry.score)


@dataclass(frozen=True, slots=True)
class _Marks:
    """What a game is known by. Hashes, as there may be very many."""

    id: UUID | None
    key: str
    table: int
    result: int
    has_rounds: bool

    @classmethod
    def of(
        cls,
        id: UUID | None,
        key: str,
        played_on: date | None,
        totals: Iterable[tuple[str, int]],
        has_rounds: bool,
    ) -> "_Marks":
        by_name = {fold(name): total for name, total in totals}
        # As text, since -1 and -2 have one hash.
        result = hash(repr((played_on, sorted(by_name.items()))))
        return cls(id, key, hash((played_on, frozenset(by_name))), result, has_rounds)

    def with_day_and_month_swapped(self) -> str:
        return self.key[:-4] + self.key[-2:] + self.key[-4:-2]


# From the surest sign to the weakest: what is looked for, and under what a stored game is filed.
_Sign = Callable[[_Marks], Hashable]
_SIGNS: list[tuple[_Sign, _Sign]] = [
    (lambda game: game.id, lambda stored: stored.id),
    (lambda game: game.key, lambda stored: stored.key),
    (lambda game: game.result, lambda stored: stored.result),
    # The same file, read with another option for its dates.
    (_Marks.with_day_and_month_swapped, lambda stored: stored.key),
    (lambda game: game.key[:_CONTENT] + _NO_DATE, lambda stored: stored.key),
    (lambda game: game.key, lambda stored: stored.key[:_CONTENT] + _NO_DATE),
]


def find_stored(
    games: Sequence[ReadGame], keys: Sequence[str], roster: Roster
) -> tuple[list[UUID | None], list[Problem]]:
    """For each game the stored one that it is, and warnings where the two differ.

    A stored game stands for one game of the file, so two alike on one evening both come in.
    """
    found: list[_Marks | None] = [None] * len(games)
    unmatched = {stored.id: stored for stored in _stored_games(roster)}
    if not unmatched:
        return [None] * len(games), []
    marks = [_marks_of(game, key) for game, key in zip(games, keys, strict=True)]
    for sought, filed_under in _SIGNS:
        index = defaultdict(list)
        for stored in unmatched.values():
            index[filed_under(stored)].append(stored)
        for at, game in enumerate(marks):
            if found[at] is None and (candidates := index.get(sought(game))):
                match = found[at] = candidates.pop()
                del unmatched[match.id]
    tables = {stored.table for stored in unmatched.values()}
    warnings = [
        Problem("warning", *doubt, game.worksheet, game.line)
        for game, own, stored in zip(games, marks, found, strict=True)
        if (doubt := _doubt(own, stored, tables))
    ]
    return [stored.id if stored else None for stored in found], warnings


def _doubt(game: _Marks, stored: _Marks | None, other_tables: set[int]) -> tuple[str, str] | None:
    if stored is None:
        if game.table not in other_tables:
            return None
        return "similar_game", (
            "A game of these players on this date is stored with other totals. If this one "
            "corrects it, cancel the other."
        )
    if stored.result != game.result:
        difference = "with another date, names or totals"
    elif game.has_rounds and not stored.has_rounds:
        difference = "by its totals alone"
    else:
        return None
    return "stored_differently", (
        f"This game is stored already, {difference}, and stays so. To replace it, cancel game "
        f"{stored.id} and import again."
    )


def _marks_of(game: ReadGame, key: str) -> _Marks:
    sheet = game.sheet
    totals = zip((seat.name for seat in sheet.seats), sheet.totals(), strict=True)
    return _Marks.of(game.record_id, key, sheet.played_on, totals, bool(sheet.rounds))


def _stored_games(roster: Roster) -> Iterator[_Marks]:
    if roster.club is not None:
        games = Game.objects.filter(club=roster.club)
    elif roster.keeper is not None:
        games = Game.objects.of(roster.keeper)
    else:
        games = Game.objects.filter(owner=None, club=None).exclude(import_key="")
    rows = (
        Seat.objects.filter(game__in=games.exclude(status=Status.CANCELLED))
        .order_by("-game__created_at", "game")
        .values_list(
            *("game", "game__import_key", "game__played_on", "game__round_number"),
            *("number", "player", "player__name", "total"),
        )
    )
    for (game_id, key, played_on, rounds), seats in groupby(rows.iterator(), lambda row: row[:4]):
        totals = (
            (roster.names.get(player, name) or bot_name(number), total)
            for *_, number, player, name, total in seats
        )
        yield _Marks.of(game_id, key, played_on, totals, rounds > 0)
