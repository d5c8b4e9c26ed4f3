"""A sheet that counted is reopened, cancelled or corrected, perhaps while it is disputed."""

import pytest

from games.leagues.models import Dispute
from tests.support.paper import PaperGame
from tests.support.results import correct, give_address, mail_after_the_delay, pending

LAST_ROUND = {"bids": [1, 0, 1], "tricks": [0, 0, 1]}


@pytest.fixture
def sheet(club, ana, bart):
    club.member("Ana", ana), club.member("Bart", bart), club.member("Oma")
    return PaperGame(bart, names=["Ana", "Bart", "Oma"], season=str(club.season.id))


@pytest.fixture
def game(sheet, ana):
    """Bart kept the score and lost. Ana has seen the result."""
    sheet.play()
    see_all(ana)
    return sheet


def see_all(*people):
    for person in people:
        person.post("me/results/seen/", {"up_to": pending(person)[0]["id"]}).ok()


def news(person):
    return [(each["result"]["status"], each["as_organiser"]) for each in pending(person)]


def dispute(person, game_id):
    person.post(f"results/{game_id}/dispute/", {"reason": "I was not there"}).ok()


def outcomes():
    return dict(Dispute.objects.values_list("member__name", "outcome"))


def test_only_organisers_change_a_disputed_sheet(club, ana, game):
    dispute(ana, game.id)
    assert game.read()["paper"]["can_edit"] is False
    for refused in (game.post("undo"), game.post("cancel"), game.write(3, tricks=[0, 1, 0])):
        assert refused.refusal == (403, "not_scorer")
    game.post("undo", by=club.organiser).ok()
    assert game.post("cancel").refusal == (403, "not_scorer")
    ana.delete(f"results/{game.id}/dispute/").ok()
    game.write(3, **LAST_ROUND).ok()


@pytest.mark.parametrize(
    ("steps", "status"),
    [(["undo"], "playing"), (["cancel"], "cancelled"), (["undo", "cancel"], "cancelled")],
)
def test_players_and_organisers_are_told_of_each_step(club, ana, bart, game, steps, status):
    for step in steps[:-1]:
        game.post(step).ok()
        see_all(ana, club.organiser)
    game.post(steps[-1]).ok()
    assert (news(ana), news(club.organiser)) == ([(status, False)], [(status, True)])
    assert news(bart) == []


def test_the_scorer_is_told_when_an_organiser_cancels(club, bart, game):
    game.post("cancel", by=club.organiser).ok()
    assert (news(bart), news(club.organiser)) == ([("cancelled", False)], [])


def test_nobody_is_told_of_a_sheet_that_never_counted(club, ana, sheet):
    sheet.play(2)
    for step in ("undo", "cancel", "undo"):
        sheet.post(step).ok()
        assert news(ana) == news(club.organiser) == []


def test_writing_on_a_reopened_sheet_is_no_news(club, ana, game):
    game.post("undo").ok()
    see_all(ana, club.organiser)
    game.post("undo").ok()
    assert news(ana) == news(club.organiser) == []


@pytest.mark.parametrize("step", ["undo", "cancel"])
def test_they_are_told_when_it_counts_again(club, ana, game, step):
    game.post(step).ok()
    see_all(ana, club.organiser)
    (game.post("undo") if step == "cancel" else game.write(3, **LAST_ROUND)).ok()
    assert (news(ana), news(club.organiser)) == ([("finished", False)], [("finished", True)])
    refused = club.organiser.post(f"results/{game.id}/dispute/", {"reason": "No"})
    assert refused.refusal == (403, "not_in_result")


def test_the_mail_says_what_happened(clock, club, game, time_machine):
    give_address(club.organiser)
    for step, words in (
        (lambda: game.post("undo"), "It was reopened, and does not count until it ends again."),
        (lambda: game.write(3, **LAST_ROUND), "It was reopened or cancelled, and counts again."),
        (lambda: game.post("cancel"), "It was cancelled, and no longer counts."),
    ):
        step().ok()
        (message,) = mail_after_the_delay(time_machine)
        assert words in message.body
        assert "took you out" not in message.body
        assert "in your name" not in message.subject + message.body


@pytest.mark.parametrize(
    ("totals", "settled"),
    [
        ({"Ana": 30, "Bart": 20, "Opa": 10}, set()),
        ({"Ana": 31, "Bart": 20, "Oma": 10}, {"Ana"}),
        ({"Ana": 30, "Bart": 20, "Oma": 25}, {"Bart"}),
        ({"Ana": 30, "Opa": 20, "Oma": 10}, {"Bart"}),
        ({"Bart": 30, "Ana": 20, "Oma": 10}, {"Ana", "Bart"}),
    ],
)
def test_a_correction_settles_only_the_disputes_of_those_it_affects(
    club, ana, bart, totals, settled
):
    club.member("Ana", ana), club.member("Bart", bart)
    result = club.play(Ana=30, Bart=20, Oma=10)
    dispute(ana, result.game_id), dispute(bart, result.game_id)
    correct(club, result, **totals)
    assert outcomes() == {name: "corrected" if name in settled else "" for name in ("Ana", "Bart")}


@pytest.mark.parametrize(("tricks", "outcome"), [([0, 0, 1], ""), ([1, 0, 0], "corrected")])
def test_a_reopened_sheet_is_compared_with_the_disputed_result(club, ana, game, tricks, outcome):
    dispute(ana, game.id)
    game.post("undo", by=club.organiser).ok()
    assert outcomes() == {"Ana": ""}
    game.write(3, by=club.organiser, bids=[1, 0, 1], tricks=tricks).ok()
    assert outcomes() == {"Ana": outcome}
