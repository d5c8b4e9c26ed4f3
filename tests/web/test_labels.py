"""A refusal is worded in the labels of the screen that shows it, never in the API's names."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.visitors import PHONE

pytestmark = pytest.mark.standalone


@pytest.mark.parametrize(("path", "submit"), [("/new/", "Create the game"), ("/score/", "Start")])
def test_conflicting_hand_sizes_are_called_by_their_labels(visit, path, submit):
    ana = visit(PHONE).open(path)
    ana.unfold("Rounds")
    for number, name in enumerate(ana.page.locator("[list=known-names]").all()):
        name.fill(f"Friend {number}")
    ana.write("Smallest hand", 9)
    ana.write("Largest hand", 5)
    ana.press(submit)
    refusal = (
        "“Smallest hand” (9) is above “Largest hand” (5). "
        "Set “Smallest hand” to at most 5, or “Largest hand” to 9."
    )
    expect(ana.page.locator("form .problem")).to_have_text([refusal, refusal])
    ana.forgive("400")


def test_house_scoring_is_explained_without_json(visit):
    ana = visit(PHONE).open("/new/")
    ana.unfold("Scoring")
    ana.write("A made bid earns", 5)
    ana.sees("These numbers are in use.")
    expect(ana.page.locator("form")).not_to_contain_text(re.compile(r"null|undefined|[{_]"))


def correct_the_first_round(scorer):
    scorer.start_sheet("Ana", "Bart", "Cis")
    scorer.tap_numbers(1, 0, 1, 1, 0, 0)
    scorer.press("Correct round 1")


def test_a_correction_that_breaks_the_hook_asks_whether_it_really_happened(visit):
    scorer = visit(PHONE)
    correct_the_first_round(scorer)
    scorer.write("Cis: bid", 0)
    scorer.press("Save")
    scorer.sees("The bids add up to 1, which the hook forbids.")
    scorer.press("It really happened")
    expect(scorer.page.locator("dialog")).to_have_count(0)
    assert scorer.game("scorecard/")["rounds"][0]["flags"] == ["hook_broken"]


@pytest.mark.parametrize("emptied", [["Ana: won"], ["Cis: bid", "Cis: won"]])
def test_an_incomplete_correction_asks_only_for_what_the_dialog_has(visit, emptied):
    scorer = visit(PHONE)
    correct_the_first_round(scorer)
    for label in emptied:
        scorer.write(label, "")
    scorer.press("Save")
    expect(scorer.page.locator("dialog .problem")).to_have_text(
        "That would leave round 1 without a score. Fill in everyone who played it."
    )


def test_hands_that_are_too_large_for_the_deck_are_explained_in_the_dialog(visit):
    scorer = visit(PHONE)
    correct_the_first_round(scorer)
    scorer.press("Close")
    scorer.more("Rounds and decks")
    scorer.write("Round 3", 18)
    scorer.press("Save")
    scorer.sees("Round 3: there are not enough cards to give 3 players 18 each.")


def test_blank_names_are_not_called_elements_of_a_field(visit):
    scorer = visit(PHONE).open("/score/")
    for number, name in enumerate(["Ana", " "], 1):
        scorer.write(f"Player {number}", name)
    scorer.press("Start")
    scorer.sees("Fill in at least 2 names.")
    scorer.forgive("400")


@pytest.mark.parametrize(
    ("path", "sentence"),
    [
        ("/statistics/", "You come back here afterwards."),
        ("/games/mistyped/", "There is no such page."),
        ("/league/mistyped/", "There is no such page."),
    ],
)
def test_a_page_that_cannot_open_mentions_neither_routes_nor_credentials(visit, path, sentence):
    stranger = visit(PHONE).open(path)
    expect(stranger.page.locator("main .panel p")).to_have_text(sentence)
    stranger.forgive("401")
