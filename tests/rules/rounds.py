"""Rounds to test with: set out card by card, or played at random."""

from dataclasses import replace

from hypothesis import strategies as st

from games.rules import DECK, Deal, Phase, RoundState, deal_round, resolve_rules
from games.rules.cards import sort_hand

METHODS = [
    "belgian",
    "positive",
    "blackout",
    "negative",
    "balanced",
    "hybrid",
    "doubles",
    "triples",
    "squares",
    "anderson",
]


def set_out(*hands, trump_card, moves="", dealer=None, **options):
    """A round after `moves`, such as "1 0 2 AS". Seat 0 leads unless a dealer is named."""
    held = tuple(sort_hand(hand.split()) for hand in hands)
    cards = [card for hand in held for card in hand]
    assert len({*cards, trump_card} & set(DECK)) == len(cards) + bool(trump_card)
    deal = Deal(len(hands) - 1 if dealer is None else dealer, held, trump_card)
    return play(RoundState.start(resolve_rules(len(hands), options), 1, deal), moves)


def play(state, moves):
    for move in moves.split():
        state = state.after(state.turn, int(move) if move.isdigit() else move)
    return state


def dealt(rules, seats, cards, random, number=1):
    dealer = random.randrange(seats)
    deal = deal_round(rules, number, seats=seats, cards=cards, dealer=dealer, random=random)
    return RoundState.start(rules, number, deal)


def random_states(state, random):
    """Every state from `state` to the end of the round, under random legal moves."""
    yield state
    while state.phase is not Phase.OVER:
        state = state.after(state.turn, random.choice(state.legal_bids() or state.legal_cards()))
        yield state


def played_cards(state):
    return [*(card for trick in state.tricks for card in trick.cards), *state.trick]


def redeal(state, seat, random):
    """The same round with every card that `seat` may not see shuffled and dealt again."""
    everyone = set(range(state.seats))
    if seat is None:
        hidden = everyone
    elif state.rules.blind and state.cards == 1:
        hidden = {seat}
    else:
        hidden = everyone - {seat}
    known = {state.deal.trump_card, *played_cards(state)}
    known.update(card for other in everyone - hidden for card in state.hands[other])
    stock = [card for card in state.rules.deck if card not in known]
    random.shuffle(stock)
    hands, first_hands = list(state.hands), list(state.deal.hands)
    for other in sorted(hidden):
        gone = set(first_hands[other]) - set(hands[other])
        hands[other] = sort_hand([stock.pop() for _ in hands[other]])
        first_hands[other] = sort_hand([*gone, *hands[other]])
    return replace(state, hands=tuple(hands), deal=replace(state.deal, hands=tuple(first_hands)))


_points = st.integers(-20, 20)
_curves = st.sampled_from(["linear", "square", "triangular"])
_house_scorings = st.fixed_dictionaries(
    {"made_base": _points},
    optional={
        "made_factor": _points,
        "made_curve": _curves,
        "made_zero": st.none() | _points,
        "missed_base": _points,
        "missed_factor": _points,
        "missed_curve": _curves,
        "missed_per_trick": _points,
        "missed_per_bid": _points,
    },
)


_TRUMPS = ["none", *"CDHS"]
_PRESETS = ["belgian", "classic", "dutch_boerenbridge", "contract_whist", "kachuful", "plump"]


@st.composite
def tables(draw):
    """A number of seats and any rules that go with it."""
    seats = draw(st.integers(2, 12))
    lowest_rank = draw(st.just("2") | st.sampled_from("23456789"))
    most = min(4 * (15 - int(lowest_rank)) // seats, 17)
    max_cards = draw(st.just(most) | st.integers(1, most))
    scoring = draw(st.just("house") | st.sampled_from(METHODS))
    options = {
        "preset": draw(st.sampled_from(_PRESETS)),
        "sequence": draw(st.sampled_from(["up", "down", "up_down", "down_up"])),
        "min_cards": draw(st.integers(1, max_cards)),
        "max_cards": max_cards,
        "hook": draw(st.booleans()),
        "hook_from_cards": draw(st.integers(1, max_cards + 1)),
        "blind": draw(st.booleans()),
        "scoring": scoring,
        "house_scoring": draw(_house_scorings) if scoring == "house" else None,
        "vienna": scoring != "anderson" and draw(st.booleans()),
        "trumps": draw(
            st.lists(st.just("turned") | st.sampled_from(_TRUMPS), min_size=1, max_size=5)
        ),
        "middle_no_trump": draw(st.booleans()),
        "double_trumps": draw(st.lists(st.sampled_from(_TRUMPS), unique=True)),
        "first_lead": draw(st.sampled_from(["dealer_left", "dealer", "highest_bidder"])),
        "break_trump": draw(st.booleans()),
        "open_ended": draw(st.booleans()),
    }
    options |= draw(st.sampled_from([{"lowest_rank": lowest_rank}, {"strip_deck": True}]))
    rounds = [
        st.fixed_dictionaries({"repeat_turn": st.booleans()}),
        st.fixed_dictionaries(
            {"hand_sizes": st.lists(st.integers(1, most), min_size=1, max_size=6)}
        ),
    ]
    if "_" in options["sequence"]:
        rounds.append(st.sampled_from([{"turn_rounds": 3}, {"turn_per_player": True}]))
    options |= draw(st.one_of(rounds))
    return seats, resolve_rules(seats, options)
