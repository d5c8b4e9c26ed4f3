import pytest

from games.rules import IllegalMove, OutOfOrder, Phase
from tests.rules.rounds import play, set_out

pytestmark = pytest.mark.standalone


def hearts_trump(moves="", **options):
    hands = ("5S 2H 9C", "KS 3S 3H", "4H 2D 4C")
    return set_out(*hands, trump_card="AH", moves=f"0 0 0 {moves}", **options)


@pytest.mark.parametrize(("dealer", "leader"), [(0, 1), (1, 2), (2, 0)])
def test_the_dealers_left_leads_the_first_trick(dealer, leader):
    assert hearts_trump(dealer=dealer).turn == leader


def test_any_card_may_be_led_trump_included():
    assert set(hearts_trump().legal_cards()) == {"5S", "2H", "9C"}


def test_a_player_who_can_follow_suit_must_but_need_not_win():
    state = hearts_trump("5S")
    assert set(state.legal_cards()) == {"KS", "3S"}
    with pytest.raises(IllegalMove, match="Spades were led") as refusal:
        state.after(1, "3H")
    assert refusal.value.code == "must_follow_suit"


def test_a_player_who_cannot_follow_suit_may_play_anything():
    assert set(hearts_trump("5S KS").legal_cards()) == {"4H", "2D", "4C"}


def test_a_ruff_does_not_change_the_suit_to_follow():
    assert hearts_trump("9C 3H").legal_cards() == ("4C",)


@pytest.mark.parametrize("card", ["KS", "5S", "AH", "7D"], ids=["played", "other", "up", "undealt"])
def test_only_a_card_in_hand_can_be_played(card):
    with pytest.raises(IllegalMove) as refusal:
        hearts_trump("5S KS 2D").after(1, card)
    assert refusal.value.code == "card_not_in_hand"


def test_nobody_plays_out_of_turn():
    with pytest.raises(OutOfOrder) as refusal:
        hearts_trump("5S").after(2, "2D")
    assert refusal.value.code == "not_your_turn"


@pytest.mark.parametrize(
    ("trick", "winner"),
    [
        ("5S KS 9S", 1),
        ("2S AD AC", 0),
        ("AS KS 2H", 2),
        ("AS 3H 2H", 1),
        ("AS 2H 3H", 2),
        ("2H AS AD", 0),
        ("2S 2H AS", 1),
    ],
)
def test_the_highest_trump_wins_or_else_the_highest_card_of_the_suit_led(trick, winner):
    state = set_out(*trick.split(), trump_card="7H", moves=f"0 0 0 {trick}")
    assert state.tricks[0].winner == winner


def test_ranks_run_from_the_two_up_to_the_ace():
    for low, high in zip("23456789TJQK", "3456789TJQKA", strict=True):
        trick = f"{low}S {high}S 2D"
        state = set_out(*trick.split(), trump_card="7H", moves=f"0 0 0 {trick}")
        assert state.tricks_won == (0, 1, 0)


def test_the_winner_of_a_trick_leads_the_next():
    assert hearts_trump("5S KS 4H").turn == 2
    state = hearts_trump("5S KS 4H 4C 9C 3S")
    assert (state.turn, state.tricks_won) == (0, (1, 0, 1))


@pytest.mark.parametrize("dealer", range(4))
def test_nothing_ruffs_when_the_whole_deck_is_dealt(dealer):
    hands = [" ".join(rank + suit for rank in "23456789TJQKA") for suit in "CDHS"]
    state = set_out(*hands, trump_card=None, moves="0 0 0 0", dealer=dealer, max_cards=13)
    while state.phase is Phase.PLAYING:
        state = play(state, state.legal_cards()[0])
    assert state.trump is None
    assert state.tricks_won[(dealer + 1) % 4] == 13


@pytest.mark.parametrize("move", [0, "2C"])
def test_a_finished_round_takes_no_move(move):
    state = set_out("2C", "3C", "4C", trump_card="AS", moves="0 0 0 2C 3C 4C")
    assert (state.phase, state.turn) == (Phase.OVER, None)
    assert state.legal_bids() == state.legal_cards() == ()
    with pytest.raises(OutOfOrder, match="over"):
        state.after(2, move)


def test_the_server_plays_the_cards_of_a_blind_round_once_the_bids_are_in():
    state = set_out("2C", "3C", "4C", trump_card="AS", moves="0 0", dealer=0, blind=True)
    assert state.blind_card() is None
    state, played = play(state, "0"), []
    while card := state.blind_card():
        played.append(card)
        state = play(state, card)
    assert played == ["3C", "4C", "2C"]


def test_players_play_their_own_cards_in_any_other_round():
    sighted = set_out("2C", "3C", "4C", trump_card="AS", moves="0 0 0", blind=False)
    last_trick = hearts_trump("5S KS 4H 4C 9C 3S", blind=True)
    assert sighted.blind_card() is None
    assert last_trick.blind_card() is None
