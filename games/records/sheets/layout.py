"""A layout: plain data that says where a file's games are, and what each row or column holds.

A table is described as if its rounds ran down: it has lines, with a field in each column. For a
table that runs across, a line is a column and a field is a row. Both are numbered from 1.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

MAX_FIELDS = 2_000
MAX_STEP = 4
MAX_PARTS = 4


class Direction(StrEnum):
    DOWN = "down"
    ACROSS = "across"


class Holds(StrEnum):
    """What a table's lines are."""

    ROUNDS = "rounds"
    GAMES = "games"
    NOTHING = "nothing"


class Role(StrEnum):
    """What a field holds."""

    IGNORE = "ignore"
    GAME = "game"
    TABLE = "table"
    DATE = "date"
    TIME = "time"
    PLAYER = "player"
    SEAT = "seat"
    ROUND = "round"
    CARDS = "cards"
    DEALER = "dealer"
    TRUMP = "trump"
    REASON = "reason"
    BID = "bid"
    TRICKS = "tricks"
    MADE = "made"
    # These two are headings that may stand above any of the last three. The numbers decide.
    SCORE = "score"
    TOTAL = "total"
    ROUND_SCORE = "round_score"
    RUNNING = "running_total"
    FINAL = "final_total"


POINTS = (Role.FINAL, Role.TOTAL, Role.RUNNING, Role.SCORE, Role.ROUND_SCORE)
PER_PLAYER = frozenset({Role.BID, Role.TRICKS, Role.MADE, *POINTS})
OF_A_ROUND = frozenset({Role.ROUND, Role.CARDS, Role.BID, Role.TRICKS, Role.MADE})


class LineRole(StrEnum):
    RESULT = "result"
    FIRST_ROUND = "first_round"
    TOTALS = "totals"
    ADJUSTMENT = "adjustment"
    NOTE = "note"
    SUMMARY = "summary"
    SKIP = "skip"


@dataclass(frozen=True, slots=True)
class Field:
    at: int
    role: Role = Role.IGNORE
    player: str | None = None
    """Whose it is. None for what all players share, and in a table with a Player field."""
    offset: int = 0
    """Which of a round's lines it is on."""
    part: int | None = None
    """Which of the numbers in a cell such as `2/2=15` it is."""
    heading: str | None = None
    """As it stood in the file, by which the field is found again when the file has changed."""
    above: str | None = None
    """Likewise, what stood in the line of names."""
    tentative: bool = False
    """Nobody chose to leave it out, so it counts once it has results, as a newcomer's will."""


@dataclass(frozen=True, slots=True)
class FixedLine:
    """A line whose role a person has chosen. Those of the others follow from their cells."""

    at: int
    role: LineRole
    text: str | None = None
    """How the line began, by which it is found again."""


@dataclass(frozen=True, slots=True)
class TableLayout:
    sheet: str | None = None
    direction: Direction = Direction.DOWN
    holds: Holds | None = None
    names_at: int | None = None
    headings_at: int | None = None
    title_at: tuple[int, ...] = ()
    """The lines that give the date and the scoring."""
    first: int | None = None
    last: int | None = None
    step: int = 1
    """The number of lines that a round takes."""
    repeat_dates: bool = True
    """An empty date is the one above it."""
    first_field: int = 1
    last_field: int | None = None
    fields: tuple[Field, ...] | None = None
    lines: tuple[FixedLine, ...] = ()
    tentative: bool = False
    """Nobody chose that it holds nothing, so it is looked at again."""


Layout: TypeAlias = tuple[TableLayout, ...]
