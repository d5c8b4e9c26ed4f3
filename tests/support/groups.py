"""The house rules of twelve real groups, from the public apps that they wrote for their tables.

Each has the options that ask for its game, and that game worked out here without the rule book.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import cycle, islice

TURNED = "turned"


@dataclass(frozen=True)
class Group:
    seats: int
    rules: dict
    hands: list[int]
    trumps: list[str]
    """They repeat."""
    made: Callable[[int], int]
    missed: Callable[[int, int], int]
    """From the bid and the tricks won."""
    leader: str = "dealer_left"
    ranks: str = "23456789TJQKA"
    doubled: str = ""
    breaks_trump: bool = False
    blind: bool = False

    def planned_trumps(self):
        return list(islice(cycle(self.trumps), len(self.hands)))

    def score(self, bid, won, trump):
        points = self.made(bid) if bid == won else self.missed(bid, won)
        return points * (2 if trump and trump in self.doubled else 1)


def up(first, last):
    return list(range(first, last + 1))


def down(first, last):
    return list(range(first, last - 1, -1))


def house(**numbers):
    return {"scoring": "house", "house_scoring": numbers, "blind": False}


_EVEN_DOWN_ODD_UP = [12, 10, 8, 6, 4, 2, 1, 3, 5, 7, 9, 11, 13]

GROUPS = {
    1: Group(
        4,
        {"max_cards": 8, "trumps": ["S"]}
        | house(made_base=10, made_factor=1, missed_base=-10, missed_per_bid=-1),
        up(1, 8) + down(7, 1),
        ["S"],
        lambda bid: 10 + bid,
        lambda bid, won: -(10 + bid),
    ),
    2: Group(
        4,
        {"preset": "classic", "hand_sizes": _EVEN_DOWN_ODD_UP, "trumps": [*"CDHS", "none"]},
        _EVEN_DOWN_ODD_UP,
        [*"CDHS", "none"],
        lambda bid: 10 + bid,
        lambda bid, won: won,
    ),
    3: Group(
        5,
        {"sequence": "up", "first_lead": "dealer", "break_trump": True}
        | house(made_base=20, made_factor=10, missed_factor=-10),
        up(1, 10),
        [TURNED],
        lambda bid: 20 + 10 * bid,
        lambda bid, won: -10 * abs(bid - won),
        leader="dealer",
        breaks_trump=True,
    ),
    4: Group(
        6,
        {"preset": "kachuful"},
        up(1, 8) + down(7, 1),
        [*"SDCH"],
        lambda bid: 10 + bid,
        lambda bid, won: 0,
        ranks="3456789TJQKA",
        blind=True,
    ),
    5: Group(
        4,
        {"preset": "plump"},
        down(10, 3) + up(4, 10),
        ["none"],
        lambda bid: 10 + bid if bid else 5,
        lambda bid, won: 0,
        leader="highest_bidder",
    ),
    6: Group(
        4,
        {"max_cards": 7, "turn_rounds": 4} | house(made_base=2, made_factor=2, missed_factor=-1),
        [*up(1, 6), 7, 7, 7, 7, *down(6, 1)],
        [TURNED],
        lambda bid: 2 * (bid + 1),
        lambda bid, won: -abs(bid - won),
    ),
    7: Group(
        5,
        {"turn_rounds": 3, "middle_no_trump": True, "double_trumps": ["S"]}
        | {"scoring": "triples", "blind": False},
        [*up(1, 10), 10, *down(10, 1)],
        [TURNED] * 10 + ["none"] + [TURNED] * 10,
        lambda bid: 10 + 3 * bid,
        lambda bid, won: -3 * abs(bid - won),
        doubled="S",
    ),
    8: Group(
        5,
        {"preset": "dutch_boerenbridge", "max_cards": 8, "repeat_turn": True, "strip_deck": True},
        up(1, 8) + down(8, 1),
        # With 8 cards each, no card is left to turn up.
        [TURNED] * 7 + ["none"] * 2 + [TURNED] * 7,
        lambda bid: 10 + 2 * bid,
        lambda bid, won: -2 * abs(bid - won),
        ranks="56789TJQKA",
    ),
    9: Group(
        4,
        {"sequence": "down_up", "max_cards": 10, "turn_per_player": True}
        | house(
            made_base=10,
            made_factor=1,
            made_curve="square",
            missed_factor=-5,
            missed_curve="triangular",
        ),
        [*down(10, 2), 1, 1, 1, 1, *up(2, 10)],
        [TURNED],
        lambda bid: 10 + bid * bid,
        lambda bid, won: -5 * sum(range(abs(bid - won) + 1)),
    ),
    # This table agrees to stop in its twelfth round.
    10: Group(
        4,
        {"preset": "kachuful", "max_cards": 5, "blind": False, "open_ended": True},
        up(1, 5) + down(4, 1) + up(2, 4),
        [*"SDCH"],
        lambda bid: 10 + bid,
        lambda bid, won: 0,
    ),
    11: Group(
        3,
        {"hand_sizes": [5, 9, 2, 2, 13, 7], "trumps": [TURNED, "none", "none", TURNED]}
        | house(made_base=10, made_factor=2, missed_per_trick=1),
        [5, 9, 2, 2, 13, 7],
        [TURNED, "none", "none", TURNED],
        lambda bid: 10 + 2 * bid,
        lambda bid, won: won,
    ),
    12: Group(
        2,
        {"preset": "contract_whist"},
        down(17, 1) + up(2, 17),
        [*"SHDC", "none"],
        lambda bid: 10 + bid,
        lambda bid, won: won,
    ),
}
