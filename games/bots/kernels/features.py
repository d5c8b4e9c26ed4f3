"""The one-hot input features of the two networks, as indexes of the weight rows to be summed.

Each function gets the mover's hand as an argument and reads no hand from the round, so a
player in a playout knows no more than a real one.
"""

from math import prod

from games.bots.kernels.bits import (
    NO_TRUMP,
    SUIT_MASKS,
    WHOLE_DECK,
    above,
    below,
    count,
    highest,
    lowest,
)
from games.bots.kernels.compiling import inlined
from games.bots.kernels.state import HIGHEST_BIDDER, MOST_MOVES, Mind, Round, next_seat

_sizes: list[int] = []


def _block(*shape: int) -> int:
    """Reserve a weight row for each value of a feature of this shape. Returns the first index."""
    _sizes.append(prod(shape))
    return sum(_sizes[:-1])


# Bidding.
TABLE = _block(11, 18)  # seats, hand size
ORDER = _block(2, 12)  # no trump, bids made
LEAD = _block(3, 4, 3)  # kind of round, hand size; another seat leads, this one, or the bids decide
STOCK = _block(8, 5)  # ranks stripped from the deck, the share of the unseen cards that is in hands
EARLIER_BIDS = _block(4, 17)  # bidders to come, bids over a fair share
TOP_BID = _block(2, 8)  # whether it takes the lead, the highest bid so far
SUIT_LENGTH = _block(3, 4, 8)  # kind of suit, hand size, length
DEALT_CARD = _block(3, 4, 13, 3)  # kind of suit, hand size, higher cards out, own lower cards
# Playing: the situation.
NEED = _block(9, 12)  # own need, tricks left
GREED = _block(2, 5)  # scoring, stance
TRUMP_RULE = _block(3, 5)  # kind of round, stance
POSITION = _block(6, 6)  # seats, players to come
DEMAND = _block(5, 9)  # stance, tricks that the others need over those to spare
TO_COME = _block(4, 4)  # players to come who need tricks, and who do not
WINNER = _block(2, 5)  # by trump, the stance of the seat that is winning
NEIGHBOURS = _block(5, 5)  # the stances of the next seat and the one before
TRUMPS = _block(10, 4)  # unseen trumps, opponents who may hold one
DENSITY = _block(9)  # the share of the unseen cards that is in hands
HELD_SUIT = _block(2, 5, 5)  # trump, length, unseen cards
HELD_CARD = _block(2, 9, 5)  # trump, higher cards out, lower cards out
# Playing: one card. Each begins with its role in the trick.
ROLES = 9
RANK = _block(ROLES, 9, 5)  # higher cards out, lower cards out
COMPANY = _block(ROLES, 4, 4)  # own higher cards, own lower cards
THREAT = _block(ROLES, 12)  # higher cards expected among the players to come
RUFFERS = _block(ROLES, 4, 6)  # known voids, cards of the suit expected in a hand
ENDS = _block(2, 4, 4, 3)  # trump, cards out above the suit's best and below its worst, length
CARD_FEATURES = 5
# The output layers.
BID_OUTPUT = _block(MOST_MOVES)
CARD_OUTPUT = _block(5, 3)  # stance; leading, between or last
ROWS = sum(_sizes)


@inlined
def add_feature(mind: Mind, index: int) -> None:
    mind.shared[mind.shared_count] = index
    mind.shared_count += 1


@inlined
def stance_of(need: int, left: int) -> int:
    """A seat's progress: 0 over its bid, 1 on it, 2 one short, 3 more short, 4 needs them all."""
    return 4 if need >= left else min(max(need, -1), 2) + 1


@inlined
def _kind_of_round(state: Round) -> int:
    """0 when trump may be led, 1 when it may not be yet, and 2 without trump."""
    return 2 if state.trump == NO_TRUMP else int(state.unbroken)


@inlined
def _kind_of_suit(state: Round, suit: int) -> int:
    """0 for a side suit, 1 for trump, and 2 for any suit in a round without trump."""
    return 2 if state.trump == NO_TRUMP else int(suit == state.trump)


@inlined
def describe_bid(state: Round, hand: int, mind: Mind) -> None:
    unseen = WHOLE_DECK & ~(hand | state.gone)
    size = (state.cards > 1) + (state.cards > 3) + (state.cards > 7)
    excess = int(2 * (state.bid_total - state.bidders * state.cards / state.seats) + 8.5)
    top_bid = 0
    for seat in range(state.bidders):
        top_bid = max(top_bid, state.bids[seat])
    mind.shared_count = 0
    add_feature(mind, TABLE + (state.seats - 2) * 18 + state.cards)
    add_feature(mind, ORDER + (state.trump == NO_TRUMP) * 12 + state.bidders)
    to_come = min(state.seats - 1 - state.bidders, 3)
    add_feature(mind, EARLIER_BIDS + to_come * 17 + min(max(excess, 0), 16))
    for_lead = state.first_lead == HIGHEST_BIDDER
    add_feature(mind, TOP_BID + for_lead * 8 + min(top_bid, 7))
    lead = 2 if for_lead else int(state.leader == state.turn)
    add_feature(mind, LEAD + (_kind_of_round(state) * 4 + size) * 3 + lead)
    in_hands = 4 * (state.seats - 1) * state.cards // count(unseen)
    add_feature(mind, STOCK + (count(state.gone) >> 2) * 5 + in_hands)
    for suit in range(4):
        length = count(hand & SUIT_MASKS[suit])
        kind = _kind_of_suit(state, suit) * 4 + size
        add_feature(mind, SUIT_LENGTH + kind * 8 + min(length, 7))
    while hand:
        card = highest(hand)
        hand ^= 1 << card
        kind = (_kind_of_suit(state, card >> 4) * 4 + size) * 13 + count(unseen & above(card))
        add_feature(mind, DEALT_CARD + kind * 3 + min(count(hand & below(card)), 2))


