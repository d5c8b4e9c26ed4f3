import pytest

from games.rules import DECK, NotACard, parse_card

pytestmark = pytest.mark.standalone


def test_the_deck_has_each_of_the_52_cards_once():
    assert sorted(DECK) == sorted(rank + suit for rank in "23456789TJQKA" for suit in "CDHS")


def test_every_card_is_read_in_either_case():
    for card in DECK:
        assert parse_card(card) == parse_card(card.lower()) == card


@pytest.mark.parametrize("text", ["10H", "10h", " th\n"])
def test_a_ten_may_be_written_as_10_and_spaces_around_a_card_do_not_count(text):
    assert parse_card(text) == "TH"


# The long s becomes a plain S in upper case.
@pytest.mark.parametrize(
    "text", ["", "A", "SA", "1S", "11S", "100S", "AX", "A S", "ASS", "A♠", "a\u017f", "AS\0"]
)
def test_text_that_names_no_card_is_refused_with_an_example(text):
    with pytest.raises(NotACard, match="such as AS"):
        parse_card(text)
