from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from games.rules.scoring import METHODS
from tests.support.replay import check_record
from tests.support.tables import TestTable

ROUND_ONE = (1, 0, 0, "9H", "QH", "2C", "4H", "3D", "AS")


def test_a_cell_shows_the_bid_at_once_and_the_rest_when_the_round_ends(table):
    table.play(*ROUND_ONE, 1)
    card = table.people[0].get(f"{table.path}scorecard/").ok()
    assert card["rounds"][0]["cells"] == [
        {"bid": 1, "tricks": 0, "score": -1, "total": -1},
        {"bid": 0, "tricks": 1, "score": -1, "total": -1},
        {"bid": 0, "tricks": 1, "score": -1, "total": -1},
    ]
    assert card["rounds"][1]["cells"][1] == {"bid": 1, "tricks": None, "score": None, "total": None}
    assert (card["totals"], card["places"]) == ([-1, -1, -1], [1, 1, 1])


def test_the_record_holds_finished_rounds_only(table):
    table.play(*ROUND_ONE, 1)
    record = table.people[0].get(f"{table.path}record/").ok()
    assert (record["format"], record["version"]) == ("ohhell-game", 1)
    assert record["rounds"] == [
        {
            "number": 1,
            "cards": 2,
            "dealer": 2,
            "trump": "D",
            "trump_card": "7D",
            "doubled": False,
            "hands": [["9H", "AS"], ["4H", "QH"], ["2C", "3D"]],
            "bids": [1, 0, 0],
            "tricks": [
                {"leader": 0, "cards": ["9H", "QH", "2C"], "winner": 1},
                {"leader": 1, "cards": ["4H", "3D", "AS"], "winner": 2},
            ],
            "tricks_won": [0, 1, 1],
            "made": [False, False, False],
            "scores": [-1, -1, -1],
            "flags": [],
        }
    ]


def test_equal_totals_share_a_place(db, stack_deck):
    stack_deck((["AS", "KH", "2C"], "7D"))
    table = TestTable(3, max_cards=1)
    table.play(0, 0, 0)
    assert [(s["total"], s["place"]) for s in table.view()["seats"]] == [(-1, 3), (10, 1), (10, 1)]


@pytest.mark.parametrize(
    ("sequence", "repeat_turn", "sizes"),
    [
        ("up", False, [1, 2]),
        ("down", False, [2, 1]),
        ("up_down", False, [1, 2, 1]),
        ("up_down", True, [1, 2, 2, 1]),
        ("down_up", False, [2, 1, 2]),
        ("down_up", True, [2, 1, 1, 2]),
    ],
)
def test_no_sequence_loses_its_first_or_its_turning_round(db, sequence, repeat_turn, sizes):
    table = TestTable(1, bots=2, max_cards=2, sequence=sequence, repeat_turn=repeat_turn)
    table.finish()
    rows = table.people[0].get(f"{table.path}scorecard/").ok()["rounds"]
    assert [row["cards"] for row in rows] == table.view()["hand_sizes"] == sizes


HOUSE = {"made_base": 10, "made_zero": 5, "missed_factor": -5, "missed_curve": "triangular"}


@settings(max_examples=12, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(
    seats=st.integers(3, 12),
    rules=st.fixed_dictionaries(
        {
            "sequence": st.sampled_from(["up", "down", "up_down", "down_up"]),
            "max_cards": st.integers(1, 2),
            "hook": st.booleans(),
            "blind": st.booleans(),
            "scoring": st.sampled_from([*METHODS, "house"]),
        }
    ),
    seed=st.integers(),
)
def test_a_stored_game_replays_to_its_scorecard(db, seats, rules, seed):
    if rules["scoring"] == "house":
        rules["house_scoring"] = HOUSE
    table = TestTable(2, bots=seats - 2, **rules)
    table.finish(Random(seed))
    record = table.people[0].get(f"{table.path}record/").ok()
    check_record(record)
    card = table.people[1].get(f"{table.path}scorecard/").ok()
    assert card["totals"] == [cell["total"] for cell in card["rounds"][-1]["cells"]]
    assert card["totals"] == [seat["total"] for seat in record["seats"]]
    assert card["places"] == [seat["place"] for seat in record["seats"]]
