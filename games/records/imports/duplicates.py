"""Recognising the games of a file that are stored already."""

import hashlib
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from datetime import date
from itertools import groupby
from uuid import UUID

from games.models import Game, Seat, Status
from games.records.reading import ReadGame
from games.records.sheet import Entry, Sheet
from players.folding import fold
from players.models import Player


def import_key(sheet: Sheet) -> str:
    """The same for the same written game, whatever the options, and after any correction here."""
    columns = sorted(
        repr(
            (
                fold(seat.name),
                seat.total,
                [_written(round.entries[number]) for round in sheet.rounds],
            )
        )
        for number, seat in enumerate(sheet.seats)
    )
    return hashlib.sha256(repr((sheet.played_on, columns)).encode()).hexdigest()[:40]


def _written(entry: Entry | None) -> object:
    # Keys are stored, so what goes into them must never change.
    return entry and (entry.bid, entry.tricks, entry.made, entry.score)


def _result(played_on: date | None, totals: Iterable[tuple[str, int]]) -> Hashable:
    return played_on, frozenset((fold(name), total) for name, total in totals)


def find_stored(
    games: Sequence[ReadGame], keys: Sequence[str], owner: Player | None
) -> list[UUID | None]:
    """For each game, the stored one that it is: by its key, or else by date, names and totals.

    A stored game stands for one game of the file, so two alike on one evening both come in.
    """
    mine = (
        Game.objects.of(owner) if owner else Game.objects.filter(owner=None).exclude(import_key="")
    )
    rows = (
        Seat.objects.filter(game__in=mine.exclude(status=Status.CANCELLED), player__isnull=False)
        .order_by("game__created_at", "game")
        .values_list("game", "game__import_key", "game__played_on", "player__name", "total")
    )
    stored: defaultdict[Hashable, list[UUID]] = defaultdict(list)
    for (game_id, key, played_on), seats in groupby(rows.iterator(), key=lambda row: row[:3]):
        stored[key].append(game_id)
        stored[hash(_result(played_on, (row[3:] for row in seats)))].append(game_id)
    taken: set[UUID] = set()

    def take(key: Hashable) -> UUID | None:
        candidates = stored.get(key, [])
        while candidates:
            if (game_id := candidates.pop()) not in taken:
                taken.add(game_id)
                return game_id
        return None

    def result_of(game: ReadGame) -> Hashable:
        totals = enumerate(zip(game.sheet.seats, game.sheet.totals(), strict=True))
        people = ((seat.name, total) for number, (seat, total) in totals if number not in game.bots)
        return _result(game.sheet.played_on, people)

    by_key = [take(key) for key in keys]
    return [found or take(hash(result_of(game))) for found, game in zip(by_key, games, strict=True)]
