"""Collecting what is wrong with a file, and where."""

from typing import NamedTuple

from openpyxl.utils import get_column_letter

from games.codes import Code
from games.records.reading import Level, Problem
from games.refusals import Refusal
from games.sentences import Plural, Sentence

MAX_PROBLEMS = 1000


class Place(NamedTuple):
    sheet: str | None = None
    line: int | None = None
    column: int | None = None
    """From 0."""


WHOLE_FILE = Place()


class FileRefusal(Refusal):
    """A problem that stops the reading of the whole file."""

    def __init__(self, code: Code, message: Sentence, place: Place = WHOLE_FILE) -> None:
        super().__init__(code, message)
        self.place = place


class Unreadable(Refusal):
    """A cell that does not hold what its column should. Reading goes on with the next cell."""


class Problems:
    def __init__(self) -> None:
        self.errors = 0
        self._warnings = 0
        self._kept: list[Problem] = []
        self._seen: set[tuple[Code, str]] = set()

    def error(self, code: Code, message: Sentence, place: Place = WHOLE_FILE) -> None:
        self.errors += 1
        if self.errors <= MAX_PROBLEMS:
            self._keep("error", code, message, place)

    def warn(self, code: Code, message: Sentence, place: Place = WHOLE_FILE) -> None:
        self._warnings += 1
        if self._warnings <= MAX_PROBLEMS:
            self._keep("warning", code, message, place)

    def extend(self, other: "Problems") -> None:
        for problem in other._kept:
            is_error = problem.level == "error"
            self.errors += is_error
            self._warnings += not is_error
            if (self.errors if is_error else self._warnings) <= MAX_PROBLEMS:
                self._kept.append(problem)

    def is_new(self, code: Code, about: str = "") -> bool:
        """True the first time only, so that a problem on every row is reported once."""
        new = (code, about) not in self._seen
        self._seen.add((code, about))
        return new

    def listed(self) -> list[Problem]:
        """In the file's order. If there are too many, warnings are dropped before errors."""
        kept = sorted(self._kept, key=lambda problem: problem.level)[:MAX_PROBLEMS]
        sheets = {name: n for n, name in enumerate(dict.fromkeys(p.sheet for p in self._kept))}
        kept.sort(key=lambda p: (sheets[p.sheet], p.line or 0, len(p.column or ""), p.column or ""))
        if more := self.errors + self._warnings - len(kept):
            message = Plural(
                "There is %(count)s more problem.", "There are %(count)s more problems.", more
            )
            kept.append(Problem("error" if self.errors else "warning", Code.MORE_PROBLEMS, message))
        return kept

    def _keep(self, level: Level, code: Code, message: Sentence, at: Place) -> None:
        column = None if at.column is None else column_name(at.column)
        self._kept.append(Problem(level, code, message, at.sheet, at.line, column))


def column_name(column: int) -> str:
    """A for 0, and AA for 26."""
    return get_column_letter(column + 1)


def excerpt(text: str) -> str:
    """A cell's text, short and safe enough for a message."""
    shown = "".join(sign if sign.isprintable() else " " for sign in text[:40])
    return f"{shown}…" if len(text) > 40 else shown
