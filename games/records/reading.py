"""What goes into reading a file of games, and what comes out."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Any, Literal, TypeAlias
from uuid import UUID

from games.records.sheet import Sheet
from games.rules import RoundState

MAX_BYTES = 10 * 1024 * 1024
MAX_ROWS = 200_000

Progress: TypeAlias = Callable[[float], None]
"""Called now and then with the share that is done, from 0 to 1."""


@dataclass(frozen=True)
class ReadOptions:
    """Each is a flag of `import_games` (--date-order) and a field of uploads (date_order)."""

    rules: Mapping[str, Any] = field(default_factory=dict)
    """Options as for a new game. They compute the scores that are not written."""
    date_order: Literal["dmy", "mdy", "ymd"] | None = None
    played_on: date | None = None
    """For games without a date."""
    encoding: str | None = None
    scores: Literal["round", "running"] | None = None
    """What a score column holds, where its heading and its numbers leave that open."""
    accept_impossible: bool = False


@dataclass(frozen=True, slots=True)
class Problem:
    level: Literal["error", "warning"]
    code: str
    message: str
    sheet: str | None = None
    line: int | None = None
    column: str | None = None
    """As a spreadsheet names it: A, B, … AA."""

    @property
    def where(self) -> str:
        parts = {
            "sheet": self.sheet and f'"{self.sheet}"',
            "line": self.line,
            "column": self.column,
        }
        return ", ".join(f"{name} {value}" for name, value in parts.items() if value) or "file"


@dataclass(slots=True)
class ReadGame:
    sheet: Sheet
    worksheet: str | None = None
    line: int | None = None
    """Where the game begins."""
    played: list[RoundState] | None = None
    """The rounds card by card, from the record of an online game."""
    record_id: UUID | None = None
    """The id that a record gives, by which the server that wrote it knows the game."""
    bots: dict[int, str] = field(default_factory=dict)
    """The level of the bot in each seat that had no person."""


@dataclass
class Reading:
    games: list[ReadGame] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    @property
    def refused(self) -> bool:
        return any(problem.level == "error" for problem in self.problems)
