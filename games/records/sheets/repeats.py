"""Leaving out tables that only show again what another table of the file holds."""

from collections import Counter, defaultdict, deque
from collections.abc import Hashable
from itertools import product
from typing import TypeAlias

from games.codes import Code
from games.records.sheet import Sheet
from games.records.sheets.drafts import Draft
from games.records.sheets.problems import Problems
from games.sentences import Sentence

Game: TypeAlias = tuple[Draft, Sheet]


def without_repeats(games: list[Game], problems: Problems) -> list[Game]:
    """An app may export a game twice, and a workbook may sum up its own scorecards.

    Two equal games in tables of one kind both count: only another kind is a second view.
    """
    if len({id(draft.table) for draft, _ in games}) < 2:
        return games
    originals, repeats = _Originals(), []
    for game in sorted(games, key=_kind, reverse=True):
        draft, sheet = game
        if original := originals.take_one_shown_by(game):
            repeats.append(draft)
            original[1].played_on = original[1].played_on or sheet.played_on
        else:
            originals.add(game)
    skipped = set(map(id, repeats))
    kept = [game for game in games if id(game[0]) not in skipped]
    if standings := _standings(kept):
        repeats.append(standings[0])
    for draft in repeats:
        if problems.is_new(Code.REPEATED_GAME, str(id(draft.table))):
            message = Sentence("Results that another table holds too were skipped here.")
            problems.warn(Code.REPEATED_GAME, message, draft.place())
    return [game for game in kept if game is not standings]


class _Originals:
    """Indexed, because comparing each of thousands of equal games with the others takes hours."""

    _ANY_DAY = object()

    def __init__(self) -> None:
        self._games: list[Game] = []
        self._kinds: set[Hashable] = set()
        self._taken: set[int] = set()
        self._numbers: defaultdict[Hashable, deque[int]] = defaultdict(deque)

    def add(self, game: Game) -> None:
        self._kinds.add(kind := _kind(game))
        for key, day in product(_keys(game[1]), (game[1].played_on, self._ANY_DAY)):
            self._numbers[key, kind, day].append(len(self._games))
        self._games.append(game)

    def take_one_shown_by(self, game: Game) -> Game | None:
        """The first with the same results, of another kind, and of no other date."""
        kinds = self._kinds - {_kind(game)}
        days = (game[1].played_on, None) if game[1].played_on else (self._ANY_DAY,)
        for key in _keys(game[1]) if kinds else ():
            firsts = (self._first((key, kind, day)) for kind, day in product(kinds, days))
            if numbers := [number for number in firsts if number is not None]:
                self._taken.add(min(numbers))
                return self._games[min(numbers)]
        return None

    def _first(self, index: Hashable) -> int | None:
        numbers = self._numbers.get(index)
        while numbers and numbers[0] in self._taken:
            numbers.popleft()
        return numbers[0] if numbers else None


def _kind(game: Game) -> tuple[bool, bool, bool]:
    """Sorts by detail."""
    draft, sheet = game
    bids = any(entry and entry.bid is not None for r in sheet.rounds[:1] for entry in r.entries)
    return bool(sheet.rounds), bids, draft.table.by_player


def _keys(sheet: Sheet) -> list[Hashable]:
    """The totals and, as a summary may leave penalties out, what was bid and won."""
    keys: list[Hashable] = [frozenset(_totals(sheet).items())]
    if len(sheet.rounds) > 2 and any(
        entry and entry.bid is not None for entry in sheet.rounds[0].entries
    ):
        plays = (
            (seat.name, *((r.bids[at], r.tricks_won[at]) for r in sheet.rounds))
            for at, seat in enumerate(sheet.seats)
        )
        keys.append(frozenset(plays))
    return keys


def _totals(sheet: Sheet) -> dict[str, int]:
    return {seat.name: total for seat, total in zip(sheet.seats, sheet.totals(), strict=True)}


def _standings(games: list[Game]) -> Game | None:
    """An undated table of its own that adds up all other games."""
    sizes = Counter(id(draft.table) for draft, _ in games)
    everything = Counter[str]()
    for _, sheet in games:
        everything.update(_totals(sheet))
    for game in games if len(games) > 2 else ():
        draft, sheet = game
        is_alone = sizes[id(draft.table)] == 1 and not sheet.rounds and not draft.when.day
        if is_alone and {name: 2 * n for name, n in _totals(sheet).items()} == dict(everything):
            return game
    return None
