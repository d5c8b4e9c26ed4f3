"""The rules of a file's games: those that were asked for, fitted to what the file shows."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from games.codes import Code
from games.records.paper_rules import resolve_paper_rules
from games.records.sheet import Sheet, SheetRound
from games.records.sheets.problems import Problems
from games.rules import MAX_SEATS, MIN_SEATS, InvalidRules, Rules
from games.rules.cards import rank_to_fit
from games.rules.catalogue import OPTION_NAMED
from games.rules.options import NO_TRUMP, TURNED
from games.rules.resolve import fit_to_table


class FileRules:
    """The import's rule options at each table. Faulty ones are reported once."""

    def __init__(self, asked: Mapping[str, Any], problems: Problems) -> None:
        self._asked, self._problems = asked, problems
        self._resolved: dict[tuple[int, int], Rules] = {}

    def at(self, players: int, decks: int = 1) -> Rules:
        table = min(max(players, MIN_SEATS), MAX_SEATS), decks
        if table not in self._resolved:
            try:
                self._resolved[table] = self._resolve(*table)
            except InvalidRules as error:
                self._resolved[table] = resolve_paper_rules(players, {}, decks)
                for problem in error.problems:
                    if self._problems.is_new(Code.RULES, problem.message):
                        self._problems.error(Code.RULES, problem.sentence)
        return self._resolved[table]

    def _resolve(self, seats: int, decks: int) -> Rules:
        """One file has tables of many sizes, so hands that are too large shrink, as in a league."""
        try:
            return resolve_paper_rules(seats, self._asked, decks)
        except InvalidRules as error:
            if not all(
                problem.code == Code.INCOMPATIBLE_OPTIONS
                and OPTION_NAMED[problem.field or ""].sets_hand_sizes
                for problem in error.problems
            ):
                raise
        fitted = fit_to_table(self._asked, seats, decks=decks, paper=True)
        return resolve_paper_rules(seats, fitted, decks)


def follow_written_hands(sheet: Sheet, hand_sizes: Sequence[int | None]) -> None:
    """Take the middle round and the stripped deck from these hands, if they are not the rules'.

    A game that only stopped early, or went on, keeps those of the rules.
    """
    rules = sheet.rules
    if not (rules.middle_no_trump or rules.strip_deck):
        return
    planned = rules.hand_sizes_for(len(hand_sizes))
    sizes = [cards or plan for cards, plan in zip(hand_sizes, planned, strict=True)]
    if sizes == planned:
        return
    rules = replace(rules, listed_hand_sizes=tuple(sizes), turn_rounds=None, turn_per_player=False)
    if rules.strip_deck:
        players = max(sum(map(bool, round.entries)) for round in sheet.rounds)
        rules = replace(rules, lowest_rank=rank_to_fit(players * max(sizes), sheet.decks))
    sheet.rules = rules


def lacks_trump(sheet: Sheet, round: SheetRound, number: int) -> bool:
    """Whether the round's score depends on a turned card that is not written down."""
    suit_doubles = any(trump != NO_TRUMP for trump in sheet.rules.double_trumps)
    return suit_doubles and not round.trump and sheet.planned_trump(round, number) == TURNED


def with_trumps(rules: Rules, trumps: Sequence[str]) -> Rules:
    """Rules that plan these trumps, round by round.

    A round can hold a written suit, but only the rules can say that it had no trump.
    """
    if all(rules.planned_trump(number) == trump for number, trump in enumerate(trumps, 1)):
        return rules
    period = next(n for n in range(1, len(trumps) + 1) if trumps[n:] == trumps[:-n])
    return replace(rules, trumps=tuple(trumps[:period]), middle_no_trump=False)
