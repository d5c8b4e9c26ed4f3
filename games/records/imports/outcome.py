"""What an import has found out about a file so far, and what it did with it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from uuid import UUID, uuid4

from games.codes import Code
from games.records.import_options import ReadOptions
from games.records.imports.cast import Cast
from games.records.imports.outlines import Outline
from games.records.imports.stored_games import StoredGame
from games.records.reading import Problem, ReadGame, Reading
from games.sentences import Sentence


class State(StrEnum):
    NEW = "new"
    UNCHANGED = "unchanged"
    CHANGED = "changed"


class Action(StrEnum):
    ADD = "add"
    LEAVE = "leave"
    CORRECT = "correct"


class Caution(StrEnum):
    """Why a changed game is corrected only if that is chosen for this very game, if at all."""

    EDITED = "edited"
    LESS_DETAIL = "less_detail"
    LEFT_BEFORE = "left_before"
    LOCKED = "locked"


@dataclass(frozen=True, slots=True)
class Verdict:
    state: State
    action: Action
    stored: StoredGame | None = None
    caution: Caution | None = None
    is_edited: bool = False
    """The file is as it was, and the stored game differs from it."""


NEW = Verdict(State.NEW, Action.ADD)


class Outcome:
    def __init__(
        self, reading: Reading, options: ReadOptions | None = None, outlines: Sequence[Outline] = ()
    ) -> None:
        self.reading, self.options = reading, options or ReadOptions()
        self.outlines = outlines or [Outline.of(game) for game in reading.games]
        self.answers: dict[str, object] = {}
        """The options that are worth remembering."""
        self.remembered_options: list[str] = []
        self._problems_of_file: list[Problem] | None = None
        self._reset()

    def _reset(self) -> None:
        self.cast = Cast(self.outlines)
        self.verdicts = [NEW] * len(self.outlines)
        self.comparison: Comparison | None = None
        self.created: dict[int, UUID] = {}
        self.corrected: list[int] = []

    def begin_comparison(self) -> None:
        """Forget what an earlier comparison found."""
        if self._problems_of_file is None:
            self._problems_of_file = list(self.reading.problems)
        else:
            self.reading.problems = list(self._problems_of_file)
            self._reset()

    @classmethod
    def failed(cls, code: Code, message: Sentence) -> "Outcome":
        """The outcome for a file that could not be read at all."""
        return cls(Reading([], [Problem("error", code, message)]))

    def indexes_to(self, *actions: Action) -> list[int]:
        return [at for at, verdict in enumerate(self.verdicts) if verdict.action in actions]

    def game(self, index: int) -> ReadGame:
        """The game in full, under the names of those who played it."""
        return self.cast.seated(self.reading.games[index], self.outlines[index])

    def games(self) -> Iterator[ReadGame]:
        return map(self.game, range(len(self.outlines)))

    def written_date(self, index: int) -> date | None:
        """None also where the date is the option's, which may be another at every upload."""
        played_on = self.outlines[index].played_on
        return None if played_on == self.options.played_on else played_on

    def date_to_store(self, index: int) -> date | None:
        """A correction keeps the stored date, unless the file writes one."""
        verdict = self.verdicts[index]
        stored = verdict.stored if verdict.action != Action.ADD else None
        kept = stored.played_on if stored else None
        return self.written_date(index) or kept or self.outlines[index].played_on


@dataclass
class Comparison:
    """What comparing a file with the database gave, besides a verdict on each game."""

    known_names: list[str]
    missing: list[StoredGame]
    """From earlier uploads of the spreadsheet, and no longer in it."""
    source: UUID = field(default_factory=uuid4)
