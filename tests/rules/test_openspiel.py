"""The rule book against an independent implementation, OpenSpiel's `oh_hell`."""

from importlib.util import find_spec
from random import Random

import pytest

from games.rules import DECK, Phase, resolve_rules
from tests.rules.rounds import dealt
from tests.support.needs import need

pytestmark = pytest.mark.standalone

# With two scorings and five table sizes, 1,000 deals.
DEALS = 100


def action(move):
    if isinstance(move, int):
        return 52 + move
    return "23456789TJQKA".index(move[0]) * 4 + "CDSH".index(move[1])


def same_deal(game, state):
    theirs = game.new_initial_state()
    cards = [card for layer in zip(*state.hands, strict=True) for card in layer]
    theirs.apply_action(state.cards)
    theirs.apply_action(state.deal.dealer)
    for card in (*cards, state.deal.trump_card):
        theirs.apply_action(action(card))
    return theirs


@pytest.mark.parametrize("scoring", ["positive", "belgian"])
# OpenSpiel seats at most seven, and always keeps a card back for trump.
@pytest.mark.parametrize("seats", range(3, 8))
def test_random_deals_agree_with_openspiel_move_for_move(seats, scoring):
    need(find_spec("pyspiel"), "OpenSpiel is not installed: pip install open-spiel")
    import pyspiel

    game = pyspiel.load_game("oh_hell", {"players": seats, "off_bid_penalty": scoring == "belgian"})
    rules = resolve_rules(seats, {"scoring": scoring})
    random = Random(f"{seats} {scoring}")
    for deal in range(DEALS):
        ours = dealt(rules, seats, 1 + deal % ((len(DECK) - 1) // seats), random)
        theirs = same_deal(game, ours)
        while ours.phase is not Phase.OVER:
            moves = ours.legal_bids() or ours.legal_cards()
            assert ours.turn == theirs.current_player()
            assert sorted(map(action, moves)) == sorted(theirs.legal_actions())
            move = random.choice(moves)
            ours = ours.after(ours.turn, move)
            theirs.apply_action(action(move))
        assert theirs.is_terminal()
        assert list(ours.scores()) == theirs.returns()
