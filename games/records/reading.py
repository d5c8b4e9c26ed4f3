"""The result of reading a file of games: its games and its problems."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeAlias
from uuid import UUID

from games.codes import Code
from games.records.import_options import ACCEPT_IMPOSSIBLE
from games.records.sheet import Sheet
from games.records.sheets.layout_report import LayoutReport
from games.rules import RoundState
from games.sentences import Sentence

MAX_BYTES = 10 * 1024 * 1024
MAX_EXPORT_BYTES = 1024 * 1024 * 1024
"""For our own JSON records, which are read a game at a time."""
MAX_ROWS = 200_000

Progress: TypeAlias = Callable[[float], None]
"""Called now and then with the share that is done, from 0 to 1."""


Level: TypeAlias = Literal["error", "warning"]

CORRECT_OR_ACCEPT = Sentence(
    "Correct it, or keep it as written with the option %(option)s.", option=ACCEPT_IMPOSSIBLE.term
)


def file_too_large(most_bytes: int = MAX_BYTES) -> Sentence:
    return Sentence(
        "The file is larger than %(megabytes)s MB. Split it.", megabytes=most_bytes // 2**20
    )


@dataclass(frozen=True, slots=True)
class Problem:
    """An entry in an import's report. One error refuses the whole file."""

    level: Level
    code: Code
    sentence: Sentence
    sheet: str | None = None
    line: int | None = None
    column: str | None = None
    """As a spreadsheet names it: A, B, … AA."""

    @property
    def message(self) -> str:
        """The sentence, with options under their names in the API."""
        return str(self.sentence)

    @property
    def where(self) -> str:
        return place_in_words(self.sheet, self.line, self.column)


def place_in_words(sheet: str | None, line: int | None, column: str | None) -> str:
    # The line is passed as text, so that it gets no thousands separator.
    place = {"sheet": sheet, "line": str(line), "column": column}
    match bool(sheet), bool(line), bool(column):
        case True, True, True:
            words = Sentence('sheet "%(sheet)s", line %(line)s, column %(column)s', **place)
        case True, True, False:
            words = Sentence('sheet "%(sheet)s", line %(line)s', **place)
        case True, False, _:
            words = Sentence('sheet "%(sheet)s"', **place)
        case False, True, True:
            words = Sentence("line %(line)s, column %(column)s", **place)
        case False, True, False:
            words = Sentence("line %(line)s", **place)
        case _:
            words = Sentence("file")
    return str(words)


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
    forfeits: set[int] = field(default_factory=set)
    """The people's seats that a bot mostly played."""
    voided: bool = False

    def problem(self, level: Level, code: Code, message: Sentence) -> Problem:
        """A problem with the whole game, placed where the game begins."""
        return Problem(level, code, message, self.worksheet, self.line)


@dataclass
class Reading:
    games: Sequence[ReadGame] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    layout: LayoutReport | None = None

    @property
    def refused(self) -> bool:
        return any(problem.level == "error" for problem in self.problems)
