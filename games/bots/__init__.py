"""Computer players. A bot maps its seat's view and a random source to a move.

The search is imported on first use, so a process that only lists the levels never loads numba.
"""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import TypeAlias

from games.bots import easy, normal
from games.bots.game_so_far import GameSoFar
from games.bots.judgement import Judgement
from games.rules import Move, SeatView
from games.sentences import gettext_noop

__all__ = [
    "EASY",
    "EXPERT",
    "LEVELS",
    "NORMAL",
    "STRONG",
    "GameSoFar",
    "Judgement",
    "Level",
    "judge",
    "warm_up",
]

Player: TypeAlias = Callable[[SeatView, Random], Move]

EASY = "easy"
NORMAL = "normal"
STRONG = "strong"
EXPERT = "expert"
# The levels that need the compiled kernels.
SEARCHING = (STRONG, EXPERT)


@dataclass(frozen=True)
class Level:
    description: str
    choose: Player
    choose_in_game: Callable[[SeatView, Random, GameSoFar], Move] | None = None
    """For a level that reads the game so far. Its `choose` plays a round that stands alone."""

    def knowing(self, game: Callable[[], GameSoFar]) -> Player:
        """`choose` for a round of a game. Only a level that reads the game calls `game`."""
        in_game = self.choose_in_game
        if in_game is None:
            return self.choose
        return _unless_forced(lambda view, random: in_game(view, random, game()))


def warm_up() -> None:
    """Compile the search, or load it from the cache, so that no move has to wait for that."""
    from games.bots import expert, strong

    strong.warm_up()
    expert.warm_up()


def judge(view: SeatView, random: Random) -> list[Judgement]:
    """Rate every legal move, in the view's order, from what the seat to move can see."""
    from games.bots import strong

    return strong.judge(view, random)


def _unless_forced(search: Player) -> Player:
    def choose(view: SeatView, random: Random) -> Move:
        moves: tuple[Move, ...] = view.legal_bids or view.legal_cards
        return moves[0] if len(moves) == 1 else search(view, random)

    return choose


def _strong(view: SeatView, random: Random) -> Move:
    from games.bots import strong

    return strong.choose_move(view, random)


def _expert(view: SeatView, random: Random, game: GameSoFar | None = None) -> Move:
    from games.bots import expert

    return expert.choose_move(view, random, game or GameSoFar())


LEVELS = {
    EASY: Level(gettext_noop("Plays by a beginner's rules of thumb."), easy.choose_move),
    NORMAL: Level(
        gettext_noop("Bids what its hand is worth and plays toward its bid."), normal.choose_move
    ),
    STRONG: Level(
        gettext_noop("Reads the bids and cards so far, and plays out every choice."),
        _unless_forced(_strong),
    ),
    EXPERT: Level(
        gettext_noop("Plays to win the game: watches the standings and makes its rivals miss."),
        _unless_forced(_expert),
        _expert,
    ),
}
