"""Guessing the hidden cards: deals that respect the voids and explain the moves so far.

`mind.holdings` has each opponent's cards, and the undealt ones in the searching seat's place.
`history[n]` is the round before `moves[n]`, and its hands hold only the cards known to be there.
"""

from games.bots.kernels.bits import SUIT_MASKS, WHOLE_DECK, count, draw, draw_card, draw_cards
from games.bots.kernels.compiling import inlined, inner
from games.bots.kernels.policy import rate_moves, ratings_to_chances
from games.bots.kernels.state import Array, Mind, Round

CERTAIN = 1 << 30


@inlined
def _possible_suits(state: Round, seat: int) -> int:
    """The suits that a seat may hold, a bit each."""
    suits = 0
    for suit in range(4):
        suits |= ((state.voids[seat] & SUIT_MASKS[suit]) == 0) << suit
    return suits


@inlined
def _cards_of(suits: int) -> int:
    cards = 0
    for suit in range(4):
        cards |= SUIT_MASKS[suit] * ((suits >> suit) & 1)
    return cards


@inlined
def _hand_size(state: Round, seat: int) -> int:
    has_played = (state.turn - seat) % state.seats <= state.played
    held: int = state.left - has_played
    return held


@inner
def deal_hidden(state: Round, mind: Mind) -> None:
    """Deal the hidden cards at random, consistently with the voids and without backtracking.

    By Hall's theorem that can be done while each set of suits has enough cards for the seats
    that may hold nothing else. `mind.slack` counts the cards that each set has to spare.
    """
    stock = WHOLE_DECK & ~(state.gone | state.hands[state.turn])
    for suits in range(16):
        mind.slack[suits] = count(stock & _cards_of(suits))
        for seat in range(state.seats):
            if seat != state.turn and not _possible_suits(state, seat) & ~suits:
                mind.slack[suits] -= _hand_size(state, seat)
    for seat in range(state.seats):
        mind.holdings[seat] = 0
        own = _possible_suits(state, seat)
        for _ in range(_hand_size(state, seat) if seat != state.turn else 0):
            allowed = own
            for suits in range(16):
                if own & ~suits and mind.slack[suits] == 0:
                    allowed &= ~suits
            card = draw_card(mind, stock & _cards_of(allowed))
            stock ^= 1 << card
            mind.holdings[seat] |= 1 << card
            for suits in range(16):
                if own & ~suits:
                    mind.slack[suits] -= (suits >> (card >> 4)) & 1
    mind.holdings[state.turn] = stock


@inner
def fit(
    history: Array,
    moves: Array,
    seat: int,
    holding: int,
    weights: Array,
    mind: Mind,
    trust: Array,
    floor: float,
) -> float:
    """The chance that a seat with this holding would have made its moves, or 0 if under `floor`."""
    chance = 1.0
    for index in range(len(moves)):
        state = history[index]
        if state.turn == seat:
            playing = int(state.bidders == state.seats)
            sharpness, strays = trust[seat, playing, 0], trust[seat, playing, 1]
            options = rate_moves(state, state.hands[seat] | holding, weights, mind)
            if options > 1:
                ratings_to_chances(mind, options, sharpness)
                # Of equivalent cards only the highest is listed, so find that one.
                option = 0
                while mind.options[option] < moves[index]:
                    option += 1
                chance *= (1 - strays) * mind.ratings[option] + strays / options
                if chance < floor:
                    return 0.0
    return chance


@inlined
def _draw_swap_partner(state: Round, seat: int, mind: Mind) -> int:
    """Draw another seat or the stock, weighted by its cards. If none has any, return the stock."""
    others = 0
    for other in range(state.seats):
        others |= mind.holdings[other] * (other != seat)
    if not others:
        return int(state.turn)
    card = draw_card(mind, others)
    other = 0
    while not (mind.holdings[other] >> card) & 1:
        other += 1
    return other


@inner
def stir(history: Array, moves: Array, weights: Array, mind: Mind, trust: Array) -> None:
    """For each opponent, a Metropolis step that proposes to reshuffle its cards with another's.

    With no `moves` to explain, the chain converges to a uniform choice among the possible deals.
    """
    state = history[len(history) - 1]
    for seat in range(state.seats):
        if seat == state.turn:
            continue
        other = _draw_swap_partner(state, seat, mind)
        is_stock = other == state.turn
        both = mind.holdings[seat] | mind.holdings[other]
        free = both & ~(state.voids[seat] | (0 if is_stock else state.voids[other]))
        drawn = draw_cards(mind, free, count(mind.holdings[seat] & free))
        holding = mind.holdings[seat] & ~free | drawn
        needed = mind.fits[seat] * mind.fits[other] * draw(mind, CERTAIN) / CERTAIN
        first = fit(history, moves, seat, holding, weights, mind, trust, needed)
        second = 1.0
        if first > needed and not is_stock:
            second = fit(
                history, moves, other, both ^ holding, weights, mind, trust, needed / first
            )
        if first * second > needed:
            mind.holdings[seat], mind.holdings[other] = holding, both ^ holding
            mind.fits[seat], mind.fits[other] = first, second
