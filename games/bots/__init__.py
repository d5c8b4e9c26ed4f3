"""Computer players. A bot maps its seat's view and a random source to a move.

The search is imported on first use, so a process that only lists the levels never loads numba.
"""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from games.bots import easy, normal
from games.bots.judgement import Judgement
from games.rules import Move, SeatView
from games.sentences import gettext_noop

__all__ = ["EASY", "LEVELS", "NORMAL", "STRONG", "Judgement", "Level", "judge", "warm_up"]

EASY = "easy"
NORMAL = "normal"
STRONG = "strong"


@dataclass(frozen=True)
class Level:
    description: str
    choose: Callable[[SeatView, Random], Move]


def warm_up() -> None:
    """Compile the search, or load it from the cache, so that no move has to wait for that."""
    from games.bots import strong

    strong.warm_up()


def judge(view: SeatView, random: Random) -> list[Judgement]:
    """Rate every legal move, in the view's order, from what the seat to move can see."""
    from games.bots import strong

    return strong.judge(view, random)


def _search(view: SeatView, random: Random) -> Move:
    moves: tuple[Move, ...] = view.legal_bids or view.legal_cards
    if len(moves) == 1:
        return moves[0]
    from games.bots import strong

    return strong.choose_move(view, random)


LEVELS = {
    EASY: Level(gettext_noop("Plays by a beginner's rules of thumb."), easy.choose_move),
    NORMAL: Level(
        gettext_noop("Bids what its hand is worth and plays toward its bid."), normal.choose_move
    ),
    STRONG: Level(
        gettext_noop("Reads the bids and cards so far, and plays out every choice."), _search
    ),
}
