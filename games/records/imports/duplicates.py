"""Recognising the games of a file that are stored already."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from uuid import UUID

from games.codes import Code
from games.models import Game, Seat, Status
from games.models.bot_names import bot_name
from games.records.reading import Problem, ReadGame
from games.records.sheet import Entry, Sheet
from games.sentences import Sentence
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
class _Fingerprint:
    """The values by which a game is matched. They are hashes, to save memory over many games."""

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
    ) -> "_Fingerprint":
        by_name = {fold(name): total for name, total in totals}
        # Hash the repr, because hash(-1) == hash(-2).
        result = hash(repr((played_on, sorted(by_name.items()))))
        return cls(id, key, hash((played_on, frozenset(by_name))), result, has_rounds)

    def with_day_and_month_swapped(self) -> str:
        return self.key[:-4] + self.key[-2:] + self.key[-4:-2]


# Ways to match, the most reliable first: a key of the file's game, and a key of the stored one.
_MatchKey = Callable[[_Fingerprint], Hashable]
_MATCH_KEYS: list[tuple[_MatchKey, _MatchKey]] = [
    (lambda game: game.id, lambda stored: stored.id),
    (lambda game: game.key, lambda stored: stored.key),
    (lambda game: game.result, lambda stored: stored.result),
    # The same file, read with another option for its dates.
    (_Fingerprint.with_day_and_month_swapped, lambda stored: stored.key),
    (lambda game: game.key[:_CONTENT] + _NO_DATE, lambda stored: stored.key),
    (lambda game: game.key, lambda stored: stored.key[:_CONTENT] + _NO_DATE),
]


def find_stored(
    games: Sequence[ReadGame], keys: Sequence[str], roster: Roster
) -> tuple[list[UUID | None], list[Problem]]:
    """The id of each game's stored duplicate, if any, and warnings where the two differ.

    A stored game matches only one game of the file, so two equal games on one evening are kept.
    """
    found: list[_Fingerprint | None] = [None] * len(games)
    unmatched = {stored.id: stored for stored in _stored_games(roster)}
    if not unmatched:
        return [None] * len(games), []
    fingerprints = [_fingerprint_of(game, key) for game, key in zip(games, keys, strict=True)]
    for key_in_file, stored_key in _MATCH_KEYS:
        index = defaultdict(list)
        for stored in unmatched.values():
            index[stored_key(stored)].append(stored)
        for at, game in enumerate(fingerprints):
            if found[at] is None and (candidates := index.get(key_in_file(game))):
                match = found[at] = candidates.pop()
                del unmatched[match.id]
    tables = {stored.table for stored in unmatched.values()}
    warnings = [
        game.problem("warning", *warning)
        for game, own, stored in zip(games, fingerprints, found, strict=True)
        if (warning := _warning_for(own, stored, tables))
    ]
    return [stored.id if stored else None for stored in found], warnings


def _warning_for(
    game: _Fingerprint, stored: _Fingerprint | None, other_tables: set[int]
) -> tuple[Code, Sentence] | None:
    if stored is None:
        if game.table not in other_tables:
            return None
        fault = Sentence("A game of these players on this date is stored with other totals.")
        remedy = Sentence("If this one corrects it, cancel the other.").on_screen(
            Sentence("If this one corrects it, void the other.")
        )
        return Code.SIMILAR_GAME, fault.then(remedy)
    if stored.result != game.result:
        fault = Sentence(
            "This game is stored already, with another date, names or totals, and stays so."
        )
    elif game.has_rounds and not stored.has_rounds:
        fault = Sentence("This game is stored already, by its totals alone, and stays so.")
    else:
        return None
    remedy = Sentence(
        "To replace it, cancel game %(game_id)s and import again.", game_id=stored.id
    ).on_screen(
        Sentence(
            "Correct it under Results, or void it there and discard its sheet to upload it again."
        )
    )
    return Code.STORED_DIFFERENTLY, fault.then(remedy)


def _fingerprint_of(game: ReadGame, key: str) -> _Fingerprint:
    sheet = game.sheet
    totals = zip((seat.name for seat in sheet.seats), sheet.totals(), strict=True)
    return _Fingerprint.of(game.record_id, key, sheet.played_on, totals, bool(sheet.rounds))


def _stored_games(roster: Roster) -> Iterator[_Fingerprint]:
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
        yield _Fingerprint.of(game_id, key, played_on, totals, rounds > 0)
