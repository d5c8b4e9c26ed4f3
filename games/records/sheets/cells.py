"""Reading single cells, with what the whole file shows about its dates, numbers and names."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache, cached_property

from games.codes import Code
from games.records.import_options import DATE_ORDER, ReadOptions
from games.records.sheet import MAX_CARDS, MAX_PLAYERS, MAX_POINTS, MAX_REASON, MAX_ROUNDS
from games.records.sheets import headings
from games.records.sheets.dates import Calendar, Moment, mention, read_time
from games.records.sheets.drafts import DraftRound, Mark
from games.records.sheets.file_rules import FileRules
from games.records.sheets.formulas import UNCALCULATED
from games.records.sheets.grid import Grid, Row
from games.records.sheets.headings import ABSENT, UNKNOWN, role_of, round_text
from games.records.sheets.layout import POINTS, Role
from games.records.sheets.numbers import decimal_mark, plain_number, read_number
from games.records.sheets.problems import Place, Problems, Unreadable, excerpt
from games.records.sheets.tables import Table
from games.records.sheets.views import View
from games.sentences import Sentence, Term, gettext_noop
from players.folding import fold, name_fault

_RANGES = {
    Role.BID: (Term(Role.BID, gettext_noop("Bid")), 0, MAX_CARDS),
    Role.TRICKS: (Term(Role.TRICKS, gettext_noop("Tricks")), 0, MAX_CARDS),
    Role.CARDS: (Term(Role.CARDS, gettext_noop("Cards")), 1, MAX_CARDS),
    Role.ROUND: (Term(Role.ROUND, gettext_noop("Round")), 0, MAX_ROUNDS),
    Role.SEAT: (Term(Role.SEAT, gettext_noop("Seat")), 0, 1000),
    **{role: (Term(role, gettext_noop("Points")), -MAX_POINTS, MAX_POINTS) for role in POINTS},
}
_NOT_PLAYED_ON = re.compile(
    r"export|print|generat|creat|updat|saved|download|afgedrukt|gemaakt|bijgewerkt"
    r"|imprim|créé|mis à jour|gedruckt|erstellt|aktualisiert",
    re.IGNORECASE,
)
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f\ud800-\udfff]")
_FORMULA_ERROR = re.compile(rf"{UNCALCULATED}|#[A-Z/0]+[!?]|#N/A|Err:\d+")


class Cells:
    """A method that cannot read its cell reports a problem and returns None."""

    def __init__(self, grids: list[Grid], options: ReadOptions, problems: Problems) -> None:
        self.options, self.problems = options, problems
        self.rules = FileRules(options.rule_options, problems)
        self._grids = grids
        self._calendar = Calendar(
            options.date_order, self._texts, any(g.dates_from_1904 for g in grids)
        )
        self._mark = cache(self._decimal_mark)
        self._numbers: dict[tuple[str, Role], int] = {}
        self._moments: dict[str, Moment] = {}
        self._folded: dict[str, str] = {}
        self._uses: Counter[str] = Counter()

    def _texts(self) -> Iterator[str]:
        rows = (row for grid in self._grids for row in grid.rows)
        rows = (row for row in rows if not _NOT_PLAYED_ON.search(row.cells[0]))
        yield from {text for row in rows for text in row.cells}

    def _decimal_mark(self) -> str | None:
        shown = decimal_mark(self._texts())
        # Where the comma separates cells, it is no decimal mark.
        commas = self._grids[0].separator == "," and any(
            re.fullmatch(r"\D?\d{1,3},\d{3}\D?", text) for text in self._texts()
        )
        return shown or ("." if commas else None)

    def number(self, view: View, row: Row, column: int | None, role: Role) -> int | None:
        text = row.cell(column)
        if not text or text in ABSENT or text == UNKNOWN:
            return None
        if (known := self._numbers.get((text, role))) is not None:
            return known
        try:
            digits = round_text(text) if role is Role.ROUND else text
            number = read_number(digits, *_RANGES[role], self._mark)
        except Unreadable as error:
            self.problems.error(error.code, error.sentence, view.place(row.line, column))
            return None
        if len(self._numbers) < 50_000:
            self._numbers[text, role] = number
        return number

    def moment(self, text: str, place: Place) -> Moment:
        try:
            moment = self._calendar.read(text)
        except Unreadable as error:
            if self.problems.is_new(error.code, text):
                self.problems.error(error.code, error.sentence, place)
            return Moment(unreadable=text)
        found = mention(text)
        doubt = found and found.days.get("ymd", moment.day) != moment.day
        if doubt and not self.options.date_order and self.problems.is_new(Code.SHORT_YEAR):
            message = Sentence(
                '"%(text)s" was read as %(date)s. If its year comes first, use %(option)s.',
                text=excerpt(text),
                date=moment.day,
                option=DATE_ORDER.set_to("ymd"),
            )
            self.problems.warn(Code.SHORT_YEAR, message, place)
        return moment

    def row_moment(self, table: Table, row: Row) -> Moment | None:
        column = table.columns.get(Role.DATE)
        if not (text := row.cell(column)):
            return None
        if text not in self._moments:
            self._moments[text] = self.moment(text, table.view.place(row.line, column))
        moment = self._moments[text]
        if clock := row.cell(table.columns.get(Role.TIME)):
            return moment._replace(clock=read_time(clock) or moment.clock)
        return moment

    def title_moment(self, rows: list[tuple[View, Row]]) -> Moment | None:
        """The date after a label "Date", or else the one that the rows mention."""
        labelled, others, clock = [], [], None
        for view, row in rows:
            label = ""
            for column, text in enumerate(row.cells):
                place = view.place(row.line, column)
                if role_of(label) is Role.DATE and re.search(r"\d", text):
                    labelled.append((text, place))
                elif role_of(label) is Role.TIME:
                    clock = read_time(text) or clock
                elif mention(text) and not _NOT_PLAYED_ON.search(label + text):
                    others.append((text, place))
                label = text or label
        found = {self.moment(text, place): place for text, place in labelled or others}
        if len({moment.day for moment in found}) > 1:
            message = Sentence(
                'The title has several dates. Write "Date" in the cell before the right one.'
            )
            self.problems.error(Code.AMBIGUOUS_DATE, message, list(found.values())[1])
        if not found:
            return Moment(None, clock) if clock else None
        moment = next(iter(found))
        return moment._replace(clock=clock or moment.clock)

    def table_moment(self, table: Table) -> Moment:
        """The date of a table's rows, unless they have their own."""
        if Role.DATE in table.columns:
            return Moment()
        name = table.view.name or ""
        found = self.title_moment(table.title)
        return found or (self.moment(name, Place(name)) if mention(name) else Moment())

    def name(self, text: str, view: View, line: int, column: int | None) -> str:
        """The folded name. Its spelling is settled once the whole file is read."""
        if text not in self._folded:
            self._folded[text] = fold(text)
            fault = (
                Sentence("A formula gives no name here.")
                if _FORMULA_ERROR.fullmatch(text)
                else None
            )
            if fault := fault or name_fault(_tidy(text)):
                message = Sentence('"%(text)s" is not a name.', text=excerpt(text)).then(fault)
                self.problems.error(Code.NAME, message, view.place(line, column))
        self._uses[text] += 1
        return self._folded[text]

    @cached_property
    def spellings(self) -> dict[str, str]:
        uses: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for text, count in self._uses.items():
            uses[self._folded[text]][_tidy(text)] += count
        return {name: counts.most_common(1)[0][0] for name, counts in uses.items()}

    def mark(self, view: View, row: Row, columns: dict[Role, int]) -> Mark | None:
        """One player's cells in a row, or None if they are empty."""
        mark, texts = Mark(row.line, columns), []
        for role, column in columns.items():
            if not (text := row.cell(column)):
                continue
            texts.append(text)
            if role is Role.BID:
                mark.bid = self.number(view, row, column, role)
            elif role is Role.TRICKS:
                mark.tricks = self.number(view, row, column, role)
            elif role in (Role.SCORE, Role.ROUND_SCORE):
                mark.score = self.number(view, row, column, role)
                mark.withheld = text == UNKNOWN
            elif role in (Role.TOTAL, Role.RUNNING):
                mark.running = self.number(view, row, column, role)
        if not texts:
            return None
        mark.absent = all(text in ABSENT for text in texts)
        if not mark.absent and (text := row.cell(columns.get(Role.MADE))):
            self._made(mark, text, view.place(row.line, columns[Role.MADE]))
        return mark

    def _made(self, mark: Mark, text: str, place: Place) -> None:
        made, known = headings.read_made(text), mark.outcome
        if made is None and text != UNKNOWN and text not in ABSENT - {"x", "X"}:
            message = Sentence(
                '"%(text)s" says neither made nor missed. Write yes or no.', text=excerpt(text)
            )
            if self.problems.is_new(Code.UNKNOWN_WORD, text):
                self.problems.warn(Code.UNKNOWN_WORD, message, place)
        elif mark.tricks is None:
            mark.made = made
        elif made is not None and known is not None and made != known:
            message = Sentence(
                '"%(text)s" does not go with a bid of %(bid)s and %(tricks)s won. '
                "The tricks count.",
                text=excerpt(text),
                bid=mark.bid,
                tricks=mark.tricks,
            )
            self.problems.warn(Code.MADE_DISAGREES, message, place)

    def dealer_and_trump(self, table: Table, row: Row, round: DraftRound, names: list[str]) -> None:
        column = table.columns.get(Role.DEALER)
        if (text := row.cell(column)) and len(names) <= MAX_PLAYERS:
            name, number = fold(text), plain_number(text)
            starts = [seat for seat, other in enumerate(names) if other.startswith(name)]
            if name in names:
                round.dealer = names.index(name)
            elif table.flags_dealer and _is_flag(text):
                if headings.read_made(text) is not False:
                    round.dealer = names.index(fold(row.cell(table.columns[Role.PLAYER])))
            elif number and 1 <= number <= len(names):
                round.dealer = number - 1
            elif len(starts) == 1:
                round.dealer = starts[0]
            elif text not in ABSENT:
                message = Sentence(
                    'The dealer "%(text)s" is not in this game, and was left out.',
                    text=excerpt(text),
                )
                self.problems.warn(Code.UNKNOWN_DEALER, message, table.view.place(row.line, column))
        column = table.columns.get(Role.TRUMP)
        if text := row.cell(column):
            if (suit := headings.read_trump(text)) is None:
                message = Sentence(
                    'The trump "%(text)s" is not a suit, and was left out.', text=excerpt(text)
                )
                self.problems.warn(Code.UNKNOWN_TRUMP, message, table.view.place(row.line, column))
            round.trump = suit or round.trump
            round.no_trump = not round.trump and (round.no_trump or suit == "")

    def reason(self, view: View, row: Row, column: int | None, label: str) -> str:
        """For a penalty or a bonus. Without a column for it, the row's label says why."""
        text = label if column is None else row.cell(column)
        if len(text) > MAX_REASON or _CONTROLS.search(text):
            message = Sentence(
                "A reason has at most %(most)s characters, and no control characters.",
                most=MAX_REASON,
            )
            self.problems.error(Code.REASON, message, view.place(row.line, column))
        return text

    def skip_note(self, view: View, row: Row) -> None:
        text = excerpt(" ".join(filter(None, row.cells)))
        message = Sentence('"%(text)s" was skipped as a note.', text=text)
        self.problems.warn(Code.SKIPPED_ROW, message, view.place(row.line))

    def skip_summary(self, view: View, row: Row) -> None:
        message = Sentence("This row sums up other rows, and was skipped.")
        self.problems.warn(Code.SKIPPED_ROW, message, view.place(row.line))


def _is_flag(text: str) -> bool:
    return text in ("x", "X", "*") or headings.read_made(text) is not None


def _tidy(name: str) -> str:
    return re.sub(r"[^\S\x00-\x1f\x85\u2028\u2029]+", " ", unicodedata.normalize("NFC", name))
