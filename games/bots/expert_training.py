"""Learning the expert's card policy, by playing for the lead against `strong`'s policy."""

from collections.abc import Iterator
from random import Random

import numpy as np

from games.bots.kernels import features, rival_policy
from games.bots.kernels.lanes import WIDTH
from games.bots.kernels.learning import TO_BE_TURNED
from games.bots.kernels.rival_features import CONTEXTS
from games.bots.kernels.rival_learning import practise_leading
from games.bots.kernels.state import MOST_CARDS, MOST_SEATS, ROUND, TILES, Array
from games.bots.network import blank_weights, learned_weights
from games.bots.position import new_minds, score_table, set_up
from games.bots.training import Adam, draw_table
from games.rules import Rules

STEPS = 3500
# The rounds played in each step, by scoring.
ROUNDS = {"belgian": 1280, "positive": 256}
# Drawing a table takes longer than playing it, so each round takes one of this many.
TABLES = 4000
# The share of the tables that has four seats and the default rules. The rest are as for `strong`.
USUAL_SHARE = 0.4
LEARNING_RATE = 0.003
# How far the opponents stray from their policy's best bid and card.
NOISE = np.tile([1.3, 1.0], (MOST_SEATS, 1))


def first_weights(generator: np.random.RandomState) -> Array:
    """A network that rates cards as `strong`'s does, with the new units not yet connected."""
    old, weights = learned_weights(), blank_weights(rival_policy.ROWS)
    inputs = weights[: rival_policy.SECOND].reshape(-1, TILES, WIDTH)
    inputs[:, 1:] = generator.normal(0, 0.05, inputs[:, 1:].shape)
    inputs[: features.ROWS, 0] = old
    second = weights[rival_policy.SECOND : rival_policy.SECOND_BIAS]
    second[:] = generator.normal(0, 0.1, second.shape)
    outputs = old[features.CARD_OUTPUT :]
    # `strong` has no stance for a bid that is out of reach, and plays on as if it needed them all.
    weights[rival_policy.SHORTCUT :].reshape(CONTEXTS, TILES, WIDTH)[:, 0] = [
        *outputs,
        *outputs[-3:],
    ]
    return weights


class ExpertTraining:
    def __init__(self, seed: int) -> None:
        self.random = Random(seed)
        self.generator = np.random.RandomState(seed)
        self.weights = first_weights(self.generator)

    def _draw_tables(self, scores: Array) -> Array:
        tables = np.zeros(TABLES, ROUND)
        for table in tables:
            if self.random.random() < USUAL_SHARE:
                set_up(table, Rules(), 4, 2 + int(self.random.random() * 11), scores)
                table["trump"] = TO_BE_TURNED
            else:
                draw_table(table, scores, self.random)
        return tables[tables["cards"] > 1]

    def run(self, steps: int) -> Iterator[float]:
        """Train the weights. After each step, yield the mean lead in its rounds."""
        weights, gradient = self.weights, blank_weights(rival_policy.ROWS)
        others, optimiser, rounds = learned_weights(), Adam(weights), np.zeros(2, ROUND)
        courses = []
        for scoring, number in ROUNDS.items():
            scores = score_table(Rules(scoring=scoring), MOST_CARDS, 1)
            minds = new_minds(scores, self.random, 2)
            courses.append((number, scores, minds, self._draw_tables(scores)))
        for step in range(steps):
            to_go = 1 - step / steps
            gradient[:] = 0
            leads = 0.0
            for number, scores, minds, tables in courses:
                starts = tables[self.generator.randint(len(tables), size=number)]
                leads += practise_leading(
                    starts, rounds, weights, others, gradient, minds, scores, NOISE
                )
            optimiser.step(gradient, LEARNING_RATE * to_go * min((step + 1) / 20, 1))
            yield leads / sum(ROUNDS.values())
