"""From a draft to a complete, ended game."""

from collections import Counter
from itertools import pairwise
from math import ceil

from games.records.paper_rules import resolve_paper_rules
from games.records.sheet import (
    MAX_CARDS,
    MAX_DECKS,
    MAX_PLAYERS,
    MAX_POINTS,
    MAX_ROUNDS,
    MIN_PLAYERS,
    WRITTEN,
    Adjustment,
    Ending,
    Entry,
    Sheet,
    SheetRound,
    SheetSeat,
    entry_score,
)
from games.records.sheets.cells import Cells
from games.records.sheets.drafts import Draft, DraftRound
from games.records.sheets.fitting import Result, fit_scoring, with_scoring
from games.records.sheets.headings import POINTS, Role
from games.records.sheets.problems import Problems, quoted
from games.rules import DECK, InvalidRules, Rules

WRITTEN_TOTAL = "The written total differs from the sum of the rounds"


class Assembler:
    def __init__(self, cells: Cells) -> None:
        self._cells, self._problems, self._options = cells, cells.problems, cells.options
        self._rules: dict[tuple[int, int], Rules] = {}

    def sheet(self, draft: Draft) -> Sheet | None:
        """None where too little of the game is there to check the rest."""
        stopped = _drop_unplayed(draft, self._problems)
        if not self._has_shape(draft):
            return None
        rounds = [_round(round, len(draft.names)) for round in draft.rounds]
        seats = [SheetSeat(self._cells.spellings[name]) for name in draft.names]
        decks = self._decks(draft, rounds)
        sheet = Sheet(self._base_rules(len(seats), decks), seats, rounds, draft.adjustments)
        sheet.decks, sheet.hand_sizes = decks, [round.cards for round in rounds]
        sheet.played_on = draft.when.day or self._options.played_on
        sheet.start_time = draft.when.clock
        if sheet.played_on is None and not draft.when.unreadable:
            message = "This game has no date. Give one with --played-on."
            self._problems.warn("no_date", message, draft.place())
        if not rounds:
            self._totals_only(draft, sheet)
            return sheet
        _unscore_carried_round(draft, sheet)
        self._name_scoring(draft, sheet)
        if sheet.scores(len(rounds)) is None:
            stopped = True
            _keep_bidders(draft, sheet)
        sheet.ending = Ending.STOPPED if stopped else Ending.NONE
        sheet.first_dealer = rounds[0].dealer or 0
        for seat, entry in zip(seats, rounds[-1].entries, strict=True):
            seat.away = entry is None
        if not draft.damaged and self._is_scored(draft, sheet):
            self._keep_written_totals(draft, sheet)
        return sheet

    def _has_shape(self, draft: Draft) -> bool:
        errors, count = self._problems.errors, len(draft.names)
        if not MIN_PLAYERS <= count <= MAX_PLAYERS:
            message = f"A game has {MIN_PLAYERS} to {MAX_PLAYERS} players, and this has {count}."
            if count < MIN_PLAYERS and Role.PLAYER in draft.table.columns:
                message += " Are its date and game number the same on all its rows?"
            self._problems.error("players", message, draft.place())
        elif len(set(draft.names)) < count:
            name = self._cells.spellings[Counter(draft.names).most_common(1)[0][0]]
            message = f"{quoted(name)} plays twice in this game."
            self._problems.error("repeated_player", message, draft.place())
        if len(draft.rounds) > MAX_ROUNDS:
            self._problems.error(
                "rounds", f"A game has at most {MAX_ROUNDS} rounds.", draft.place()
            )
        numbered = [(r.number, r.line) for r in draft.rounds if r.number is not None]
        if draft.damaged or len(numbered) < len(draft.rounds):
            numbered = []
        for (before, _), (number, line) in pairwise([(None, 0), *numbered]):
            place = draft.table.grid.place(line, draft.table.columns.get(Role.ROUND))
            if number == before:
                self._problems.error("repeated_row", f"Round {number} is there twice.", place)
            elif (number or 0) > (before or 0) + 1:
                message = f"Round {(before or 0) + 1} is missing, so the later ones move up."
                self._problems.warn("missing_round", message, place)
        return self._problems.errors == errors

    def _decks(self, draft: Draft, rounds: list[SheetRound]) -> int:
        dealt = [(round.cards or 0) * sum(map(bool, round.entries)) for round in rounds]
        decks = max(1, ceil(max(dealt, default=0) / len(DECK)))
        if decks > MAX_DECKS:
            line = draft.rounds[dealt.index(max(dealt))].line
            place = draft.table.grid.place(line, draft.table.columns.get(Role.CARDS))
            self._problems.error("decks", f"This round needs over {MAX_DECKS} decks.", place)
        return min(decks, MAX_DECKS)

    def _base_rules(self, players: int, decks: int) -> Rules:
        if (players, decks) not in self._rules:
            try:
                rules = resolve_paper_rules(players, self._options.rules, decks)
            except InvalidRules as error:
                rules = resolve_paper_rules(players, {}, decks)
                for problem in error.problems:
                    if self._problems.is_new("rules", problem.message):
                        self._problems.error("rules", problem.message)
            self._rules[players, decks] = rules
        return self._rules[players, decks]

    def _totals_only(self, draft: Draft, sheet: Sheet) -> None:
        sheet.rules = with_scoring(sheet.rules, WRITTEN)
        for index, (seat, adjusted) in enumerate(zip(sheet.seats, sheet.totals(), strict=True)):
            if index in draft.totals:
                seat.total = draft.totals[index][0] - adjusted
                if abs(seat.total) > MAX_POINTS:
                    self._problems.error("out_of_range", _TOO_MANY_POINTS, draft.totals[index][1])
            elif not draft.damaged:
                message = f"{quoted(seat.name)} has no rounds and no total."
                self._problems.error("no_total", message, draft.place())

    def _name_scoring(self, draft: Draft, sheet: Sheet) -> None:
        written = [
            (entry, round.cards, number)
            for number, round in enumerate(sheet.rounds, 1)
            for entry in round.entries
            if entry and entry.score is not None
        ]
        if written:
            results = [
                Result(entry.bid, entry.tricks, entry.outcome, cards, number, entry.score or 0)
                for entry, cards, number in written
                if entry.bid is not None and entry.outcome is not None
            ]
            sheet.rules = fit_scoring(sheet.rules, results, draft.scoring)
        withheld = any(mark.withheld for mark in draft.rounds[-1].marks.values())
        counts = withheld and sheet.scores(len(sheet.rounds)) is not None
        if counts and (written or len(sheet.rounds) == 1):
            sheet.rules = with_scoring(sheet.rules, WRITTEN)

    def _is_scored(self, draft: Draft, sheet: Sheet) -> bool:
        errors = self._problems.errors
        for number, (source, round) in enumerate(zip(draft.rounds, sheet.rounds, strict=True), 1):
            if not any(round.entries):
                message = f"Round {number} is empty, but later rounds were played."
                self._problems.error("no_score", message, draft.table.grid.place(source.line))
            for seat, mark in source.marks.items():
                if not (entry := round.entries[seat]):
                    continue
                score = entry_score(sheet.rules, entry, round.cards, number)
                if score is None and number < len(sheet.rounds):
                    message = (
                        f"Round {number}: {sheet.seats[seat].name} has no score, and what is "
                        f"written does not give one under {sheet.rules.scoring} scoring."
                    )
                    missing = Role.BID if entry.bid is None else Role.TRICKS
                    place = draft.place(mark, *POINTS, missing, Role.MADE)
                    self._problems.error("no_score", message, place)
                elif score is not None and abs(score) > MAX_POINTS:
                    self._problems.error(
                        "out_of_range", _TOO_MANY_POINTS, draft.place(mark, *POINTS)
                    )
        if self._problems.errors == errors and sheet.scores(len(sheet.rounds)) is None:
            message = "The last round is not fully scored, so it does not count."
            place = draft.table.grid.place(draft.rounds[-1].line)
            self._problems.warn("unscored_round", message, place)
        return self._problems.errors == errors

    def _keep_written_totals(self, draft: Draft, sheet: Sheet) -> None:
        totals = sheet.totals() if draft.totals else []
        for seat, (written, place) in sorted(draft.totals.items()):
            if abs(written - totals[seat]) > MAX_POINTS:
                self._problems.error("out_of_range", _TOO_MANY_POINTS, place)
            elif written != totals[seat]:
                sheet.adjustments.append(Adjustment(seat, written - totals[seat], WRITTEN_TOTAL))
                message = (
                    f"{sheet.seats[seat].name} has a total of {written}, but the rounds add up "
                    f"to {totals[seat]}. The written total is kept."
                )
                self._problems.warn("total_differs", message, place)


