"""From a draft to a complete, ended game."""

from collections import Counter
from itertools import pairwise
from math import ceil

from games.codes import Code
from games.records.sheet import (
    MAX_CARDS,
    MAX_DECKS,
    MAX_PLAYERS,
    MAX_POINTS,
    MAX_ROUNDS,
    MAX_TOTALS,
    MIN_PLAYERS,
    WRITTEN,
    Adjustment,
    Ending,
    Entry,
    Sheet,
    SheetRound,
    SheetSeat,
)
from games.records.sheets.cells import Cells
from games.records.sheets.drafts import Draft, DraftRound
from games.records.sheets.file_rules import follow_written_hands, lacks_trump, with_trumps
from games.records.sheets.fitting import Result, fit_scoring, scoring_term, with_scoring
from games.records.sheets.layout import POINTS, Role
from games.records.sheets.problems import Problems, excerpt
from games.rules import DECK
from games.rules.options import NO_TRUMP
from games.sentences import Sentence

WRITTEN_TOTAL = "The written total differs from the sum of the rounds"
_TOO_MANY_POINTS = Sentence("This comes to more than %(most)s points.", most=MAX_POINTS)


class Assembler:
    def __init__(self, cells: Cells) -> None:
        self._cells, self._problems, self._options = cells, cells.problems, cells.options

    def sheet(self, draft: Draft) -> Sheet | None:
        """None if the game's players or rounds are too faulty for further checks."""
        printed = [round.cards for round in draft.rounds[:MAX_ROUNDS]]
        stopped = _drop_unplayed(draft, self._problems)
        if not self._has_shape(draft):
            return None
        rounds = [_round(round, len(draft.names)) for round in draft.rounds]
        seats = [SheetSeat(self._cells.spellings[name]) for name in draft.names]
        decks = self._decks(draft, rounds)
        sheet = Sheet(self._cells.rules.at(len(seats), decks), seats, rounds, draft.adjustments)
        sheet.decks, sheet.hand_sizes = decks, [round.cards for round in rounds]
        sheet.played_on = draft.when.day or self._options.played_on
        sheet.start_time = draft.when.clock
        if not rounds:
            self._totals_only(draft, sheet)
            return sheet
        follow_written_hands(sheet, sheet.hand_sizes + printed[len(rounds) :])
        _keep_rounds_without_trump(draft, sheet)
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
            self._warn_of_unknown_doubles(draft, sheet)
        return sheet

    def _has_shape(self, draft: Draft) -> bool:
        errors, count = self._problems.errors, len(draft.names)
        is_list_of_totals = not draft.rounds and Role.PLAYER in draft.table.columns
        most = MAX_TOTALS if is_list_of_totals else MAX_PLAYERS
        if not MIN_PLAYERS <= count <= most:
            message = Sentence(
                "A game has %(least)s to %(most)s players, and this has %(count)s.",
                least=MIN_PLAYERS,
                most=most,
                count=count,
            )
            if count < MIN_PLAYERS and Role.PLAYER in draft.table.columns:
                hint = Sentence("Are its date and game number the same on all its rows?")
                message = message.then(hint)
            self._problems.error(Code.PLAYERS, message, draft.place())
        elif len(set(draft.names)) < count:
            name = self._cells.spellings[Counter(draft.names).most_common(1)[0][0]]
            message = Sentence('"%(name)s" plays twice in this game.', name=excerpt(name))
            self._problems.error(Code.REPEATED_PLAYER, message, draft.place())
        if len(draft.rounds) > MAX_ROUNDS:
            message = Sentence("A game has at most %(most)s rounds.", most=MAX_ROUNDS)
            self._problems.error(Code.ROUNDS, message, draft.place())
        numbered = [(r.number, r.line) for r in draft.rounds if r.number is not None]
        if draft.damaged or len(numbered) < len(draft.rounds):
            numbered = []
        for (before, _), (number, line) in pairwise([(None, 0), *numbered]):
            place = draft.table.view.place(line, draft.table.columns.get(Role.ROUND))
            if number == before:
                message = Sentence("Round %(round)s is there twice.", round=number)
                self._problems.error(Code.REPEATED_ROW, message, place)
            elif (number or 0) > (before or 0) + 1:
                message = Sentence(
                    "Round %(round)s is missing, so the later ones move up.",
                    round=(before or 0) + 1,
                )
                self._problems.warn(Code.MISSING_ROUND, message, place)
        return self._problems.errors == errors

    def _decks(self, draft: Draft, rounds: list[SheetRound]) -> int:
        dealt = [(round.cards or 0) * sum(map(bool, round.entries)) for round in rounds]
        rules = self._cells.rules.at(len(draft.names))
        deck = DECK if rules.strip_deck else rules.deck
        decks = max(1, ceil(max(dealt, default=0) / len(deck)))
        if decks > MAX_DECKS:
            line = draft.rounds[dealt.index(max(dealt))].line
            place = draft.table.view.place(line, draft.table.columns.get(Role.CARDS))
            message = Sentence("This round needs over %(most)s decks.", most=MAX_DECKS)
            self._problems.error(Code.DECKS, message, place)
        return min(decks, MAX_DECKS)

    def _warn_of_unknown_doubles(self, draft: Draft, sheet: Sheet) -> None:
        """A sheet that names some trumps may well name only those that count double."""
        if any(round.trump for round in sheet.rounds):
            return
        for number, round in enumerate(sheet.rounds, 1):
            computed = any(entry and entry.score is None for entry in round.entries)
            if computed and _doubling(sheet, number) is None and sheet.scores(number):
                message = Sentence(
                    "Some trumps count double, but this game names none, so no round with a "
                    "turned card was doubled. Add a Trump column."
                )
                self._problems.warn(Code.UNKNOWN_TRUMP, message, draft.place())
                return

    def _totals_only(self, draft: Draft, sheet: Sheet) -> None:
        sheet.rules = with_scoring(sheet.rules, WRITTEN)
        for index, (seat, adjusted) in enumerate(zip(sheet.seats, sheet.totals(), strict=True)):
            if index in draft.totals:
                seat.total = draft.totals[index][0] - adjusted
                if abs(seat.total) > MAX_POINTS:
                    self._problems.error(
                        Code.OUT_OF_RANGE, _TOO_MANY_POINTS, draft.totals[index][1]
                    )
            elif not draft.damaged:
                message = Sentence(
                    '"%(name)s" has no rounds and no total.', name=excerpt(seat.name)
                )
                self._problems.error(Code.NO_TOTAL, message, draft.place())

    def _name_scoring(self, draft: Draft, sheet: Sheet) -> None:
        written = [
            (entry, round.cards, number, _doubling(sheet, number))
            for number, round in enumerate(sheet.rounds, 1)
            for entry in round.entries
            if entry and entry.score is not None
        ]
        if written:
            results = [
                Result(
                    entry.bid, entry.tricks, entry.outcome, cards, number, entry.score or 0, doubled
                )
                for entry, cards, number, doubled in written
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
                message = Sentence(
                    "Round %(round)s is empty, but later rounds were played.", round=number
                )
                self._problems.error(Code.NO_SCORE, message, draft.table.view.place(source.line))
            for seat, mark in source.marks.items():
                if not (entry := round.entries[seat]):
                    continue
                score = sheet.score_of(entry, number)
                if score is None and number < len(sheet.rounds):
                    message = Sentence(
                        "Round %(round)s: %(name)s has no score, and what is "
                        "written does not give one under %(scoring)s scoring.",
                        round=number,
                        name=sheet.seats[seat].name,
                        scoring=scoring_term(sheet.rules.scoring),
                    )
                    missing = Role.BID if entry.bid is None else Role.TRICKS
                    place = draft.place(mark, *POINTS, missing, Role.MADE)
                    self._problems.error(Code.NO_SCORE, message, place)
                elif score is not None and abs(score) > MAX_POINTS:
                    self._problems.error(
                        Code.OUT_OF_RANGE, _TOO_MANY_POINTS, draft.place(mark, *POINTS)
                    )
        if self._problems.errors == errors and sheet.scores(len(sheet.rounds)) is None:
            message = Sentence("The last round is not fully scored, so it does not count.")
            place = draft.table.view.place(draft.rounds[-1].line)
            self._problems.warn(Code.UNSCORED_ROUND, message, place)
        return self._problems.errors == errors

    def _keep_written_totals(self, draft: Draft, sheet: Sheet) -> None:
        totals = sheet.totals() if draft.totals else []
        for seat, (written, place) in sorted(draft.totals.items()):
            if abs(written - totals[seat]) > MAX_POINTS:
                self._problems.error(Code.OUT_OF_RANGE, _TOO_MANY_POINTS, place)
            elif written != totals[seat]:
                sheet.adjustments.append(Adjustment(seat, written - totals[seat], WRITTEN_TOTAL))
                message = Sentence(
                    "%(name)s has a total of %(written)s, but the rounds add up "
                    "to %(total)s. The written total is kept.",
                    name=sheet.seats[seat].name,
                    written=written,
                    total=totals[seat],
                )
                self._problems.warn(Code.TOTAL_DIFFERS, message, place)


def _drop_unplayed(draft: Draft, problems: Problems) -> bool:
    """Drop the empty rounds at the end of a preprinted scorecard. True if there were any."""
    unplayed = None
    if any(mark.bid is not None for round in draft.rounds[:1] for mark in round.marks.values()):
        while len(draft.rounds) > 1 and _has_only_formulas(draft.rounds[-1]):
            unplayed = draft.rounds.pop()
            # They include those points.
            draft.totals.clear()
    while draft.rounds and all(mark.absent for mark in draft.rounds[-1].marks.values()):
        unplayed = draft.rounds.pop()
    if unplayed and not draft.damaged:
        message = Sentence("The rounds from here on are empty, so the game counts as stopped.")
        problems.warn(Code.UNPLAYED_ROUNDS, message, draft.table.view.place(unplayed.line))
    return unplayed is not None


def _has_only_formulas(round: DraftRound) -> bool:
    """A formula takes an empty bid and empty tricks for a made bid, and rewards everyone alike."""
    marks = [mark for mark in round.marks.values() if not mark.absent]
    is_empty = all(mark.bid is mark.tricks is mark.made is None for mark in marks)
    scores = {mark.score for mark in marks}
    return is_empty and len(marks) > 1 and len(scores) == 1 and bool(scores.pop())


def _round(source: DraftRound, players: int) -> SheetRound:
    entries: list[Entry | None] = [None] * players
    for seat, mark in source.marks.items():
        if not mark.absent:
            entries[seat] = Entry(mark.bid, mark.tricks, mark.made, mark.score)
    cards, tricks = source.cards, [entry.tricks for entry in entries if entry]
    if cards is None and None not in tricks and 0 < (won := sum(filter(None, tricks))) <= MAX_CARDS:
        cards = None if source.cards_unknown else won
    return SheetRound(cards, entries, source.dealer, source.trump)


def _keep_rounds_without_trump(draft: Draft, sheet: Sheet) -> None:
    unplanned = {
        number
        for number, (source, round) in enumerate(zip(draft.rounds, sheet.rounds, strict=True), 1)
        if source.no_trump and sheet.planned_trump(round, number) != NO_TRUMP
    }
    if unplanned:
        numbers = range(1, len(sheet.rounds) + 1)
        trumps = [NO_TRUMP if n in unplanned else sheet.rules.planned_trump(n) for n in numbers]
        sheet.rules = with_trumps(sheet.rules, trumps)


def _doubling(sheet: Sheet, number: int) -> bool | None:
    """Whether the round counts double, or None if that depends on a trump that is not written."""
    round = sheet.rounds[number - 1]
    return None if lacks_trump(sheet, round, number) else sheet.is_doubled(round, number)


def _unscore_carried_round(draft: Draft, sheet: Sheet) -> None:
    """Clear the zeros that formulas and apps give a last round that was bid but never played."""
    last = [entry for entry in sheet.rounds[-1].entries if entry]
    known = any(entry and entry.outcome is not None for entry in sheet.rounds[0].entries)
    if known and not draft.scoring and all(e.outcome is None and e.score == 0 for e in last):
        for entry in last:
            entry.score = None


def _keep_bidders(draft: Draft, sheet: Sheet) -> None:
    """Keep players in the last round who had not bid yet, so that they do not count as gone."""
    before = sheet.rounds[-2].entries if len(sheet.rounds) > 1 else []
    last = sheet.rounds[-1]
    if sum((entry.tricks or 0) for entry in last.entries if entry) != last.cards:
        for seat, entry in enumerate(before):
            if entry and seat not in draft.rounds[-1].marks:
                last.entries[seat] = Entry()
