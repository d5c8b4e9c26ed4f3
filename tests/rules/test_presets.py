import json

import pytest

from games.rules import Rules, resolve_rules

pytestmark = pytest.mark.standalone

SHARED = {
    "min_cards": 1,
    "repeat_turn": False,
    "hook": True,
    "hook_from_cards": 1,
    "house_scoring": None,
    "vienna": False,
}
BELGIAN = {"sequence": "up_down", "max_cards": 12, "blind": True, "scoring": "belgian"}
CLASSIC = {"sequence": "down_up", "max_cards": 10, "blind": False, "scoring": "positive"}
# The largest hand and the number of rounds, for 3 to 12 seats.
LARGE_TABLES = [(10, 19), (8, 15), (7, 13), (6, 11), (5, 9), (5, 9), (4, 7), (4, 7)]
LENGTHS = {
    "belgian": [(17, 33), (12, 23), *LARGE_TABLES],
    "classic": [(10, 19), (10, 19), *LARGE_TABLES],
}


def test_the_default_preset_is_belgian():
    assert resolve_rules(4).to_json() == {"preset": "belgian", **SHARED, **BELGIAN}


def test_the_classic_preset_goes_down_first_and_scores_every_trick():
    rules = resolve_rules(4, {"preset": "classic"})
    assert rules.to_json() == {"preset": "classic", **SHARED, **CLASSIC}


@pytest.mark.parametrize("preset", LENGTHS)
def test_the_table_size_sets_the_largest_hand_and_the_number_of_rounds(preset):
    games = [resolve_rules(seats, {"preset": preset}).hand_sizes() for seats in range(3, 13)]
    assert [(max(sizes), len(sizes)) for sizes in games] == LENGTHS[preset]


def test_an_option_overrides_its_preset_and_leaves_the_rest():
    asked = {"preset": "classic", "hook": False, "max_cards": 13}
    assert resolve_rules(4, asked).to_json() == {**SHARED, **CLASSIC, **asked}


def test_stored_rules_come_back_the_same():
    rules = resolve_rules(5, {"scoring": "house", "house_scoring": {"made_zero": 5}})
    stored = json.loads(json.dumps(rules.to_json()))
    assert Rules.from_json(stored) == rules
    assert resolve_rules(5, stored) == rules
