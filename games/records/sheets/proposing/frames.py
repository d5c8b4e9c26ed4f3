"""Finding the tables on a worksheet by their headings."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from itertools import pairwise

from games.records.sheets.dates import mention
from games.records.sheets.grid import Row
from games.records.sheets.headings import is_sum, is_title, named_role, role_of
from games.records.sheets.layout import PER_PLAYER, Field, Holds, Role, TableLayout
from games.records.sheets.numbers import is_number, plain_number
from games.records.sheets.views import Page, View
from players.folding import fold


class Shape(Enum):
    PLAYER_ROWS = auto()
    GAME_ROWS = auto()
    SCORECARD = auto()


@dataclass
class Frame:
    """A table whose columns have no roles yet."""

    view: View
    shape: Shape | None
    """As far as known headings show it."""
    header: Row
    names: Row | None = None
    """The row above a scorecard's headings."""
    title: list[Row] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    columns: dict[Role, int] = field(default_factory=dict)
    """The first column with each known heading."""
    _rounds: set[int | None] = field(default_factory=set)
    _counted: int = 0

    def __post_init__(self) -> None:
        for column, text in enumerate(self.header.cells):
            if role := role_of(text):
                self.columns.setdefault(role, column)
        # A heading may be merged across both rows.
        for column, text in enumerate(self.names.cells if self.names else ()):
            if (role := role_of(text)) and not self.header.cell(column):
                self.columns.setdefault(role, column)

    @cached_property
    def made_counts_tricks(self) -> bool:
        """Whether "Made" or "Gehaald" heads numbers of tricks, and not yes or no as 1 or 0."""
        roles = [role_of(t) or (named_role(t) or (t, None))[1] for t in self.header.cells]
        made = [column for column, role in enumerate(roles) if role is Role.MADE]
        if Role.TRICKS in roles or not made:
            return False
        key = self.columns.get(Role.ROUND, self.columns.get(Role.CARDS))
        rows = (row for row in self.rows if key is None or is_number(row.cell(key)))
        rows = (row for row in rows if not any(map(is_sum, row.cells[:1])))
        return any((plain_number(row.cell(column)) or 0) > 1 for row in rows for column in made)

    def goes_on_with(self, row: Row | None) -> bool:
        """Whether the row after a repeated header belongs to this table, as on a second page."""
        if self.shape is not Shape.SCORECARD:
            return not self.columns.keys().isdisjoint({Role.DATE, Role.GAME}) or self._is_new(row)
        return self._is_new(row)

    def _is_new(self, row: Row | None) -> bool:
        column = self.columns.get(Role.ROUND)
        self._rounds.update(plain_number(r.cell(column)) for r in self.rows[self._counted :])
        self._counted = len(self.rows)
        number = plain_number(row.cell(column)) if row else None
        if self.shape is Shape.SCORECARD:
            return number is not None and number not in self._rounds
        # Rows of players are split into games later, so only a title starts a new table here.
        return not self.rows or not is_title(self.rows[-1])

    def layout(self, holds: Holds, fields: Iterable[Field] = (), step: int = 1) -> TableLayout:
        view = self.view
        return TableLayout(
            view.name,
            view.direction,
            holds,
            self.names.line if self.names else None,
            self.header.line,
            tuple(row.line for row in self.title if _says_when_or_how(row)),
            self.rows[0].line if self.rows else self.header.line + 1,
            self.rows[-1].line if self.rows else self.header.line,
            step,
            first_field=view.first_field,
            last_field=view.last_field,
            fields=tuple(fields),
            tentative=holds is Holds.NOTHING,
        )


def _says_when_or_how(row: Row) -> bool:
    labels = (role_of(text) in (Role.DATE, Role.TIME) for text in row.cells)
    return any(labels) or any(map(mention, row.cells)) or fold(row.cell(0)) == "scoring"


def find_frames(page: Page, view: View) -> list[Frame]:
    return [frame for band in _side_by_side(page, view) for frame in _stacked(band)]


def _side_by_side(page: Page, view: View) -> Iterator[View]:
    """Scorecards next to each other each begin with the same heading, Round or Cards."""
    for row in view.rows[:30]:
        roles = [role_of(text) for text in row.cells]
        first = next(filter(None, roles), None)
        starts = [column for column, role in enumerate(roles) if role is first]
        if (
            first in (Role.ROUND, Role.CARDS)
            and len(starts) > 1
            and all(all(row.cells[start : start + 3]) for start in starts)
            and all(right - left > 2 for left, right in pairwise([*starts, len(roles)]))
            and shape_of(row) is Shape.SCORECARD
        ):
            lefts = [view.first_field + start for start in (0, *starts[1:])]
            rights = [*(left - 1 for left in lefts[1:]), view.last_field]
            for left, right in zip(lefts, rights, strict=True):
                yield page.view(view.direction, left, right)
            return
    yield view


