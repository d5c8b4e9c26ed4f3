from random import Random

import pytest

from games.rules import resolve_rules, seat_view
from tests.rules.rounds import dealt, random_states, redeal, set_out

pytestmark = pytest.mark.standalone


def one_card(moves="", *, blind):
    return set_out("2C", "3D", "4H", trump_card="AS", moves=moves, blind=blind)


@pytest.mark.parametrize(
    ("seats", "cards", "blind"),
    [(3, 1, True), (12, 1, True), (4, 1, False), (4, 2, True), (5, 6, False), (4, 13, True)],
)
def test_redealing_the_hidden_cards_changes_no_view(seats, cards, blind):
    random = Random(seats * cards)
    rules = resolve_rules(seats, {"blind": blind, "max_cards": cards})
    changed = set()
    for _ in range(3):
        for state in random_states(dealt(rules, seats, cards, random), random):
            for seat in (None, *range(seats)):
                other = redeal(state, seat, random)
                assert seat_view(other, seat) == seat_view(state, seat)
                if other != state:
                    changed.add(seat)
    assert len(changed) == seats + 1


def test_a_player_sees_their_own_hand_and_no_other():
    view = seat_view(one_card(blind=False), 1)
    assert (view.hand, view.open_cards) == (("3D",), ())


def test_a_blind_player_sees_every_card_but_their_own():
    view = seat_view(one_card(blind=True), 1)
    assert (view.hand, view.open_cards) == ((), ((0, "2C"), (2, "4H")))


def test_legal_cards_do_not_give_a_blind_card_away():
    assert "2C" not in repr(seat_view(one_card("0 0 0", blind=True), 0))


@pytest.mark.parametrize("blind", [False, True])
def test_a_spectator_sees_no_hand(blind):
    view = seat_view(one_card(blind=blind), None)
    assert view.hand == view.open_cards == view.legal_bids == ()


def test_only_the_seat_to_move_is_offered_moves():
    bidding, playing = one_card("0", blind=False), one_card("0 0 0 2C", blind=False)
    assert [seat_view(bidding, seat).legal_bids for seat in range(3)] == [(), (0, 1), ()]
    assert [seat_view(playing, seat).legal_cards for seat in range(3)] == [(), ("3D",), ()]


@pytest.mark.parametrize("seat", [None, 0, 1, 2])
def test_everyone_sees_the_trump_card_the_bids_and_the_cards_played(seat):
    state = set_out("2S 2H", "AS 3H", "3S 4H", trump_card="9C", moves="0 2 1 2S AS 3S 3H")
    view = seat_view(state, seat)
    assert (view.trump_card, view.trump, view.bids) == ("9C", "C", (0, 2, 1))
    assert (view.tricks[0].cards, view.tricks_won) == (("2S", "AS", "3S"), (0, 1, 0))
    assert (view.dealer, view.leader, view.trick, view.turn) == (2, 1, ("3H",), 2)
