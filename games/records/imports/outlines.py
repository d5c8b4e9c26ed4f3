"""What an import holds in memory of each game: enough to recognise it and to report it."""

import hashlib
import sys
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple
from uuid import UUID

from games.codes import Code
from games.records.reading import Level, Problem, ReadGame
from games.records.sheet import WRITTEN, Entry, Flag, Sheet
from games.sentences import Sentence
from players.folding import fold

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


def undated_key(key: str) -> str:
    return key[:_CONTENT] + _NO_DATE


def key_with_day_and_month_swapped(key: str) -> str:
    return key[:-4] + key[-2:] + key[-4:-2]


class Person(NamedTuple):
    """Whom a seat is for."""

    name: str
    key: str
    """Equal for all the names of one person."""
    player_id: UUID | None = None
    """None for someone who is not known yet."""


@dataclass(frozen=True, slots=True)
class Outline:
    key: str
    played_on: date | None
    names: tuple[str, ...]
    """As written. This and the next two are by seat."""
    totals: tuple[int, ...]
    played: tuple[int, ...]
    """A bit for each round that the seat played. Totals alone count as one round."""
    rounds: int
    scoring: str | None
    bots: tuple[int, ...]
    is_online: bool
    is_impossible: bool
    record_id: UUID | None
    worksheet: str | None
    line: int | None

    @classmethod
    def of(cls, game: ReadGame) -> "Outline":
        sheet = game.sheet
        return cls(
            import_key(sheet),
            sheet.played_on,
            tuple(sys.intern(seat.name) for seat in sheet.seats),
            tuple(sheet.totals()),
            tuple(rounds_played(sheet, seat) for seat in range(len(sheet.seats))),
            sheet.rounds_scored(),
            None if sheet.rules.scoring == WRITTEN else sheet.rules.scoring,
            tuple(game.bots),
            game.played is not None,
            any(Flag.IMPOSSIBLE in round.flags for round in sheet.rounds),
            game.record_id,
            game.worksheet,
            game.line,
        )

    @property
    def names_of_people(self) -> list[str]:
        return [name for seat, name in enumerate(self.names) if seat not in self.bots]

    def problem(self, level: Level, code: Code, message: Sentence) -> Problem:
        return Problem(level, code, message, self.worksheet, self.line)


def rounds_played(sheet: Sheet, seat: int) -> int:
    if not sheet.rounds:
        return 1
    return sum(1 << at for at, round in enumerate(sheet.rounds) if round.entries[seat])
