"""A seat's view in the form that the kernels take."""

from functools import cache, lru_cache
from random import Random

import numpy as np

from games.bots.kernels import trials
from games.bots.kernels.bits import NO_TRUMP
from games.bots.kernels.state import FIRST_LEADS, MIND, MOST_SEATS, ROUND, Array
from games.bots.network import learned_weights
from games.rules import DECK, Card, Move, Rules, SeatView, plays
from games.rules.cards import SUITS, rank_of, suit_of
from games.rules.scoring import BELGIAN_STAKE

BITS = {card: 16 * SUITS.index(suit_of(card)) + rank_of(card) for card in DECK}
CARDS = {bit: card for card, bit in BITS.items()}

# The opponent model for inferring hidden cards. Each row has the inverse temperature of a softmax
# over the policy's ratings, and the share of moves that are random. The first row is for bids, the
# second for cards. Every seat gets the same.
TRUST = np.tile([[0.4, 0.04], [0.5, 0.1]], (MOST_SEATS, 1, 1))
# The number of Markov chain steps between two sampled deals.
STIRS = 2
# How far the others stray from the policy's best move in a playout.
NOISE = 1.0


def code_of(move: Move) -> int:
    return move if isinstance(move, int) else BITS[move]


@lru_cache(maxsize=256)
def score_table(rules: Rules, cards: int, number: int, *, doubled: bool = False) -> Array:
    """The points by bid and tricks won."""
    counts = range(cards + 1)
    table = [
        [
            rules.score(bid=bid, won=won, cards=cards, round_number=number, doubled=doubled)
            for won in counts
        ]
        for bid in counts
    ]
    return np.array(table, float)


@cache
def _stripped(deck: tuple[Card, ...]) -> int:
    return sum(1 << BITS[card] for card in DECK if card not in deck)


def stake(scores: Array) -> float:
    """What making a small bid is worth. It is the scale of a scoring."""
    return float(abs(scores[0, 0] - scores[0, 1]) + abs(scores[1, 1] - scores[1, 0])) / 2 or 1.0


def new_minds(scores: Array, random: Random, number: int = 1) -> Array:
    minds = np.zeros(number, MIND)
    minds["seed"] = [random.getrandbits(64) for _ in range(number)]
    # The search's constants were tuned with Belgian scoring.
    scaled = scores * (BELGIAN_STAKE / stake(scores))
    over, under = scaled.diagonal(1), scaled.diagonal(-1)
    minds["made"][:, : len(scores)] = scaled.diagonal()
    minds["missed"][:, : len(scores)] = (np.append(over, under[-1]) + np.append(over[0], under)) / 2
    return minds


def set_up(state: Array, rules: Rules, seats: int, cards: int, scores: Array) -> None:
    """Initialise a zeroed state record as a round that has not been dealt yet."""
    state["seats"] = seats
    state["cards"] = state["left"] = cards
    state["hook"] = rules.hooked_bid(cards, 0) is not None
    state["gone"] = _stripped(rules.deck)
    state["first_lead"] = FIRST_LEADS.index(rules.first_lead)
    state["leader"] = rules.first_leader(seats - 1, [None] * seats)
    state["unbroken"] = rules.break_trump
    state["greedy"] = cards > 1 and scores[0, 2] > scores[0, 1]


def place_of(view: SeatView, seat: int) -> int:
    """The kernels' number for a seat."""
    return (seat - view.dealer - 1) % view.seats


def replay(view: SeatView, scores: Array) -> tuple[Array, Array]:
    """The moves so far, and the round before each and after the last, with the known cards."""
    tricks = [*((trick.leader, trick.cards) for trick in view.tricks), (view.leader, view.trick)]
    played = [play for leader, cards in tricks for play in plays(leader, cards, view.seats)]
    bids = view.bids[view.dealer + 1 :] + view.bids[: view.dealer + 1]
    codes = [*(bid for bid in bids if bid is not None), *(BITS[card] for _, card in played)]
    moves, history = np.array(codes, np.int64), np.zeros(len(codes) + 1, ROUND)
    start = history[0]
    set_up(start, view.rules, view.seats, view.cards, scores)
    start["trump"] = SUITS.index(view.trump) if view.trump else NO_TRUMP
    start["gone"] |= 1 << BITS[view.trump_card] if view.trump_card else 0
    hands = [0] * view.seats
    held = [] if view.seat is None else [(view.seat, card) for card in view.hand]
    for seat, card in (*played, *held):
        hands[place_of(view, seat)] |= 1 << BITS[card]
    start["hands"][: view.seats] = hands
    trials.replay(history, moves)
    return moves, history


class Position:
    """The search's input. It is built only from the view, so it cannot know a hidden card."""

    def __init__(self, view: SeatView, random: Random) -> None:
        if view.seat is None or not (view.legal_bids or view.legal_cards):
            raise ValueError("This seat has no move to make.")
        self.view = view
        self.bid = view.bids[view.seat]
        self.weights = learned_weights()
        self.scores = score_table(view.rules, view.cards, view.number, doubled=view.doubled)
        self.mind = new_minds(self.scores, random)[0]
        self.moves, self.history = replay(view, self.scores)
        self.rounds = self.history[[-1, -1]]

    def place(self, seat: int) -> int:
        return place_of(self.view, seat)

    def open_cards(self) -> Array:
        """In a blind round, each other seat's card."""
        cards = np.zeros(self.view.seats, np.int64)
        for seat, card in self.view.open_cards:
            cards[self.place(seat)] = BITS[card]
        return cards

    def cost(self, moves: int) -> int:
        """Roughly the effort of guessing one deal and trying `moves` moves on it."""
        view, past = self.view, len(self.moves)
        return moves * (view.seats * (view.cards + 1) - past) + 2 * past + 2 * view.seats

    def ratings(self) -> dict[Move, float]:
        """The policy's log odds of each move. Of equivalent cards, only the highest is listed."""
        return self.rated(trials.rate_position(self.history, self.weights, self.mind))

    def rated(self, options: int) -> dict[Move, float]:
        """The moves that a policy has just rated, with their ratings."""
        codes = self.mind["options"][:options].tolist()
        moves = codes if self.bid is None else [CARDS[code] for code in codes]
        return dict(zip(moves, self.mind["ratings"][:options].tolist(), strict=True))

    def deals(
        self, number: int, *, read_moves: bool = True, trust: Array = TRUST, stirs: int = STIRS
    ) -> Array:
        """Sample `number` deals of the hidden cards, all consistent with the known voids."""
        deals = np.empty((number, self.view.seats), np.int64)
        moves = self.moves if read_moves else self.moves[:0]
        trials.guess_deals(self.history, moves, self.weights, self.mind, trust, stirs, deals)
        return deals

    def points(self, moves: list[Move], number: int) -> Array:
        """The points of each move (rows) on each of `number` new deals (columns)."""
        codes = np.array([code_of(move) for move in moves], np.int64)
        won = np.empty((len(moves), number), np.int64)
        deals = self.deals(number)
        trials.try_moves(self.rounds, deals, codes, self.weights, self.mind, NOISE, won)
        return self.scores[codes[:, None] if self.bid is None else self.bid, won]
