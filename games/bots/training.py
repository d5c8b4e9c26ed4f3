"""Learning the strong bot's policy by self-play, from random weights."""

from collections.abc import Iterator
from random import Random

import numpy as np

from games.bots.kernels.features import BID_OUTPUT
from games.bots.kernels.learning import practise
from games.bots.kernels.state import MOST_CARDS, ROUND, Array
from games.bots.network import blank_weights
from games.bots.position import new_minds, score_table, set_up
from games.rules import DECK, resolve_rules

STEPS = 8000
SEED = 1
# The rounds played in each step, by scoring. Two scorings suffice, because the card policy's only
# input about scoring is whether extra tricks earn points.
ROUNDS = {"belgian": 72, "positive": 24}
# How often each number of seats is practised.
SEATS = {3: 14, 4: 44, 5: 14, 6: 8, 7: 7, 8: 4, 9: 2, 10: 2, 11: 2, 12: 3}
LEARNING_RATE = 0.006
# The entropy bonus, which encourages exploration: in points, at the start and end of training.
ENTROPY = (0.6, 0.15)
DECAY = 0.005


class Adam:
    """Gradient ascent with a step size for each weight, and weight decay."""

    def __init__(self, weights: Array) -> None:
        self.weights = weights
        self.mean = np.zeros_like(weights)
        self.square = np.ones_like(weights)

    def step(self, gradient: Array, rate: float) -> None:
        # The small terms keep unused rows clear of denormal numbers, which are slow.
        self.mean += 0.1 * (gradient - self.mean + 1e-20)
        self.square += 0.005 * (gradient * gradient - self.square + 1e-4)
        self.weights += rate * (self.mean / np.sqrt(self.square) - DECAY * self.weights)


def _tables(scoring: str) -> tuple[Array, Array]:
    """An undealt round for each number of seats and hand size, and how often each is drawn."""
    tables = [(seats, cards) for seats in SEATS for cards in range(1, len(DECK) // seats + 1)]
    starts = np.zeros(len(tables), ROUND)
    for start, (seats, cards) in zip(starts, tables, strict=True):
        rules = resolve_rules(seats, {"scoring": scoring})
        set_up(start, rules, seats, cards, score_table(rules, cards, 1))
    shares = np.array([SEATS[seats] / (len(DECK) // seats) for seats, _ in tables])
    return starts, shares / shares.sum()


class Training:
    def __init__(self, seed: int) -> None:
        self.random = Random(seed)
        # Unlike NumPy's newer generators, this one is promised never to change.
        self.generator = np.random.RandomState(seed)
        self.weights = blank_weights()
        self.weights[:] = self.generator.normal(0, 0.05, self.weights.shape)
        self.weights[BID_OUTPUT:] *= 2

    def run(self, steps: int) -> Iterator[float]:
        """Train the weights. After each step, yield the share of its bids that were made."""
        weights, gradient = self.weights, blank_weights()
        optimiser = Adam(weights)
        rounds = np.zeros(2, ROUND)
        courses = []
        for scoring, number in ROUNDS.items():
            scores = score_table(resolve_rules(3, {"scoring": scoring}), MOST_CARDS, 1)
            courses.append((*_tables(scoring), number, scores, new_minds(scores, self.random, 2)))
        for step in range(steps):
            to_go = 1 - step / steps
            entropy = ENTROPY[1] + (ENTROPY[0] - ENTROPY[1]) * to_go**2
            gradient[:] = 0
            made = bids = 0
            for tables, shares, number, scores, minds in courses:
                starts = tables[self.generator.choice(len(tables), number, p=shares)]
                made += practise(starts, rounds, weights, gradient, minds, scores, entropy)
                bids += int(starts["seats"].sum())
            optimiser.step(gradient, LEARNING_RATE * to_go)
            yield made / bids
