"""Finding the stored game that each game of a file is, or is another version of.

Equal games are paired first. The spreadsheet that earlier uploads came from is then the one whose
games the file holds, and a game that has gone from it is likely to be one that was changed. Any
other stored game needs most of its numbers to be equal, so that an evening's second game is new.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from datetime import date
from itertools import chain, product
from typing import TypeAlias
from uuid import UUID

from games.records.imports.likeness import ROUNDS_THAT_TELL, Likeness
from games.records.imports.outcome import Outcome
from games.records.imports.outlines import Outline, key_with_day_and_month_swapped, undated_key
from games.records.imports.stored_games import StoredGame

FEW = 20
"""Among more games than this, some have totals in common by chance."""

_Candidate: TypeAlias = tuple[float, int, StoredGame]
"""How alike they are, the index of the file's game, and the stored one."""


class Pairing:
    """A stored game is paired with one game of the file only, so two equal games are both kept."""

    def __init__(self, outcome: Outcome, stored: Sequence[StoredGame]) -> None:
        self._outcome, self._outlines, self._stored = outcome, outcome.outlines, stored
        self.likeness = Likeness(outcome)
        self.pairs: dict[int, StoredGame] = {}
        self._left = {game.id: game for game in stored}
        self._sizes = Counter(game.source for game in stored if game.source)
        self._latest = next((game.source for game in reversed(stored) if game.source), None)
        self._pair_equal_games()
        self.equal = set(self.pairs)
        """The indexes that a key or a whole result has paired."""
        if self._left and self._waiting():
            self._pair_respelled_games()
            self._pair_on_their_date()
            self._pair_redated_games()
            self._pair_within_the_spreadsheet()
            self._pair_with_a_short_spreadsheet()

    def unpaired(self) -> list[StoredGame]:
        return list(self._left.values())

    def shared(self) -> Counter[UUID]:
        """How many games the file has of each spreadsheet."""
        return Counter(game.source for game in self.pairs.values() if game.source)

    def _pair_equal_games(self) -> None:
        def result(played_on: object, totals: dict[str, int]) -> str:
            return repr((played_on, sorted(totals.items())))

        cast = self._outcome.cast
        self._pair_by(lambda game: game.record_id, lambda stored: [stored.id])
        self._pair_by(lambda game: game.key, lambda stored: [stored.key])
        self._pair_by(
            lambda game: result(game.played_on, cast.result(game)),
            lambda stored: [result(stored.played_on, stored.result)],
        )
        self._pair_by(lambda game: game.key, lambda stored: stored.earlier_keys + stored.left_keys)
        # The same file, read with another option for its dates.
        self._pair_by(lambda game: key_with_day_and_month_swapped(game.key), lambda s: [s.key])
        self._pair_by(lambda game: undated_key(game.key), lambda stored: [stored.key])
        self._pair_by(lambda game: game.key, lambda stored: [undated_key(stored.key)])

    def _pair_by(
        self,
        key_in_file: Callable[[Outline], Hashable],
        stored_keys: Callable[[StoredGame], Iterable[Hashable]],
    ) -> None:
        if not (self._left and (waiting := self._waiting())):
            return
        index = _index(reversed(self._left.values()), stored_keys)
        for at in waiting:
            candidates = index.get(key_in_file(self._outlines[at]), [])
            while candidates and at not in self.pairs:
                self._pair(at, candidates.pop())

    def _pair_respelled_games(self) -> None:
        self._pair_best(
            candidate
            for candidate in self._with_equal_totals(lambda game: game.played_on)
            if candidate[0] == 1
        )

    def _pair_on_their_date(self) -> None:
        by_date = _index(self._from_files(), lambda stored: [stored.played_on])
        candidates = []
        for at in self._waiting_sheets():
            outline = self._outlines[at]
            if len(that_day := by_date.get(outline.played_on, [])) <= FEW:
                # Having no date says nothing, so then only the cells of rounds can tell.
                has_cells = outline.rounds >= ROUNDS_THAT_TELL
                likely = (s for s in that_day if outline.played_on or (has_cells and s.has_rounds))
                candidates += [(self.likeness.of(at, stored), at, stored) for stored in likely]
        self._pair_best(each for each in candidates if each[0] >= 0.5)

    def _pair_redated_games(self) -> None:
        """Equal totals on another date may be chance, unless the rest of that file is here too."""
        found = [each for each in self._with_equal_totals(lambda game: None) if each[0] == 1]
        telling = {
            stored
            for _, _, stored in found
            if len(stored.people) > 2 or stored.has_rounds or stored.source == self._latest
        }
        # A file that is far longer than that one has too many chances of equal totals.
        sources = (stored.source for stored in telling if stored.source)
        related = self._related(s for s in sources if len(self._outlines) <= FEW * self._sizes[s])
        self._pair_best(each for each in found if each[2].source in related)

    def _pair_within_the_spreadsheet(self) -> None:
        related = self._related()
        gone = [stored for stored in self._from_files() if stored.source in related]
        self._pair_best(self._mostly_equal(gone))
        by_table = _index(gone, lambda stored: [(stored.played_on, frozenset(stored.result))])
        self._pair_best(
            (self.likeness.of(at, stored), at, stored)
            for at in self._waiting_sheets()
            if (day := self._outcome.written_date(at))
            for stored in by_table.get((day, frozenset(self._result(at))), [])[:FEW]
            if stored.id in self._left
        )

    def _pair_with_a_short_spreadsheet(self) -> None:
        """The latest upload may have had so few games that none is unchanged to be known by."""
        if self._latest is None or self._sizes[self._latest] > FEW:
            return
        latest = [stored for stored in self._from_files() if stored.source == self._latest]
        last_day = max(outline.played_on or date.min for outline in self._outlines)
        candidates = []
        for at, stored in product(self._waiting_sheets(), latest):
            if (day := self._outcome.written_date(at)) is None:
                least = 0.5
            elif day == stored.played_on and day < last_day:
                # A file that has gone on to a later date is no sheet of that evening's second game.
                least = 0 if self._result(at).keys() == stored.result.keys() else 0.5
            else:
                continue
            if (likeness := self.likeness.of(at, stored)) > least:
                candidates.append((likeness, at, stored))
        self._pair_best(candidates)

    def _mostly_equal(self, gone: Sequence[StoredGame]) -> Iterator[_Candidate]:
        by_total = _index(gone, lambda stored: stored.result.items())
        for at in self._waiting_sheets() if gone else ():
            with_a_total = (by_total.get(each, [])[:FEW] for each in self._result(at).items())
            for stored in gone if len(gone) <= FEW else dict.fromkeys(chain(*with_a_total)):
                likeness = self.likeness.of(at, stored)
                same_day = self._outcome.written_date(at) in (None, stored.played_on)
                if likeness > 0.5 or (likeness == 0.5 and same_day):
                    yield likeness, at, stored

    def _with_equal_totals(
        self, also: Callable[[Outline | StoredGame], Hashable]
    ) -> Iterator[_Candidate]:
        index = _index(self._from_files(), lambda stored: [(also(stored), *sorted(stored.totals))])
        for at in self._waiting_sheets() if index else ():
            key = (also(self._outlines[at]), *sorted(self._result(at).values()))
            for stored in index.get(key, [])[:FEW]:
                yield self.likeness.of(at, stored), at, stored

    def _related(self, also_shared: Iterable[UUID] = ()) -> set[UUID | None]:
        """The spreadsheets of which the file holds at least half."""
        shared = self.shared() + Counter(also_shared)
        related: set[UUID | None] = {
            s for s, count in shared.items() if 2 * count >= self._sizes[s]
        }
        # Of these it is not known which uploads were of one spreadsheet.
        untracked = [game for game in self._stored if game.is_untracked]
        if 2 * sum(game.id not in self._left for game in untracked) >= len(untracked):
            related.update(game.source for game in untracked)
        return related

    def _pair_best(self, candidates: Iterable[_Candidate]) -> None:
        """The sort is stable, so among equals the order of the file meets that of storing."""
        for _, at, stored in sorted(candidates, key=lambda each: -each[0]):
            self._pair(at, stored)

    def _pair(self, at: int, stored: StoredGame) -> None:
        if at not in self.pairs and stored.id in self._left:
            self.pairs[at] = self._left.pop(stored.id)

    def _waiting(self) -> list[int]:
        return [at for at in range(len(self._outlines)) if at not in self.pairs]

    def _waiting_sheets(self) -> list[int]:
        """A game with all its cards is either equal to a stored one, or another game."""
        return [at for at in self._waiting() if not self._outlines[at].is_online]

    def _from_files(self) -> list[StoredGame]:
        return [stored for stored in self._left.values() if stored.source]

    def _result(self, at: int) -> dict[str, int]:
        return self._outcome.cast.result(self._outlines[at])


def _index(
    games: Iterable[StoredGame], keys: Callable[[StoredGame], Iterable[Hashable]]
) -> dict[Hashable, list[StoredGame]]:
    index = defaultdict(list)
    for game in games:
        for key in keys(game):
            index[key].append(game)
    return index
