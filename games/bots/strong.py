"""The strong bot: every move is played out on the same guesses at the hidden cards."""

from random import Random

import numpy as np

from games.bots.judgement import Judgement
from games.bots.kernels.blind import chance_blind
from games.bots.normal import candidates
from games.bots.one_card import break_even_chance
from games.bots.position import BITS, Position, code_of, stake
from games.rules import Move, RoundState, SeatView, deal_cards, resolve_rules, seat_view

# Effort is counted in moves of the policy and not in time, so that a seed fixes the decision.
EFFORT = 100_000
JUDGING_EFFORT = 400_000
FIRST_DEALS = 32
MOST_DEALS = 4000
# A move is dropped when it trails by this many standard errors,
CONFIDENCE = 2.2
# or when it could gain no more than this share of the stake.
INDIFFERENCE = 0.004
# What the policy's opinion counts for: a unit of log odds is this share of the stake on one deal.
PRIOR = 0.5
# Independent batches of deals behind a judgement.
CHAINS = 24


def choose_move(view: SeatView, random: Random) -> Move:
    position = Position(view, random)
    if view.blind:
        return max(_judge_blind(position), key=lambda judgement: judgement.points).move
    ratings = position.ratings()
    if view.legal_cards:
        sound = candidates(view)
        ratings = {move: rating for move, rating in ratings.items() if move in sound}
    return _race(position, ratings)


def _race(position: Position, ratings: dict[Move, float]) -> Move:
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
        # One imagined deal on which they differ keeps a run of equal results from looking certain.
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
        # A card in a run of equals was tried as the highest of them.
        tried = np.searchsorted(codes, code_of(move))
        judgements.append(Judgement(move, float(means[tried]), float(errors[tried])))
    return judgements


def _judge_blind(position: Position) -> list[Judgement]:
    view = position.view
    cards = np.zeros(view.seats, np.int64)
    for seat, card in view.open_cards:
        cards[position.place(seat)] = BITS[card]
    chance = chance_blind(position.history[-1], cards, break_even_chance(view))
    points = position.scores @ [1 - chance, chance]
    return [Judgement(bid, float(points[bid]), 0.0) for bid in view.legal_bids]


def warm_up() -> None:
    """A blind bid and an ordinary one run every kernel between them."""
    random = Random(0)
    for cards in (1, 2):
        deal = deal_cards(seats=3, cards=cards, dealer=2, random=random)
        state = RoundState.start(resolve_rules(3, {"blind": True}), 1, deal)
        choose_move(seat_view(state, 0), random)