_TOO_MANY_POINTS = f"This comes to more than {MAX_POINTS:,} points."


def _drop_unplayed(draft: Draft, problems: Problems) -> bool:
    """A printed scorecard lists rounds that were never reached."""
    unplayed = None
    while draft.rounds and all(mark.absent for mark in draft.rounds[-1].marks.values()):
        unplayed = draft.rounds.pop()
    if unplayed and not draft.damaged:
        message = "The rounds from here on are empty, so the game counts as stopped."
        problems.warn("unplayed_rounds", message, draft.table.grid.place(unplayed.line))
    return unplayed is not None


def _round(source: DraftRound, players: int) -> SheetRound:
    entries: list[Entry | None] = [None] * players
    for seat, mark in source.marks.items():
        if not mark.absent:
            entries[seat] = Entry(mark.bid, mark.tricks, mark.made, mark.score)
    cards, tricks = source.cards, [entry.tricks for entry in entries if entry]
    if cards is None and None not in tricks and 0 < (won := sum(filter(None, tricks))) <= MAX_CARDS:
        cards = None if source.cards_unknown else won
    return SheetRound(cards, entries, source.dealer, source.trump)


def _unscore_carried_round(draft: Draft, sheet: Sheet) -> None:
    """Formulas and apps give 0 for a round that was bid but never played."""
    last = [entry for entry in sheet.rounds[-1].entries if entry]
    known = any(entry and entry.outcome is not None for entry in sheet.rounds[0].entries)
    if known and not draft.scoring and all(e.outcome is None and e.score == 0 for e in last):
        for entry in last:
            entry.score = None


def _keep_bidders(draft: Draft, sheet: Sheet) -> None:
    """Who had not yet bid when the game stopped has not left it."""
    before = sheet.rounds[-2].entries if len(sheet.rounds) > 1 else []
    last = sheet.rounds[-1]
    if sum((entry.tricks or 0) for entry in last.entries if entry) != last.cards:
        for seat, entry in enumerate(before):
            if entry and seat not in draft.rounds[-1].marks:
                last.entries[seat] = Entry()
