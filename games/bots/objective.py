"""What the expert plays for: its chance to win the game, and its lead in the round."""

from math import sqrt

import numpy as np

from games.bots.game_so_far import GameSoFar
from games.bots.kernels.state import Array
from games.bots.position import Position, stake
from games.rules import SeatView

# The standard deviation of a seat's score in a round, as a share of what making a bid is worth.
SPREAD = 0.5
# A softmax over the totals gives nearly the chances that normal scores would, if its temperature
# is this share of their standard deviation.
SOFTNESS = 0.75
# The temperature after the last round, in points. One point decides, and a tie splits the win.
FINAL_TEMPERATURE = 0.1
# The weight of the lead, which still guides the play when the game is as good as decided.
LEAD_SHARE = 0.1
# The game counts as decided when making a bid changes the chance to win by less than this.
LEAST_SWING = 0.01


def temperature(view: SeatView, rounds_to_come: tuple[int, ...]) -> float:
    """How far the totals may still move after this round."""
    rules, variance = view.rules, 0.0
    for number, cards in enumerate(rounds_to_come, view.number + 1):
        bid, doubled = (
            max(round(cards / view.seats), 1),
            rules.planned_trump(number) in rules.double_trumps,
        )
        made, missed = (
            rules.score(bid=bid, won=won, cards=cards, round_number=number, doubled=doubled)
            for won in (bid, bid - 1)
        )
        variance += (SPREAD * (made - missed)) ** 2
    return max(SOFTNESS * sqrt(variance), FINAL_TEMPERATURE)


class Objective:
    """Values the results of a round, on the scale of its points."""

    def __init__(self, position: Position, game: GameSoFar) -> None:
        view = position.view
        assert view.seat is not None
        self.own = position.place(view.seat)
        self.stake = stake(position.scores)
        self.totals = np.zeros((view.seats, 1, 1))
        for seat, total in enumerate(game.totals):
            self.totals[position.place(seat)] = total
        to_come = game.rounds_to_come
        self.temperature = None if to_come is None else temperature(view, to_come)
        self.swing = 0.0

    def values(self, points: Array) -> Array:
        """Turn `points[seat, move, deal]` into a value for each move and deal."""
        seats = len(points)
        lead = (seats * points[self.own] - points.sum(axis=0)) / (seats - 1)
        if self.temperature is None:
            return lead
        # The first deals fix the scale, so that the values of later ones can be pooled with theirs.
        if not self.swing:
            better, worse = (self._chances(points, sign * self.stake / 2) for sign in (1, -1))
            self.swing = max(float((better - worse).mean(axis=1).max()), LEAST_SWING)
        winning = self._chances(points, 0.0) * self.stake / self.swing
        return LEAD_SHARE * lead + (1 - LEAD_SHARE) * winning

    def _chances(self, points: Array, bonus: float) -> Array:
        """The chance to win the game after each result, with `bonus` more points."""
        totals = self.totals + points
        totals[self.own] += bonus
        odds = np.exp((totals - totals.max(axis=0)) / self.temperature)
        return odds[self.own] / odds.sum(axis=0)
