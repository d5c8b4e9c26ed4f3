import pytest

from games.rules import places, resolve_rules
from tests.rules.rounds import set_out

pytestmark = pytest.mark.standalone

# Bid and tricks won, in round 4 with 7 cards.
OUTCOMES = [(2, 2), (3, 3), (0, 0), (2, 4), (3, 1), (1, 4)]
TABLE = {
    "belgian": [12, 13, 10, -2, -2, -3],
    "positive": [12, 13, 10, 4, 1, 4],
    "blackout": [12, 13, 10, 0, 0, 0],
    "negative": [10, 10, 10, -20, -20, -30],
    "balanced": [12, 13, 10, -4, -4, -6],
    "hybrid": [12, 13, 10, 0, 1, 0],
    "doubles": [14, 16, 10, -4, -4, -6],
    "triples": [16, 19, 10, -6, -6, -9],
    "squares": [14, 19, 10, -4, -4, -9],
    "anderson": [80, 120, 0, -80, -80, -120],
}


def scores(outcomes, cards=7, round_number=4, **options):
    rules = resolve_rules(4, options)
    return [
        rules.score(bid=bid, won=won, cards=cards, round_number=round_number)
        for bid, won in outcomes
    ]


def house(outcomes, **numbers):
    return scores(outcomes, scoring="house", house_scoring=numbers)


@pytest.mark.parametrize("method", TABLE)
def test_each_method_scores_its_row_of_the_table(method):
    assert scores(OUTCOMES, scoring=method) == TABLE[method]


@pytest.mark.parametrize("cards", [2, 12])
@pytest.mark.parametrize(("number", "expected"), [(1, [20, -10]), (23, [460, -230])])
def test_anderson_goes_by_the_round_number_whatever_the_hand_size(cards, number, expected):
    assert scores([(2, 2), (2, 1)], cards, number, scoring="anderson") == expected


@pytest.mark.parametrize("method", [method for method in TABLE if method != "anderson"])
def test_vienna_changes_the_made_zero_and_nothing_else(method):
    row = TABLE[method]
    assert scores(OUTCOMES, scoring=method, vienna=True) == [*row[:2], 12, *row[3:]]
    assert scores([(0, 2)], scoring=method, vienna=True) == scores([(0, 2)], scoring=method)


@pytest.mark.parametrize(("cards", "expected"), [(1, 6), (12, 17)])
def test_vienna_pays_the_hand_size_plus_five(cards, expected):
    assert scores([(0, 0)], cards, vienna=True) == [expected]


def test_vienna_overrides_a_house_price_for_zero():
    numbers = {"made_base": 10, "made_zero": 5}
    assert scores([(0, 0)], scoring="house", house_scoring=numbers, vienna=True) == [12]


def test_a_house_may_pay_five_plus_the_bid():
    assert house(OUTCOMES, made_base=5, made_factor=1, missed_factor=-1) == [7, 8, 5, -2, -2, -3]


def test_a_house_may_pay_squares_and_charge_triangular_numbers():
    assert house(
        [*OUTCOMES, (1, 0)],
        made_base=10,
        made_factor=1,
        made_curve="square",
        missed_factor=-5,
        missed_curve="triangular",
    ) == [14, 19, 10, -15, -15, -30, -5]


def test_a_house_may_pay_less_for_a_made_zero():
    outcomes = [*OUTCOMES, (0, 1)]
    assert house(outcomes, made_base=10, made_factor=1, made_zero=5) == [12, 13, 5, 0, 0, 0, 0]


def test_a_house_may_pay_nothing_for_a_made_zero():
    assert house([(0, 0), (1, 1)], made_base=10, made_zero=0) == [0, 10]


def test_a_house_may_score_a_miss_by_a_fixed_sum_and_the_tricks_won():
    assert house(OUTCOMES, missed_base=-10, missed_per_trick=2) == [0, 0, 0, -2, -8, -2]


def test_a_finished_round_scores_each_seat_on_its_own_bid():
    state = set_out("AS AH", "2S 2H", "3S 3H", trump_card="2C", moves="2 0 1 AS 2S 3S AH 2H 3H")
    assert state.scores() == (12, 10, -1)


def test_an_unfinished_round_has_no_scores():
    state = set_out("AS AH", "2S 2H", "3S 3H", trump_card="2C", moves="2 0 1 AS 2S 3S AH 2H")
    with pytest.raises(ValueError, match="last trick"):
        state.scores()


@pytest.mark.parametrize(
    ("totals", "expected"),
    [
        ([10, 30, 20], [3, 1, 2]),
        ([30, 30, 20], [1, 1, 3]),
        ([-4, 9, 0, 0], [4, 1, 2, 2]),
        ([5, 5, 5], [1, 1, 1]),
    ],
)
def test_the_highest_total_wins_and_equal_totals_share_a_place(totals, expected):
    assert places(totals) == expected
