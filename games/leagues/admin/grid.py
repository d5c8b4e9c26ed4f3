"""A sheet's rounds as a grid of typed text, and back, with each error tied to its cells."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from typing import NamedTuple, TypedDict

from django.utils.translation import gettext as _

from games.admin.labels import round_sign, trump_matters, trump_sign
from games.leagues.admin.trump_words import parse_trump
from games.leagues.corrections import with_only_seats
from games.records.checks import check_round
from games.records.sheet import (
    MAX_CARDS,
    MAX_DECKS,
    MAX_POINTS,
    MAX_ROUNDS,
    MIN_PLAYERS,
    Ending,
    Entry,
    Flag,
    Sheet,
    SheetRound,
)
from games.records.sheets.file_rules import lacks_trump, with_trumps
from games.rules import DECK
from games.rules.cards import SUIT_NAMES
from games.rules.options import NO_TRUMP
from games.sentences import Audience, gettext_noop

SPARE_ROWS = 2
SAT_OUT = "-"
_MADE = {"y": True, "j": True, "o": True, "n": False}
_PARTS = ("bid", "won", "score")
STOPPED_LABEL = gettext_noop("Stopped early")


class _Range(NamedTuple):
    """The numbers that a kind of cell accepts, and the message for anything else."""

    least: int
    most: int
    message: str


_CARDS = _Range(
    1, MAX_CARDS, gettext_noop("Cards must be a whole number from %(least)s to %(most)s.")
)
_BID = _Range(
    0, MAX_CARDS, gettext_noop("%(name)s's bid must be a whole number from %(least)s to %(most)s.")
)
_TRICKS = _Range(
    0,
    MAX_CARDS,
    gettext_noop("%(name)s's tricks must be a whole number from %(least)s to %(most)s."),
)
_SCORE = _Range(
    -MAX_POINTS,
    MAX_POINTS,
    gettext_noop("%(name)s's score must be a whole number from %(least)s to %(most)s."),
)


class RowTrump(TypedDict):
    planned: str
    """The sign of the trump that holds unless another is typed."""
    asked: bool
    """A turned card can double the round, so the cursor stops at its cell."""
    doubled: bool


def cells_of(sheet: Sheet) -> dict[str, str]:
    """The grid's text by cell. Computed scores stay empty, so that a correction changes them."""
    cells = {f"cards-{row}": _text(cards) for row, cards in enumerate(sheet.hand_sizes, 1)}
    for row, round in enumerate(sheet.rounds, 1):
        cells[f"hook-{row}"] = "on" if Flag.HOOK_BROKEN in round.flags else ""
        if trump_matters(sheet.rules):
            cells[f"trump-{row}"] = trump_sign(round.trump or "")
        for seat, entry in enumerate(round.entries):
            if entry is None:
                cells[f"bid-{row}-{seat}"] = SAT_OUT
                continue
            by_rules = sheet.score_of(replace(entry, score=None), row)
            made = {True: "y", False: "n", None: ""}[entry.made]
            cells[f"bid-{row}-{seat}"] = _text(entry.bid)
            cells[f"won-{row}-{seat}"] = _text(entry.tricks) or made
            cells[f"score-{row}-{seat}"] = "" if entry.score == by_rules else _text(entry.score)
    return cells


def _text(number: int | None) -> str:
    return "" if number is None else str(number)


