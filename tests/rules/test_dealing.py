from random import Random

import pytest

from games.rules import DECK, deal_cards, left_of

pytestmark = pytest.mark.standalone


class Stacked(Random):
    """Leaves the clubs on top, from the two upward."""

    def shuffle(self, deck):
        deck[:] = [rank + suit for suit in "CDHS" for rank in "23456789TJQKA"]


@pytest.mark.parametrize(
    ("dealer", "hands"),
    [
        (0, (("4C", "7C"), ("2C", "5C"), ("3C", "6C"))),
        (1, (("3C", "6C"), ("4C", "7C"), ("2C", "5C"))),
        (2, (("2C", "5C"), ("3C", "6C"), ("4C", "7C"))),
    ],
)
def test_cards_go_out_singly_from_the_dealers_left_and_the_next_is_turned_up(dealer, hands):
    deal = deal_cards(seats=3, cards=2, dealer=dealer, random=Stacked())
    assert (deal.dealer, deal.hands, deal.trump_card) == (dealer, hands, "8C")


def test_the_last_card_of_the_deck_can_be_the_trump_card():
    assert deal_cards(seats=3, cards=17, dealer=0, random=Stacked()).trump_card == "AS"


def test_dealing_the_whole_deck_leaves_no_trump():
    deal = deal_cards(seats=4, cards=13, dealer=0, random=Random(1))
    assert deal.trump_card is None
    assert sorted(card for hand in deal.hands for card in hand) == sorted(DECK)


def test_the_random_source_alone_decides_the_deal():
    first, again, other = (
        deal_cards(seats=4, cards=5, dealer=0, random=Random(seed)) for seed in (1, 1, 2)
    )
    assert first == again != other


def test_left_is_the_next_seat_clockwise():
    assert [left_of(seat, 4) for seat in range(4)] == [1, 2, 3, 0]
