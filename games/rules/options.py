"""A game's rules with every option resolved, and what follows from them."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any, Self

from games.rules.scoring import METHODS, HouseScoring, Outcome, score

MIN_SEATS = 3
MAX_SEATS = 12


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

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        """Restore what any release's `to_json` wrote. Users' input goes through `resolve_rules`."""
        house = stored.get("house_scoring")
        return cls(**{**stored, "house_scoring": None if house is None else HouseScoring(**house)})

    def to_json(self) -> dict[str, Any]:
        return {**vars(self), "house_scoring": self.house_scoring and asdict(self.house_scoring)}

    def hand_sizes(self) -> list[int]:
        """The number of cards that each player gets, round by round."""
        first_leg = list(range(self.min_cards, self.max_cards + 1))
        if self.sequence in ("down", "down_up"):
            first_leg.reverse()
        if self.sequence in ("up", "down"):
            return first_leg
        way_back = first_leg[::-1]
        return first_leg + (way_back if self.repeat_turn else way_back[1:])

    def is_blind(self, cards: int) -> bool:
        return self.blind and cards == 1

    def hooked_bid(self, cards: int, bid_by_others: int) -> int | None:
        """The bid that the dealer may not make, given the sum of everyone else's."""
        if self.hook and cards >= self.hook_from_cards and bid_by_others <= cards:
            return cards - bid_by_others
        return None

    def score(self, *, bid: int, won: int, cards: int, round_number: int) -> int:
        method = self.house_scoring or METHODS[self.scoring]
        return score(Outcome(bid, won, cards, round_number), method, vienna=self.vienna)
