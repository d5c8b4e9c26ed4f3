"""OpenSpiel's ISMCTS bot as a yardstick for the arena. It needs the development dependencies.

As shipped, that bot resamples only the cards that its opponents really hold, which tells it
what was dealt. Here it is handed deals made from the seat's view instead.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from random import Random
from typing import Any

import pyspiel

from games.bots.position import CARDS, Position
from games.rules import DECK, Card, Move, Rules, SeatView
from games.rules.cards import rank_of, suit_of
from games.rules.options import TURNED

DEALS = 10
SIMULATIONS = 100
UCT_C = 10.0

FEWEST_SEATS = 3
MOST_SEATS = 7
ACTIONS = {card: 4 * rank_of(card) + "CDSH".index(suit_of(card)) for card in DECK}
FIRST_BID = len(DECK)


def obstacles(
    rules: Rules, seats: int, sizes: Sequence[int], *, whole_games: bool
) -> Iterator[str]:
    """What OpenSpiel's game lacks for such a match, each with the options that would work."""
    if seats < FEWEST_SEATS:
        yield f"--seats: ismcts plays at {FEWEST_SEATS} seats at least."
    if seats > MOST_SEATS:
        yield f"--seats: ismcts plays at {MOST_SEATS} seats at most."
    if seats * max(sizes) == len(DECK):
        option = "--rules" if whole_games else "--cards"
        yield f"{option}: ismcts needs a trump, so {max(sizes) - 1} cards at most."
    numbers = range(1, len(sizes) + 1) if whole_games else [1]
    if any(rules.planned_trump(number) != TURNED for number in numbers):
        yield (
            "--rules: ismcts needs a turned card in every round. "
            'Set trumps to ["turned"] and middle_no_trump to false.'
        )
    if rules.deck != DECK:
        yield '--rules: ismcts needs all 52 cards. Set lowest_rank to "2" and strip_deck to false.'
    if rules.first_lead != "dealer_left":
        yield '--rules: ismcts knows one first lead. Set first_lead to "dealer_left".'
    if rules.break_trump:
        yield "--rules: ismcts may always lead trump. Set break_trump to false."
    if rules.hooked_bid(min(sizes), 0) is None:
        yield "--rules: ismcts always has the hook. Set hook to true and hook_from_cards to 1."
    if rules.is_blind(min(sizes)):
        yield "--rules: ismcts plays no blind rounds. Set blind to false."


@cache
def load_game(rules: Rules, seats: int, cards: int) -> Any:
    """Load OpenSpiel's game with whichever of its two scorings is closer to `rules`."""
    penalty = rules.score(bid=0, won=1, cards=cards, round_number=1) <= 0
    options = {"players": seats, "num_tricks_fixed": cards, "off_bid_penalty": penalty}
    return pyspiel.load_game("oh_hell", options)


def action_of(move: Move) -> int:
    return FIRST_BID + move if isinstance(move, int) else ACTIONS[move]


def dealt_state(game: Any, hands: list[list[Card]], trump_card: Card) -> Any:
    """An OpenSpiel state just after the deal. `hands` are in order from the dealer's left."""
    state = game.new_initial_state()
    cards = [ACTIONS[card] for layer in zip(*hands, strict=True) for card in layer]
    for action in (len(hands[0]), len(hands) - 1, *cards, ACTIONS[trump_card]):
        state.apply_action(action)
    return state


def guessed_states(view: SeatView, random: Random) -> list[Any]:
    """Replay the round so far on random deals, constrained only by the known voids."""
    assert view.trump_card
    position = Position(view, random)
    game = load_game(view.rules, view.seats, view.cards)
    codes = position.moves.tolist()
    moves = [*codes[: view.seats], *(CARDS[code] for code in codes[view.seats :])]
    known = position.history[0]["hands"][: view.seats]
    states = []
    for _ in range(DEALS):
        masks = (position.deals(1, read_moves=False)[0] | known).tolist()
        hands = [[card for bit, card in CARDS.items() if mask >> bit & 1] for mask in masks]
        state = dealt_state(game, hands, view.trump_card)
        for move in moves:
            state.apply_action(action_of(move))
        states.append(state)
    return states


def choose_move(view: SeatView, random: Random) -> Move:
    evaluator = pyspiel.RandomRolloutEvaluator(1, random.getrandbits(31))
    bot = pyspiel.ISMCTSBot(random.getrandbits(31), evaluator, UCT_C, SIMULATIONS)
    visits: Counter[int] = Counter()
    for state in guessed_states(view, random):
        visits.update(dict(bot.get_policy(state)))
    moves: tuple[Move, ...] = view.legal_bids or view.legal_cards
    return max(moves, key=lambda move: visits[action_of(move)])
