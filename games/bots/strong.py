"""The strong bot: a Monte Carlo search that plays every move out on the same sampled deals."""

from random import Random

import numpy as np

from games.bots.judgement import Judgement
from games.bots.kernels.blind import chance_blind
from games.bots.normal import candidates
from games.bots.one_card import break_even_chance
from games.bots.position import BITS, Position, code_of, stake
from games.rules import Move, RoundState, SeatView, deal_cards, resolve_rules, seat_view

# The search budget counts simulated moves, not time, so that one seed always gives one decision.
EFFORT = 100_000
JUDGING_EFFORT = 400_000
FIRST_DEALS = 32
MOST_DEALS = 4000
# A move is dropped when it trails by this many standard errors,
CONFIDENCE = 2.2
# or when it could gain no more than this share of the stake.
INDIFFERENCE = 0.004
# The weight of the policy's ratings as a prior: one unit of log odds counts as this share of the
# stake on one deal.
PRIOR = 0.5
# The number of independent Markov chains from which `judge` samples its deals.
CHAINS = 24


def choose_move(view: SeatView, random: Random) -> Move:
    position = Position(view, random)
    if view.blind:
        return max(_judge_blind(position), key=lambda judgement: judgement.points).move
    ratings = position.ratings()
    if view.legal_cards:
        sound = candidates(view)
        ratings = {move: rating for move, rating in ratings.items() if move in sound}
    return _best_by_elimination(position, ratings)


def _best_by_elimination(position: Position, ratings: dict[Move, float]) -> Move:
    """Try the moves on more and more deals, dropping those that fall behind."""
    moves = list(ratings)
    unit = stake(position.scores)
    prior = PRIOR * unit * np.array(list(ratings.values()))
    points = np.empty((len(moves), 0))
    effort, batch, best = EFFORT, FIRST_DEALS, moves[0]
    while len(moves) > 1 and batch >= FIRST_DEALS:
        points = np.hstack([points, position.points(moves, batch)])
        effort -= batch * _cost(position, len(moves))
        deals = points.shape[1]
        means = (points.sum(axis=1) + prior) / deals
        leader = means.argmax()
        best = moves[leader]
        # Add the variance of one pseudo-deal on which the moves differ, so that a run of equal
        # results does not give a standard error of zero.
        errors = np.sqrt(((points - points[leader]).var(axis=1) + unit**2 / deals) / deals)
        kept = means + CONFIDENCE * errors > means[leader] + INDIFFERENCE * unit
        kept[leader] = True
        moves = [move for move, keep in zip(moves, kept, strict=True) if keep]
        points, prior = points[kept], prior[kept]
        affordable = effort // _cost(position, len(moves))
        batch = min(max(deals // 2, FIRST_DEALS), affordable, MOST_DEALS - deals)
    return best


def _cost(position: Position, moves: int) -> int:
    """Roughly the effort of guessing one deal and trying `moves` moves on it."""
    view, past = position.view, len(position.moves)
    return moves * (view.seats * (view.cards + 1) - past) + 2 * past + 2 * view.seats


def judge(view: SeatView, random: Random) -> list[Judgement]:
    position = Position(view, random)
    if view.blind:
        return _judge_blind(position)
    moves = list(position.ratings())
    deals = min(JUDGING_EFFORT // _cost(position, len(moves)), 2 * MOST_DEALS) // CHAINS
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
    cards = np.zeros(view.seats, np.int64)
    for seat, card in view.open_cards:
        cards[position.place(seat)] = BITS[card]
    chances = chance_blind(position.history[-1], cards, break_even_chance(view))
    points = [position.scores[bid] @ [1 - chance, chance] for bid, chance in enumerate(chances)]
    return [Judgement(bid, float(points[bid]), 0.0) for bid in view.legal_bids]


def warm_up() -> None:
    """Compile or load every kernel, by making one blind bid and one ordinary bid."""
    random = Random(0)
    for cards in (1, 2):
        deal = deal_cards(seats=3, cards=cards, dealer=2, random=random)
        state = RoundState.start(resolve_rules(3, {"blind": True}), 1, deal)
        choose_move(seat_view(state, 0), random)
