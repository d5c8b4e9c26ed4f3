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
