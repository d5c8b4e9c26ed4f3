import pytest

from games.rules import InvalidRules, resolve_rules

pytestmark = pytest.mark.standalone


def problems(seats=4, **options):
    with pytest.raises(InvalidRules) as refusal:
        resolve_rules(seats, options)
    return {problem.field: problem.message for problem in refusal.value.problems}


@pytest.mark.parametrize("seats", [-1, 0, 2, 13])
def test_a_game_has_three_to_twelve_seats(seats):
    assert "3 to 12" in problems(seats)["seats"]


@pytest.mark.parametrize(("seats", "most"), [(3, 17), (4, 13), (5, 10), (12, 4)])
def test_a_hand_too_large_for_the_deck_is_refused_with_the_largest_that_fits(seats, most):
    assert f"at most {most}." in problems(seats, max_cards=most + 1)["max_cards"]
    assert resolve_rules(seats, {"max_cards": most}).max_cards == most


def test_the_smallest_hand_may_not_exceed_the_largest():
    message = problems(min_cards=6, max_cards=5)["min_cards"]
    assert "min_cards to at most 5" in message
    assert "max_cards to 6" in message


def test_a_refusal_does_not_suggest_a_hand_that_the_deck_cannot_deal():
    assert "max_cards to" not in problems(min_cards=14)["min_cards"]


@pytest.mark.parametrize("name", ["min_cards", "max_cards", "hook_from_cards"])
@pytest.mark.parametrize("value", [0, -1])
def test_a_hand_has_at_least_one_card(name, value):
    assert "at least 1" in problems(**{name: value})[name]


def test_vienna_does_not_go_with_anderson():
    assert "Turn vienna off" in problems(scoring="anderson", vienna=True)["vienna"]


def test_house_scoring_needs_its_numbers():
    assert "made_base" in problems(scoring="house")["house_scoring"]


def test_house_numbers_need_house_scoring():
    assert 'scoring to "house"' in problems(house_scoring={"made_base": 5})["house_scoring"]


@pytest.mark.parametrize(
    ("name", "values", "advice"),
    [
        ("max_cards", ["7", 7.0, True, None, [7]], "whole number"),
        ("hook", ["false", 0, 1, None], "true or false"),
        ("sequence", ["sideways", "UP", 1, None, ["up"]], "up, down, up_down, down_up"),
        ("preset", ["dutch", None, {}], "belgian, classic"),
        ("scoring", ["10 + bid", None, {"made_base": 5}], "anderson, house"),
        ("house_scoring", ["10 + bid", 5, [], {}], "made_base"),
    ],
)
def test_a_value_of_the_wrong_kind_is_refused_with_the_right_kind(name, values, advice):
    for value in values:
        assert advice in problems(**{name: value})[name]


@pytest.mark.parametrize(
    ("name", "value", "advice"),
    [
        ("made_base", "5 + bid", "whole number"),
        ("made_base", None, "whole number"),
        ("made_factor", 10**9, "at most"),
        ("missed_factor", -(10**9), "at least"),
        ("made_curve", "bid ** 3", "linear, square, triangular"),
        ("made_bse", 5, "Did you mean made_base?"),
    ],
)
def test_house_scoring_takes_only_numbers_and_named_curves(name, value, advice):
    found = problems(scoring="house", house_scoring={name: value})
    assert advice in found[f"house_scoring.{name}"]


def test_a_misspelt_option_is_refused_with_the_nearest_name():
    assert "Did you mean max_cards?" in problems(maxcards=5)["maxcards"]


def test_an_unknown_option_is_refused_with_the_list_of_options():
    assert "sequence, min_cards, max_cards" in problems(jokers=2)["jokers"]


def test_several_bad_values_are_reported_together():
    assert set(problems(hook="no", vienne=True, min_cards=0)) == {"hook", "vienne", "min_cards"}
