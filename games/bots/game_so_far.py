"""What everyone at the table knows of a game, besides the round in play."""

from dataclasses import dataclass

from games.rules import SeatView

# How many of the latest finished rounds a bot reads.
REMEMBERED_ROUNDS = 8


@dataclass(frozen=True)
class GameSoFar:
    totals: tuple[int, ...] = ()
    """By seat, before this round."""
    rounds_to_come: tuple[int, ...] | None = None
    """The hand sizes after this round, or None if the game has no known end."""
    finished_rounds: tuple[SeatView, ...] = ()
    """As a spectator saw them at their end, oldest first."""
