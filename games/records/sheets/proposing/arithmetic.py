"""Telling what columns hold from the game's own arithmetic, whatever their headings."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cache
from itertools import groupby, pairwise, product
from typing import NamedTuple, TypeAlias

from games.records.sheet import MAX_CARDS
from games.records.sheets.headings import read_made
from games.records.sheets.layout import PER_PLAYER, POINTS, Role
from games.records.sheets.numbers import plain_number
from games.records.sheets.score_patterns import made_earns_more

Round: TypeAlias = Mapping[Hashable, Sequence[str]]
"""Each player's cells, by slot. A slot is a column that every player has."""
Values: TypeAlias = list[int | None]
"""A slot's number for each player in each round."""

_MOST_SLOTS = 7
_NEARLY_ALL = 0.8


class Solution(NamedTuple):
    checks: int
    """How much of the arithmetic bears it out."""
    roles: dict[int, Role]


def is_hand_sequence(sizes: Sequence[int | None]) -> bool:
    """Whether these go up and down a card at a time, in long runs."""
    if len(sizes) < 3 or not all(size and 1 <= size <= MAX_CARDS for size in sizes):
        return False
    steps = [(after or 0) - (before or 0) for before, after in pairwise(sizes)]
    if not any(steps):
        return (sizes[0] or 0) >= 5
    runs = sum(1 for _ in groupby(steps))
    in_step = sum(abs(step) == 1 for step in steps) >= 0.6 * len(steps)
    near = sum(abs(step) <= 1 for step in steps) >= _NEARLY_ALL * len(steps)
    return in_step and near and runs <= max(2 + (len(sizes) >= 6), len(sizes) / 2.5)


def solve(
    rounds: Sequence[Round], known: Mapping[int, Role], shared: Sequence[int]
) -> list[Solution]:
    """The best ways to give roles to the slots. `shared` ones are alike for a round's players."""
    table = _Arithmetic(rounds, known, shared)
    found = [solution for roles in table.choices() if (solution := table.check(*roles))]
    best = max(((each.checks, len(each.roles)) for each in found), default=None)
    return [each for each in found if (each.checks, len(each.roles)) == best]


