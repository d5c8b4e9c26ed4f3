"""Learning the strong bot's policy by self-play, from random weights."""

from collections.abc import Iterator
from random import Random
from typing import TypeVar

import numpy as np

from games.bots.kernels.bits import NO_TRUMP
from games.bots.kernels.features import BID_OUTPUT
from games.bots.kernels.learning import TO_BE_TURNED, practise
from games.bots.kernels.state import FIRST_LEADS, MOST_CARDS, ROUND, Array
from games.bots.network import blank_weights
from games.bots.position import new_minds, score_table, set_up
from games.rules import Rules
from games.rules.cards import LOWEST_RANKS

Choice = TypeVar("Choice")

STEPS = 12_000
SEED = 1
# The rounds played in each step, by scoring. Two scorings suffice, because the card policy's only
# input about scoring is whether extra tricks earn points.
ROUNDS = {"belgian": 72, "positive": 24}
# The share of the rounds that is played under house rules.
HOUSE_SHARE = 0.4
# How often each choice is practised. The Belgian game varies only in its seats and hand sizes.
SEATS = {3: 14, 4: 44, 5: 14, 6: 8, 7: 7, 8: 4, 9: 2, 10: 2, 11: 2, 12: 3}
HOUSE_SEATS = SEATS | {2: 25, 4: 30}
HOUSE_TRUMPS = {TO_BE_TURNED: 3, 0: 3, NO_TRUMP: 4}
HOUSE_RANKS = dict.fromkeys(LOWEST_RANKS, 1) | {"2": 11}
HOUSE_BREAK_TRUMP = {False: 3, True: 2}
HOUSE_HOOK = {False: 1, True: 5}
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


def draw_table(start: Array, scores: Array, random: Random) -> None:
    """Make `start` an undealt round, with its rules, seats and hand size drawn at random."""

    def draw(shares: dict[Choice, int]) -> Choice:
        return random.choices(list(shares), list(shares.values()))[0]

    if random.random() < HOUSE_SHARE:
        seats, trump = draw(HOUSE_SEATS), draw(HOUSE_TRUMPS)
        rules = Rules(
            hook=draw(HOUSE_HOOK),
            first_lead=draw(dict.fromkeys(FIRST_LEADS, 1)),
            break_trump=draw(HOUSE_BREAK_TRUMP),
            lowest_rank=draw(HOUSE_RANKS),
        )
    else:
        seats, trump, rules = draw(SEATS), TO_BE_TURNED, Rules()
    most = min(len(rules.deck) // seats, MOST_CARDS)
    set_up(start, rules, seats, 1 + int(random.random() * most), scores)
    start["trump"] = trump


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
            scores = score_table(Rules(scoring=scoring), MOST_CARDS, 1)
            courses.append((number, scores, new_minds(scores, self.random, 2)))
        for step in range(steps):
            to_go = 1 - step / steps
            entropy = ENTROPY[1] + (ENTROPY[0] - ENTROPY[1]) * to_go**2
            gradient[:] = 0
            made = bids = 0
            for number, scores, minds in courses:
                starts = np.zeros(number, ROUND)
                for start in starts:
                    draw_table(start, scores, self.random)
                made += practise(starts, rounds, weights, gradient, minds, scores, entropy)
                bids += int(starts["seats"].sum())
            optimiser.step(gradient, LEARNING_RATE * to_go)
            yield made / bids