class Grid:
    """Reads typed cells into a copy of `base`, a blank sheet or the one that is being corrected."""

    def __init__(self, base: Sheet, typed: Mapping[str, str], kept: Sequence[int]) -> None:
        """`kept` are the columns that stay. The sheet's seats are those, numbered from 0."""
        self.columns, self._kept = range(len(base.seats)), kept
        self._base, self._before = with_only_seats(base, kept), cells_of(base)
        self.sheet, self.typed = deepcopy(self._base), typed
        # The page adds rows for a table that went on.
        sent = max((row for row in range(MAX_ROUNDS + 1) if f"cards-{row}" in typed), default=0)
        self.rows = range(1, max(min(len(base.hand_sizes) + SPARE_ROWS, MAX_ROUNDS), sent) + 1)
        self.with_trump = trump_matters(base.rules)
        self.wrong_cells: dict[str, str] = {}
        self.notes: defaultdict[int, list[str]] = defaultdict(list)
        self.broken_hooks: set[int] = set()
        self.running: dict[int, list[int]] = {}
        """The totals after each row, up to the first row with an error."""

    def read(self, *, stopped: bool, in_progress: bool = False) -> None:
        """With `in_progress`, the organiser is still typing, so the last row may be incomplete."""
        sheet = self.sheet
        sheet.rounds, sheet.hand_sizes = [], []
        rows = [row for row in self.rows if self._cell(f"cards-{row}") or self._is_begun(row)]
        # A row keeps its trump, as on the printed card, when an earlier one is skipped.
        sheet.rules = with_trumps(sheet.rules, [self._planned_trump(row) for row in rows])
        last = max(filter(self._is_begun, rows), default=0)
        for row in rows:
            if row <= last:
                self._read_row(
                    row, is_last=row == last, may_be_incomplete=in_progress and row == last
                )
            else:
                sheet.hand_sizes.append(self._number(row, f"cards-{row}", _CARDS))
        unfinished = len(sheet.hand_sizes) > sheet.rounds_scored()
        sheet.ending = Ending.STOPPED if unfinished else Ending.NONE
        if in_progress or self.notes:
            return
        if not sheet.rounds_scored():
            self._fail(1, [self._name("bid", 1, 0)], _("No round is filled in."))
        elif unfinished and not stopped and not sheet.rules.open_ended:
            row = rows[sheet.rounds_scored()]
            message = _("This round is not filled in. If play ended here, tick %(label)s.")
            self._fail(row, [self._name("bid", row, 0)], message % {"label": _(STOPPED_LABEL)})

    def trump_of(self, row: int) -> RowTrump:
        """What the row's trump cell shows, whatever is wrong in other cells."""
        cards = self._cell(f"cards-{row}")
        bids = map(self._cell, self._cell_names(row, ["bid"]))
        entries = [None if bid == SAT_OUT else Entry() for bid in bids]
        blank = SheetRound(int(cards) if re.fullmatch("[0-9]{1,2}", cards) else None, entries)
        typed = replace(blank, trump=parse_trump(self._cell(f"trump-{row}")))
        return {
            "planned": round_sign(self._base, blank, row),
            "asked": lacks_trump(self._base, blank, row),
            "doubled": self._base.is_doubled(typed, row),
        }

    def _planned_trump(self, row: int) -> str:
        if parse_trump(self._cell(f"trump-{row}")) == NO_TRUMP:
            return NO_TRUMP
        return self._base.rules.planned_trump(row)

    def _written_suit(self, row: int) -> str | None:
        text = self._cell(f"trump-{row}")
        if (trump := parse_trump(text)) in SUIT_NAMES:
            return trump
        if text and trump != NO_TRUMP:
            message = _("Type the trump as C, D, H or S, or as %(none)s for no trump.")
            self._fail(row, [f"trump-{row}"], message % {"none": trump_sign(NO_TRUMP)})
        return None

    def _cell(self, name: str) -> str:
        return self.typed.get(name, "").strip().lower().replace("\u2212", "-")

    def _name(self, part: str, row: int, seat: int) -> str:
        return f"{part}-{row}-{self._kept[seat]}"

    def _cell_names(self, row: int, parts: Iterable[str] = _PARTS) -> list[str]:
        return [f"{part}-{row}-{column}" for column in self._kept for part in parts]

    def _is_begun(self, row: int) -> bool:
        return any(map(self._cell, self._cell_names(row)))

    def _fail(self, row: int, cells: Iterable[str], message: str) -> None:
        self.wrong_cells |= dict.fromkeys(cells, message)
        if message not in self.notes[row]:
            self.notes[row].append(message)

    def _number(self, row: int, cell: str, allowed: _Range, player: str = "") -> int | None:
        if not (text := self._cell(cell)):
            return None
        least, most, message = allowed
        if re.fullmatch(r"[-+]?[0-9]{1,9}", text) and least <= int(text) <= most:
            return int(text)
        self._fail(row, [cell], _(message) % {"name": player, "least": least, "most": most})
        return None

    def _read_row(self, row: int, *, is_last: bool, may_be_incomplete: bool) -> None:
        sheet = self.sheet
        names = [f"cards-{row}", f"trump-{row}", f"hook-{row}", *self._cell_names(row)]
        untouched = row <= len(self._base.rounds) and all(
            self._cell(name) == self._before.get(name, "").lower() for name in names
        )
        old = self._base.rounds[row - 1] if row <= len(self._base.rounds) else SheetRound(None, [])
        # An unchanged row is not checked again, as an import may have accepted its faults.
        if untouched and (is_last or self._base.scores(row) is not None):
            round = deepcopy(old)
        else:
            untouched = False
            cards = self._number(row, f"cards-{row}", _CARDS)
            entries = [self._entry(row, seat) for seat in range(len(sheet.seats))]
            trump = self._written_suit(row) if self.with_trump else old.trump
            round = SheetRound(cards, entries, old.dealer, trump)
        sheet.rounds.append(round)
        sheet.hand_sizes.append(round.cards)
        if not untouched and row not in self.notes:
            self._check_row(row, round)
            if row not in self.notes and not may_be_incomplete:
                self._require_complete(row, round)
        if not self.notes and sheet.scores(len(sheet.rounds)) is not None:
            self.running[row] = replace(sheet, adjustments=[]).totals()

    def _entry(self, row: int, seat: int) -> Entry | None:
        bid, won, score = (self._name(part, row, seat) for part in _PARTS)
        name = self.sheet.seats[seat].name
        if self._cell(bid) == SAT_OUT:
            if {self._cell(won), self._cell(score)} - {"", SAT_OUT}:
                message = _("%(name)s sat this round out, so has no tricks or score.")
                self._fail(row, [bid], message % {"name": name})
            return None
        entry = Entry(bid=self._number(row, bid, _BID, name))
        if (made := _MADE.get(self._cell(won))) is not None:
            entry.made = made
        else:
            entry.tricks = self._number(row, won, _TRICKS, name)
        entry.score = self._number(row, score, _SCORE, name)
        return entry

    def _check_row(self, row: int, round: SheetRound) -> None:
        sheet, number = self.sheet, len(self.sheet.rounds)
        players = sum(map(bool, round.entries))
        # A deck that is stripped to fit the table gets its cards back before a second is opened.
        deck = DECK if sheet.rules.strip_deck else sheet.rules.deck
        sheet.decks = max(sheet.decks, -(-(round.cards or 0) * players // len(deck)))
        if sheet.decks > MAX_DECKS:
            message = _("That takes more than %(most)s decks.")
            self._fail(row, [f"cards-{row}"], message % {"most": MAX_DECKS})
        if players < MIN_PLAYERS:
            message = _("A round has at least %(least)s players.")
            self._fail(row, [self._name("bid", row, 0)], message % {"least": MIN_PLAYERS})
        accept = [Flag.HOOK_BROKEN] if self._cell(f"hook-{row}") else []
        accepted, refused = check_round(sheet, number, accept, check_made=True)
        if any(fault.flag == Flag.HOOK_BROKEN for fault in [*accepted, *refused]):
            self.broken_hooks.add(row)
        for fault in refused:
            part = "bid" if fault.field == "bids" else "won"
            cells = (
                self._cell_names(row, [part])
                if fault.seat is None
                else [self._name(part, row, fault.seat)]
            )
            self._fail(row, cells, fault.detail.text(Audience.SCREEN))

    def _require_complete(self, row: int, round: SheetRound) -> None:
        if not self._is_begun(row):
            message = _("This round is empty. If it was not played, clear its cards too.")
            return self._fail(row, [self._name("bid", row, 0)], message)
        for seat, entry in enumerate(round.entries):
            if entry is None or entry.score is not None:
                continue
            name = self.sheet.seats[seat].name
            if round.cards is None:
                self._fail(row, [f"cards-{row}"], _("The number of cards is missing."))
            elif entry.bid is None:
                message = _("%(name)s's bid is missing. Type %(dash)s if they sat this round out.")
                self._fail(
                    row, [self._name("bid", row, seat)], message % {"name": name, "dash": SAT_OUT}
                )
            elif entry.outcome is None:
                message = _("%(name)s's tricks are missing.")
                self._fail(row, [self._name("won", row, seat)], message % {"name": name})
            elif self.sheet.score_of(entry, len(self.sheet.rounds)) is None:
                message = _("The rules cannot work out %(name)s's score. Type it in.")
                self._fail(row, [self._name("score", row, seat)], message % {"name": name})
        return None
