"""A fast copy of the rules in `games.rules`, on a NumPy record that each move changes in place.

Seats are counted from the dealer's left, so seat 0 bids first and the last seat is the dealer.
"""

from typing import Any, TypeAlias

import numpy as np

from games.bots.kernels.bits import SUIT_MASKS, WHOLE_DECK
from games.bots.kernels.compiling import inlined
from games.bots.kernels.lanes import WIDTH

# Numba reads a record's fields as attributes, which type checkers cannot follow.
Round: TypeAlias = Any
Mind: TypeAlias = Any
Array: TypeAlias = Any

MOST_SEATS = 12
MOST_CARDS = 17
MOST_MOVES = MOST_CARDS + 1
# The first layer of the expert's network is this many rows of weights wide.
TILES = 2

# The values of the option `first_lead`. A round holds the index.
FIRST_LEADS = ("dealer_left", "dealer", "highest_bidder")
HIGHEST_BIDDER = FIRST_LEADS.index("highest_bidder")

ROUND = np.dtype(
    [
        ("seats", "i8"),
        ("cards", "i8"),
        ("trump", "i8"),
        ("hook", "i8"),
        ("first_lead", "i8"),
        ("leader", "i8"),  # of the first trick, if no later bid takes the lead
        ("unbroken", "i8"),  # whether trump may not be led yet
        ("greedy", "i8"),  # whether tricks over the bid add to the score
        ("turn", "i8"),
        ("bidders", "i8"),  # how many have bid
        ("bid_total", "i8"),
        ("left", "i8"),  # tricks, with the one on the table
        ("played", "i8"),  # cards on the table
        ("led", "i8"),  # the suit led as a mask, or 0
        ("best", "i8"),  # the card that is winning
        ("beaters", "i8"),  # the cards that would beat it
        ("winner", "i8"),
        ("gone", "i8"),  # the cards played, turned up or stripped from the deck
        ("hands", "i8", MOST_SEATS),
        ("voids", "i8", MOST_SEATS),  # the cards of the suits that a seat has shown out of
        ("needs", "i1", MOST_SEATS),  # the bid minus the tricks won
        ("bids", "i1", MOST_SEATS),
    ],
    align=True,
)

# What one search knows of the scoring, and its working memory. Threads share none of it.
MIND = np.dtype(
    [
        ("seed", "u8"),
        ("made", "f8", MOST_MOVES),  # the score of each bid if made
        ("missed", "f8", MOST_MOVES),  # and if one trick off
        ("options", "i8", MOST_MOVES),  # the moves that a policy rated last
        ("ratings", "f8", MOST_MOVES),
        ("shared", "i4", 64),  # the network rows that describe the situation
        ("shared_count", "i8"),
        ("own", "i4", (MOST_MOVES, 12)),  # and those that describe each card
        ("output", "i8"),
        ("first", "f4", (MOST_MOVES * TILES, WIDTH)),  # the expert's hidden layers, for each card
        ("second", "f4", (MOST_MOVES, WIDTH)),
        ("holdings", "i8", MOST_SEATS),  # a guess at the hidden cards
        ("fits", "f8", MOST_SEATS),  # how well each holding explains its seat's moves
        ("slack", "i8", 16),
        ("pushes", "f8", MOST_MOVES),  # in training, the gradient of each rating
    ],
    align=True,
)


@inlined
def next_seat(state: Round, seat: int) -> int:
    return 0 if seat + 1 == state.seats else seat + 1


@inlined
def hooked_bid(state: Round) -> int:
    """The bid that the hook forbids, or a negative number when every bid is allowed."""
    return state.cards - state.bid_total if state.hook and state.turn == state.seats - 1 else -1


@inlined
def legal_cards(state: Round, hand: int) -> int:
    leadable = ~(SUIT_MASKS[np.uint64(state.trump)] * state.unbroken)
    allowed: int = hand & (state.led if state.played else leadable)
    return allowed if allowed else hand


@inlined
def make_bid(state: Round, bid: int) -> None:
    if state.first_lead == HIGHEST_BIDDER and bid > state.bids[state.leader]:
        state.leader = state.turn
    state.bids[state.turn] = state.needs[state.turn] = bid
    state.bid_total += bid
    state.bidders += 1
    state.turn = state.leader if state.bidders == state.seats else state.turn + 1


@inlined
def play_card(state: Round, card: int) -> None:
    """Play a card, using conditional expressions: branches on random cards are mispredicted."""
    seat = np.uint64(state.turn)
    bit, suit = 1 << card, 0x1FFF << (card & 48)
    leads = state.played == 0
    wins = leads | ((state.beaters & bit) != 0)
    beaters = (suit & -2 * bit) | (SUIT_MASKS[np.uint64(state.trump)] & ~suit)
    state.hands[seat] &= ~bit
    state.gone |= bit
    state.voids[seat] |= state.led & ~suit
    if state.unbroken and card >> 4 == state.trump:
        # Only a player who holds nothing else may lead trump this early.
        state.voids[seat] |= (WHOLE_DECK & ~suit) * leads
        state.unbroken = 0
    state.led |= suit * leads
    state.best += (card - state.best) * wins
    state.beaters ^= (beaters ^ state.beaters) * wins
    state.winner += (state.turn - state.winner) * wins
    state.played += 1
    state.turn = next_seat(state, state.turn)
    if state.played == state.seats:
        state.needs[np.uint64(state.winner)] -= 1
        state.turn = state.winner
        state.left -= 1
        state.played = state.led = 0


@inlined
def make_move(state: Round, move: int) -> None:
    if state.bidders < state.seats:
        make_bid(state, move)
    else:
        play_card(state, move)


@inlined
def tricks_won(state: Round, seat: int) -> int:
    won: int = state.bids[seat] - state.needs[seat]
    return won
