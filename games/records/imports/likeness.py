"""How alike a game in a file and a stored one are."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from uuid import UUID

from games.records.imports.names import resembles
from games.records.imports.outcome import Outcome
from games.records.imports.outlines import Person
from games.records.imports.stored_games import StoredGame
from games.records.sheet import Entry, Sheet

# Two different games have about a third of their cells in common, because hands are small.
_LEAST_SHARE_OF_CELLS = 0.6
ROUNDS_THAT_TELL = 3
_SHEETS_CACHED = 50


class Likeness:
    def __init__(self, outcome: Outcome) -> None:
        self._outcome, self._cast = outcome, outcome.cast
        self._sheet_of = lru_cache(_SHEETS_CACHED)(StoredGame.sheet)

    def strangers(self, index: int, stored: StoredGame) -> dict[str, Person]:
        """For each unknown name, whose place in the stored game it seems to have."""
        outline, cast = self._outcome.outlines[index], self._cast
        result, stored_result = cast.result(outline), stored.result
        free = [person for person in stored.people if person.key not in result]
        others = [p for p in map(cast.__getitem__, outline.names) if p.key not in stored_result]
        found = {}
        for person in others:
            fitting = [each for each in free if stored_result[each.key] == result[person.key]]
            if not fitting and outline.key == stored.key and len(others) == len(free) == 1:
                fitting = free
            if fitting:
                best = max(fitting, key=lambda each: resembles(person.key, each.key))
                free.remove(best)
                if person.player_id is None:
                    found[person.key] = best
        return found

    def of(self, index: int, stored: StoredGame) -> float:
        """From 0 to 1: the share of equal totals, or of equal cells if both have rounds."""
        outline = self._outcome.outlines[index]
        result, stored_result = self._cast.result(outline), stored.result
        seats = max(len(result), len(stored_result))
        pairs = {key: key for key in result if key in stored_result}
        same_table = 2 * len(pairs) >= seats
        if len(pairs) < len(result):
            for key, person in self.strangers(index, stored).items():
                if same_table or resembles(key, person.key):
                    pairs[key] = person.key
        if len(pairs) < 2 or 2 * len(pairs) < seats:
            return 0
        equal = sum(result[key] == stored_result[other] for key, other in pairs.items())
        if not (outline.rounds and stored.has_rounds):
            return equal / seats
        sheet, keys = self._outcome.game(index).sheet, list(result)
        stored_keys = [person.key for person in stored.people]
        columns = [(keys.index(key), stored_keys.index(other)) for key, other in pairs.items()]
        share = _share_of_equal_cells(sheet, self._sheet_of(stored), columns)
        # A player who was added or removed says little against two games being one.
        share *= (len(pairs) + seats) / (2 * seats)
        return share if share >= _LEAST_SHARE_OF_CELLS else 0


def _share_of_equal_cells(one: Sheet, other: Sheet, columns: Sequence[tuple[int, int]]) -> float:
    """Allows for rounds that were inserted or removed in one place."""
    if len(one.rounds) > len(other.rounds):
        one, other, columns = other, one, [(b, a) for a, b in columns]
    shift = len(other.rounds) - len(one.rounds)

    def equal_cells(by: int) -> list[int]:
        return [
            sum(_agree(round.entries[a], other.rounds[at + by].entries[b]) for a, b in columns)
            for at, round in enumerate(one.rounds)
        ]

    before, after = equal_cells(0), equal_cells(shift)
    equal = max(sum(before[:at]) + sum(after[at:]) for at in range(len(before) + 1))
    rounds = len(one.rounds) if len(one.rounds) >= ROUNDS_THAT_TELL else len(other.rounds)
    return equal / (rounds * len(columns)) if rounds else 0


def _agree(one: Entry | None, other: Entry | None) -> bool:
    """In all that both have written down, which must be something."""
    if one is None or other is None:
        return one is other
    return any(True for _ in _both_written(one, other)) and _fit(one, other)


def _fit(one: Entry | None, other: Entry | None) -> bool:
    if one is None or other is None:
        return one is other
    return all(a == b for a, b in _both_written(one, other))


def _both_written(one: Entry, other: Entry) -> Iterator[tuple[int, int]]:
    for field in ("bid", "tricks", "outcome", "score"):
        a, b = getattr(one, field), getattr(other, field)
        if a is not None and b is not None:
            yield a, b


def same_play(sheet: Sheet, stored: Sheet) -> bool:
    """Whether two sheets have the same players and results, as far as both tell."""
    columns: dict[UUID | None, int] = {seat.player_id: at for at, seat in enumerate(stored.seats)}
    players = [seat.player_id for seat in sheet.seats]
    if len(players) != len(stored.seats) or set(players) != columns.keys():
        return False
    order, totals = [columns[player] for player in players], stored.totals()
    same_totals = sheet.totals() == [totals[at] for at in order]
    if not (sheet.rounds and stored.rounds):
        return same_totals
    # Unequal totals may come from the same bids and tricks under other rules.
    agree = _fit if same_totals else _agree
    return (
        len(sheet.rounds) == len(stored.rounds)
        and all(
            agree(entry, other.entries[at])
            for round, other in zip(sheet.rounds, stored.rounds, strict=True)
            for entry, at in zip(round.entries, order, strict=True)
        )
        and (same_totals or _same_unless_scored_alike(sheet, stored, order))
    )


def _same_unless_scored_alike(sheet: Sheet, stored: Sheet, order: Sequence[int]) -> bool:
    """Whether only the rules can explain why the totals of two agreeing sheets differ."""
    penalties = sorted((order[each.seat], each.points) for each in sheet.adjustments)
    return (
        sheet.rules != stored.rules
        and penalties == sorted((each.seat, each.points) for each in stored.adjustments)
        and all(e.score is None for round in sheet.rounds for e in round.entries if e)
    )


def same_apart_from_key(sheet: Sheet, stored: Sheet) -> bool:
    """Whether two sheets of one import key agree in what counts and the key leaves out."""

    def rest(each: Sheet) -> object:
        totals = each.totals() if each.rules == sheet.rules == stored.rules else []
        penalties = [adjustment.points for adjustment in each.adjustments]
        return sorted(totals), sorted(penalties)

    return rest(sheet) == rest(stored)