def _stacked(view: View) -> list[Frame]:
    tables: list[Frame] = []
    body: list[Row] = []
    for index, row in enumerate(view.rows):
        last = tables[-1] if tables else None
        below = view.rows[index + 1 : index + 3]
        shape = shape_of(row)
        apart = (
            not last or last.shape is Shape.GAME_ROWS or row.line > view.rows[index - 1].line + 1
        )
        if not shape and apart and _heads_games(row, below):
            shape = Shape.GAME_ROWS
        # Players may be called Bid or Round, and a row of group names may look like a header.
        if not shape or (below and (_needs_names(below[0]) or shape_of(below[0]) is shape)):
            body.append(row)
            continue
        same = last if last and _folded(last.header) == _folded(row) else None
        names = _take_names(body, row, same) if _needs_names(row) else None
        if (
            same
            and _folded(same.names) == _folded(names)
            and same.goes_on_with(next(iter(below), None))
        ):
            continue
        start = len(body) if last else 0
        while start and is_title(body[start - 1]):
            start -= 1
        tables.append(Frame(view, shape, row, names, body[start:]))
        del body[start:]
        body = tables[-1].rows
    return tables


def _take_names(above: list[Row], header: Row, same: Frame | None) -> Row | None:
    """The nearest row of names, or else those of the previous scorecard with these headings."""
    for back in range(1, min(len(above), 8) + 1):
        if _could_be_names(above[-back], header):
            return above.pop(-back)
        if not is_title(above[-back]):
            break
    if same and same.names:
        return same.names
    return above.pop() if above else None


def _folded(row: Row | None) -> list[str]:
    return [fold(text) for text in row.cells] if row else []


def shape_of(row: Row) -> Shape | None:
    if any(map(is_number, row.cells)):
        return None
    roles = [role for text in row.cells if (role := role_of(text))]
    own = [role for role in roles if role in PER_PLAYER]
    if Role.PLAYER in roles and own:
        return Shape.PLAYER_ROWS
    if len(own) >= 2 and (Role.BID in own or len(set(own)) < len(own)) and set(own) != {Role.MADE}:
        return Shape.SCORECARD
    if sum(named_role(text) is not None for text in row.cells if text) >= 2 and (
        roles or all(named_role(text) for text in row.cells if text)
    ):
        return Shape.SCORECARD
    by_cards = Role.CARDS in roles and Role.DATE not in roles and Role.GAME not in roles
    if (Role.ROUND in roles or by_cards) and sum(map(bool, row.cells)) >= 3:
        return Shape.SCORECARD
    return None


def _needs_names(row: Row) -> bool:
    if shape_of(row) is not Shape.SCORECARD:
        return False
    own = [role for text in row.cells if (role := role_of(text)) in PER_PLAYER]
    return len(own) > len(set(own))


def _could_be_names(row: Row, header: Row) -> bool:
    texts = [text for c, text in enumerate(row.cells) if role_of(header.cell(c)) in PER_PLAYER]
    # A name may be a number, but only a round's row also has numbers in the other columns.
    others = [text for c, text in enumerate(row.cells) if role_of(header.cell(c)) not in PER_PLAYER]
    names = [text for text in texts if text]
    return len(names) > 1 and not any(map(is_number, others)) and not all(map(is_number, names))


def _heads_games(row: Row, below: list[Row]) -> bool:
    if mention(row.cells[0]) or is_number(row.cells[0]):
        return False
    dated = not row.cells[0] and any(mention(other.cells[0]) for other in below)
    dated = dated and len({text for text in row.cells if any(map(str.isalpha, text))}) > 1
    if not dated and not any(role_of(text) in (Role.DATE, Role.GAME) for text in row.cells):
        return False
    names = [c for c, text in enumerate(row.cells) if text and not role_of(text)]
    if (
        any(mention(text) for text in row.cells)
        or sum(not is_number(row.cells[c]) for c in names) < 2
    ):
        return False
    return not below or any(sum(is_number(other.cell(c)) for c in names) >= 2 for other in below)