class _Arithmetic:
    def __init__(
        self, rounds: Sequence[Round], known: Mapping[int, Role], shared: Sequence[int]
    ) -> None:
        self.known = {role: slot for slot, role in known.items()}
        self.entries = [(n, who, cells) for n, r in enumerate(rounds) for who, cells in r.items()]
        self.round_count = len(rounds)
        width = max((len(cells) for _, _, cells in self.entries), default=0)
        self.values = [[plain_number(e[2][slot]) for e in self.entries] for slot in range(width)]
        self.sizes = [s for s in shared if known.get(s, Role.CARDS) in (Role.CARDS, Role.ROUND)]
        self.free = [
            s for s in range(width) if s not in known and s not in shared and self._varies(s)
        ]
        self.adds_up, self.follows = cache(self._adds_up), cache(self._follows)
        self.explains, self.pays = cache(self._explains), cache(self._pays)
        self.outcomes, self.flags = cache(self._outcomes), cache(self._flags)

    def _varies(self, slot: int) -> bool:
        """A seat or a final total stays the same for a player."""
        texts = {(who, cells[slot]) for _, who, cells in self.entries}
        return len(texts) > len({who for who, _ in texts})

    def choices(self) -> Iterator[tuple[int | None, ...]]:
        """Slots for bid, tricks, made, score and running total."""
        numeric = [s for s in self.free if _mostly([v is not None for v in self.values[s]])]
        numeric = numeric[:_MOST_SLOTS]
        small = [s for s in numeric if all(0 <= (v or 0) <= MAX_CARDS for v in self.values[s])]
        flags = [s for s in self.free if self.flags(s)][:2]
        points = [self.known[role] for role in reversed(POINTS[1:]) if role in self.known]
        numeric = [s for s in numeric if not self.flags(s)]
        options: list[Sequence[int | None]] = [
            [self.known[role]] if role in self.known else [None, *candidates]
            for role, candidates in ((Role.BID, small), (Role.TRICKS, small), (Role.MADE, flags))
        ]
        pairs: list[tuple[int | None, int | None]] = [
            (slot, None) for slot in points[:1] or numeric
        ]
        pairs += [] if points else [(None, None)]
        pairs += [
            (score, running)
            for score, running in product([*points, *numeric], repeat=2)
            if set(points) <= {score, running} and score != running and self.follows(score, running)
        ]
        for counts, pair in product(product(*options), pairs):
            slots = (*counts, *pair)
            if len(used := [slot for slot in slots if slot is not None]) == len(set(used)):
                yield slots

    def check(self, *slots: int | None) -> Solution | None:
        """None if a slot that was not known gets a role that nothing bears out."""
        bid, tricks, made, score, running = slots
        adds_up = 0 if tricks is None else self.adds_up(tricks)
        source = (None, None, made) if bid is None or tricks is None else (bid, tricks, None)
        explains = score is not None and self.explains(source, score)
        pays = score is not None and bid is not None and self.pays(source, bid, score)
        # Scores beside their running total pay exactly what they say, but are no bids.
        pays = pays and not self.follows(bid, score)
        both = source[0] is not None
        agrees = both and made is not None and self._agree(source, made)
        grounds = (
            pays or (both and self._are_bids(source) and (explains or score is None)),
            adds_up or (both and explains),
            agrees or (explains and not both),
            explains or pays or running is not None or (adds_up and self._is_all_else(score)),
            True,
        )
        new = [slot is not None and slot in self.free for slot in slots]
        if not (both or score is not None) or any(
            n and not g for n, g in zip(new, grounds, strict=True)
        ):
            return None
        points = Role.SCORE if running is None else Role.ROUND_SCORE
        names = (Role.BID, Role.TRICKS, Role.MADE, points, Role.RUNNING)
        roles = {slot: role for slot, role in zip(slots, names, strict=True) if slot is not None}
        if running is None:
            roles |= {slot: role for role, slot in self.known.items() if role in PER_PLAYER}
        checks = adds_up + explains + pays + agrees + (running is not None)
        return Solution(checks, roles) if checks else None

    def _is_all_else(self, score: int | None) -> bool:
        """Whether the tricks and these points are all that is written, and they cannot be bids."""
        is_large = score is not None and any(not 0 <= (v or 0) <= 9 for v in self.values[score])
        return is_large and len(self.free) + len(self.known.keys() & PER_PLAYER) == 2

    def sums(self, slot: int) -> list[int]:
        sums = [0] * self.round_count
        for (number, _, _), value in zip(self.entries, self.values[slot], strict=True):
            sums[number] += value or 0
        # The last round may have been bid, but not played.
        return sums if sums[-1] else sums[:-1]

    def _adds_up(self, tricks: int) -> int:
        """2 if the tricks come to hand sizes that are written, and 1 for less sure signs.

        Any other column that they come to may be the sum of the bids, which sheets write too.
        """
        sums, matches = self.sums(tricks), 0
        for slot in self.sizes:
            sizes = {e[0]: value for e, value in zip(self.entries, self.values[slot], strict=True)}
            if len(sums) > 1 and _mostly([sizes.get(n) == won for n, won in enumerate(sums)]):
                is_cards = self.known.get(Role.CARDS) == slot or is_hand_sequence([*sizes.values()])
                matches = max(matches, 1 + is_cards)
        return max(matches, is_hand_sequence(sums))

    def _steps(self, slot: int) -> Values:
        before: dict[Hashable, int] = defaultdict(int)
        steps: Values = []
        for (_, who, _), value in zip(self.entries, self.values[slot], strict=True):
            steps.append(None if value is None else value - before[who])
            before[who] = before[who] if value is None else value
        return steps

    def _follows(self, score: int, running: int) -> bool:
        """In a game's first round the two are equal."""
        rows = list(
            zip(self.values[score], self.values[running], self._steps(running), strict=True)
        )
        later = [s == step for s, total, step in rows if s != total and None not in (s, total)]
        return len(later) >= max(2, len(rows) / 4) and _mostly(later)

    def _flags(self, slot: int) -> list[bool | None]:
        """Empty unless the slot says yes or no."""
        texts = [cells[slot] for _, _, cells in self.entries]
        flags = [read_made(text) if text else None for text in texts]
        is_flag = all((plain_number(text) or 0) in (0, 1) for text in texts)
        return flags if is_flag and _mostly([flag is not None for flag in flags]) else []

    def _outcomes(self, source: tuple[int | None, ...]) -> list[bool | None]:
        bid, tricks, made = source
        if bid is None or tricks is None:
            return (self.flags(made) if made is not None else []) or [None] * len(self.entries)
        pairs = zip(self.values[bid], self.values[tricks], strict=True)
        return [None if None in pair else pair[0] == pair[1] for pair in pairs]

    def _agree(self, source: tuple[int | None, ...], made: int) -> bool:
        pairs = zip(self.outcomes(source), self.outcomes((None, None, made)), strict=True)
        return _mostly([outcome == flag for outcome, flag in pairs], 0.95)

    def _are_bids(self, source: tuple[int | None, ...]) -> bool:
        """Whether some are made, and they come to about the number of tricks."""
        bids, tricks = (sum(self.sums(slot or 0)) for slot in source[:2])
        made = [bool(outcome) for outcome in self.outcomes(source)]
        return _mostly(made, 0.1) and not all(made) and tricks / 3 <= bids <= 3 * tricks

    def _readings(self, slot: int) -> tuple[Values, Values]:
        """As scores of rounds, and as running totals."""
        return self.values[slot], self._steps(slot)

    def _explains(self, source: tuple[int | None, ...], score: int) -> bool:
        outcomes = self.outcomes(source)
        return any(
            made_earns_more((o, s) for o, s in zip(outcomes, scores, strict=True) if s is not None)
            for scores in self._readings(score)
        )

    def _pays(self, source: tuple[int | None, ...], bid: int, score: int) -> bool:
        """Whether each bid has its own reward, which is higher for a higher bid."""
        for scores in self._readings(score):
            rows = zip(self.values[bid], scores, self.outcomes(source), strict=True)
            by_bid = defaultdict(list)
            for value, points, outcome in rows:
                if value is not None and points is not None and outcome is not False:
                    by_bid[value].append(points)
            base = max(by_bid.get(0) or by_bid.get(1) or [0])
            # A high bid may never have been made.
            tops = {b: max(seen) for b, seen in sorted(by_bid.items()) if max(seen) >= max(base, 1)}
            hits = sum(by_bid[value].count(top) for value, top in tops.items())
            rising = all(low < high for low, high in pairwise(tops.values()))
            if len(tops) > 1 and rising and hits >= max(len(tops) + 2, len(self.entries) / 4):
                return True
        return False


def _mostly(results: Sequence[bool], share: float = _NEARLY_ALL) -> bool:
    """A real sheet has slips, which the reader reports once the layout is known."""
    return bool(results) and sum(results) >= share * len(results)
