import pytest

from games.records.sheet import WRITTEN, Ending, Entry, Flag
from tests.sheets.files import games, problems, totals

pytestmark = pytest.mark.standalone

HEADER = "Date,2026-03-14\n,,Ana,,,Bo,,,Cy\nRound,Cards" + ",Bid,Tricks,Score" * 3 + "\n"
BELGIAN = ["1,1,1,1,11,1,0,-1,0,0,10", "2,2,0,0,10,2,1,-1,1,1,11"]
UNSCORED = ["1,1,1,1,,1,0,,0,0,", "2,2,0,0,,2,1,,1,1,"]


def card(*rows):
    return HEADER + "\n".join(rows)


def test_rules_compute_scores_that_are_not_written():
    assert totals(card(*UNSCORED), rules={"scoring": "negative"}) == [
        {"Ana": 20, "Bo": -20, "Cy": 20}
    ]


def test_invalid_rule_option_is_a_problem():
    assert problems(card(*UNSCORED), "error", rules={"scoring": "x"}) == [("rules", None, None)]


def test_written_scores_win_over_the_chosen_rules():
    (sheet,) = games(card(*BELGIAN), rules={"scoring": "negative"})
    assert (sheet.rules.scoring, sheet.totals()) == ("belgian", [21, -2, 21])


def test_chosen_method_is_preferred_among_those_that_fit():
    assert games(card(*BELGIAN), rules={"scoring": "squares"})[0].rules.scoring == "squares"


def test_vienna_is_recognised():
    (sheet,) = games(card("1,1,1,1,11,1,0,-1,0,0,6", "2,2,0,0,7,2,1,-1,1,1,11"))
    assert (sheet.rules.scoring, sheet.rules.vienna) == ("belgian", True)


def test_too_few_scores_determine_no_house_scoring():
    assert games(card("1,1,1,1,6,1,0,-3,0,0,5"))[0].rules.scoring == WRITTEN


def test_late_joiner_and_early_leaver():
    (sheet,) = games(card("1,1,1,1,11,1,0,-1,,,", "2,2,-,,,2,1,-1,1,1,11"))
    assert (sheet.rounds[0].entries[2], sheet.rounds[1].entries[0]) == (None, None)
    assert [seat.away for seat in sheet.seats] == [True, False, False]


def test_unscored_last_round_keeps_its_bids():
    (sheet,) = games(card(*BELGIAN, "3,3,1,,,2,,,,,", "4,4"))
    assert sheet.rounds[-1].entries == [Entry(1), Entry(2), Entry()]
    assert (sheet.ending, sheet.hand_sizes, sheet.totals()) == (
        Ending.STOPPED,
        [1, 2, 3],
        [21, -2, 21],
    )


def test_only_the_last_round_may_be_unscored():
    assert problems(card("1,1,1,1,11,1,,,0,0,10", BELGIAN[1]), "error") == [("no_score", 4, "H")]


def test_written_total_is_kept_through_an_adjustment():
    data = card(*BELGIAN, "Total,,,,21,,,-7,,,21")
    (sheet,) = games(data)
    assert [(a.seat, a.points) for a in sheet.adjustments] == [(1, -5)]
    assert problems(data, "warning") == [("total_differs", 6, "H")]


def test_broken_hook_is_flagged_unless_it_is_a_habit():
    hooked = "{},1,1,1,11,0,0,10,0,0,10"
    data = card(*BELGIAN, hooked.format(3))
    assert games(data)[0].rounds[2].flags == [Flag.HOOK_BROKEN]
    assert problems(data, "warning") == [("hook", 6, "C")]
    data = card(*map(hooked.format, (1, 2, 3)))
    assert not games(data)[0].rules.hook
    assert problems(data, "warning") == []


def test_made_column_only_cross_checks_tricks():
    data = "date,round,player,bid,tricks,made\n2026-03-14,1,Ana,1,1,no\n2026-03-14,1,Bo,1,0,hmm"
    assert totals(data) == [{"Ana": 11, "Bo": -1}]
    assert problems(data, "warning") == [("made_disagrees", 2, "F"), ("unknown_word", 3, "F")]


def test_dealer_and_trump_are_kept():
    data = "ronde,deler,troef,speler,bod,slagen\n1,Bo,harten,Ana,1,1\n1,Bo,♥,Bo,1,0"
    (round,) = games(data)[0].rounds
    assert (round.dealer, round.trump) == (1, "H")
