"""A game's rules with every option resolved, and what follows from them."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, Self

from games.rules.cards import Card, Suit, deck_from, suit_of
from games.rules.scoring import METHODS, HouseScoring, Outcome, score

MIN_SEATS = 2
MAX_SEATS = 12
MAX_ROUNDS = 200

# The entries of `trumps` besides the suits.
TURNED = "turned"
NO_TRUMP = "none"


@dataclass(frozen=True)
class Rules:
    """A default is what a game means that was stored before the option existed.

    So a default must never change. New games get theirs from a preset.
    """

    preset: str = "belgian"
    sequence: str = "up_down"
    min_cards: int = 1
    max_cards: int = 12
    repeat_turn: bool = False
    hook: bool = True
    hook_from_cards: int = 1
    blind: bool = True
    scoring: str = "belgian"
    house_scoring: HouseScoring | None = None
    vienna: bool = False
    listed_hand_sizes: tuple[int, ...] | None = None
    """The option `hand_sizes`. The method of that name covers every way to set them."""
    turn_rounds: int | None = None
    turn_per_player: bool = False
    """Resolving has put the number of seats in `turn_rounds`."""
    open_ended: bool = False
    trumps: tuple[str, ...] = (TURNED,)
    middle_no_trump: bool = False
    double_trumps: tuple[str, ...] = ()
    first_lead: str = "dealer_left"
    break_trump: bool = False
    lowest_rank: str = "2"
    strip_deck: bool = False
    """Resolving has set `lowest_rank` to fit the table."""

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        """Restore what any release's `to_json` wrote. Users' input goes through `resolve_rules`."""
        values: dict[str, Any] = {
            name: tuple(value) if isinstance(value, list) else value
            for name, value in stored.items()
        }
        house = values.pop("house_scoring", None)
        return cls(
            listed_hand_sizes=values.pop("hand_sizes", None),
            house_scoring=None if house is None else HouseScoring(**house),
            **values,
        )

    def to_json(self) -> dict[str, Any]:
        stored = {
            name: list(value) if isinstance(value, tuple) else value
            for name, value in vars(self).items()
        }
        stored["hand_sizes"] = stored.pop("listed_hand_sizes")
        stored["house_scoring"] = self.house_scoring and asdict(self.house_scoring)
        return stored

    @property
    def deck(self) -> tuple[Card, ...]:
        return deck_from(self.lowest_rank)

    @property
    def largest_hand(self) -> int:
        return max(self.listed_hand_sizes or [self.max_cards])

    def hand_sizes(self) -> list[int]:
        """The number of cards that each player gets, round by round."""
        if self.listed_hand_sizes is not None:
            return list(self.listed_hand_sizes)
        first_leg = list(range(self.min_cards, self.max_cards + 1))
        if self.sequence in ("down", "down_up"):
            first_leg.reverse()
        if self.sequence in ("up", "down"):
            return first_leg
        *way_out, turn = first_leg
        turns = self.turn_rounds or (2 if self.repeat_turn else 1)
        return [*way_out, *[turn] * turns, *reversed(way_out)]

    def hand_sizes_for(self, rounds: int) -> list[int]:
        """The hand sizes of a game that stopped, or went on, to this many rounds."""
        sizes = self.hand_sizes()
        return [sizes[_place_in(sizes, number)] for number in range(1, rounds + 1)]

    def rounds_after_going_on(self, rounds: int) -> int:
        """Going on plays to the next end of the sequence, as far as a game may last."""
        sizes = self.hand_sizes()
        return min(rounds + len(sizes) - _place_in(sizes, rounds + 1), MAX_ROUNDS)

    def is_middle_without_trump(self, round_number: int) -> bool:
        if not self.middle_no_trump:
            return False
        sizes = self.hand_sizes()
        # With an even number of rounds, two are in the middle.
        return _place_in(sizes, round_number) in (len(sizes) // 2, (len(sizes) - 1) // 2)

    def planned_trump(self, round_number: int) -> str:
        """A suit, `TURNED` or `NO_TRUMP`."""
        if self.is_middle_without_trump(round_number):
            return NO_TRUMP
        return self.trumps[(round_number - 1) % len(self.trumps)]

    def trump_in(self, round_number: int, trump_card: Card | None) -> Suit | None:
        planned = self.planned_trump(round_number)
        if planned == TURNED:
            return suit_of(trump_card) if trump_card else None
        return None if planned == NO_TRUMP else planned

    def is_doubled(self, trump: Suit | None) -> bool:
        return (trump or NO_TRUMP) in self.double_trumps

    def is_blind(self, cards: int) -> bool:
        return self.blind and cards == 1

    def hooked_bid(self, cards: int, bid_by_others: int) -> int | None:
        """The bid that the dealer may not make, given the sum of everyone else's."""
        if self.hook and cards >= self.hook_from_cards and bid_by_others <= cards:
            return cards - bid_by_others
        return None

    def first_leader(self, dealer: int, bids: Sequence[int | None]) -> int:
        """Who leads the first trick. While some bids are missing, who would if those were 0."""
        seats = len(bids)
        if self.first_lead == "dealer":
            return dealer
        if self.first_lead == "highest_bidder":
            in_order = ((dealer + step) % seats for step in range(1, seats + 1))
            return max(in_order, key=lambda seat: bids[seat] or 0)
        return (dealer + 1) % seats

    def score(
        self, *, bid: int, won: int, cards: int, round_number: int, doubled: bool = False
    ) -> int:
        formula = self.house_scoring or METHODS[self.scoring].formula
        points = score(Outcome(bid, won, cards, round_number), formula, vienna=self.vienna)
        return 2 * points if doubled else points


_DEFAULTS = Rules().to_json()
_HOUSE_DEFAULTS = asdict(HouseScoring())


def with_defaults(stored: Mapping[str, Any]) -> dict[str, Any]:
    """Stored rules with the options that are newer than they are. Every move's answer needs it."""
    house = stored.get("house_scoring")
    return {**_DEFAULTS, **stored, "house_scoring": house and {**_HOUSE_DEFAULTS, **house}}


def _place_in(sizes: Sequence[int], round_number: int) -> int:
    """A round's index in the sequence, which starts over when a game goes on.

    A sequence that ends where it began does not repeat that hand: 1, 2, 1 goes on with 2, 1.
    """
    if round_number <= len(sizes):
        return round_number - 1
    skipped = len(sizes) > 1 and sizes[0] == sizes[-1]
    return skipped + (round_number - 1 - len(sizes)) % (len(sizes) - skipped)
