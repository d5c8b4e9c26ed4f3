from itertools import combinations_with_replacement, pairwise

import pytest

from games.rules import resolve_rules

pytestmark = pytest.mark.standalone


def sizes(sequence, low, high, repeat_turn):
    options = {"sequence": sequence, "min_cards": low, "max_cards": high}
    return resolve_rules(3, {**options, "repeat_turn": repeat_turn}).hand_sizes()


@pytest.mark.parametrize(
    ("sequence", "repeat_turn", "expected"),
    [
        ("up", False, [2, 3, 4]),
        ("up", True, [2, 3, 4]),
        ("down", False, [4, 3, 2]),
        ("down", True, [4, 3, 2]),
        ("up_down", False, [2, 3, 4, 3, 2]),
        ("up_down", True, [2, 3, 4, 4, 3, 2]),
        ("down_up", False, [4, 3, 2, 3, 4]),
        ("down_up", True, [4, 3, 2, 2, 3, 4]),
    ],
)
def test_hand_sizes_follow_the_sequence(sequence, repeat_turn, expected):
    assert sizes(sequence, 2, 4, repeat_turn) == expected


@pytest.mark.parametrize("repeat_turn", [False, True])
@pytest.mark.parametrize("sequence", ["up", "down", "up_down", "down_up"])
def test_no_range_loses_or_doubles_its_first_turning_or_last_round(sequence, repeat_turn):
    for low, high in combinations_with_replacement(range(1, 18), 2):
        found = sizes(sequence, low, high, repeat_turn)
        first, far = (low, high) if sequence.startswith("up") else (high, low)
        step = 1 if sequence.startswith("up") else -1
        steps, last = [step] * (high - low), far
        if "_" in sequence:
            steps, last = steps + [0] * repeat_turn + [-step] * (high - low), first
        assert (found[0], found[high - low], found[-1]) == (first, far, last)
        assert [after - before for before, after in pairwise(found)] == steps


@pytest.mark.parametrize(
    ("seats", "options", "sizes"),
    [
        (4, {"max_cards": 3, "turn_rounds": 3}, [1, 2, 3, 3, 3, 2, 1]),
        (2, {"max_cards": 2, "turn_per_player": True, "sequence": "down_up"}, [2, 1, 1, 2]),
        (3, {"max_cards": 2, "turn_per_player": True, "sequence": "down_up"}, [2, 1, 1, 1, 2]),
        (4, {"hand_sizes": [3, 13, 3], "max_cards": 1, "repeat_turn": True}, [3, 13, 3]),
    ],
)
def test_the_turning_round_repeats_or_a_list_replaces_the_sequence(seats, options, sizes):
    assert resolve_rules(seats, options).hand_sizes() == sizes


@pytest.mark.parametrize(
    ("sizes", "longer"),
    [([1, 2, 1], [1, 2, 1, 2, 1]), ([1, 2], [1, 2, 1, 2]), ([3], [3, 3]), ([2, 2], [2, 2, 2])],
)
def test_going_on_starts_the_sequence_over_without_repeating_a_hand(sizes, longer):
    rules = resolve_rules(4, {"hand_sizes": sizes})
    assert rules.hand_sizes_for(rules.rounds_after_going_on(len(sizes))) == longer


@pytest.mark.parametrize(
    ("repeat", "trumps"), [(False, "S H none H S H none H"), (True, "S H none none S H S none")]
)
def test_the_middle_rounds_have_no_trump_and_the_cycle_keeps_its_place(repeat, trumps):
    options = {"max_cards": 3, "repeat_turn": repeat, "trumps": ["S", "H"], "middle_no_trump": True}
    rules = resolve_rules(4, options)
    assert [rules.planned_trump(number) for number in range(1, 9)] == trumps.split()


def test_a_deck_is_stripped_to_the_largest_hand_as_far_as_it_can_be():
    options = {"max_cards": 8, "strip_deck": True}
    decks = [len(resolve_rules(seats, options).deck) for seats in range(2, 7)]
    assert decks == [24, 24, 32, 40, 48]