@inlined
def _standing(card: int, unseen: int) -> int:
    standing: int = min(count(unseen & above(card)), 8) * 5 + min(count(unseen & below(card)), 4)
    return standing


@inlined
def describe_table(state: Round, unseen: int, mind: Mind) -> tuple[int, int]:
    """Add the features that all cards share.

    Returns the suits that later players may ruff: first for those who need tricks, then the rest.
    """
    trumps = SUIT_MASKS[state.trump]
    need, left = state.needs[state.turn], state.left
    stance = stance_of(need, left)
    to_come = state.seats - 1 - state.played
    demand = max(need, 0) - left
    eager = with_trumps = eager_voids = idle_voids = 0
    seat = state.turn
    for step in range(state.seats - 1):
        seat = next_seat(state, seat)
        wants = state.needs[seat] > 0
        may_ruff = (trumps & unseen & ~state.voids[seat]) != 0
        demand += min(max(state.needs[seat], 0), left)
        with_trumps += may_ruff
        if step < to_come:
            eager += wants
            eager_voids |= state.voids[seat] * (may_ruff & wants)
            idle_voids |= state.voids[seat] * (may_ruff & (not wants))
    after = stance_of(state.needs[next_seat(state, state.turn)], left)
    mind.shared_count = 0
    add_feature(mind, NEED + (min(max(need, -1), 7) + 1) * 12 + min(left, 13) - 2)
    add_feature(mind, GREED + state.greedy * 5 + stance)
    add_feature(mind, TRUMP_RULE + _kind_of_round(state) * 5 + stance)
    add_feature(mind, POSITION + (min(state.seats, 7) - 2) * 6 + min(to_come, 5))
    add_feature(mind, DEMAND + stance * 9 + min(max(demand, -4), 4) + 4)
    add_feature(mind, TO_COME + min(eager, 3) * 4 + min(to_come - eager, 3))
    add_feature(mind, NEIGHBOURS + after * 5 + stance_of(state.needs[seat], left))
    add_feature(mind, TRUMPS + min(count(unseen & trumps), 9) * 4 + min(with_trumps, 3))
    add_feature(mind, DENSITY + int(8 * ((state.seats - 1) * left - state.played) / count(unseen)))
    if state.played:
        by_trump = state.best >> 4 == state.trump
        add_feature(mind, WINNER + by_trump * 5 + stance_of(state.needs[state.winner], left))
    mind.output = CARD_OUTPUT + stance * 3 + (state.played > 0) + (to_come == 0)
    return eager_voids, idle_voids


@inlined
def describe_hand(state: Round, hand: int, unseen: int, mind: Mind) -> None:
    for suit in range(4):
        cards = SUIT_MASKS[suit]
        length = (suit == state.trump) * 5 + min(count(hand & cards), 4)
        add_feature(mind, HELD_SUIT + length * 5 + min((count(unseen & cards) + 1) >> 1, 4))
    while hand:
        card = lowest(hand)
        hand &= hand - 1
        add_feature(mind, HELD_CARD + (card >> 4 == state.trump) * 45 + _standing(card, unseen))


@inlined
def role_of(state: Round, card: int) -> int:
    """Leading (0, 1), following (2 to 5), discarding (6) or ruffing (7, 8)."""
    trump: int = card >> 4 == state.trump
    wins: int = (state.beaters >> card) & 1
    if state.played == 0:
        return trump
    return 2 + 2 * trump + wins if (state.led >> card) & 1 else 6 + trump + wins


@inlined
def describe_card(
    state: Round, hand: int, unseen: int, ruffers: tuple[int, int], mind: Mind, option: int
) -> None:
    card = mind.options[option]
    suit = 0x1FFF << (card & 48)
    role = role_of(state, card)
    share = state.left / count(unseen)
    threat = count(unseen & above(card)) * share * (state.seats - 1 - state.played)
    contested = state.led if state.played else suit
    voids = ((ruffers[0] & contested) != 0) * 2 + ((ruffers[1] & contested) != 0)
    expected = min(int(2.5 * share * count(unseen & suit) + 0.99), 5)
    company = min(count(hand & above(card)), 3) * 4 + min(count(hand & below(card)), 3)
    top = min(count(unseen & above(highest(hand & suit))), 3)
    bottom = min(count(unseen & below(lowest(hand & suit))), 3)
    ends = ((card >> 4 == state.trump) * 4 + top) * 4 + bottom
    mind.own[option, 0] = RANK + role * 45 + _standing(card, unseen)
    mind.own[option, 1] = COMPANY + role * 16 + company
    mind.own[option, 2] = THREAT + role * 12 + min(int(3 * threat + 0.99), 11)
    mind.own[option, 3] = RUFFERS + (role * 4 + voids) * 6 + expected
    mind.own[option, 4] = ENDS + ends * 3 + min(count(hand & suit), 3) - 1
