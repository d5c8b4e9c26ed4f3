import pytest

from games.rules import InvalidRules, resolve_rules

pytestmark = pytest.mark.standalone


def problems(seats=4, **options):
    with pytest.raises(InvalidRules) as refusal:
        resolve_rules(seats, options)
    return {problem.field: problem.message for problem in refusal.value.problems}


@pytest.mark.parametrize("seats", [-1, 0, 1, 13])
def test_a_game_has_two_to_twelve_seats(seats):
    assert "2 to 12" in problems(seats)["seats"]


@pytest.mark.parametrize(("seats", "most"), [(2, 17), (3, 17), (4, 13), (5, 10), (12, 4)])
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


@pytest.mark.parametrize(
    ("options", "field", "advice"),
    [
        ({"hand_sizes": [3, 14]}, "hand_sizes", "no entry of hand_sizes can be above 13."),
        ({"max_cards": 9, "lowest_rank": "7"}, "max_cards", "at most 8. Or set lowest_rank to 6."),
        ({"hand_sizes": [7], "lowest_rank": "9"}, "hand_sizes", "Or set lowest_rank to 8."),
        ({"turn_rounds": 3, "sequence": "up"}, "turn_rounds", "sequence to up_down or down_up"),
        ({"turn_rounds": 3, "hand_sizes": [1]}, "turn_rounds", "Repeat the round there"),
        ({"turn_rounds": 3, "repeat_turn": True}, "turn_rounds", "Use only one"),
        ({"turn_per_player": True, "turn_rounds": 3}, "turn_per_player", "and turn_rounds"),
        ({"turn_per_player": True, "repeat_turn": True}, "turn_per_player", "and repeat_turn"),
        ({"strip_deck": True, "lowest_rank": "5"}, "strip_deck", "and lowest_rank"),
        ({"trumps": []}, "trumps", "at least one entry"),
        ({"hand_sizes": [1] * 201}, "hand_sizes", "at most 200 entries"),
        ({"hand_sizes": [2, 0]}, "hand_sizes", "Entry 2: hand_sizes must be at least 1."),
    ],
)
def test_house_rules_that_cannot_work_are_refused_with_what_would(options, field, advice):
    assert advice in problems(**options)[field]


def test_only_on_paper_do_two_players_hold_more_than_17_cards():
    assert "at most 17 cards" in problems(2, hand_sizes=[18])["hand_sizes"]
    assert resolve_rules(2, {"max_cards": 26}, paper=True).max_cards == 26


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
        ("trumps", ["S", None, {"S": 1}], "must be a list"),
        ("trumps", [["s"], [None], [["S"]], ["S", 1]], "turned, C, D, H, S, none"),
        ("double_trumps", [["turned"]], "one of C, D, H, S, none"),
        ("hand_sizes", [["3"], [True], [2.0], [None]], "whole number"),
        ("lowest_rank", [7, "T", "1"], "2, 3, 4, 5, 6, 7, 8, 9."),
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
