"""Computer players. A bot maps its seat's view and a random source to a move."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from games.bots import normal
from games.rules import Move, SeatView

NORMAL = "normal"


@dataclass(frozen=True)
class Level:
    description: str
    choose: Callable[[SeatView, Random], Move]


LEVELS = {
    NORMAL: Level("Bids what its hand is worth and plays toward its bid.", normal.choose_move),
}
