"""The expert bot: `strong`'s search, played to win the game and not only for its own points."""

from random import Random

import numpy as np

from games.bots.elimination import Budget, best_by_elimination
from games.bots.game_so_far import GameSoFar
from games.bots.kernels import trials
from games.bots.kernels.blind import try_blind_bids
from games.bots.kernels.state import Array
from games.bots.network import EXPERT_WEIGHTS_FILE, learned_weights
from games.bots.objective import Objective
from games.bots.one_card import break_even_chance
from games.bots.opponents import read_opponents
from games.bots.position import Position, code_of
from games.rules import DECK, Move, RoundState, SeatView, deal_cards, resolve_rules, seat_view

# These mean what they do in `strong` and `position`.
EFFORT = 300_000
STIRS = 4


def choose_move(view: SeatView, random: Random, game: GameSoFar) -> Move:
    search = Search(view, random, game)
    return search.blind_bid() if view.blind else search.best_move()


class Search:
    def __init__(self, view: SeatView, random: Random, game: GameSoFar) -> None:
        self.position = Position(view, random)
        self.objective = Objective(self.position, game)
        self.trust, self.noise = read_opponents(view, game)
        self.weights = learned_weights(EXPERT_WEIGHTS_FILE)

    def best_move(self) -> Move:
        # Many of its gains are small, so it gives up on a move later than `strong` does.
        budget = Budget(EFFORT, confidence=2.6, indifference=0.001, prior=0.15)
        return best_by_elimination(self.position, self.ratings(), self.values, budget)

    def ratings(self) -> dict[Move, float]:
        position = self.position
        if position.bid is None:
            return position.ratings()
        options = trials.rate_position_for_lead(position.history, self.weights, position.mind)
        return position.rated(options)

    def values(self, moves: list[Move], number: int) -> Array:
        """The value of each move (rows) on each of `number` new deals (columns)."""
        position = self.position
        points = np.empty((position.view.seats, len(moves), number))
        trials.try_moves_for_lead(
            position.rounds,
            position.deals(number, trust=self.trust, stirs=STIRS),
            np.array([code_of(move) for move in moves], np.int64),
            self.weights,
            position.weights,
            position.mind,
            self.noise,
            position.scores,
            points,
        )
        return self.objective.values(points)

    def blind_bid(self) -> int:
        """The best bid over every card that it may hold, with the later bids that each brings."""
        position, view = self.position, self.position.view
        bids = np.array(view.legal_bids, np.int64)
        fits, points = np.empty(len(DECK)), np.empty((view.seats, len(bids), len(DECK)))
        cards = try_blind_bids(
            position.rounds,
            position.open_cards(),
            bids,
            break_even_chance(view),
            position.scores,
            fits,
            points,
        )
        values = self.objective.values(points[:, :, :cards])
        return view.legal_bids[int((values * fits[:cards]).sum(axis=1).argmax())]


def warm_up() -> None:
    """Compile or load every kernel, by playing a blind round and two ordinary ones."""
    random, rules, game = Random(0), resolve_rules(2, {"blind": True}), GameSoFar()
    for cards in (1, 2, 2):
        state = RoundState.start(
            rules, 1, deal_cards(seats=2, cards=cards, dealer=0, random=random)
        )
        while (seat := state.turn) is not None:
            move = state.blind_card() or choose_move(seat_view(state, seat), random, game)
            state = state.after(seat, move)
        game = GameSoFar(finished_rounds=(seat_view(state, None),))
