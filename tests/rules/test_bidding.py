import pytest

from games.rules import IllegalMove, OutOfOrder, Phase
from tests.rules.rounds import play, set_out

pytestmark = pytest.mark.standalone

ANY_BID = (0, 1, 2, 3, 4, 5)


def five_cards(moves="", **options):
    hands = ("2C 3C 4C 5C 6C", "2D 3D 4D 5D 6D", "2H 3H 4H 5H 6H", "2S 3S 4S 5S 6S")
    return set_out(*hands, trump_card="AS", moves=moves, **options)


def test_bidding_goes_clockwise_from_the_dealers_left_and_ends_with_the_dealer():
    state, turns = five_cards(dealer=1), []
    for bid in "1234":
        turns.append(state.turn)
        state = play(state, bid)
    assert turns == [2, 3, 0, 1]
    assert state.bids == (3, 4, 1, 2)


@pytest.mark.parametrize("seat", [0, 2, 3, 4, -3])
def test_nobody_bids_out_of_turn_or_twice(seat):
    with pytest.raises(OutOfOrder) as refusal:
        five_cards("1").after(seat, 1)
    assert refusal.value.code == "not_your_turn"


@pytest.mark.parametrize("bid", [-1, 6])
def test_a_bid_runs_from_zero_to_the_hand_size(bid):
    assert five_cards().legal_bids() == ANY_BID
    with pytest.raises(IllegalMove, match="0 to 5"):
        five_cards().after(0, bid)


def test_a_bid_of_zero_is_a_bid():
    state = five_cards("0")
    assert (state.bids, state.turn) == ((0, None, None, None), 1)
    assert five_cards("0 0 0 0").phase is Phase.PLAYING


@pytest.mark.parametrize(("bids", "barred"), [("0 1 2", 2), ("0 0 0", 5), ("2 2 1", 0)])
def test_dealer_may_not_make_the_bids_add_up(bids, barred):
    state = five_cards(bids)
    assert state.hooked_bid == barred
    assert set(ANY_BID) - set(state.legal_bids()) == {barred}
    with pytest.raises(IllegalMove, match=f"may not bid {barred}") as refusal:
        state.after(3, barred)
    assert refusal.value.code == "hook"


def test_dealer_may_bid_anything_once_the_others_have_overbid():
    state = five_cards("2 2 2")
    assert (state.hooked_bid, state.legal_bids()) == (None, ANY_BID)


def test_the_hook_binds_only_the_dealer():
    assert five_cards("2 1").legal_bids() == ANY_BID
    assert five_cards("2 1 2").bids == (2, 1, 2, None)


def test_without_the_hook_the_bids_may_add_up():
    assert five_cards("0 1 2 2", hook=False).bids == (0, 1, 2, 2)


@pytest.mark.parametrize(("smallest", "hooked"), [(4, True), (5, True), (6, False)])
def test_the_hook_applies_from_hook_from_cards_upward(smallest, hooked):
    assert (2 not in five_cards("0 1 2", hook_from_cards=smallest).legal_bids()) is hooked


def test_the_hook_applies_in_a_blind_round():
    assert set_out("2C", "3C", "4C", trump_card="AS", moves="0 0", blind=True).legal_bids() == (0,)


def test_no_card_is_played_during_the_bidding():
    state = five_cards()
    assert state.legal_cards() == ()
    with pytest.raises(OutOfOrder) as refusal:
        state.after(0, "2C")
    assert refusal.value.code == "wrong_phase"


@pytest.mark.parametrize("bid", [0, 1])
def test_no_bid_is_made_during_play(bid):
    state = five_cards("1 1 1 1")
    assert state.legal_bids() == ()
    with pytest.raises(OutOfOrder) as refusal:
        state.after(0, bid)
    assert refusal.value.code == "wrong_phase"
