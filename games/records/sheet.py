"""A game as it is written down, in plain Python.

Score keeping, imports and exports all work on a `Sheet`. It holds only what somebody wrote, with
None for the rest; scores and totals follow from it.
"""

from dataclasses import dataclass, field, replace
from datetime import date, time
from enum import StrEnum
from uuid import UUID

from games.rules import DECK, Rules, Suit
from games.rules.cards import SUIT_NAMES, rank_to_fit
from games.rules.options import MAX_ROUNDS as MAX_ROUNDS
from games.rules.plan import planned_trump
from players.folding import fold

WRITTEN = "written"
"""The scoring of a game whose scores follow no known method, and so must all be written."""

MIN_PLAYERS = 2
MAX_PLAYERS = 20
MAX_TOTALS = 1000
"""The players of a game without rounds, which may be a whole tournament's."""
MAX_DECKS = 8
MAX_CARDS = 52
MAX_POINTS = 1_000_000
MAX_REASON = 200


class Flag(StrEnum):
    HOOK_BROKEN = "hook_broken"
    IMPOSSIBLE = "impossible"


class Ending(StrEnum):
    """How a game ended, if not by playing its last round."""

    NONE = ""
    STOPPED = "stopped"
    CANCELLED = "cancelled"


@dataclass(slots=True)
class Entry:
    """One player's round."""

    bid: int | None = None
    tricks: int | None = None
    made: bool | None = None
    """Only where the tricks are unknown."""
    score: int | None = None
    """Wins over what the rules would give."""

    @property
    def outcome(self) -> bool | None:
        """Whether the bid was made, if that is known."""
        if self.bid is not None and self.tricks is not None:
            return self.bid == self.tricks
        return self.made


@dataclass(slots=True)
class SheetRound:
    cards: int | None
    entries: list[Entry | None]
    """By seat. None for someone who did not play this round."""
    dealer: int | None = None
    trump: Suit | None = None
    flags: list[Flag] = field(default_factory=list)

    @property
    def bids(self) -> list[int | None]:
        return [entry.bid if entry else None for entry in self.entries]

    @property
    def tricks_won(self) -> list[int | None]:
        return [entry.tricks if entry else None for entry in self.entries]


@dataclass(slots=True)
class SheetSeat:
    name: str
    total: int | None = None
    """The final total, in a game without rounds."""
    away: bool = False
    """Has left the table."""
    player_id: UUID | None = None


@dataclass(slots=True)
class Adjustment:
    """A penalty or a bonus."""

    seat: int
    points: int
    reason: str
    round: int | None = None
    """The round from whose running total on it counts, or None for the final total alone."""


@dataclass(slots=True)
class Sheet:
    rules: Rules
    seats: list[SheetSeat]
    rounds: list[SheetRound] = field(default_factory=list)
    """Only the last may be unscored."""
    adjustments: list[Adjustment] = field(default_factory=list)
    hand_sizes: list[int | None] = field(default_factory=list)
    """Of every round, played or still to come."""
    decks: int = 1
    played_on: date | None = None
    start_time: time | None = None
    ending: Ending = Ending.NONE
    seating: list[int] = field(default_factory=list)
    """The seats in clockwise order, if that is not the order of their numbers."""
    first_dealer: int = 0

    @property
    def clockwise(self) -> list[int]:
        return list(self.seating or range(len(self.seats)))

    @property
    def cards_in_a_deck(self) -> int:
        """A deck that is stripped to fit the table gets its cards back when someone joins."""
        return len(DECK if self.rules.strip_deck else self.rules.deck)

    def rules_for(self, players: int) -> Rules:
        """The rules, with a deck that is stripped to fit made to fit this many players."""
        if not self.rules.strip_deck:
            return self.rules
        lowest_rank = rank_to_fit(players * self.rules.largest_hand, self.decks)
        return replace(self.rules, lowest_rank=lowest_rank)

    def planned_trump(self, round: SheetRound, number: int) -> str:
        players = sum(map(bool, round.entries))
        dealt = (round.cards or 0) * players
        return planned_trump(self.rules_for(players), number, dealt, self.decks)

    def trump(self, round: SheetRound, number: int) -> Suit | None:
        """The suit that was written, or else the one that the rules fix for this round."""
        planned = self.rules.planned_trump(number)
        return round.trump or (planned if planned in SUIT_NAMES else None)

    def is_doubled(self, round: SheetRound, number: int) -> bool:
        """A turned trump that nobody wrote down is not the same as no trump: it is not doubled."""
        doubles = self.rules.double_trumps
        return bool(doubles) and (round.trump or self.planned_trump(round, number)) in doubles

    def score_of(self, entry: Entry, number: int) -> int | None:
        """What this entry would score in round `number`."""
        round = self.rounds[number - 1]
        return entry_score(self.rules, entry, round.cards, number, self.is_doubled(round, number))

    def scores(self, number: int) -> list[int | None] | None:
        """Round `number`'s scores by seat, or None while any player's is unknown."""
        round = self.rounds[number - 1]
        doubled = self.is_doubled(round, number)
        scores = [
            entry_score(self.rules, entry, round.cards, number, doubled) if entry else None
            for entry in round.entries
        ]
        complete = all(
            s is not None for s, entry in zip(scores, round.entries, strict=True) if entry
        )
        return scores if complete else None

    def rounds_scored(self) -> int:
        count = len(self.rounds)
        return count - 1 if count and self.scores(count) is None else count

    def totals(self) -> list[int]:
        totals = [seat.total or 0 for seat in self.seats]
        for number in range(1, len(self.rounds) + 1):
            for seat, score in enumerate(self.scores(number) or ()):
                totals[seat] += score or 0
        for adjustment in self.adjustments:
            totals[adjustment.seat] += adjustment.points
        return totals


def entry_score(
    rules: Rules, entry: Entry, cards: int | None, number: int, doubled: bool = False
) -> int | None:
    """The written score, or else the one that the rules give, if what is known settles it."""
    bid = entry.bid
    if entry.score is not None or bid is None or cards is None or rules.scoring == WRITTEN:
        return entry.score
    if entry.tricks is not None:
        possible = [entry.tricks]
    else:
        possible = [won for won in range(cards + 1) if (won == bid) == entry.made]
    scores = {
        rules.score(bid=bid, won=won, cards=cards, round_number=number, doubled=doubled)
        for won in possible
    }
    return scores.pop() if len(scores) == 1 else None


def with_distinct_names(sheet: Sheet) -> Sheet:
    """Online, two people may go by one name. On a sheet the name is all that tells them apart."""
    taken = set()
    for number, seat in enumerate(sheet.seats, 1):
        while not seat.name or fold(seat.name) in taken:
            seat.name = f"{seat.name[:50]} (seat {number})".strip()
            number += MAX_PLAYERS
        taken.add(fold(seat.name))
    return sheet
