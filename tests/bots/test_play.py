import pytest

from games.bots import NORMAL, STRONG
from games.bots.table import Table
from games.bots.this_trick import chance_now
from games.rules import seat_view
from tests.bots.positions import every_level, move, moves, thinking_levels
from tests.rules.rounds import set_out

pytestmark = pytest.mark.standalone


@pytest.mark.parametrize(
    ("hand", "highest"), [("AS 9S 3S", "AS"), ("KS 8S 4S", "KS"), ("JS TS 3S", "JS")]
)
@thinking_levels
def test_a_bot_that_needs_every_trick_leads_its_highest_trump(level, hand, highest):
    state = set_out(hand, "2C 3C 4C", "5C 6C 7C", "8C 9C TC", trump_card="2S", moves="3 0 1 0")
    assert moves(state, level) == {highest}


@thinking_levels
def test_a_bot_that_needs_every_trick_does_not_lead_a_low_trump_from_a_mixed_hand(level):
    hands = ("AS 3S KH", "2C 3C 4C", "5C 6C 7C", "8C 9C TC")
    assert "3S" not in moves(set_out(*hands, trump_card="2S", moves="3 0 1 0"), level)


@pytest.mark.parametrize(("top", "turned_up"), [("AS", "2S"), ("KS", "AS")])
@thinking_levels
def test_a_bot_that_needs_one_trick_and_holds_the_top_trump_ruffs_with_no_other(
    level, top, turned_up
):
    hands = ("KH 2C 3C", "4H 5C 6C", "5H 7C 8C", f"{top} 5S 3D")
    state = set_out(*hands, trump_card=turned_up, moves="1 1 1 1 KH 4H 5H")
    assert "5S" not in moves(state, level)


@every_level
def test_a_bot_that_has_made_its_bid_sheds_its_highest_loser(level):
    hands = ("KH 2C 3C", "4H 5C 6C", "AH QH 2H")
    assert moves(set_out(*hands, trump_card="2S", moves="1 1 0 KH 4H"), level) == {"QH"}


@every_level
def test_a_bot_that_has_made_its_bid_throws_a_trump_under_a_higher_one(level):
    hands = ("KH 2C 3C", "AS 5C 6C", "KS 2D 3D")
    assert moves(set_out(*hands, trump_card="2S", moves="1 1 0 KH AS"), level) == {"KS"}


@every_level
def test_a_bot_that_needs_two_tricks_takes_the_first_as_cheaply_as_it_can(level):
    hands = ("KH 2C", "4H 5C", "AS 3S")
    assert moves(set_out(*hands, trump_card="2S", moves="1 0 2 KH 4H"), level) == {"3S"}


def test_a_bot_expects_a_ruff_from_an_opponent_who_has_shown_out():
    def chance_of_the_king(second_card):
        hands = ("AH KH 2C 3C 4C", f"{second_card} 2D 3D 4D 5D", "2H 3H 6D 7D 8D")
        view = seat_view(set_out(*hands, trump_card="2S", moves=f"2 2 0 AH {second_card} 2H"), 0)
        return chance_now(Table.read(view, 0), (), "KH", held=4)

    assert chance_of_the_king("9C") < 0.5 < chance_of_the_king("9H")


@pytest.mark.parametrize(("scoring", "card"), [("belgian", "2H"), ("positive", "KH")])
@pytest.mark.parametrize("level", [NORMAL, STRONG])
def test_a_bot_over_its_bid_takes_more_tricks_only_if_they_score(level, scoring, card):
    hands = ("2C 5H 2D", "3C 6H 3D", "AC KH 2H")
    state = set_out(*hands, trump_card="2S", moves="0 0 0 2C 3C AC", scoring=scoring)
    assert moves(state, level) == {card}


@every_level
def test_a_bot_asked_to_move_without_a_choice_to_make_says_so(level):
    with pytest.raises(ValueError, match="no move"):
        move(set_out("2C", "3C", "4C", trump_card="2S", moves="0 0 0", blind=True), level)


@thinking_levels
def test_a_bot_that_needs_every_trick_draws_trumps_before_it_leads_a_side_king(level):
    hands = ("KC QC KS", "3D 9H 2S", "5H JD 6S", "4D 7C 8H")
    assert moves(set_out(*hands, trump_card="AC", moves="3 0 0 1"), level) == {"KC"}


@thinking_levels
def test_a_bot_with_tricks_to_spare_does_not_lead_away_its_top_trump(level):
    hands = ("AC TD 4S QS", "2H 3H 4H 5H", "6H 7H 8H 9H")
    assert "AC" not in moves(set_out(*hands, trump_card="2C", moves="2 0 0"), level)


@thinking_levels
def test_a_bot_with_tricks_to_spare_discards_a_singleton_and_keeps_its_top_trump(level):
    hands = ("TH 2D 3D 5D", "8H 2S 3S 4S", "6C 7S 8S 9S", "AC 4D TD 6S")
    assert moves(set_out(*hands, trump_card="QC", moves="1 0 2 2 TH 8H 6C"), level) == {"6S"}
