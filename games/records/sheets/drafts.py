"""A game as a table gives it, before it is checked. Every layout ends up here."""

from dataclasses import dataclass, field

from games.records.sheet import Adjustment
from games.records.sheets.dates import Moment
from games.records.sheets.grid import Row
from games.records.sheets.layout import LineRole, Role
from games.records.sheets.problems import Place
from games.records.sheets.tables import Table

_UNDATED = Moment()


@dataclass(slots=True)
class Line:
    """A table's row, with the values that decide which game it belongs to."""

    row: Row
    role: LineRole
    name: str = ""
    """Folded, from a Player column."""
    seat: int | None = None
    round: int | None = None
    when: Moment = _UNDATED
    numbered: bool = False
    """The row has a game number of its own."""
    damaged: bool = False
    begins_game: bool = False
    """The layout says so."""


@dataclass(slots=True)
class Mark:
    """What is written of one player's round."""

    line: int
    columns: dict[Role, int]
    bid: int | None = None
    tricks: int | None = None
    made: bool | None = None
    score: int | None = None
    running: int | None = None
    withheld: bool = False
    """The score is written as a question mark."""
    absent: bool = False
    """Marked as not playing, such as by a dash. An empty cell does not set this."""

    @property
    def outcome(self) -> bool | None:
        if self.bid is not None and self.tricks is not None:
            return self.bid == self.tricks
        return self.made


@dataclass(slots=True)
class DraftRound:
    line: int
    number: int | None
    cards: int | None = None
    marks: dict[int, Mark] = field(default_factory=dict)
    """By seat."""
    dealer: int | None = None
    trump: str | None = None
    no_trump: bool = False
    """A cell says so. An empty cell leaves the trump to the rules."""
    cards_unknown: bool = False
    """Written as a question mark. Cards that are left out follow from the tricks."""


@dataclass(slots=True)
class Draft:
    table: Table
    line: int
    when: Moment
    names: list[str]
    """Folded."""
    rounds: list[DraftRound] = field(default_factory=list)
    totals: dict[int, tuple[int, Place]] = field(default_factory=dict)
    """The written final totals, by seat."""
    adjustments: list[Adjustment] = field(default_factory=list)
    scoring: str | None = None
    """The method that the title names."""
    summed: bool = False
    """The row of totals just adds up each column."""
    damaged: bool = False
    """A cell was unreadable, so missing values are not reported as further problems."""

    def place(self, mark: Mark | None = None, *roles: Role) -> Place:
        if mark is None:
            return self.table.view.place(self.line)
        column = next((mark.columns[role] for role in roles if role in mark.columns), None)
        return self.table.view.place(mark.line, column)
