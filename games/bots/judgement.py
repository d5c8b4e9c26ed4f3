"""The search's evaluation of one move."""

from dataclasses import dataclass

from games.rules import Move


@dataclass(frozen=True)
class Judgement:
    move: Move
    points: float
    """The expected score of the round."""
    error: float
    """The standard error of the gap to the best move, so 0 for that move."""
