"""Sheets of tables with house rules: scored on the way in, and the same after an export."""

import csv
import io

import pytest

from games.records.sheets.writer import scorecard_csv, scorecard_xlsx
from tests.sheets.files import games, problems, read
from tests.sheets.group_games import as_file, play, totals_of
from tests.support.groups import GROUPS

pytestmark = pytest.mark.standalone
each_group = pytest.mark.parametrize("group", GROUPS.values(), ids=map(str, GROUPS))


def sheet_of(*rounds):
    """Each round is its cards and its trump cell. Ana makes 0, and Bart is one trick over."""
    lines = ["date,round,cards,trump,player,bid,tricks"]
    for number, (cards, trump) in enumerate(rounds, 1):
        start = f"2026-03-14,{number},{cards},{trump}"
        lines += [f"{start},Ana,0,0", f"{start},Bart,{cards - 1},{cards}"]
    return "\n".join(lines)


def anas_scores(text, **rules):
    (sheet,) = games(text, rules=rules)
    return [sheet.scores(number)[0] for number in range(1, len(sheet.rounds) + 1)]


@each_group
def test_an_unscored_sheet_is_scored_as_the_group_does(group):
    rounds = play(group)
    reading = read(as_file(rounds), rules=group.rules)
    assert reading.problems == []
    assert (reading.games[0].sheet.totals(), reading.games[0].sheet.decks) == (totals_of(rounds), 1)


@each_group
@pytest.mark.parametrize("points", ["round", "running"])
@pytest.mark.parametrize("trumps", [True, False])
def test_written_scores_are_read_without_a_warning(group, points, trumps):
    rounds = play(group)
    reading = read(as_file(rounds, points=points, trumps=trumps), rules=group.rules)
    assert reading.problems == []
    sheet = reading.games[0].sheet
    assert sheet.totals() == totals_of(rounds)
    assert sheet.rules.scoring != "written"


@each_group
@pytest.mark.parametrize("write", [scorecard_csv, scorecard_xlsx])
def test_an_export_comes_back_with_the_same_totals(group, write):
    rounds = play(group)
    exported = write(games(as_file(rounds), rules=group.rules)[0])
    for rules in ({}, group.rules):
        reading = read(exported, rules=rules)
        assert reading.problems == []
        assert reading.games[0].sheet.totals() == totals_of(rounds)


@each_group
def test_an_export_names_the_trump_that_applied(group):
    names = {"C": "Clubs", "D": "Diamonds", "H": "Hearts", "S": "Spades", "none": "No trump"}
    rounds = play(group)
    exported = scorecard_csv(games(as_file(rounds), rules=group.rules)[0])
    for data in (exported, scorecard_csv(games(exported)[0])):
        rows = csv.reader(io.StringIO(data.decode("utf-8-sig")))
        written = [row[2] for row in rows if row and row[0].isdigit()]
        assert written == [names[round.trump] for round in rounds]


def test_the_plan_doubles_a_round_unless_its_cell_says_otherwise():
    text = sheet_of((1, ""), (2, ""), (3, "hearts"), (4, "spades"), (5, "no trump"))
    assert anas_scores(text, trumps=["S", "H"], double_trumps=["S"]) == [20, 10, 10, 20, 10]


def test_a_cell_that_says_no_trump_differs_from_an_empty_one():
    text = sheet_of((1, "NT"), (2, ""), (3, "geen"), (4, "S"))
    assert anas_scores(text, double_trumps=["none"]) == [20, 10, 20, 10]


def test_doubles_that_cannot_be_known_get_a_warning():
    found = problems(sheet_of((1, ""), (2, "")), "warning", rules={"double_trumps": ["S"]})
    assert [code for code, _, _ in found] == ["unknown_trump"]


@pytest.mark.parametrize(
    ("sizes", "middle"),
    [([1, 2, 3, 2, 1], [3]), ([1, 2, 3], [3]), ([1, 2], []), ([2, 4, 6, 8, 6, 4, 2], [4])],
)
def test_the_middle_round_is_the_rules_unless_the_file_has_other_hands(sizes, middle):
    text = sheet_of(*[(cards, "") for cards in sizes])
    scores = anas_scores(text, max_cards=3, middle_no_trump=True, double_trumps=["none"])
    assert [number for number, score in enumerate(scores, 1) if score == 20] == middle


def test_a_stripped_deck_that_is_all_dealt_leaves_no_trump():
    text = sheet_of((11, ""), (12, ""))
    for deck in ({"lowest_rank": "9"}, {"strip_deck": True}):
        assert anas_scores(text, double_trumps=["none"], **deck) == [10, 20]
    assert games(sheet_of((13, "")), rules={"lowest_rank": "9"})[0].decks == 2


def test_listed_hands_that_are_too_large_for_a_table_refuse_no_file():
    assert anas_scores(sheet_of((2, "")), hand_sizes=[40, 2]) == [10]


def test_options_that_conflict_are_reported_once():
    rules = {"hand_sizes": [2], "turn_rounds": 3}
    assert [code for code, _, _ in problems(sheet_of((2, "")), "error", rules=rules)] == ["rules"]


def test_a_penalty_for_each_trick_bid_is_recognised():
    house = games(as_file(play(GROUPS[1]), points="round"))[0].rules.house_scoring
    assert (house.made_base, house.missed_base, house.missed_per_bid) == (10, -10, -1)
