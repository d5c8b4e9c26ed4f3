from itertools import permutations

import pytest

from games.bots import EASY, NORMAL, STRONG
from games.bots.one_card import chance_sighted
from games.rules import DECK, seat_view
from games.rules.cards import winning_position
from tests.bots.positions import every_level, moves, thinking_levels
from tests.rules.rounds import METHODS, set_out

pytestmark = pytest.mark.standalone


@pytest.mark.parametrize("scoring", METHODS)
@pytest.mark.parametrize("level", [EASY, NORMAL, STRONG])
def test_a_dealer_barred_from_one_bids_two_with_the_ace_of_trumps(level, scoring):
    hands = ("2C 3C", "4C 5C", "6C 7C", "AS 4D")
    state = set_out(*hands, trump_card="2S", moves="1 0 0", scoring=scoring)
    assert state.legal_bids() == (0, 2)
    assert moves(state, level) == {2}


@pytest.mark.parametrize(("hand", "bid"), [("AS KS QS", 3), ("AS 2H 3D", 1), ("2H 3H 2D", 0)])
@every_level
def test_the_bot_bids_its_sure_tricks(level, hand, bid):
    assert moves(set_out(hand, "2C 3C 4C", "5C 6C 7C", "8C 9C TC", trump_card="2S"), level) == {bid}


@thinking_levels
def test_the_bot_bids_for_the_scoring_in_use(level):
    hands = ("2H 3H 9D", "2C 3C 4C", "5C 6C 7C", "8C 9C TC")
    assert moves(set_out(*hands, trump_card="2S"), level) == {0}
    numbers = {"made_base": 10, "made_zero": -100}
    assert moves(
        set_out(*hands, trump_card="2S", scoring="house", house_scoring=numbers), level
    ) == {1}


@thinking_levels
def test_a_low_trump_is_worth_a_bid_at_a_small_table_but_not_at_a_large_one(level):
    assert moves(set_out("5S", *DECK[:2], trump_card="2S", blind=False), level) == {1}
    assert moves(set_out("5S", *DECK[:11], trump_card="2S", blind=False), level) == {0}


@every_level
def test_a_lone_side_ace_is_worth_a_bid_only_on_lead(level):
    assert moves(set_out("AH", "2C", "3C", trump_card="2S", blind=False), level) == {1}
    assert moves(set_out("2C", "AH", "3C", trump_card="2S", moves="0", blind=False), level) == {0}


@pytest.mark.parametrize(("earlier", "bid"), [("0 0", 1), ("1 1", 0)])
@thinking_levels
def test_earlier_bids_say_whether_a_low_trump_will_win(level, earlier, bid):
    state = set_out("2C", "3C", "5S", "4C", trump_card="2S", moves=earlier, blind=False)
    assert moves(state, level) == {bid}


@pytest.mark.parametrize("card", ["2H", "KH", "3S", "QS"])
def test_the_leaders_chance_with_one_card_is_exact(card):
    state = set_out(card, "2C", "3C", trump_card="9S", blind=False)
    deals = list(permutations(set(DECK) - {card, "9S"}, 2))
    wins = sum(winning_position((card, *others), "S") == 0 for others in deals)
    assert chance_sighted(seat_view(state, 0), 0) == pytest.approx(wins / len(deals))


@pytest.mark.parametrize(
    ("hands", "earlier", "bid"),
    [
        pytest.param("7D AS 3C 4C", "", 0, id="the ace of trumps is showing"),
        pytest.param("7D 2H 3C 4C", "", 1, id="on lead against low cards"),
        pytest.param("7D AH AC AD", "", 0, id="on lead against aces"),
        pytest.param("AH 7D 3C 4C", "1", 0, id="an ace will be led and its holder bid 1"),
        pytest.param("2H 7D 3C 4C", "0", 1, id="only a trump here explains the leader's 0"),
    ],
)
@thinking_levels
def test_a_blind_bid_follows_from_the_open_cards(level, hands, earlier, bid):
    assert moves(set_out(*hands.split(), trump_card="2S", moves=earlier, blind=True), level) == {
        bid
    }
