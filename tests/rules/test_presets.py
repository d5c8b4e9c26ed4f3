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
    "hand_sizes": None,
    "turn_rounds": None,
    "turn_per_player": False,
    "open_ended": False,
    "trumps": ["turned"],
    "middle_no_trump": False,
    "double_trumps": [],
    "first_lead": "dealer_left",
    "break_trump": False,
    "lowest_rank": "2",
    "strip_deck": False,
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


@pytest.mark.parametrize(
    ("preset", "first_and_turning_hands"),
    [
        ("belgian", [(1, 17), (1, 12), (1, 8), (1, 4)]),
        ("dutch_boerenbridge", [(1, 17), (1, 12), (1, 8), (1, 4)]),
        ("contract_whist", [(17, 1), (13, 1), (8, 1), (4, 1)]),
        ("kachuful", [(1, 8), (1, 8), (1, 8), (1, 4)]),
        ("plump", [(10, 3), (10, 3), (8, 3), (4, 3)]),
    ],
)
def test_a_preset_fits_tables_of_2_4_6_and_12(preset, first_and_turning_hands):
    games = [resolve_rules(seats, {"preset": preset}).hand_sizes() for seats in (2, 4, 6, 12)]
    assert [(sizes[0], sizes[len(sizes) // 2]) for sizes in games] == first_and_turning_hands


def test_kachuful_leaves_the_twos_out_only_at_six_seats():
    decks = [len(resolve_rules(seats, {"preset": "kachuful"}).deck) for seats in (5, 6, 7)]
    assert decks == [52, 48, 52]


def test_what_a_preset_supplies_never_conflicts_with_what_is_asked():
    plump = resolve_rules(4, {"preset": "plump", "scoring": "blackout", "max_cards": 2})
    assert (plump.house_scoring, plump.hand_sizes()) == (None, [2])
    assert resolve_rules(4, {"lowest_rank": "7"}).max_cards == 7
    stripped = resolve_rules(6, {"preset": "kachuful", "max_cards": 4, "strip_deck": True})
    assert len(stripped.deck) == 24


def test_stored_rules_come_back_the_same():
    rules = resolve_rules(5, {"scoring": "house", "house_scoring": {"made_zero": 5}})
    stored = json.loads(json.dumps(rules.to_json()))
    assert Rules.from_json(stored) == rules
    assert resolve_rules(5, stored) == rules
