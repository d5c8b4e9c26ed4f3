"""What a pass over a workbook finds out before calamine reads its cells."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto

from games.records.sheets.formula_syntax import MAX_LENGTH, function_names
from games.records.sheets.formulas import MAX_FORMULAS, Formula
from games.records.sheets.workbooks.messages import Fault, Limits, Range, Refused

ERROR = re.compile(r"#[A-Z]|Err:\d")
# The codes of .xls and .xlsb.
ERROR_TEXTS = defaultdict(
    lambda: "#N/A",
    {0: "#NULL!", 7: "#DIV/0!", 15: "#VALUE!", 23: "#REF!", 29: "#NAME?", 36: "#NUM!"},
)
# Empty rows cost calamine 32 bytes a cell. Up to this many, that is less than removing them does.
_CHEAP_SPAN = 100_000


class Author(Enum):
    """The program that saved a workbook, as far as the file shows it."""

    EXCEL = auto()
    LIBREOFFICE = auto()
    UNKNOWN = auto()


@dataclass
class Page:
    """A worksheet. Cells are found by line, from 1, and then by column, from 0."""

    name: str
    height: int = 0
    width: int = 0
    lines: list[int] = field(default_factory=list)
    """Those that have a value or a formula."""
    original_lines: dict[int, int] | None = None
    """Set if calamine gets a copy without the empty rows, in which the others have moved up."""
    hidden_columns: set[int] = field(default_factory=set)
    merged: list[Range] = field(default_factory=list)
    texts: dict[int, dict[int, str]] = field(default_factory=lambda: defaultdict(dict))
    """Cells that calamine reports as empty, such as #REF!."""
    formulas: dict[int, dict[int, Formula]] = field(default_factory=lambda: defaultdict(dict))
    """Those that were saved with 0, with an empty text or with no value."""

    @property
    def is_sparse(self) -> bool:
        return (self.height - len(self.lines)) * self.width > _CHEAP_SPAN


class Survey:
    def __init__(self, limits: Limits, progress: Callable[[float], None]) -> None:
        self.limits, self.progress = limits, progress
        self.pages: dict[str, Page] = {}
        self.dates_from_1904 = False
        self.author = Author.UNKNOWN
        self.asks_for_calculation = False
        self.has_results = False
        """Whether any formula was saved with a value other than 0 or an empty text."""
        self.functions_with_results: set[str] = set()
        """Only collected if the workbook asks to be calculated."""
        self._rows = self._cells = self._formulas = 0

    def add_page(self, name: str) -> Page:
        if name in self.pages:
            raise Refused(Fault.DAMAGED)
        return self.pages.setdefault(name, Page(name))

    def check_room(self, page: Page, lines: range, width: int) -> None:
        """Refuse the workbook if rows of this width would pass the limits."""
        if width > self.limits.columns:
            raise Refused(Fault.COLUMNS, page.name, lines.start)
        count = lines.stop - lines.start
        if self._rows + count > self.limits.rows:
            raise Refused(Fault.ROWS)
        if self._cells + count * width > self.limits.cells:
            raise Refused(Fault.CELLS)

    def add_row(self, page: Page, line: int, width: int) -> None:
        self.check_room(page, range(line, line + 1), width)
        self._rows += 1
        self._cells += width
        page.lines.append(line)
        page.height, page.width = max(page.height, line), max(page.width, width)

    def hide_columns(self, page: Page, first: int, last: int) -> None:
        page.hidden_columns.update(range(max(first, 0), min(last + 1, self.limits.columns)))

    def add_result(self, source: str) -> None:
        """Note a formula whose saved value cannot be a placeholder."""
        self.has_results = True
        if self.asks_for_calculation:
            self.functions_with_results |= function_names(source)

    def add_formula(self, page: Page, line: int, column: int, formula: Formula) -> None:
        """Note a formula whose saved value, if it has one, may be a placeholder."""
        self._formulas += 1
        if self._formulas > MAX_FORMULAS or len(formula.source) > MAX_LENGTH:
            formula = _WITHOUT_SOURCE[formula.saved]
        page.formulas[line][column] = formula

    def check_spans(self) -> None:
        for page in self.pages.values():
            height = (
                page.height if page.original_lines is None else max(page.original_lines, default=0)
            )
            if height * page.width > self.limits.span:
                raise Refused(Fault.SPAN, page.name, page.height, page.width - 1)


# Shared, so that millions of formulas take little memory.
_WITHOUT_SOURCE = {saved: Formula("", saved) for saved in (0.0, "", None)}
