"""Collecting what is wrong with a file, and where."""

from typing import Literal, NamedTuple

from openpyxl.utils import get_column_letter

from games.records.reading import Problem

MAX_PROBLEMS = 1000


class Place(NamedTuple):
    sheet: str | None = None
    line: int | None = None
    column: int | None = None
    """From 0."""


WHOLE_FILE = Place()


class Refusal(Exception):
    """A problem after which there is no point in reading on."""

    def __init__(self, code: str, message: str, place: Place = WHOLE_FILE) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.place = place


class Unreadable(Exception):
    """A cell that does not hold what its column should."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message


class Problems:
    def __init__(self) -> None:
        self.errors = 0
        self._warnings = 0
        self._kept: list[Problem] = []
        self._said: set[tuple[str, str]] = set()

    def error(self, code: str, message: str, place: Place = WHOLE_FILE) -> None:
        self.errors += 1
        if self.errors <= MAX_PROBLEMS:
            self._keep("error", code, message, place)

    def warn(self, code: str, message: str, place: Place = WHOLE_FILE) -> None:
        self._warnings += 1
        if self._warnings <= MAX_PROBLEMS:
            self._keep("warning", code, message, place)

    def is_new(self, code: str, about: str = "") -> bool:
        """True the first time only: for what would otherwise be said of every row."""
        new = (code, about) not in self._said
        self._said.add((code, about))
        return new

    def listed(self) -> list[Problem]:
        """In the file's order. Warnings never crowd errors out."""
        kept = sorted(self._kept, key=lambda problem: problem.level)[:MAX_PROBLEMS]
        sheets = {name: n for n, name in enumerate(dict.fromkeys(p.sheet for p in self._kept))}
        kept.sort(key=lambda p: (sheets[p.sheet], p.line or 0, len(p.column or ""), p.column or ""))
        if more := self.errors + self._warnings - len(kept):
            level: Literal["error", "warning"] = "error" if self.errors else "warning"
            kept.append(Problem(level, "more_problems", f"There are {more:,} more problems."))
        return kept

    def _keep(self, level: Literal["error", "warning"], code: str, text: str, at: Place) -> None:
        column = None if at.column is None else get_column_letter(at.column + 1)
        self._kept.append(Problem(level, code, text, at.sheet, at.line, column))


def quoted(text: str) -> str:
    """A cell's text, short and safe enough for a message."""
    shown = "".join(sign if sign.isprintable() else " " for sign in text[:40])
    return f'"{shown}…"' if len(text) > 40 else f'"{shown}"'
