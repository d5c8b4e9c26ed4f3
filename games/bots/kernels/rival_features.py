"""What the expert's network sees besides `features`: each opponent's needs, and more of each suit.

As there, no function reads a hand from the round.
"""

from itertools import accumulate
from math import prod

from games.bots.kernels import features
from games.bots.kernels.bits import SUIT_MASKS, above, below, count, highest, lowest
from games.bots.kernels.compiling import inlined
from games.bots.kernels.features import ROLES, add_feature, role_of, stance_of
from games.bots.kernels.state import Mind, Round

STANCES = 6
_SHAPES = (
    # The situation.
    (3, 2, 8, 5),  # an opponent's place, whether it has played, its need, tricks left
    (3, 6, 4, 2),  # an opponent's place, its bid, its tricks won, whether it may hold a trump
    (2, 4, 5, 4, 3),  # trump, length, cards out above the best and below the worst, all cards out
    (2, 4, 4, 3),  # trump, length, which kinds of opponent are void, cards out above the best
    (STANCES, 8, 5),  # own stance, trumps held, unseen trumps
    # One card.
    (ROLES, 8, 5),  # own need, tricks left
    (ROLES, STANCES, STANCES + 1),  # own stance, that of the seat that is winning
    (ROLES, 5, 4, 4),  # length of the suit, its cards out, trumps held
    (3, ROLES, STANCES + 1, 3),  # for three players to come: stance; follows, ruffs or discards
)
_STARTS = tuple(accumulate(map(prod, _SHAPES), initial=features.ROWS))
NEEDS, RECORD, SHAPE, VOIDS, TRUMPS, URGENCY, DUEL, LENGTH, FOLLOWER, INPUTS = _STARTS
CARD_FEATURES = features.CARD_FEATURES + 6
# The later layers have weights for each stance and place in the trick.
CONTEXTS = STANCES * 3


@inlined
def _stance(state: Round, seat: int) -> int:
    """As `stance_of`, but 5 for a seat that can no longer reach its bid."""
    need = state.needs[seat]
    return stance_of(need, state.left) + int(need > state.left)


@inlined
def _need(state: Round, seat: int) -> int:
    need: int = state.needs[seat]
    return 7 if need > state.left else 6 if need == state.left else min(max(need, -1), 4) + 1


@inlined
def _stage(state: Round) -> int:
    return int((state.left > 2) + (state.left > 3) + (state.left > 4) + (state.left > 6))


@inlined
def _seat_after(state: Round, steps: int) -> int:
    seat: int = state.turn + steps
    return seat - state.seats if seat >= state.seats else seat


@inlined
def describe_rivals(state: Round, hand: int, unseen: int, mind: Mind) -> None:
    trumps = SUIT_MASKS[state.trump]
    stance, to_come = _stance(state, state.turn), state.seats - 1 - state.played
    eager_voids = idle_voids = 0
    for steps in range(1, state.seats):
        seat = _seat_after(state, steps)
        place = 2 if steps == state.seats - 1 else int(steps > 1)
        situation = (place * 2 + (steps > to_come)) * 8 + _need(state, seat)
        add_feature(mind, NEEDS + situation * 5 + _stage(state))
        won = min(state.bids[seat] - state.needs[seat], 3)
        record = (place * 6 + min(state.bids[seat], 5)) * 4 + won
        add_feature(mind, RECORD + record * 2 + ((trumps & unseen & ~state.voids[seat]) != 0))
        eager_voids |= state.voids[seat] * (state.needs[seat] > 0)
        idle_voids |= state.voids[seat] * (state.needs[seat] <= 0)
    for suit in range(4):
        cards = SUIT_MASKS[suit]
        held = hand & cards
        if held:
            length = (suit == state.trump) * 4 + min(count(held), 4) - 1
            top = count(unseen & above(highest(held)))
            ends = min(top, 4) * 4 + min(count(unseen & below(lowest(held))), 3)
            add_feature(mind, SHAPE + (length * 20 + ends) * 3 + min(count(unseen & cards) >> 2, 2))
            voids = ((eager_voids & cards) != 0) * 2 + ((idle_voids & cards) != 0)
            add_feature(mind, VOIDS + (length * 4 + voids) * 3 + min(top, 2))
    trumps_out = min((count(unseen & trumps) + 2) // 3, 4)
    add_feature(mind, TRUMPS + (stance * 8 + min(count(hand & trumps), 7)) * 5 + trumps_out)
    mind.output = stance * 3 + (state.played > 0) + (to_come == 0)


@inlined
def describe_contest(state: Round, hand: int, unseen: int, mind: Mind, option: int) -> None:
    """Add what a card does to the others, after the features that `describe_card` gave it."""
    card = mind.options[option]
    suit, trumps = 0x1FFF << (card & 48), SUIT_MASKS[state.trump]
    role = role_of(state, card)
    winner = _stance(state, state.winner) if state.played else STANCES
    length = (role * 5 + min(count(hand & suit), 5) - 1) * 4 + min(
        (count(unseen & suit) + 2) // 3, 3
    )
    mind.own[option, 5] = URGENCY + (role * 8 + _need(state, state.turn)) * 5 + _stage(state)
    mind.own[option, 6] = DUEL + (role * STANCES + _stance(state, state.turn)) * 7 + winner
    mind.own[option, 7] = LENGTH + length * 4 + min(count(hand & trumps), 3)
    contested = state.led if state.played else suit
    for step in range(3):
        follower = STANCES * 3
        if step < state.seats - 1 - state.played:
            seat = _seat_after(state, step + 1)
            possible = unseen & ~state.voids[seat]
            answer = 0 if possible & contested else 1 if possible & trumps else 2
            follower = _stance(state, seat) * 3 + answer
        mind.own[option, 8 + step] = FOLLOWER + (step * ROLES + role) * 21 + follower
