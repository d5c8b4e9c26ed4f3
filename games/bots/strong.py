"""The strong bot: a Monte Carlo search that plays every move out on the same sampled deals."""

from random import Random

import numpy as np

from games.bots.elimination import MOST_DEALS, Budget, best_by_elimination
from games.bots.judgement import Judgement
from games.bots.kernels.blind import chance_blind
from games.bots.one_card import break_even_chance
from games.bots.position import Position, code_of
from games.rules import Move, RoundState, SeatView, deal_cards, resolve_rules, seat_view

# In simulated moves.
EFFORT = 100_000
JUDGING_EFFORT = 400_000
# The number of independent Markov chains from which `judge` samples its deals.
CHAINS = 24


def choose_move(view: SeatView, random: Random) -> Move:
    position = Position(view, random)
    if view.blind:
        return max(_judge_blind(position), key=lambda judgement: judgement.points).move
    budget = Budget(EFFORT, confidence=2.2, indifference=0.004, prior=0.5)
    return best_by_elimination(position, position.ratings(), position.points, budget)


def judge(view: SeatView, random: Random) -> list[Judgement]:
    position = Position(view, random)
    if view.blind:
        return _judge_blind(position)
    moves = list(position.ratings())
    deals = min(JUDGING_EFFORT // position.cost(len(moves)), 2 * MOST_DEALS) // CHAINS
    # Deals from one chain resemble each other, so the error comes from the means of whole chains.
    chains = np.array([position.points(moves, deals).mean(axis=1) for _ in range(CHAINS)]).T
    means = chains.mean(axis=1)
    errors = (chains - chains[means.argmax()]).std(axis=1, ddof=1) / np.sqrt(CHAINS)
    codes = [code_of(move) for move in moves]
    judgements = []
    legal: tuple[Move, ...] = view.legal_bids or view.legal_cards
    for move in legal:
        # Of equivalent cards only the highest was simulated, so the others take its result.
        tried = np.searchsorted(codes, code_of(move))
        judgements.append(Judgement(move, float(means[tried]), float(errors[tried])))
    return judgements


def _judge_blind(position: Position) -> list[Judgement]:
    view = position.view
    chances = chance_blind(position.history[-1], position.open_cards(), break_even_chance(view))
    points = [position.scores[bid] @ [1 - chance, chance] for bid, chance in enumerate(chances)]
    return [Judgement(bid, float(points[bid]), 0.0) for bid in view.legal_bids]


def warm_up() -> None:
    """Compile or load every kernel, by making one blind bid and one ordinary bid."""
    random = Random(0)
    for cards in (1, 2):
        deal = deal_cards(seats=3, cards=cards, dealer=2, random=random)
        state = RoundState.start(resolve_rules(3, {"blind": True}), 1, deal)
        choose_move(seat_view(state, 0), random)
